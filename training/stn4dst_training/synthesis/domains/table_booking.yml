requests: ["can i get a table", "wanna book dinner", "Good evening, I'd like to make a reservation.", "u got space for us to eat?", "booking for a family meal pls"]
slots:
  day:
    holds: date
    names: ["day", "date"]
    questions: ["Which day are you dining?", "What date shall I look at?"]
    mentions: ["eating {}", "a table {}", "we're coming {}", "{} is the date", "dining with you {}", "book it for {}"]
  sitting:
    holds: time
    names: ["time", "sitting"]
    questions: ["What time would you like to sit down?", "For what time?"]
    mentions: ["sitting down at {}", "at {}", "be there for {}", "the {} sitting", "rocking up around {}", "{} arrival"]
  adults:
    type: float
    holds: count
    range: [1, 14]
    names: ["number of adults", "adult count"]
    questions: ["How many adults?", "How many grown-ups will be eating?"]
    mentions: ["{} adults", "{} grown ups", "adults {}", "{} off the adult menu", "{} over 18s", "adult seats x{}"]
    references: ["the grown ups", "however many adults i said"]
  children:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of children", "kids count"]
    questions: ["How many children are coming?", "And how many little ones?"]
    mentions: ["{} kids", "{} little ones", "{} children in tow", "{} on the kids menu", "kiddies x{}", "bringing {} youngsters"]
    references: ["the kids", "however many little ones there are"]
  booking_name:
    holds: person
    names: ["booking name", "name on the table"]
    questions: ["What name is the booking under?", "Who shall I hold the table for?"]
    mentions: ["under {}", "reservation name {}", "booked by {}", "hold it for {}", "{} is the one booking", "table in the name of {}"]
    references: ["the person booking", "whoever the table is under"]
  guest_of_honour:
    holds: person
    names: ["guest of honour", "name on the cake"]
    questions: ["Who are you celebrating?", "Whose name goes on the cake?"]
    mentions: ["celebrating {}", "{} is the birthday one", "cake should say {}", "its a do for {}", "in honour of {}", "we're surprising {}"]
    references: ["the one we're celebrating", "the name on the cake"]
  area:
    type: categorical
    names: ["seating area", "spot"]
    questions: ["Terrace, main room, bar or private room?", "Where would you like to sit?"]
    mentions: ["seat us in the {}", "{} seating", "{} table", "put us in the {}", "we like the {}", "somewhere in the {}"]
    values: {"terrace": ["patio", "outdoor bit", "garden"], "main room": ["dining room", "main floor", "restaurant proper"], "bar": ["counter", "bar area", "cocktail lounge"], "private room": ["function room", "closed off room", "private dining suite"]}
  high_chair:
    type: bool
    names: ["high chair", "baby seat"]
    questions: ["Will you need a high chair?", "Shall I put out a high chair?"]
    agree: ["highchair too pls", "bub needs a seat", "have a high chair ready", "with a baby chair", "we'll borrow a high chair"]
    decline: ["no highchair", "baby stays in the pram", "dont put out a baby seat", "theyre past high chairs", "we bring our own baby seat"]
  allergens:
    type: list
    names: ["allergies", "allergy note"]
    questions: ["Any allergies the kitchen should know about?", "Which allergens should I note?"]
    mentions: ["allergic to {}", "one of us reacts to {}", "flag {} for the chef", "allergy to {}", "{} on the allergy note", "warn the kitchen about {}"]
    values: ["peanuts", "gluten", "shellfish", "dairy", "eggs", "sesame", "soy", "celery", "mustard", "tree nuts", "kiwi", "sulphites"]
