requests: ["after a bed on the night train", "can i book the sleeper", "I'd like to travel overnight, please.", "any berths left", "hiya need an overnight train"]
slots:
  origin:
    holds: city
    names: ["departure city", "boarding station", "starting point"]
    questions: ["Where will you board?", "Which city are you leaving from?"]
    mentions: ["from {}", "boarding at {}", "out of {}", "i get on in {}", "starting in {}", "{} is where we set off"]
    references: ["where i get on", "the city im leaving from"]
  destination:
    holds: city
    names: ["destination", "arrival city"]
    questions: ["Where are you travelling to?", "Where would you like to wake up?"]
    mentions: ["to {}", "getting off at {}", "into {}", "bound for {}", "waking up in {}", "as far as {}"]
    references: ["where i get off", "the city im going to"]
  outward_date:
    holds: date
    names: ["outward date", "night I leave"]
    questions: ["Which night do you leave?", "What date is the outward journey?"]
    mentions: ["leaving {}", "out {}", "going up {}", "{} outbound", "departing {}", "we set off {}"]
    references: ["the day i leave", "the outbound one"]
  return_date:
    holds: date
    names: ["return date", "night I come back"]
    questions: ["When are you coming back?", "And the date of the return?"]
    mentions: ["back {}", "returning {}", "home again {}", "{} for the return", "staying til {}", "inbound {}"]
    references: ["the day i come back", "the journey home"]
  adults:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of adults", "adult count"]
    questions: ["How many adults?", "How many adult fares do you need?"]
    mentions: ["{} adults", "{} grown ups", "{} full fares", "adults {}", "{} over 16s", "{} adult berths"]
    references: ["the number of adults", "how many grown ups there are"]
  children:
    type: float
    holds: count
    range: [1, 5]
    names: ["number of children", "child count"]
    questions: ["How many children?", "How many under-16s are travelling?"]
    mentions: ["{} kids", "{} children", "with {} little ones", "{} child fares", "bringing {} grandkids", "{} under 16"]
    references: ["the number of kids", "how many children im bringing"]
  berth:
    type: categorical
    names: ["berth type", "accommodation"]
    questions: ["Seat, couchette or private cabin?", "How would you like to sleep?"]
    mentions: ["in a {}", "{} pls", "book a {}", "a {} would do", "we want a {}", "put us in a {}"]
    values: {"seat": ["recliner", "chair", "normal seat"], "couchette": ["shared bunk", "dorm bed", "shared compartment"], "cabin": ["private room", "room of our own", "private compartment"]}
  flexible:
    type: bool
    names: ["flexible fare", "flexi option"]
    questions: ["Would you like a flexible fare?", "Should the ticket be changeable?"]
    agree: ["make it flexible", "flexi fare", "needs to be changeable", "refundable ticket pls", "with the flexi option"]
    decline: ["fixed fare", "no flexi", "non refundable is fine", "dont need it changeable", "without the flexible bit"]
  extras:
    type: list
    names: ["extras", "add-ons"]
    questions: ["Any extras?", "What would you like added to the journey?"]
    mentions: ["add {}", "with {}", "plus {}", "we'd like {}", "throw in {}", "{} as well"]
    values: ["breakfast", "bike space", "lounge access", "extra pillows", "wake up call", "dinner", "earplugs", "shower pass", "newspaper", "porter", "travel cot"]
