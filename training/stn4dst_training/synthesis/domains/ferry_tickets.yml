requests: ["after some ferry tickets", "wanna get on a boat", "I wish to book a crossing.", "any sailings left", "ferry pls"]
slots:
  from_port:
    holds: city
    names: ["departure port", "port we leave from"]
    questions: ["Which port are you sailing from?", "Where will you board?"]
    mentions: ["sailing from {}", "boarding at {}", "out of {}", "we get on in {}", "departing {}", "setting off from {}"]
    references: ["where we board", "the port we set off from"]
  to_port:
    holds: city
    names: ["arrival port", "destination"]
    questions: ["Where are you sailing to?", "Which port do you want to arrive at?"]
    mentions: ["across to {}", "docking in {}", "bound for {}", "getting off at {}", "over to {}", "landing at {}"]
    references: ["where we dock", "the port we get off at"]
  out_date:
    holds: date
    names: ["outbound date", "sailing date"]
    questions: ["What day is the outward crossing?", "When do you sail out?"]
    mentions: ["out {}", "heading over {}", "outbound {}", "we set sail {}", "going across on {}", "first leg {}"]
    references: ["the day we go over", "when we sail out"]
  return_date:
    holds: date
    names: ["return date", "day we come back"]
    questions: ["When are you coming back?", "What date for the return leg?"]
    mentions: ["back {}", "home again {}", "returning {}", "inbound on {}", "{} for the way back", "staying till {}"]
    references: ["the day we come home", "when we sail back"]
  adults:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of adults", "adult count"]
    questions: ["How many adults?", "How many adult fares?"]
    mentions: ["{} adults", "{} grown ups", "{} full fare", "adults x{}", "{} over 16s", "{} adult tix"]
    references: ["the number of grown ups", "however many adults"]
  children:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of children", "child count"]
    questions: ["How many children are travelling?", "How many child fares?"]
    mentions: ["{} kids", "{} children", "{} little ones", "{} child fares", "{} under 16s", "{} nippers in tow"]
    references: ["the number of kids", "however many children"]
  vehicle:
    type: categorical
    values: {"on foot": ["walking on", "as foot passengers", "without a vehicle"], "car": ["hatchback", "the motor", "estate car"], "motorbike": ["motorcycle", "moped", "the harley"], "campervan": ["motorhome", "camper", "rv"]}
    names: ["vehicle", "vehicle type"]
    questions: ["Are you bringing a vehicle?", "On foot, car, motorbike or campervan?"]
    mentions: ["travelling {}", "{} ticket", "vehicle wise {}", "book us as {}", "{} fare", "for transport put {}"]
  cabin:
    type: bool
    names: ["cabin", "private cabin"]
    questions: ["Do you want a cabin?", "Shall I reserve a cabin?"]
    agree: ["with a cabin", "we want berths", "cabin included", "somewhere private to sleep", "reserve us a cabin"]
    decline: ["no cabin", "seats will do", "well kip in the lounge", "not paying for berths", "deck only"]
  extras:
    type: list
    values: ["breakfast", "priority boarding", "wifi", "lounge pass", "dog kennel", "dinner buffet", "flexi fare", "cinema tickets", "luggage locker", "travel cot", "reclining seats"]
    names: ["extras", "add-ons"]
    questions: ["Any onboard extras?", "Which add-ons would you like?"]
    mentions: ["plus {}", "{} on board", "tack on {}", "well want {}", "including {}", "{} as an extra"]
turns: |
  from_port :: {from_port} is nearest to us i think
  to_port :: visiting the in laws in {to_port}, pray for me
  out_date :: term ends just before so {out_date}
  return_date :: reluctantly {return_date}
  adults :: {adults} if grandad counts
  children :: {children}, all of them seasick probs
  extras :: treat ourselves, {extras} and {extras}
  vehicle :: We have settled on {vehicle}, I believe.
  from_port :: {from_port} - {to_port}
  to_port :: {to_port}, coming over from {from_port}
  from_port :: need to wind up in {to_port}
  to_port :: well wed be getting on at {from_port}
  out_date :: there {out_date} back {return_date}
  - :: gotta be home {return_date} so wed go {out_date}
  out_date :: only the way back is fixed, {return_date}
  adults :: {adults} + {children} kids
  adults :: theres {children} children, still chasing the grown ups
  - :: {children} juniors with {adults} adults supervising
  - :: {from_port} to {to_port} {out_date}, {adults} adults, {vehicle}
  out_date :: {out_date}, {vehicle}, {extras}
  children :: {children}, and a cabin for the trip home on {return_date} :: cabin=yes
  vehicle :: hotel moved us so outbound becomes {out_date}
  extras :: one couple bailed, {adults} adults
  adults :: got my geography wrong, we want {to_port} rather than {to_port:old}
  cabin :: Could the return be shifted from {return_date:old} to {return_date}?
  return_date :: {from_port:old} is a trek, well board at {from_port}
  from_port :: never again {from_port:other}. {from_port}
  out_date :: {out_date} since {out_date:other} is meant to be stormy
  vehicle :: {vehicle:other} plan fell through so {vehicle}
  return_date :: day trip :: return_date=@out_date
  children :: every adult is bringing one kid :: children=@adults
  to_port :: its the mini cruise, we finish where we got on :: to_port=@from_port
  out_date :: we go over the very day we come back :: out_date=@return_date
  from_port :: can drive to any of em :: from_port=any
  return_date :: open ended, any day will do :: return_date=any
  adults :: {adults}, and were easy on which day we go out :: out_date=any
  cabin :: could take it or leave it :: cabin=any
  out_date :: There's space on {out_date:offer}. Shall I hold it? >> aye hold it :: out_date=offer
  from_port :: That route leaves from {from_port:offer}. Suitable? >> miles away, no
  return_date :: The cheapest return is {return_date:offer}. >> id pay more for {return_date}
  to_port :: The nearest we dock is {to_port:offer}. Will that do? >> close enough, {adults} adults :: to_port=offer
  adults :: {adults:offer} adults, as on your last trip? >> same gang yeah :: adults=offer
  vehicle :: Should I put you down as {vehicle:offer}? >> please, and stick {extras} on :: vehicle=offer
  children :: Is it {children:offer} children? >> weve gained some, {children}
  to_port :: how long is the crossing to {to_port:other}
  from_port :: threw up the whole way out of {from_port:other} as a kid
  children :: whats the cutoff age
  out_date :: is the strike still on for {out_date:other}
  extras :: what do u charge for {extras:other}
  return_date :: Let me consult my husband first.
  adults :: me and the missus :: adults=2
  adults :: travelling solo :: adults=1
  children :: the twins :: children=2
  children :: both boys and their sister :: children=3
  vehicle :: getting dropped at the terminal, just us and backpacks :: vehicle=on foot
  vehicle :: bringing the ford fiesta :: vehicle=car
  cabin :: my back wont survive a night in a chair :: cabin=yes
  cabin :: at those prices ill stay awake :: cabin=no
  vehicle :: give up our cabin, we wont sleep anyway :: cabin=no
  cabin :: oh we forgot {extras}
  - :: trade {extras:drop} for {extras}
  children :: dont think well use {extras:drop}, untick it
  - :: of the add ons keep nothing, just give us {extras} :: extras=only
  extras :: make it one way, lose the return :: return_date=clear
  vehicle :: kids are staying home so empty that bit :: children=clear
