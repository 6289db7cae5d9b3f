version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - good morning
      - good afternoon
      - hiya
      - hello, anyone there?

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you
      - that's everything
      - have a nice day
      - cheerio

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - many thanks
      - that's great, thank you
      - cheers

  - intent: affirm
    examples: |
      - yes
      - yes please
      - yeah
      - yep
      - sure
      - it should
      - that's right
      - definitely
      - ok

  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - no need
      - not this time
      - none
      - nothing, thanks
      - it doesn't have to be

  - intent: stop
    examples: |
      - stop
      - cancel my order
      - I want to quit
      - never mind, cancel everything
      - stop the order
      - end this please

  - intent: ask_question
    examples: |
      - how much does it cost?
      - what are your opening hours?
      - do you use nuts?
      - how long does a cake keep?
      - which flavours do you have?
      - is delivery free?
      - can I pay by card?
      - do you deliver to the coast?
      - is the icing vegan?
      - how big is the smallest cake?

  - intent: order_cake
    examples: |
      - I'd like to order a cake
      - can I get a birthday cake
      - I need a cake
      - new cake order
      - please bake me a cake
      - I want a [chocolate](flavour) cake
      - one [vanilla](flavour) cake for [8](number) people please
      - order a [carrot](flavour) cake for [Monday](date)
      - I need a cake for [20](number) guests on [3 June](date)
      - a [lemon](flavour) cake with [berries](topping)
      - can you make a [red velvet](flavour) cake by [tomorrow](date)
      - cake order, [6](number) servings

  - intent: arrange_delivery
    examples: |
      - can you deliver it
      - I need it delivered
      - arrange delivery
      - please send it by courier
      - set up a delivery
      - I'd like delivery
      - deliver the cake to [4 Mill Lane]{"entity": "address", "role": "delivery"}
      - have it sent to [Maria Lopez](person)
      - I want it delivered to [Tom Baker](person) at [90 High Street]{"entity": "address", "role": "delivery"}

  - intent: inform
    examples: |
      - [chocolate](flavour)
      - [vanilla](flavour) please
      - make it [carrot](flavour)
      - the [lemon](flavour) one
      - [choc](flavour)
      - [red velvet](flavour) flavour
      - [4](number)
      - [10](number)
      - [six](number)
      - about [15](number) people
      - [24](number) servings
      - it has to serve [30](number)
      - for [eight](number) guests
      - [Monday](date)
      - [tomorrow](date)
      - on [14 May](date)
      - by [next Wednesday](date)
      - I need it on [the 9th](date)
      - ready for [Sunday](date)
      - [sprinkles](topping)
      - [berries](topping) and [candles](topping)
      - with [almonds](topping)
      - add [caramel](topping)
      - [sugar flowers](topping), [meringues](topping) and [berries](topping)
      - [marshmallows](topping) on top
      - [Anna Smith](person)
      - it's for [James Wong](person)
      - [priya nair](person)
      - the recipient is [Lucy Green](person)
      - for [Omar](person)
      - [12 Station Road](address)
      - [7 Park Avenue](address)
      - it's [31 Queen Street](address)
      - [flat 2, 18 Bridge Road](address)
      - deliver to [55 Church Lane]{"entity": "address", "role": "delivery"}
      - send it to [3 Orchard Close]{"entity": "address", "role": "delivery"}
      - the delivery address is [8 West End]{"entity": "address", "role": "delivery"}
      - bill it to [21 King Street]{"entity": "address", "role": "billing"}
      - the invoice goes to [6 Market Square]{"entity": "address", "role": "billing"}
      - my billing address is [40 North Road]{"entity": "address", "role": "billing"}

  - synonym: chocolate
    examples: |
      - choc
      - cocoa

  - synonym: berries
    examples: |
      - strawberries
      - raspberries

  - lookup: topping
    examples: |
      - almonds
      - berries
      - candles
      - caramel
      - marshmallows
      - meringues
      - pistachios
      - sprinkles
      - sugar flowers