turns: |
  origin :: {origin} to {destination}
  origin :: need to reach {destination} and id be getting on at {origin}
  destination :: {destination} from {origin}
  destination :: well im starting out in {origin}
  origin :: its {destination} im trying to get to
  - :: my sons at uni in {destination}, we live in {origin}
  outward_date :: back {return_date}, out {outward_date}
  outward_date :: {outward_date} til {return_date}
  return_date :: we head off {outward_date}, still working out the rest
  outward_date :: all i know is i must be travelling home {return_date}
  adults :: {children} kids {adults} adults
  children :: theres {adults} grown ups if that helps
  adults :: {adults}, and {children} small ones
  return_date :: I shall return {return_date}, having gone up {outward_date}.
  origin :: {origin}, {outward_date}, {adults} adults, {berth}
  - :: {origin} - {destination} {outward_date} {berth}
  destination :: {destination} leaving {outward_date} back {return_date} {adults} adults
  adults :: {adults} {berth} {extras}
  - :: {berth} for {adults} adults to {destination} with {extras}
  outward_date :: {outward_date} from {origin} w {children} kids
  berth :: {berth}, flexi, {extras} and {extras} :: flexible=yes
  - :: Could I have a {berth} from {origin} into {destination}, departing {outward_date}?
  children :: {children}. return {return_date}. {berth}
  return_date :: {return_date}, to {destination}, fixed fare :: flexible=no
  berth :: wait not {origin:old}, {origin}
  adults :: sorry the destination should be {destination}
  flexible :: {destination} i meant, dunno why i put {destination:old}
  extras :: boss moved my leave so we go {outward_date} now
  children :: *{adults} adults
  berth :: can the trip home be {return_date} instead
  outward_date :: oh and swap {destination:old} for {destination}
  flexible :: one more kids tagging along so {children}
  return_date :: actually a {berth} rather than the {berth:old}
  extras :: {return_date:old} was a typo, its {return_date}
  adults :: ill board at {origin} after all, easier parking
  outward_date :: {outward_date:other} is out, {outward_date} works
  origin :: not {origin:other} like last time, {origin}
  berth :: never again in a {berth:other}. {berth}
  return_date :: {return_date}, no way i can stay til {return_date:other}
  destination :: we arent going as far as {destination:other}, only {destination}
  extras :: {extras} yes {extras:other} no
  return_date :: straight back the same date i go :: return_date=@outward_date
  children :: one for every adult :: children=@adults
  adults :: as many as there are kids :: adults=@children
  extras :: make the outward date whatever i gave for the return :: outward_date=@return_date
  destination :: the city i gave as my start, its a round tour :: destination=@origin
  berth :: i sleep anywhere me :: berth=any
  origin :: {origin:other} or {origin:other} or wherever, makes no odds :: origin=any
  outward_date :: any night so long as its a {berth} :: outward_date=any
  return_date :: not fussed when, but it has to be from {origin} :: return_date=any
  destination :: {destination}, and any kind of berth :: berth=any
  extras :: thinking about it the return can be whenever :: return_date=any
  outward_date :: There is space {outward_date:offer}. Shall I hold it? >> yep hold it :: outward_date=offer
  berth :: I have one {berth:offer} left. Want it? >> grab it, and add {extras} :: berth=offer
  origin :: You could join at {origin:offer}. Would that suit? >> thats miles from me
  return_date :: The cheapest return is {return_date:offer}. OK? >> too awkward, {return_date} pls
  destination :: We can take you to {destination:offer}. Is that near enough? >> {destination:offer} will have to do :: destination=offer
  outward_date :: How about leaving {outward_date:offer}? >> what time does that one get in
  berth :: May I suggest a {berth:offer}? >> nah {berth}
  destination :: does it stop at {destination:other}?
  berth :: my sister had a {berth:other} and didnt sleep a wink
  outward_date :: heard theres a strike {outward_date:other}
  children :: why do u need to know
  flexible :: is {origin:old} the one with the long platform
  extras :: whats {extras:other} cost
  adults :: my wife and i :: adults=2
  adults :: travelling solo :: adults=1
  children :: only the twins :: children=2
  flexible :: my shifts change constantly so best had :: flexible=yes
  flexible :: dates are set in stone :: flexible=no
  berth :: on reflection im not paying extra for flexi :: flexible=no
  berth :: i want a door that locks and no strangers :: berth=cabin
  berth :: ill just doze sitting up :: berth=seat
  flexible :: lose {extras:drop}, we wont use it
  - :: {extras} in place of {extras:drop} ta
  extras :: scrub the return, might fly home :: return_date=clear
  berth :: take {destination:old} off, we havent agreed where yet :: destination=clear
  adults :: wipe both dates til i hear from work :: outward_date=clear; return_date=clear
  flexible :: forget what i said about the kids :: children=clear
  - :: Please remove both cities, I need to look at a map. :: origin=clear; destination=clear
