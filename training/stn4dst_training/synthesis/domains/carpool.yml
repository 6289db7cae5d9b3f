requests: ["need a ride share", "anybody driving my way", "I'd like to join a carpool, please.", "find me a ride", "tryna split gas with someone"]
slots:
  origin:
    holds: city
    names: ["starting city", "departure city"]
    questions: ["Where are you starting from?", "Which city are you leaving?"]
    mentions: ["from {}", "out of {}", "leaving {}", "starting in {}", "grab me in {}", "{} is where i get in"]
    references: ["where i start", "the city im leaving"]
  destination:
    holds: city
    names: ["destination", "arrival city"]
    questions: ["Where do you need to go?", "What city are you headed to?"]
    mentions: ["to {}", "headed for {}", "getting out in {}", "going to {}", "bound for {}", "ending in {}"]
    references: ["where im going", "the city i get out in"]
  leave_date:
    holds: date
    names: ["departure date", "day I leave"]
    questions: ["What day do you head out?", "When is the ride there?"]
    mentions: ["leaving {}", "out on {}", "heading down {}", "departing {}", "{} going there", "taking off {}"]
    references: ["the day i head out", "when i leave"]
  return_date:
    holds: date
    names: ["return date", "day I come back"]
    questions: ["When are you coming back?", "What day is the ride home?"]
    mentions: ["back {}", "returning {}", "home on {}", "{} for the way back", "coming back {}", "ride home {}"]
    references: ["the day i come home", "when i get back"]
  seats:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of seats", "rider count"]
    questions: ["How many seats?", "How many people are riding?"]
    mentions: ["{} seats", "{} riders", "{} of us", "room for {} people", "{} passengers", "party of {}"]
  budget:
    holds: money
    names: ["gas budget", "price limit"]
    questions: ["How much can you chip in for gas?", "What's the most you'd pay?"]
    mentions: ["under {}", "{} max", "can chip in {}", "{} for gas", "paying up to {}", "budget {}"]
  car:
    type: categorical
    names: ["car type", "kind of car"]
    questions: ["What kind of car do you prefer?", "Sedan, SUV or van?"]
    mentions: ["in a {}", "{} preferred", "want a {}", "{} for the car", "someone with a {}", "riding in a {}"]
    values: {"sedan": ["regular car", "four door", "normal car"], "suv": ["crossover", "jeep", "4x4"], "van": ["minivan", "passenger van", "mom van"]}
  pet:
    type: bool
    names: ["pet option", "pet"]
    questions: ["Are you bringing a pet?", "Will an animal ride along?"]
    agree: ["dogs coming too", "bringing my cat", "with a pet", "got a puppy with me", "has to allow my dog"]
    decline: ["no pets", "dog stays home", "not bringing animals", "without the cat", "pet free"]
  cargo:
    type: list
    names: ["cargo list", "luggage"]
    questions: ["What are you bringing for the trunk?", "Any large items?"]
    mentions: ["bringing {}", "with {} in the trunk", "hauling {}", "need space for {}", "packing {}", "{} to load"]
    values: ["suitcase", "skis", "guitar", "cooler", "stroller", "duffel bag", "golf clubs", "folding bike", "snowboard", "moving boxes", "tent"]
