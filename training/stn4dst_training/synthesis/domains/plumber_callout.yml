requests: ["need a plumber", "theres water everywhere", "Could you send someone to look at my plumbing?", "got a leak", "pipes are acting up"]
slots:
  day:
    holds: date
    names: ["visit day", "appointment date"]
    questions: ["What day works?", "When should we come out?"]
    mentions: ["on {}", "come {}", "{} for the visit", "book {}", "free {}", "send someone {}"]
  earliest:
    holds: time
    names: ["earliest time", "start of the window"]
    questions: ["What's the earliest we can arrive?", "From what time is someone home?"]
    mentions: ["after {}", "from {}", "no earlier than {}", "{} at the earliest", "home starting {}", "not before {}"]
    references: ["the earliest time", "when the window opens"]
  latest:
    holds: time
    names: ["latest time", "end of the window"]
    questions: ["What's the latest we can arrive?", "Until when is someone home?"]
    mentions: ["before {}", "until {}", "by {}", "{} at the latest", "no later than {}", "gotta leave at {}"]
    references: ["the latest time", "when the window closes"]
  owner:
    holds: person
    names: ["owner", "person paying"]
    questions: ["Who owns the property?", "Who gets the bill?"]
    mentions: ["owned by {}", "bill {}", "landlord is {}", "{} is paying", "{} owns it", "invoice to {}"]
    references: ["the owner", "whoever is paying"]
  contact:
    holds: person
    names: ["on-site contact", "person at the door"]
    questions: ["Who will let the plumber in?", "Who's there to meet us?"]
    mentions: ["{} will be home", "ask for {}", "{} lets u in", "meet {}", "{} has the key", "{} answers the door"]
    references: ["the person letting u in", "whoever is home"]
  limit:
    type: float
    holds: number
    range: [80, 2000]
    names: ["spending limit", "cost cap"]
    questions: ["How many dollars can we spend without calling?", "What's your spending limit?"]
    mentions: ["up to {} dollars", "{} bucks max", "under ${}", "cap it at {}", "budget {}", "{} dollar limit"]
  building:
    type: categorical
    names: ["building type", "kind of property"]
    questions: ["House, apartment or business?", "What kind of building is it?"]
    mentions: ["its a {}", "{} job", "in my {}", "{} type place", "for a {}", "building is a {}"]
    values: {"house": ["single family", "bungalow", "ranch home"], "apartment": ["apt", "condo", "walk up"], "business": ["shop", "restaurant", "office"]}
  water_off:
    type: bool
    names: ["water shutoff", "shutoff status"]
    questions: ["Is the water shut off?", "Have you closed the main valve?"]
    agree: ["water is off", "shut the main", "valve is closed", "already cut the water", "turned the supply off"]
    decline: ["water is still on", "havent shut it off", "main is open", "cant close the valve", "supply still running"]
  fixtures:
    type: list
    names: ["fixture list", "things to fix"]
    questions: ["Which fixtures need work?", "What needs fixing?"]
    mentions: ["fix the {}", "{} leaking", "trouble with the {}", "look at the {}", "busted {}", "{} acting up"]
    values: ["toilet", "kitchen sink", "water heater", "shower", "garbage disposal", "bathtub", "sump pump", "outdoor faucet", "dishwasher line", "floor drain", "bathroom sink"]
