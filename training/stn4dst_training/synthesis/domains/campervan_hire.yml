requests: ["fancy hiring a camper", "got any vans for a road trip", "I would like to rent a motorhome.", "campervan quote pls", "we want a holiday on wheels"]
slots:
  collection_depot:
    holds: city
    names: ["collection depot", "pickup town"]
    questions: ["Where will you collect the van?", "Which depot are you starting from?"]
    mentions: ["collecting in {}", "from {}", "pick it up at {}", "{} to start", "getting the keys in {}", "out of your {} depot"]
    references: ["where i collect it", "the depot we start at"]
  return_depot:
    holds: city
    names: ["return depot", "drop-off town"]
    questions: ["Where will you leave the van?", "Which depot is it going back to?"]
    mentions: ["dropping it in {}", "back to {}", "finishing in {}", "leave it at {}", "{} for the drop off", "one way to {}"]
    references: ["where i hand it back", "the depot we finish at"]
  start_date:
    holds: date
    names: ["start date", "first day"]
    questions: ["When does the hire start?", "What day do you want the keys?"]
    mentions: ["starting {}", "from {}", "collect {}", "hitting the road {}", "first day is {}", "{} onwards"]
    references: ["the day we collect", "the first day of the hire"]
  end_date:
    holds: date
    names: ["end date", "last day"]
    questions: ["When will you bring it back?", "What is the last day of the hire?"]
    mentions: ["until {}", "ending {}", "back by {}", "through to {}", "handing it in {}", "keeping it til {}"]
    references: ["the day it goes back", "the last day of the hire"]
  driver:
    holds: person
    names: ["driver", "driver's name"]
    questions: ["Who will be driving?", "Whose licence goes on the hire?"]
    mentions: ["{} is driving", "driver {}", "{} at the wheel", "on the licence of {}", "insure {} to drive", "driven by {}"]
  sleepers:
    type: float
    holds: count
    range: [1, 7]
    names: ["number of people", "number sleeping"]
    questions: ["How many does it need to sleep?", "How many of you are going?"]
    mentions: ["sleeps {}", "{} of us", "for {} people", "beds for {}", "{} berth", "party of {}"]
  gearbox:
    type: categorical
    names: ["gearbox", "transmission"]
    questions: ["Manual or automatic?", "Which gearbox would you like?"]
    mentions: ["{} pls", "has to be {}", "i drive {}", "make it {}", "prefer {}", "{} if youve got it"]
    values: {"manual": ["stick shift", "stick", "one with a clutch"], "automatic": ["auto", "self shifting", "one with no clutch"]}
  pets:
    type: bool
    names: ["pet option", "pet cover"]
    questions: ["Are you bringing a pet?", "Will any animals be on board?"]
    agree: ["dogs coming too", "with our spaniel", "pet friendly pls", "we have a pet with us", "bringing the pooch"]
    decline: ["no pets", "dog stays home", "no animals on board", "humans only", "not bringing the dog"]
  kit:
    type: list
    names: ["kit", "equipment"]
    questions: ["What kit shall we load?", "Any equipment to go with it?"]
    mentions: ["with {}", "pack {}", "well need {}", "chuck in {}", "include {}", "{} on board"]
    values: ["awning", "bike rack", "bedding", "camping chairs", "sat nav", "gas bbq", "porta loo", "windbreak", "hookup cable", "towels", "snow chains"]
