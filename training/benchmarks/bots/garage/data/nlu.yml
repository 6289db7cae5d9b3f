version: "3.1"

nlu:
- intent: greet
  examples: |
    - hello there
    - hi, is that the garage?
    - morning!
    - afternoon
    - hey hey
    - alright
    - hi guys

- intent: goodbye
  examples: |
    - bye then
    - cheerio
    - speak soon
    - that's everything, bye
    - ta-ra
    - got to go

- intent: thanks
  examples: |
    - many thanks
    - thanks mate
    - thank you so much
    - lovely, ta
    - you're a lifesaver
    - appreciate it

- intent: affirm
  examples: |
    - yes I will
    - yeah I do
    - yup
    - correct
    - please
    - that would be great
    - okay
    - yes I need a courtesy car
    - a loan car would help
    - certainly
    - go for it

- intent: deny
  examples: |
    - no I won't
    - no ta
    - no need
    - nope, all good
    - no courtesy car
    - I don't need a loan car
    - nothing more
    - that's all it needs
    - not today
    - no thank you

- intent: stop
  examples: |
    - cancel that request
    - stop this
    - don't book anything
    - never mind, leave it
    - I'll phone instead
    - end this

- intent: chitchat
  examples: |
    - you alright?
    - is this a robot?
    - what car do you drive?
    - what a day I'm having
    - it's freezing out here
    - give me a minute
    - haha
    - I hate cars
    - bear with me

- intent: ask_question
  examples: |
    - what do you charge?
    - what are your opening hours?
    - how long will the truck be?
    - do you take card?
    - what's included in a service?
    - do you work on electric cars?
    - is the work guaranteed?
    - can my dog come in the truck?
    - is there a waiting room?
    - where do I find the mileage?
    - do you use genuine parts?
    - will my insurance cover it?

- intent: book_service
  examples: |
    - I need to book my car in
    - book a service
    - my car is due a service
    - can I get an appointment at the workshop
    - service light is on
    - book an [MOT](service)
    - I'd like a [full](service) service on [Tuesday]{"entity": "day", "role": "drop_off"}
    - [interim](service) service for [AB12 CDE](registration)
    - can I bring it in [Monday]{"entity": "day", "role": "drop_off"} and collect [Wednesday]{"entity": "day", "role": "collection"}
    - [major](service) service, it's done [60000]{"entity": "number", "role": "mileage"} miles
    - my [Ford Focus](car) needs an [MOT test](service)
    - service plus [brakes](job) please
    - book [YK67 LMN](registration) in for [14 March]{"entity": "day", "role": "drop_off"}
    - need a [full](service) service and the [tyres](job) checked
    - [annual](service) service, ready by [Thursday]{"entity": "day", "role": "collection"}
    - drop off [today]{"entity": "day", "role": "drop_off"} for an [mot](service), pick up [Saturday]{"entity": "day", "role": "collection"}
    - my [Honda Jazz](car) is on [32000]{"entity": "number", "role": "mileage"} miles and needs a service
    - a [minor](service) service and [air con](job) for [gf19 xrt](registration)

- intent: request_recovery
  examples: |
    - I've broken down
    - I need a tow
    - my car won't start, send someone
    - recovery please
    - can you send a truck
    - broken down in [Reading]{"entity": "place", "role": "breakdown"}
    - I'm stuck at [Toddington services]{"entity": "place", "role": "breakdown"}
    - tow my car to [Swindon]{"entity": "place", "role": "tow_to"}
    - need recovery from [Luton]{"entity": "place", "role": "breakdown"} to [Bedford]{"entity": "place", "role": "tow_to"}
    - my [Vauxhall Corsa](car) has died on the [A34]{"entity": "place", "role": "breakdown"}
    - take us to [Oxford]{"entity": "place", "role": "tow_to"} from [Newbury]{"entity": "place", "role": "breakdown"}
    - [2]{"entity": "number", "role": "people"} of us stranded in [Banbury]{"entity": "place", "role": "breakdown"}
    - please collect my [VW Golf](car) from [Station Road]{"entity": "place", "role": "breakdown"} and take it to [Didcot]{"entity": "place", "role": "tow_to"}
    - this is [Neil Harper](person), I need towing
    - engine cut out on the [M40]{"entity": "place", "role": "breakdown"}, [three]{"entity": "number", "role": "people"} people in the car
    - get my [nissan qashqai](car) to [high wycombe]{"entity": "place", "role": "tow_to"}

