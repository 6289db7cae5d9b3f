requests: ["need to hire a coach for a club trip", "how much is a bus with a driver", "Hello, I'm organising an outing and we need transport.", "do yous do private hire", "after a charter quote mate"]
slots:
  origin:
    holds: city
    names: ["starting town", "pickup town", "departure point"]
    questions: ["Where does the group set off from?", "Which town should the driver collect you in?"]
    mentions: ["setting off from {}", "everyone boards in {}", "out of {}", "collect us in {}", "{} is the start", "from {}"]
    references: ["the town we set off from", "where everyone boards"]
  destination:
    holds: city
    names: ["destination", "drop-off town"]
    questions: ["Where is the coach taking you?", "And the destination?"]
    mentions: ["bound for {}", "over to {}", "drop us in {}", "{} is where we're headed", "finishing in {}", "to {}"]
    references: ["the town we're headed to", "where we get dropped"]
  outward_time:
    holds: time
    names: ["outward time", "set-off time"]
    questions: ["What time do you want to set off?", "When should the outward leg leave?"]
    mentions: ["wheels rolling at {}", "{} going out", "outbound {}", "we set off at {}", "a {} start", "first leg at {}"]
    references: ["the time we set off", "when the first leg goes"]
  return_time:
    holds: time
    names: ["return time", "time home"]
    questions: ["What time is the journey home?", "When should the driver start the return leg?"]
    mentions: ["heading home at {}", "{} coming back", "return leg {}", "fetch us back at {}", "homeward at {}", "{} for the ride home"]
    references: ["the time we head home", "when we come back"]
  trip_date:
    holds: date
    names: ["trip date", "day of travel"]
    questions: ["What date is the trip?", "Which day do you need the coach?"]
    mentions: ["travelling {}", "the trip is {}", "need the bus {}", "{} is the big day", "hire it for {}", "outing's {}"]
  passengers:
    type: float
    holds: count
    range: [8, 70]
    names: ["headcount", "number of passengers"]
    questions: ["How many passengers?", "How many seats will you need?"]
    mentions: ["{} passengers", "{} of us on board", "seats for {}", "headcount is {}", "a group of {}", "{} bums on seats"]
  vehicle:
    type: categorical
    names: ["vehicle", "type of coach"]
    questions: ["Minibus, standard coach or executive?", "What sort of vehicle would you like?"]
    mentions: ["send the {}", "we'd ride in the {}", "{} as the vehicle", "quote for the {}", "going with the {}", "the {} should do us"]
    values: {"minibus": ["little bus", "van", "small one"], "standard": ["normal coach", "regular bus", "bog standard one"], "executive": ["luxury coach", "posh one", "vip bus"]}
  wheelchair_lift:
    type: bool
    names: ["wheelchair lift", "lift"]
    questions: ["Do you need a wheelchair lift?", "Should the coach be wheelchair accessible?"]
    agree: ["must have a wheelchair lift", "one of us boards in a wheelchair", "accessible coach pls", "we need the lift", "has to take a powerchair"]
    decline: ["no lift needed", "no wheelchairs in our lot", "we can all do the steps", "skip the lift", "doesnt have to be accessible"]
  onboard:
    type: list
    names: ["onboard extras", "facilities"]
    questions: ["Any facilities you want on board?", "Which extras should the coach have?"]
    mentions: ["fitted with {}", "{} on board", "get one that has {}", "we'd use {}", "kitted out with {}", "coach needs {}"]
    values: ["wifi", "toilet", "usb sockets", "aircon", "microphone", "dvd player", "fridge", "tables", "reclining seats", "ski rack", "hot drinks", "booster seats"]