turns: |
  collection_depot :: get it in {collection_depot} leave it in {return_depot}
  collection_depot :: we finish up in {return_depot} but begin at {collection_depot}
  return_depot :: {return_depot}, having driven down from {collection_depot}
  return_depot :: pickups {collection_depot} btw
  collection_depot :: the drop off would be {return_depot}, thats all i know so far
  - :: one way hire {collection_depot} > {return_depot}
  start_date :: between {start_date} and {end_date}
  start_date :: youd have it back {end_date} if i take it {start_date}
  end_date :: holiday begins {start_date}
  start_date :: need it up to {end_date}
  end_date :: {end_date} and the keys {start_date}
  - :: We fly home from {return_depot}, so the van would end there; we collect in {collection_depot}.
  driver :: {driver} {gearbox} {sleepers} people
  collection_depot :: {collection_depot}, {start_date} to {end_date}, {gearbox}
  - :: {sleepers} berth {gearbox} from {collection_depot} starting {start_date}
  sleepers :: {sleepers} plus dog, {kit}, until {end_date} :: pets=yes
  start_date :: {start_date} / {driver} / {gearbox}
  gearbox :: {gearbox} for {sleepers} with {kit} n {kit}
  return_depot :: {return_depot} by {end_date}, {driver} driving
  - :: im {driver} and ill be driving, {sleepers} of us, no pets, out of {collection_depot} :: pets=no
  end_date :: {end_date}; {sleepers} people; {kit}
  kit :: {kit} please, in the name of {driver}, from {start_date}
  gearbox :: hold up, {driver} is doing the driving not {driver:old}
  driver :: can we push the end to {end_date}
  pets :: {collection_depot:old}?? i meant {collection_depot}
  kit :: flights got rerouted so collection needs to be {collection_depot}
  end_date :: *{sleepers} people
  sleepers :: change {start_date:old} to {start_date} first
  pets :: spelt the name wrong its {driver}
  kit :: better go {gearbox}, partner insists
  driver :: weve decided to hand it back at {return_depot} instead
  return_depot :: numbers changed, {sleepers} going now not {sleepers:old}
  gearbox :: My mistake, the hire ought to begin {start_date}.
  start_date :: im working {start_date:other} so itd be {start_date}
  driver :: {driver:other} has points so put {driver}
  gearbox :: cant get on with {gearbox:other}, {gearbox} for me
  collection_depot :: anywhere but {collection_depot:other}... say {collection_depot}
  sleepers :: {sleepers}, we wont be {sleepers:other} this year
  kit :: no need for {kit:other} but we do want {kit}
  return_depot :: back where we got it :: return_depot=@collection_depot
  collection_depot :: the one im dropping it at :: collection_depot=@return_depot
  end_date :: its a day trip so the day we pick up :: end_date=@start_date
  start_date :: same date it goes back :: start_date=@end_date
  end_date :: {end_date}, and to the depot we started from :: return_depot=@collection_depot
  gearbox :: i can drive both :: gearbox=any
  gearbox :: {gearbox:other}, {gearbox:other}, all the same to me :: gearbox=any
  return_depot :: wherever suits you, well be done {end_date} :: return_depot=any
  start_date :: were retired so whenever :: start_date=any
  sleepers :: {sleepers} and dont mind which depot we collect from :: collection_depot=any
  pets :: doesnt have to be {collection_depot:old} you know, any will do :: collection_depot=any
  collection_depot :: There's a van free in {collection_depot:offer}. Interested? >> ooh yes :: collection_depot=offer
  end_date :: Could you return it {end_date:offer}? >> can do, at {return_depot} :: end_date=offer
  start_date :: The first opening is {start_date:offer}. Take it? >> clashes with a wedding
  gearbox :: That model comes as {gearbox:offer}. All right? >> id really rather {gearbox}
  driver :: Is {driver:offer} driving again? >> as ever :: driver=offer
  return_depot :: Dropping off in {return_depot:offer} is free. Shall I put that? >> ill pay the fee and do {return_depot}
  sleepers :: Shall I put {sleepers:offer} people? >> hang on let me count
  collection_depot :: is there parking at the {collection_depot:other} one
  driver :: {driver:other} recommended you lot
  start_date :: forecast for {start_date:other} looks grim lol
  kit :: how heavy is the {kit:other}
  pets :: do u charge for dogs?
  gearbox :: leave the end as {end_date:old}, just thinking aloud
  sleepers :: me, him and our daughter :: sleepers=3
  sleepers :: its our honeymoon so just us :: sleepers=2
  pets :: couldnt leave the labrador behind :: pets=yes
  pets :: hes booked into kennels :: pets=no
  kit :: dog sitter fell through so shes coming after all :: pets=yes
  gearbox :: my licence doesnt cover changing gear myself :: gearbox=automatic
  driver :: found our own so take off the {kit:drop}
  pets :: mate says well want {kit} so stick that on
  kit :: scrap all that, only {kit} :: kit=only
  gearbox :: remove {driver:old}, licence has expired :: driver=clear
  kit :: blank out where we drop it, routes not planned :: return_depot=clear
  pets :: delete the start and end dates pls :: start_date=clear; end_date=clear
  driver :: ignore {start_date:old} for now :: start_date=clear
  - :: headcount and gearbox, unset those, half the group is wavering :: sleepers=clear; gearbox=clear
  start_date :: {start_date} but leave the finish date empty again :: end_date=clear
  driver :: thatd be my father in law {driver}
  end_date :: festival wraps up {end_date} so then
