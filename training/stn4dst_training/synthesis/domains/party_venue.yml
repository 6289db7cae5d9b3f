requests: ["looking for somewhere to have a do", "do u hire out rooms for parties", "I'm organising a birthday and need a venue.", "need a function room", "planning a bash"]
slots:
  venue:
    holds: place
    names: ["venue", "location"]
    questions: ["Which venue would you like?", "Where do you want to hold it?"]
    mentions: ["at {}", "hold it in {}", "we like {}", "venue {}", "hire {}", "{} for the room"]
  date:
    holds: date
    names: ["date", "day of the party"]
    questions: ["When is the party?", "What date do you have in mind?"]
    mentions: ["for {}", "partys {}", "happening {}", "{} is the big day", "having it {}", "date {}"]
  start_time:
    holds: time
    names: ["start time", "kick-off"]
    questions: ["What time does it start?", "When will guests arrive?"]
    mentions: ["from {}", "kicks off {}", "doors at {}", "{} start", "guests arrive {}", "beginning {}"]
    references: ["when it starts", "the time guests arrive"]
  end_time:
    holds: time
    names: ["finish time", "end time"]
    questions: ["What time will it finish?", "When should we close the room?"]
    mentions: ["til {}", "{} finish", "wrapping up {}", "out by {}", "ends {}", "carriages at {}"]
    references: ["when it ends", "chucking out time"]
  adults:
    type: float
    holds: count
    range: [2, 60]
    names: ["number of adults", "adult headcount"]
    questions: ["How many adults are coming?", "What is the adult headcount?"]
    mentions: ["{} adults", "{} grown ups", "{} parents", "{} over 18s", "adults about {}", "{} adult guests"]
    references: ["the adult headcount", "how many parents there are"]
  children:
    type: float
    holds: count
    range: [1, 35]
    names: ["number of children", "kids' headcount"]
    questions: ["How many children?", "How many youngsters should we expect?"]
    mentions: ["{} kids", "{} children", "{} toddlers", "{} little guests", "{} under 18s", "{} youngsters"]
    references: ["the kids headcount", "how many children are coming"]
  catering:
    type: categorical
    names: ["catering", "food"]
    questions: ["Buffet, sit-down meal or canapes?", "What catering would you like?"]
    mentions: ["with {}", "{} for food", "feed them {}", "were thinking {}", "lay on {}", "{} to eat"]
    values: {"buffet": ["a spread", "self service", "help yourself food"], "sit-down": ["three courses", "table service", "a plated dinner"], "canapes": ["nibbles", "little bites", "vol au vents"]}
  bar:
    type: bool
    names: ["bar", "bar service"]
    questions: ["Do you want the bar open?", "Shall we staff the bar?"]
    agree: ["bar open", "with a bar", "well want drinks served", "staff the bar pls", "need a barman"]
    decline: ["no bar", "keep the bar shut", "its a dry do", "dont need bar staff", "without the bar"]
  extras:
    type: list
    names: ["extras", "add-ons"]
    questions: ["Any extras?", "What else can we lay on?"]
    mentions: ["add {}", "wed love {}", "plus {}", "can u do {}", "book {} too", "{} on top"]
    values: ["dj", "balloons", "bouncy castle", "photo booth", "karaoke", "magician", "fairy lights", "face painting", "cake stand", "disco ball", "party bags"]