turns: |
  earliest :: anywhere from {earliest} to {latest}
  earliest :: has to be before {latest}
  latest :: just dont show up before {earliest}
  latest :: i leave at {latest}, get home at {earliest}
  - :: by {latest} but after {earliest}
  owner :: {contact} will open up, {owner} pays
  contact :: the place belongs to {owner}
  owner :: my neighbor {contact} is gonna let him in
  contact :: {contact}, who rents from {owner}
  owner :: Please invoice {owner} and ask for {contact} at the door.
  - :: {fixtures} ${limit} max {day} after {earliest}
  limit :: {limit}, {building}, {day}
  day :: {day} {earliest}-{latest} ask for {contact}
  fixtures :: {fixtures} and {fixtures}, waters off, {limit} bucks tops :: water_off=yes
  building :: {building} under {limit} dollars before {latest}
  contact :: {contact} {day} ${limit}
  - :: The {fixtures} in my {building} is leaking; could you come {day} by {latest}?
  owner :: {owner} / {building} / {fixtures} / {day}
  earliest :: {earliest} on {day} up to {limit} dollars
  water_off :: not yet, {fixtures}, {building}, {day} :: water_off=no
  building :: got called into work, come {day} instead
  fixtures :: checked my account, cap needs to be {limit}
  water_off :: make the {latest:old} a {latest}
  owner :: school run, so earliest is really {earliest}
  day :: {contact:old} cant be there, {contact} will
  contact :: {day} i mean
  fixtures :: building got sold, {owner} is the owner now
  limit :: technically its a {building} not a {building:old}
  building :: i can stretch the cutoff to {latest}
  water_off :: I gave you {limit:old} dollars by mistake. It's {limit}.
  latest :: {earliest} for the start, {earliest:old} was a typo
  earliest :: *{limit} dollars
  day :: {day:other} is out, {day} is open
  earliest :: wont be up at {earliest:other}, try {earliest}
  owner :: {owner:other} just manages it, {owner} owns it
  limit :: dont have {limit:other}, i do have {limit}
  fixtures :: {fixtures:other} is fine its the {fixtures}
  latest :: {latest}, i cant wait around til {latest:other}
  contact :: the owner will be there himself :: contact=@owner
  owner :: whoever i said is letting u in, she owns it :: owner=@contact
  latest :: same as the earliest, be there on the dot :: latest=@earliest
  day :: landlord says hell meet u so make him the contact :: contact=@owner
  earliest :: Exactly the time I gave as the latest. :: earliest=@latest
  day :: im retired any day :: day=any
  earliest :: early as u like doesnt matter :: earliest=any
  day :: {day:other}, {day:other}, i really dont care just come :: day=any
  latest :: no cutoff, but after {earliest} :: latest=any
  day :: {day}, home all day so any window :: earliest=any; latest=any
  contact :: ask for anyone, we all live here :: contact=any
  day :: I have a truck free {day:offer}. >> thank god yes :: day=offer
  earliest :: Could we come as early as {earliest:offer}? >> ugh no
  latest :: Is as late as {latest:offer} okay? >> {latest} is my limit
  limit :: Same cap as before, {limit:offer} dollars? >> yessir, {fixtures} this time :: limit=offer
  day :: Next opening is {day:offer}. Book it? >> ill be underwater by {day:offer}
  owner :: Records show {owner:offer} as owner. Right? >> still is :: owner=offer
  contact :: Should we ask for {contact:offer}? >> he moved out, {contact}
  fixtures :: Check the {fixtures:offer} while we're there? >> might as well :: fixtures=offer
  day :: do u charge extra {day:other}
  fixtures :: ballpark whats a new {fixtures:other} run
  water_off :: where would the valve even be
  owner :: last guy {contact:other} made it worse
  limit :: tell me the rate first
  building :: he'll call before {latest:old} right?
  contact :: one sec grabbing towels
  water_off :: cranked it shut first thing :: water_off=yes
  water_off :: handles rusted, wont budge :: water_off=no
  day :: update, neighbor got the main closed :: water_off=yes
  owner :: had to turn the water back on to flush :: water_off=no
  building :: 4th floor unit i rent :: building=apartment
  building :: we run a nail salon here :: building=business
  fixtures :: plunger worked so forget the {fixtures:drop}
  contact :: great now the {fixtures} is dripping too
  fixtures :: can only afford the {fixtures}, skip the rest :: fixtures=only
  - :: {fixtures:drop} stopped but {fixtures} started
  building :: toss those two times, my schedule changed :: earliest=clear; latest=clear
  fixtures :: cross out {day:old} gotta ask my landlord :: day=clear
  water_off :: dont list anybody at the door yet, remove that :: contact=clear
  - :: delete who pays, we're fighting about it :: owner=clear
  limit :: whatever it costs just fix it :: limit=any
  limit :: {limit} {building} {fixtures} after {earliest}