turns: |
  day :: my sisters in town {day} so then
  sitting :: film finishes just before so {sitting} ish
  adults :: umm counting the in laws thats {adults}
  children :: {children}, apologies in advance for the noise
  booking_name :: stick it under {booking_name} cheers
  guest_of_honour :: {guest_of_honour} but shh its a secret
  area :: If it isn't any trouble, the {area} would be lovely.
  allergens :: my partner swells up with {allergens}, epipen and all
  adults :: {adults} plus {children} kids
  adults :: theres {children} littlies and {adults} of us big ones
  children :: {children} of them, {adults} parents
  children :: adults first, thats {adults}
  adults :: kids wise its {children}, grown ups tbc
  booking_name :: im {booking_name} and the party is for {guest_of_honour}
  guest_of_honour :: {guest_of_honour} is retiring, table goes under {booking_name}
  booking_name :: the birthday's {guest_of_honour} btw
  day :: {day}, {adults} adults, under {booking_name}
  - :: {sitting} {day} {area}
  sitting :: {sitting} for {adults} adults n {children} children
  - :: hiya its {booking_name}, any chance of squeezing us in {day} at {sitting}
  area :: {area}. oh and {allergens} allergy
  booking_name :: argh babysitter trouble, shift us to {day}
  area :: another couple tagging along so {adults} adults now
  allergens :: could we sit at {sitting}, {sitting:old} is cutting it fine
  sitting :: autocorrect got my name, {booking_name} not {booking_name:old}
  high_chair :: i said {children:old} kids but its gonna be {children}
  area :: {area:other} is too loud for dad, {area} pls
  day :: was thinking {day:other} but nah, {day}
  allergens :: {allergens:other} no problem, its {allergens} thats dangerous
  booking_name :: dont use {booking_name:other}, use {booking_name}
  guest_of_honour :: me lol, booking my own birthday :: guest_of_honour=@booking_name
  booking_name :: just use the birthday girls name :: booking_name=@guest_of_honour
  children :: one kid per adult :: children=@adults
  adults :: as many as there are children :: adults=@children
  area :: wherever, we're just there for the food :: area=any
  sitting :: we'll take whatever slot u have :: sitting=any
  adults :: {adults} and you can plonk us anywhere :: area=any
  booking_name :: honestly the day makes no odds to us :: day=any
  sitting :: We're full then, but I have {sitting:offer}. >> beggars cant be choosers, book it :: sitting=offer
  area :: There's a table in the {area:offer}. >> ooh lush yes :: area=offer
  day :: Would {day:offer} do instead? >> thats after she flies home
  sitting :: I could seat you at {sitting:offer}. >> meet me at {sitting}?
  day :: We have room {day:offer}. >> sold. name is {booking_name} :: day=offer
  booking_name :: Is this {booking_name:offer} again? >> guilty :: booking_name=offer
  area :: May I suggest the {area:offer}? >> Thank you, but we didn't enjoy sitting there.
  sitting :: kitchen still serving at {sitting:other}?
  adults :: whats the biggest table you do
  area :: my mate {booking_name:other} says your lamb is unreal
  allergens :: does the tasting menu have {allergens:other} in it, just curious
  guest_of_honour :: rather not make a fuss with names
  day :: we came with {adults:other} people at xmas and loved it
  adults :: me and the missus :: adults=2
  adults :: table for one, sadly :: adults=1
  children :: the triplets :: children=3
  sitting :: {sitting}, itll be myself and both my parents :: adults=3
  high_chair :: unless u want him on the floor :: high_chair=yes
  high_chair :: she'd be mortified, she's at big school :: high_chair=no
  area :: cancel the baby seat, hes staying at grans :: high_chair=no
  area :: out in the sunshine :: area=terrace
  area :: somewhere we can shut the door for speeches :: area=private room
  - :: forgot my nephew cant touch {allergens} or {allergens}
  day :: the one allergic to {allergens:drop} isnt coming so cross that out
  allergens :: muddled it, should read {allergens} in place of {allergens:drop}
  allergens :: take the name off the cake, she'd hate it :: guest_of_honour=clear
  - :: unbook the time for now, gotta ask the others :: sitting=clear