- intent: inform
  examples: |
    - [AB12 CDE](registration)
    - [yk67lmn](registration)
    - reg is [LD21 HWP](registration)
    - it's [SN09 TRV](registration)
    - the plate is [MJ70 ZKA](registration)
    - [wr15 obe](registration)
    - registration [KX64 UUD](registration)
    - [interim](service)
    - [full](service) service
    - a [major](service) one
    - [MOT](service)
    - just the [mot](service)
    - [minor](service) service
    - the [annual](service) service
    - [full](service) please
    - an [MOT test](service)
    - [Tuesday](day)
    - [today](day)
    - [next Thursday](day)
    - [9 October](day)
    - the [17th](day)
    - [Saturday](day) please
    - [May 22nd](day)
    - on [wednesday](day)
    - [03/06](day)
    - I'll drop it off [Monday]{"entity": "day", "role": "drop_off"}
    - bringing it in on [6 June]{"entity": "day", "role": "drop_off"}
    - leave it with you [Thursday]{"entity": "day", "role": "drop_off"}
    - I'll collect on [Tuesday]{"entity": "day", "role": "collection"}
    - pick it up [8 June]{"entity": "day", "role": "collection"}
    - need it back by [Saturday]{"entity": "day", "role": "collection"}
    - in on [Wednesday]{"entity": "day", "role": "drop_off"}, out on [Thursday]{"entity": "day", "role": "collection"}
    - [45000](number)
    - [2](number)
    - about [80000](number)
    - [three](number)
    - [12500](number)
    - [1](number)
    - [four](number) I think
    - [72000]{"entity": "number", "role": "mileage"} miles
    - mileage is [28400]{"entity": "number", "role": "mileage"}
    - it has [105000]{"entity": "number", "role": "mileage"} on the clock
    - around [9000]{"entity": "number", "role": "mileage"} miles
    - [2]{"entity": "number", "role": "people"} people
    - there's [four]{"entity": "number", "role": "people"} of us
    - [1]{"entity": "number", "role": "people"} person
    - [3]{"entity": "number", "role": "people"} adults
    - [brakes](job)
    - the [tyres](job)
    - [wipers](job) and [battery](job)
    - check the [air con](job)
    - look at the [clutch](job) please
    - [brakes](job), [exhaust](job) and [tires](job)
    - the [aircon](job) isn't cold
    - do the [tracking](job) too
    - a new [battery](job)
    - [headlights](job) and [wipers](job)
    - [Reading](place)
    - [swindon](place)
    - [Abingdon](place)
    - [Station Road](place)
    - [Cherwell Valley services](place)
    - [OX4 2HQ](place)
    - [Witney](place) please
    - [12 Church Lane](place)
    - the [A420](place)
    - I'm in [Bicester]{"entity": "place", "role": "breakdown"}
    - the car is at [Tesco Didcot]{"entity": "place", "role": "breakdown"}
    - we're on the [M4]{"entity": "place", "role": "breakdown"}
    - take it to [Thame]{"entity": "place", "role": "tow_to"}
    - drop it at [5 Park Street]{"entity": "place", "role": "tow_to"}
    - it needs to go to [Aylesbury]{"entity": "place", "role": "tow_to"}
    - from [Wantage]{"entity": "place", "role": "breakdown"} to [Reading]{"entity": "place", "role": "tow_to"}
    - to [Luton]{"entity": "place", "role": "tow_to"}, we're in [Oxford]{"entity": "place", "role": "breakdown"}
    - [Ford Fiesta](car)
    - it's a [Toyota Yaris](car)
    - [bmw 320d](car)
    - a [Kia Sportage](car)
    - I drive an [Audi A3](car)
    - [Mini Cooper](car)
    - [skoda octavia](car)
    - the car is a [Peugeot 208](car)
    - [Janet Moore](person)
    - ask for [Kevin Doyle](person)
    - my name's [Sunita Rao](person)
    - [liam fletcher](person)
    - I am [George Appiah](person)
    - name is [Helen Price](person)
    - it's [Darren Cole](person)
    - [Eva Horvat](person) here
    - [Ford Kuga](car), [2]{"entity": "number", "role": "people"} people
    - [full](service) service on [Monday]{"entity": "day", "role": "drop_off"}
    - [PO18 FGH](registration), [51000]{"entity": "number", "role": "mileage"} miles

- synonym: interim
  examples: |
    - minor

- synonym: full
  examples: |
    - annual

- synonym: mot
  examples: |
    - MOT
    - MOT test

- synonym: tyres
  examples: |
    - tires

- synonym: air con
  examples: |
    - aircon

- regex: registration
  examples: |
    - \b[A-Za-z]{2}\d{2}\s?[A-Za-z]{3}\b

- lookup: car
  examples: |
    - Ford Fiesta
    - Ford Focus
    - Ford Kuga
    - Vauxhall Corsa
    - Vauxhall Astra
    - VW Golf
    - VW Polo
    - Nissan Qashqai
    - Toyota Yaris
    - Honda Jazz
    - Kia Sportage
    - Audi A3
    - Mini Cooper
    - Skoda Octavia
    - Peugeot 208
    - Renault Clio