turns: |
  origin :: most of the lads live round {origin} so there
  destination :: its the away match, {destination}, god help us
  trip_date :: The committee has finally settled on {trip_date}.
  passengers :: last count was {passengers} incl me
  outward_time :: reckon {outward_time} gives us enough slack for traffic
  return_time :: should all be wrapped up so say {return_time}
  vehicle :: treasurer says {vehicle} so thats that
  onboard :: long old drive, {onboard} would be a godsend
  origin :: {origin} to {destination}
  origin :: we're going to {destination}, starting in {origin}
  destination :: {destination} ex {origin}
  destination :: well the pickup is {origin}, ill get to the other bit
  outward_time :: off at {outward_time} back at {return_time}
  outward_time :: only know the home leg so far, {return_time}
  return_time :: {return_time}, having left at {outward_time}
  - :: choir needs getting into {destination} from {origin} {trip_date}
  trip_date :: {trip_date}, {passengers} pax, {vehicle}
  passengers :: {passengers} and we leave {origin} at {outward_time}
  - :: {origin} - {destination} / {trip_date} / {passengers} people
  vehicle :: {vehicle} w {onboard} n {onboard}
  - :: Could you price a run to {destination} for {passengers} pensioners, home again at {return_time}?
  vehicle :: few dropouts, we're down to {passengers}
  onboard :: fixture got moved from {trip_date:old} to {trip_date}
  return_time :: oi youve got us going to {destination:old}, its {destination}
  passengers :: can the driver start from {origin} instead
  trip_date :: nobody will be ready to leave at {outward_time:old} lol. {outward_time}
  origin :: not {origin:other} like last year, {origin} this time
  vehicle :: never again in the {vehicle:other}. {vehicle} ta
  return_time :: {return_time} rather than {return_time:other}
  passengers :: its {passengers} not {passengers:other}, ignore my email
  destination :: its a scenic loop so we end up where we boarded :: destination=@origin
  origin :: start us in the town i gave for the drop off :: origin=@destination
  return_time :: next day at the very hour we set off :: return_time=@outward_time
  - :: outward leg can go at the same o'clock as the homeward one :: outward_time=@return_time
  vehicle :: anything with wheels :: vehicle=any
  return_time :: whenever suits the driver, we're in no rush :: return_time=any
  passengers :: {passengers}. we could do any date btw :: trip_date=any
  onboard :: not bothered what time we leave in the morning fyi :: outward_time=any
  outward_time :: To beat the traffic I'd leave at {outward_time:offer}. OK? >> youre the expert, do that :: outward_time=offer
  vehicle :: We have the {vehicle:offer} free that day. >> nab it for us :: vehicle=offer
  trip_date :: I have a driver for {trip_date:offer}. >> half of us are working
  return_time :: Shall we head back at {return_time:offer}? >> the lads wont wear that, {return_time}
  origin :: Starting in {origin:offer} like your last hire? >> aye and theres {passengers} going :: origin=offer
  onboard :: I can add {onboard:offer} at no charge. >> cant say no to free :: onboard=offer
  destination :: Our day trip to {destination:offer} is popular. >> been there done that
  destination :: how many hours is it to {destination:other} roughly
  passengers :: still chasing people on the whatsapp
  vehicle :: we broke down outside {origin:other} with another firm once, nightmare
  return_time :: is there a surcharge after {return_time:other}
  wheelchair_lift :: what weight can it take?
  onboard :: youve still got {trip_date:old} down yeah?
  wheelchair_lift :: our chairman cant get out of his chair so :: wheelchair_lift=yes
  wheelchair_lift :: theyre all rugby players, theyll manage the steps :: wheelchair_lift=no
  outward_time :: just heard nan is coming in her wheelchair so we do want the lift :: wheelchair_lift=yes
  trip_date :: {trip_date}, and the lift can go, he's not coming now :: wheelchair_lift=no
  vehicle :: we want to turn up like rockstars :: vehicle=executive
  vehicle :: smallest thing in the yard :: vehicle=minibus
  - :: while ur quoting, stick {onboard} on it
  onboard :: nobodys gonna use {onboard:drop}, bin it
  passengers :: trade {onboard:drop} for {onboard} if poss
  onboard :: strip it back to {onboard} alone :: onboard=only
  vehicle :: leave the return time blank till i hear from the venue :: return_time=clear
  - :: Please disregard the headcount I gave you. :: passengers=clear
  onboard :: scrub the date, its been postponed indefinitely :: trip_date=clear
  wheelchair_lift :: yep, plus {onboard} :: wheelchair_lift=yes
