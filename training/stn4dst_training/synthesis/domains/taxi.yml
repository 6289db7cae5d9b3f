requests: ["need a cab", "can u send a car", "I'd like to book a taxi, please.", "any drivers about", "hiya after a minicab"]
slots:
  pickup:
    holds: address
    names: ["pickup address", "pickup", "starting point"]
    questions: ["Where shall we pick you up?", "What address is the driver coming to?"]
    mentions: ["from {}", "pick me up at {}", "im outside {}", "leaving {}", "pickup is {}", "come and get us from {}"]
    references: ["where ur picking me up", "the place we set off from"]
  destination:
    holds: address
    names: ["destination", "drop-off address"]
    questions: ["Where are you heading?", "And where to?"]
    mentions: ["to {}", "going to {}", "drop us at {}", "heading for {}", "ending up at {}", "{} is the destination"]
    references: ["where im getting dropped", "the place im headed"]
  pickup_time:
    holds: time
    names: ["pickup time", "time of the cab"]
    questions: ["What time do you need the car?", "When should the driver get to you?"]
    mentions: ["at {}", "car for {}", "setting off {}", "be here by {}", "{} pickup", "ready to go at {}"]
  passengers:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of passengers", "headcount"]
    questions: ["How many passengers?", "How many are travelling?"]
    mentions: ["{} of us", "{} passengers", "for {} people", "need {} seats", "{} travelling", "{} bodies"]
    references: ["the number of people", "how many of us there are"]
  bags:
    type: float
    holds: count
    range: [1, 9]
    names: ["number of bags", "luggage count"]
    questions: ["How many bags?", "How many pieces of luggage will you have?"]
    mentions: ["{} bags", "with {} suitcases", "{} cases for the boot", "{} bits of luggage", "lugging {} holdalls", "bag count is {}"]
    references: ["the number of cases", "how many bags we have"]
  vehicle:
    type: categorical
    names: ["vehicle", "type of car"]
    questions: ["What sort of vehicle?", "Saloon, minibus or executive?"]
    mentions: ["send the {}", "{} if poss", "id like the {}", "book the {}", "in the {}", "{} would suit"]
    values: {"saloon": ["normal car", "regular cab", "bog standard motor"], "minibus": ["people carrier", "van", "big bus thing"], "executive": ["posh car", "exec", "luxury one"]}
  child_seat:
    type: bool
    names: ["child seat", "booster"]
    questions: ["Do you need a child seat?", "Should the driver bring a child seat?"]
    agree: ["need a kiddie seat", "bring a booster", "with a baby seat fitted", "child seat too ta", "toddler will want a car seat"]
    decline: ["no child seat", "skip the booster", "we dont need a baby seat", "got our own car seat", "without a kids seat"]
  passenger_name:
    holds: first_name
    names: ["passenger name", "name"]
    questions: ["What name is it for?", "Who should the driver ask for?"]
    mentions: ["names {}", "ask for {}", "its for {}", "under {}", "im {}", "put {} on the booking"]
turns: |
  pickup :: stood like a lemon outside {pickup} in the rain
  destination :: just over to {destination} mate, not far
  pickup_time :: film kicks out a bit before so call it {pickup_time}
  passengers :: hang on counting heads... {passengers}
  bags :: {bags} but theyre only little
  passenger_name :: He should ask for {passenger_name}, thank you.
  vehicle :: {vehicle} i spose, works paying
  pickup :: {pickup}. buzzers broke so tell him to beep
  - :: {pickup} to {destination} asap
  - :: get me to {destination} from {pickup}
  pickup :: well im going to {destination}, not sure where ill be yet
  destination :: {destination}, and its {pickup} ur fetching me from
  destination :: first off the pickups {pickup}
  passengers :: {bags} cases and {passengers} humans
  bags :: theres {passengers} of us with {bags} between us
  passengers :: dunno whos coming but theres {bags} suitcases
  pickup_time :: {pickup_time}, {passengers} ppl, {passenger_name}
  - :: {vehicle} for {pickup_time} outside {pickup} cheers
  passenger_name :: {passenger_name} and we're off to {destination} at {pickup_time}
  - :: Could you collect {passenger_name} from {pickup} and take her to {destination}?
  pickup :: {pickup} {pickup_time}
  bags :: oh weve moved, get us from {pickup} not {pickup:old}
  vehicle :: shove the time to {pickup_time} shes still doing her hair
  passenger_name :: partys at {destination} now so drop us there instead
  pickup_time :: i told u {passengers:old} people, its really {passengers}
  child_seat :: miscounted the luggage soz, {bags}
  destination :: {pickup_time:old} is cutting it fine, send him {pickup_time}
  pickup :: not {pickup:other} like usual, im at {pickup}
  vehicle :: no {vehicle:other} ta, {vehicle}
  pickup_time :: {pickup_time} NOT {pickup_time:other} like u did last time
  vehicle :: please god not the {vehicle:other}
  destination :: round trip, back where he gets me from :: destination=@pickup
  bags :: a case each :: bags=@passengers
  pickup :: start from the address i gave as the drop off :: pickup=@destination
  passengers :: as many as there are bags :: passengers=@bags
  vehicle :: owt with wheels :: vehicle=any
  pickup_time :: whenever a drivers free, no rush :: pickup_time=any
  bags :: {bags}, and i couldnt care less what car turns up :: vehicle=any
  passenger_name :: tbh any times fine for the pickup :: pickup_time=any
  pickup_time :: Earliest I have is {pickup_time:offer}. Take it? >> itll have to do :: pickup_time=offer
  pickup_time :: A driver is free at {pickup_time:offer}. OK? >> ill have missed me train by then
  pickup_time :: Would {pickup_time:offer} work? >> bit tight, {pickup_time}?
  pickup :: Are you at {pickup:offer} again? >> yep and going {destination} :: pickup=offer
  vehicle :: Shall I send the {vehicle:offer}? >> ye stick a booster in it :: vehicle=offer; child_seat=yes
  destination :: Home to {destination:offer}? >> nah i dont live there no more
  passenger_name :: Is this {passenger_name:offer}? >> no its her sister {passenger_name}
  destination :: how much roughly would it be to {destination:other}
  pickup_time :: last week i booked {pickup_time:other} and he never showed
  passengers :: would {passengers:other} even fit legally lol
  passenger_name :: why dyou need that
  child_seat :: is there a charge for one
  - :: u have got {pickup:old} down yeah?
  passengers :: only me :: passengers=1
  passengers :: me and the missus :: passengers=2
  bags :: one rucksack thats it :: bags=1
  passengers :: Myself and both my parents. :: passengers=3
  child_seat :: shes still in nappies so better had :: child_seat=yes
  child_seat :: we're all grown men :: child_seat=no
  pickup_time :: babys staying at nans so ditch the seat :: child_seat=no
  destination :: {destination}, oh and a car seat for the little un :: child_seat=yes
  vehicle :: something flash, its a client :: vehicle=executive
  vehicle :: biggest thing on the fleet :: vehicle=minibus
  bags :: scrub the destination, theyre still arguing :: destination=clear
  - :: take the time off ill ring when im ready :: pickup_time=clear
  vehicle :: wipe both addresses ive ballsed it up :: pickup=clear; destination=clear
