requests: ["need an airport transfer", "can i get seats on the shuttle", "I would like to arrange a shuttle, please.", "got a flight to catch and no lift", "do u do airport runs"]
slots:
  from_town:
    holds: city
    names: ["pickup town", "departure town", "starting town"]
    questions: ["Which town are we collecting you from?", "Where does your journey begin?"]
    mentions: ["from {}", "boarding in {}", "getting on at {}", "collect us in {}", "starting out in {}", "leaving {}"]
    references: ["the town we get on in", "where we board"]
  airport_city:
    holds: city
    names: ["airport", "destination airport"]
    questions: ["Which airport are you going to?", "Which city's airport do you need?"]
    mentions: ["to {}", "over to {} airport", "dropping at {}", "the airport is {}", "bound for {}", "need to reach {}"]
    references: ["the city the airports in", "where we get off"]
  outward_date:
    holds: date
    names: ["outward date", "day we leave"]
    questions: ["What day do you travel out?", "When is the outward trip?"]
    mentions: ["going out {}", "we fly off {}", "outbound {}", "leaving {}", "{} on the way there", "heading off {}"]
    references: ["the day we fly out", "the outbound day"]
  return_date:
    holds: date
    names: ["return date", "day we get back"]
    questions: ["When do you come back?", "What date for the return shuttle?"]
    mentions: ["back {}", "returning {}", "home again {}", "inbound {}", "{} for the ride home", "we land back {}"]
    references: ["the day we come home", "when we get back"]
  pickup_time:
    holds: time
    names: ["pickup time", "collection time"]
    questions: ["What time should we collect you?", "Which pickup time would you like?"]
    mentions: ["at {}", "the {} run", "collect at {}", "pickup {}", "on the kerb for {}", "{} sharp"]
  seats:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of seats", "passenger count"]
    questions: ["How many seats?", "How many people are riding?"]
    mentions: ["{} seats", "{} passengers", "party of {}", "{} ppl", "room for {} of us", "{} riding"]
  service:
    type: categorical
    names: ["service", "kind of transfer"]
    questions: ["Shared, express or private?", "Which service would you like?"]
    mentions: ["the {} service", "make it {}", "{} transfer", "we'll go {}", "{} shuttle pls", "prefer {}"]
    values: {"shared": ["pooled", "ride-share", "communal"], "express": ["non-stop", "fast", "direct"], "private": ["exclusive", "chauffeured", "sole use"]}
  meet_and_greet:
    type: bool
    names: ["meet and greet", "greeter"]
    questions: ["Would you like someone to meet you in arrivals?", "Add meet and greet?"]
    agree: ["meet us in arrivals", "with meet and greet", "have someone hold up a sign", "greeter too pls", "id like to be met at the gate"]
    decline: ["no meet and greet", "we'll find the bus ourselves", "nobody needs to meet us", "skip the greeter", "dont want anyone waiting with a sign"]
  bulky_items:
    type: list
    names: ["bulky items", "oversize luggage"]
    questions: ["Any bulky items?", "What oversize luggage are you bringing?"]
    mentions: ["bringing {}", "space for {}", "we've got {} with us", "{} in the trailer", "also carrying {}", "{} to load"]
    values: ["golf clubs", "skis", "surfboard", "pushchair", "folding wheelchair", "cello", "bike box", "dog crate", "fishing rods", "travel cot", "scuba gear", "guitar"]