turns: |
  start_time :: {start_time} till {end_time}
  start_time :: done by {end_time} so get going at {start_time}
  end_time :: invites say arrive {start_time}
  start_time :: everyone needs to be gone at {end_time}
  end_time :: lights off {end_time}, lights on {start_time}
  adults :: {adults} big {children} small
  adults :: {children} from her class and {adults} mums and dads
  children :: grown ups wise its {adults}
  adults :: i know the kids number, {children}
  children :: There will be {children}, supervised by {adults} adults.
  - :: ending {end_time} starting {start_time}, {children} kids {adults} adults
  venue :: {venue} {date} {start_time} to {end_time}
  date :: {date}, {adults} adults, {catering}, {extras}
  - :: {catering} at {venue} for {children} kids {date}
  catering :: {catering} + bar + {extras} :: bar=yes
  start_time :: {start_time} {date} {venue}
  adults :: {adults}, {catering}, til {end_time}, no bar :: bar=no
  - :: {date} from {start_time} w {extras} and {extras}
  extras :: {extras}. {venue}. {adults} grown ups
  children :: {children} {date} {catering}
  end_time :: {end_time} at {venue} with {catering}
  catering :: more rsvps in, adults now {adults}
  bar :: {date} sorry not {date:old}
  extras :: nan cant do stairs so move it to {venue}
  children :: *{start_time} start
  venue :: could we run to {end_time} rather
  date :: chickenpox going round, kids are {children} now instead of {children:old}
  bar :: husbands overruled me, {catering}
  adults :: i typed {start_time:old} didnt i. meant {start_time}
  end_time :: ive got the date wrong its {date}
  catering :: gone off {venue:old}, prefer {venue}
  extras :: Please alter the finish to {end_time}.
  date :: {date:other} clashes with the football, {date} doesnt
  venue :: def not {venue:other}. {venue}
  start_time :: people cant get there for {start_time:other} but can for {start_time}
  catering :: {catering}, we dont want {catering:other}
  adults :: invited {adults:other} but its {adults} coming
  extras :: no {extras:other} whatever you do, {extras} is plenty
  adults :: one parent per child :: adults=@children
  children :: equal to the grown ups :: children=@adults
  start_time :: start it at the time i said for finishing :: start_time=@end_time
  end_time :: what i gave as the start, use that for the end :: end_time=@start_time
  catering :: {catering}, and put the same number of kids as adults :: children=@adults
  venue :: anywhere with a roof :: venue=any
  end_time :: whenever you want rid of us :: end_time=any
  catering :: theyll eat {catering:other} or {catering:other} or anything :: catering=any
  date :: flexible on the day, set on {venue} :: date=any
  adults :: {adults}, food is your call :: catering=any
  start_time :: start and finish dont matter to us :: start_time=any; end_time=any
  venue :: {venue:offer} is available. Reserve it? >> omg yes :: venue=offer
  date :: We could do {date:offer}. Does that work? >> just about, from {start_time} :: date=offer
  end_time :: Most parties end at {end_time:offer}. Same for you? >> ours is {end_time}
  catering :: Our chef recommends {catering:offer}. Tempted? >> not our kind of thing
  start_time :: The room is ready at {start_time:offer}. Start then? >> {start_time:offer} suits :: start_time=offer
  venue :: What about {venue:offer}? >> has it got a car park
  adults :: Shall I say {adults:offer} adults? >> nearer {adults}
  venue :: my cousin got married at {venue:other}
  children :: would {children:other} even fit in there
  end_time :: neighbours complained at {end_time:other} last year haha
  extras :: how far ahead do u need to know about {extras:other}
  bar :: its a surprise so dont ring the house about {date:old}
  catering :: cant decide yet
  children :: only our baby :: children=1
  children :: my niece and her two brothers :: children=3
  adults :: just me and my ex :: adults=2
  bar :: thered be a riot without one :: bar=yes
  bar :: none of us drink :: bar=no
  date :: shut the bar after all, uncles just out of rehab :: bar=no
  catering :: let people queue up and fill their own plates :: catering=buffet
  catering :: waiters, starter main pud :: catering=sit-down
  bar :: over budget so {extras:drop} has to go
  start_time :: birthday girl is begging for {extras}
  extras :: trade {extras:drop} for {extras}
  bar :: take both headcounts out til the rsvps are back :: adults=clear; children=clear
  catering :: un-pick {venue:old}, want to view it first :: venue=clear
  extras :: rub out when it finishes :: end_time=clear
  adults :: might postpone so remove the date and start time :: date=clear; start_time=clear
  - :: cancel {catering:old}, well decide food later :: catering=clear
  date :: he turns forty {date} so thats the one
  venue :: heart set on {venue}