turns: |
  origin :: {origin} to {destination}
  origin :: gotta get to {destination} and im in {origin} rn
  destination :: well id be starting in {origin}
  origin :: the wedding im going to is in {destination}
  leave_date :: home by {return_date}, out {leave_date}
  return_date :: first off i leave {leave_date}
  leave_date :: only thing i know is i come back {return_date}
  - :: {destination} from {origin} anyone?
  destination :: I live in {origin} and I'm visiting my mother in {destination}.
  leave_date :: {leave_date} thru {return_date}
  - :: {origin} -> {destination} {leave_date} {seats} ppl
  destination :: {destination}, {leave_date}, {car}, {budget} tops
  seats :: {seats}, from {origin}, back {return_date}, no dog :: pet=no
  origin :: {origin} leaving {leave_date} w {cargo} and {cargo}
  car :: {car} {seats} seats {budget}
  - :: Could you find {seats} seats to {destination} on {leave_date} for under {budget}?
  budget :: {budget} / {car} / {cargo}
  leave_date :: {leave_date} to {destination} just me :: seats=1
  return_date :: {return_date}. {seats} riders. {car}.
  cargo :: {cargo}, to {destination}, from {origin}
  seats :: wait not {destination:old}, {destination}
  car :: boss moved my shift so i cant leave til {leave_date}
  budget :: *{car}
  pet :: i typed {origin:old} but i meant {origin}
  cargo :: another friend wants in so {seats} seats now
  car :: push the ride home to {return_date}
  pet :: {return_date} instead of {return_date:old} btw
  return_date :: oops {seats} riders not {seats:old}
  cargo :: gas went up huh, ok raise it to {budget}
  budget :: Sorry, my starting city should be {origin}.
  seats :: swap {leave_date:old} for {leave_date} plz
  pet :: ugh autocorrect. going to {destination}
  leave_date :: cant do {leave_date:other}, can do {leave_date}
  origin :: {origin}. i dont live in {origin:other} anymore
  car :: no {car:other} i get carsick in those, {car}
  return_date :: {return_date} works but def not {return_date:other}
  budget :: {budget:other} is too steep for me so {budget}
  destination :: not going all the way to {destination:other} just {destination}
  return_date :: its a day trip, back the day i go :: return_date=@leave_date
  destination :: its a loop, we end where we start :: destination=@origin
  leave_date :: ill go down the same day i come home :: leave_date=@return_date
  car :: turning right around so ride home = day i leave :: return_date=@leave_date
  origin :: use the city i put as my destination :: origin=@destination
  car :: anything with wheels :: car=any
  return_date :: open ended, any day is good :: return_date=any
  car :: {car:other} or {car:other} idc :: car=any
  budget :: price doesnt matter but i need {seats} seats :: budget=any
  leave_date :: {leave_date}, dont care what they drive :: car=any
  pet :: come to think of it i could leave any day :: leave_date=any
  leave_date :: A driver leaves {leave_date:offer}. Want that one? >> bet :: leave_date=offer
  car :: There's room in a {car:offer}. OK? >> sure and ill have {cargo} :: car=offer
  origin :: Starting from {origin:offer} like last time? >> nope i moved
  budget :: Most riders pay {budget:offer}. Does that work? >> how bout {budget}
  return_date :: I see a ride back {return_date:offer}. >> {return_date:offer} is no good i have class
  destination :: Is this for {destination:offer}? >> no thats some other trip
  seats :: Shall I hold {seats:offer} seats? >> Yes, that's exactly right. :: seats=offer
  return_date :: How about coming home {return_date:offer}? >> id rather stay til {return_date}
  destination :: how many hours is it to {destination:other}
  budget :: my roommate paid {budget:other} once and got ditched lol
  pet :: do drivers charge more for dogs
  origin :: not telling til i see some reviews
  car :: is traffic gonna be bad {leave_date:old}
  cargo :: would {cargo:other} even fit?
  seats :: hang on texting the group
  seats :: my wife and i :: seats=2
  seats :: me plus two coworkers :: seats=3
  seats :: riding solo :: seats=1
  pet :: my beagle goes where i go :: pet=yes
  pet :: im allergic so thatd be weird :: pet=no
  budget :: found a sitter so the dog isnt coming after all :: pet=no
  car :: sitter bailed, cat has to ride with me :: pet=yes
  car :: the kind with sliding doors and 3 rows :: car=van
  cargo :: renting there so take off {cargo:drop}
  - :: forgot i also got {cargo} to bring my brother
  cargo :: traveling light now, nothing but {cargo} :: cargo=only
  seats :: leaving {cargo:drop} home and taking {cargo}
  car :: erase the day i come back, might fly :: return_date=clear
  budget :: forget {destination:old} plans are up in the air :: destination=clear
  pet :: wipe both dates til my pto is approved :: leave_date=clear; return_date=clear
  - :: Please remove the price limit I entered. :: budget=clear