turns: |
  from_town :: we live just outside {from_town} so there
  - :: {airport_city} airport, coming from {from_town}
  from_town :: {from_town} - {airport_city}
  airport_city :: before that, u should know we're getting on in {from_town}
  from_town :: the plane goes from {airport_city} airport, havent sorted where we board
  outward_date :: home {return_date}, out {outward_date}
  return_date :: away from {outward_date} till {return_date}
  outward_date :: only the flight home is booked so far, thats {return_date}
  return_date :: well we set off {outward_date}, ill check the other
  airport_city :: It's {airport_city} we need to get to, and {from_town} is where we live.
  - :: ride back on {return_date} and the ride there on {outward_date}
  seats :: {seats}, {outward_date}, {pickup_time}, {service}
  from_town :: {from_town} {pickup_time} {seats} seats
  - :: {seats} to {airport_city} {outward_date} at {pickup_time}
  outward_date :: {outward_date} around {pickup_time} for {seats} with {bulky_items}
  service :: {service} / {seats} pax / from {from_town}
  airport_city :: {airport_city}. out {outward_date}. back {return_date}. {seats} adults
  pickup_time :: {pickup_time} pls, {service}, to {airport_city}, no greeter :: meet_and_greet=no
  - :: Good evening. {seats} passengers, {from_town} to {airport_city}, returning {return_date}.
  bulky_items :: {bulky_items} n {bulky_items}, {seats} people, {pickup_time}
  seats :: airline just moved our flight home to {return_date}
  service :: ugh {airport_city}, i said {airport_city:old} out of habit
  return_date :: *{pickup_time}
  bulky_items :: security queues are meant to be awful, come at {pickup_time} instead
  meet_and_greet :: my brothers changed the plans again so {seats} seats now
  pickup_time :: swap {outward_date:old} for {outward_date}
  outward_date :: autocorrect, the pickup town should read {from_town}
  seats :: could we switch from {service:old} to {service}
  pickup_time :: Apologies, I misread the ticket: we return {return_date} rather than {return_date:old}.
  airport_city :: that {seats:old} was a slip of the thumb, {seats}
  pickup_time :: wont be ready by {pickup_time:other}, will be by {pickup_time}
  airport_city :: {airport_city} this time, not {airport_city:other}
  outward_date :: {outward_date:other} was sold out so we fly {outward_date}
  service :: never again with {service:other}. {service}
  from_town :: cant get ourselves to {from_town:other} but {from_town} is doable
  return_date :: its a day trip, there and back :: return_date=@outward_date
  airport_city :: the one in the same city ur collecting us from :: airport_city=@from_town
  from_town :: our hotels in the airport city already so that :: from_town=@airport_city
  outward_date :: we go on the very day we come back, quick meeting :: outward_date=@return_date
  - :: match the return to the outbound day and make it {seats} seats :: return_date=@outward_date
  service :: so long as it gets there im happy :: service=any
  pickup_time :: {pickup_time:other}, {pickup_time:other}, makes no odds what time :: pickup_time=any
  seats :: {seats} and any of ur services will do :: service=any
  from_town :: we can drive to whichever town u like :: from_town=any
  return_date :: totally flexible coming home, going out has to be {outward_date} :: return_date=any
  pickup_time :: There's a run at {pickup_time:offer}. Shall I hold it? >> grab it :: pickup_time=offer
  pickup_time :: How about the {pickup_time:offer} shuttle? >> we'd miss check in
  from_town :: Our nearest stop is {from_town:offer}. Will that do? >> {from_town} is closer for us actually
  service :: I'd suggest {service:offer}. Agreed? >> sold. {seats} of us :: service=offer
  return_date :: Is the return {return_date:offer}? >> thats the one :: return_date=offer
  outward_date :: Travelling out {outward_date:offer}? >> nope, wherever did u get that from
  seats :: Still {seats:offer} seats like last year? >> its {seats} these days
  airport_city :: Going to {airport_city:offer}? >> Correct, and we come home {return_date}. :: airport_city=offer
  airport_city :: how longs the drive to {airport_city:other} normally
  service :: whats the price gap between {service:other} and {service:other}
  pickup_time :: my neighbour got collected at {pickup_time:other} once and nearly missed her plane
  outward_date :: heard theres a strike {outward_date:other}, is that true
  bulky_items :: do u charge extra for {bulky_items:other}
  return_date :: id rather not say when the house is empty
  meet_and_greet :: what does that involve exactly
  seats :: yes {from_town:old} is right, still counting people
  seats :: my wife and i :: seats=2
  seats :: flying solo :: seats=1
  seats :: me plus two colleagues :: seats=3
  meet_and_greet :: mum gets lost in terminals so that would help :: meet_and_greet=yes
  meet_and_greet :: i know that airport like the back of my hand :: meet_and_greet=no
  bulky_items :: thinking about it we dont need meeting after all :: meet_and_greet=no
  pickup_time :: ive come round to the greeter idea, add it :: meet_and_greet=yes
  service :: dont want strangers in the van with us :: service=private
  service :: happy to squeeze in with other travellers :: service=shared
  - :: hiring out there so {bulky_items:drop} can come off
  seats :: forgot to declare {bulky_items}
  bulky_items :: no {bulky_items:drop} any more but we do have {bulky_items}
  bulky_items :: repacked, the only big thing left is {bulky_items} :: bulky_items=only
  service :: a friends fetching us so remove the return date :: return_date=clear
  - :: forget {pickup_time:old}, need to see the flight times first :: pickup_time=clear
  seats :: holidays up in the air, blank out both dates :: outward_date=clear; return_date=clear
  pickup_time :: delete where we're getting on for now :: from_town=clear
  meet_and_greet :: Please erase the airport and the seat count until I have checked. :: airport_city=clear; seats=clear
  return_date :: unpick {service:old}, im undecided again :: service=clear
