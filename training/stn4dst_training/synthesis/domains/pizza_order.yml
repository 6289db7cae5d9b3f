requests: ["starving, need pizza", "can i order", "Good evening, I'd like to place an order.", "yo u still delivering", "pizza night lets go"]
slots:
  pizzas:
    type: float
    holds: count
    range: [1, 9]
    names: ["number of pizzas", "pizza count"]
    questions: ["How many pizzas?", "How many pizzas can I get you?"]
    mentions: ["{} pizzas", "pizza x{}", "{} pies", "gimme {} pizzas", "{} of ur pizzas", "pizzas {}"]
    references: ["the number of pizzas", "however many pies im getting"]
  drinks:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of drinks", "drinks count"]
    questions: ["How many cans of drink?", "How many drinks with that?"]
    mentions: ["{} cans", "{} drinks", "{} sodas on the side", "chuck in {} cokes", "drinks x{}", "{} cold ones"]
    references: ["the number of cans", "however many drinks there are"]
  size:
    type: categorical
    values: {"small": ["personal", "little", "mini"], "medium": ["regular", "middle", "mid size"], "large": ["big", "family size", "massive", "lrg"]}
    names: ["size", "pizza size"]
    questions: ["Small, medium or large?", "What size would you like?"]
    mentions: ["{} ones", "make em {}", "in {}", "size {}", "all {}", "the {} option"]
  crust:
    type: categorical
    values: {"thin": ["skinny", "crispy", "roman style"], "deep pan": ["thick", "chicago style", "deep dish"], "stuffed": ["cheese filled", "cheesy edge", "filled"]}
    names: ["crust", "base"]
    questions: ["Which crust?", "Thin, deep pan or stuffed?"]
    mentions: ["{} crust", "on a {} base", "{} dough", "base {}", "with the {} crust", "crusts {} pls"]
  toppings:
    type: list
    values: ["pepperoni", "mushrooms", "black olives", "pineapple", "ham", "jalapenos", "red onion", "sweetcorn", "anchovies", "extra cheese", "bbq chicken", "spinach", "nduja"]
    names: ["toppings", "topping list"]
    questions: ["What toppings?", "What would you like on top?"]
    mentions: ["with {}", "{} on top", "topped w {}", "load it with {}", "loads of {}", "throw on {}"]
  address:
    holds: address
    names: ["address", "delivery address"]
    questions: ["Where are we bringing it?", "Address for the rider?"]
    mentions: ["bring it to {}", "im at {}", "partys at {}", "addy is {}", "round to {}", "we live at {}"]
  time:
    holds: time
    names: ["delivery time", "time"]
    questions: ["What time do you want it?", "When should it arrive?"]
    mentions: ["for {}", "here by {}", "eating at {}", "arriving {}", "aim for {}", "{} delivery"]
  dips:
    type: bool
    names: ["dips", "dip pack"]
    questions: ["Add a pack of dips?", "Any dips with that?"]
    agree: ["dips too", "dont forget the dips", "w a dip pack", "need something to dunk in", "yes to dips"]
    decline: ["no dips", "hold the dips", "keep ur dips", "minus the dip pack", "we never use the dips"]
turns: |
  pizzas :: the lads are over so {pizzas} lol
  drinks :: eh {drinks} should do us
  size :: {size} obvs
  crust :: been craving {crust} all day
  toppings :: dont judge me... {toppings} n {toppings}
  address :: {address}, the one w the skip outside
  time :: kickoff is soon after so {time}
  toppings :: May we have {toppings}, {toppings} and a little {toppings}?
  pizzas :: {pizzas} and {drinks} cans
  drinks :: {drinks} to wash down {pizzas} pizzas
  pizzas :: still counting heads but defo {drinks} sodas
  drinks :: food first, {pizzas} pizzas
  - :: {drinks} cokes {pizzas} pies go
  pizzas :: {pizzas} {size} {crust}
  - :: {pizzas} {size} w {toppings}, {address}, {time}
  address :: {address} at {time} ta
  size :: {size}, {toppings}, no dips :: dips=no
  crust :: {crust} w {toppings} and {drinks} drinks
  address :: more ppl turned up, {pizzas} pizzas now
  time :: wait {size} not {size:old}
  dips :: {drinks:old} cans wont be enough make it {drinks}
  toppings :: were running late can it come {time} instead of {time:old}
  drinks :: lol that was my exs address. {address}
  dips :: gf has overruled me on the base, {crust}
  crust :: anything but {crust:other}... yeah {crust}
  toppings :: {toppings} and for the love of god no {toppings:other}
  size :: not {size:other} this time, {size}
  time :: nobodys home at {time:other}, {time} pls
  drinks :: a can per pizza :: drinks=@pizzas
  pizzas :: one for every drink i ordered :: pizzas=@drinks
  time :: even the cans up so theres as many as pizzas :: drinks=@pizzas
  crust :: dough is dough mate :: crust=any
  time :: were in all night so whenever :: time=any
  toppings :: {toppings}, dont care what base :: crust=any
  size :: surprise me :: size=any
  size :: We have a deal on {size:offer} tonight. Interested? >> say less :: size=offer
  time :: The kitchen is busy, is {time:offer} alright? >> well have starved by then
  crust :: Fancy trying {crust:offer}? >> nah {crust}
  address :: Still at {address:offer}? >> yup, get it here for {time} :: address=offer
  drinks :: The bundle comes with {drinks:offer} cans. Add them? >> bung em in, dips too :: drinks=offer; dips=yes
  pizzas :: For that crowd I'd suggest {pizzas:offer}. >> u havent seen them eat. {pizzas}
  time :: I can get a rider to you at {time:offer}. >> {time:offer} is perf :: time=offer
  size :: how many slices in a {size:other}
  toppings :: my mate once ate a whole jar of {toppings:other} for a bet
  pizzas :: do u get a discount on {pizzas:other}?
  crust :: is the {crust:other} vegan
  address :: hold up asking whose house were at
  time :: you lot turned up at {time:other} last week stone cold
  pizzas :: just the one, sad night in :: pizzas=1
  drinks :: one each for me and my brother :: drinks=2
  pizzas :: a trio :: pizzas=3
  size :: biggest thing that fits in the oven :: size=large
  size :: the tiniest u do im not that hungry :: size=small
  crust :: the one with mozzarella hidden in the rim :: crust=stuffed
  dips :: is it even pizza without garlic sauce :: dips=yes
  dips :: fridge is full of them already :: dips=no
  address :: {address} oh and dips!! :: dips=yes
  time :: knock the dips off im skint :: dips=no
  address :: ooh can i get {toppings} on there as well
  drinks :: kid hates {toppings:drop} get rid
  - :: sub {toppings} for the {toppings:drop}
  - :: no {toppings:drop} or {toppings:drop} after all
  dips :: start the toppings over, plain {toppings} :: toppings=only
  - :: bin all the toppings were arguing about it :: toppings=clear
  dips :: scrub the time, ill msg when i know :: time=clear
