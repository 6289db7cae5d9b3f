requests: ["need somewhere to work", "got any desks", "I'd like to enquire about workspace.", "wfh is killing me, can i book in", "after a spot for my team"]
slots:
  first_day:
    holds: date
    names: ["start date", "first day"]
    questions: ["When would you like to start?", "What's your first day with us?"]
    mentions: ["starting {}", "moving in {}", "as of {}", "day one is {}", "from {}", "kicking off {}"]
    references: ["the day we move in", "when we start"]
  last_day:
    holds: date
    names: ["end date", "last day"]
    questions: ["When is your last day?", "Until when do you need it?"]
    mentions: ["through {}", "out by {}", "last day {}", "moving out {}", "up until {}", "we wrap up {}"]
    references: ["the day we move out", "when we finish"]
  desks:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of desks", "desk count"]
    questions: ["How many desks?", "How many people need a seat?"]
    mentions: ["{} desks", "seats for {}", "{} workstations", "room for {} of us", "desks x{}", "{} spots to sit"]
    references: ["the number of desks", "however many seats we have"]
  monitors:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of monitors", "screen count"]
    questions: ["How many monitors do you need?", "How many screens should we set up?"]
    mentions: ["{} monitors", "{} screens", "{} displays set up", "monitors x{}", "rent {} screens", "{} externals to plug into"]
    references: ["the number of screens", "however many monitors"]
  zone:
    type: categorical
    values: {"quiet zone": ["silent area", "no talking bit", "focus room"], "open plan": ["main floor", "shared area", "communal space"], "private office": ["own room", "closed office", "lockable suite"]}
    names: ["zone", "area"]
    questions: ["Quiet zone, open plan or private office?", "Which area would you like to sit in?"]
    mentions: ["in the {}", "{} ideally", "seat us in {}", "{} spot", "we work best in {}", "based in the {}"]
  company:
    holds: company
    names: ["company", "company name"]
    questions: ["Which company is the booking for?", "What business name should I use?"]
    mentions: ["were {}", "i work for {}", "company is {}", "booking as {}", "the firm's {}", "team from {}"]
  email:
    holds: email
    names: ["email", "email address"]
    questions: ["Where should I email the door code?", "What's your email?"]
    mentions: ["mail me at {}", "door code to {}", "email {}", "inbox is {}", "confirm to {}", "write to {}"]
  night_access:
    type: bool
    names: ["night access", "24/7 pass"]
    questions: ["Do you need access after hours?", "Would you like a 24/7 pass?"]
    agree: ["24/7 access", "need to get in at night", "with the after hours fob", "round the clock entry", "late access too"]
    decline: ["office hours only", "no night pass", "daytime is enough", "dont need 24/7", "strictly 9 to 5"]
  amenities:
    type: list
    values: ["locker", "parking", "printing", "bike storage", "phone booth", "whiteboard", "mail handling", "showers", "meeting room credits", "ethernet", "footrest", "coffee plan"]
    names: ["amenities", "facilities"]
    questions: ["Which amenities do you need?", "Any facilities to add?"]
    mentions: ["access to {}", "well be using {}", "{} would be handy", "sort us {}", "along with {}", "{} on the membership"]
turns: |
  first_day :: builders arrive at mine {first_day} so then
  last_day :: project ships {last_day}, thats us done
  desks :: {desks} counting the intern
  monitors :: devs are greedy, {monitors}
  zone :: did the tour and liked the {zone}
  company :: {company}, u wont have heard of us
  email :: {email} but check the spelling
  amenities :: We would make good use of {amenities} as well as {amenities}.
  first_day :: {first_day} > {last_day}
  - :: vacating {last_day}, arriving {first_day}
  first_day :: start is fuzzy, hard stop is {last_day}
  last_day :: lets pin the move in first, {first_day}
  desks :: {desks}, sharing {monitors} screens
  monitors :: {monitors} spread over {desks} desks
  desks :: ik we need {monitors} monitors, headcount pending
  monitors :: seating first - {desks} desks
  company :: {company}, {desks} of us, {zone}
  - :: {desks} seats {first_day} to {last_day} w {amenities}
  email :: {email} and invoice {company}
  zone :: {zone} from {first_day}, 24/7 if poss :: night_access=yes
  amenities :: we hired again so {desks:old} desks becomes {desks}
  email :: deadline slipped (shock) extend us to {last_day}
  night_access :: {email:old} bounces, use {email}
  monitors :: we rebranded, its {company} on the booking
  company :: Might we begin on {first_day} in place of {first_day:old}?
  last_day :: team vetoed {zone:old}, they want {zone}
  zone :: id go mad in the {zone:other}. {zone}
  company :: left {company:other} ages ago, im with {company}
  first_day :: {first_day:other} is a no go, first day {first_day}
  amenities :: no use for {amenities:other} but {amenities} deffo
  last_day :: in and out on the one day :: last_day=@first_day
  monitors :: a screen on each desk :: monitors=@desks
  desks :: as many as there are displays :: desks=@monitors
  first_day :: only need that final day so start then too :: first_day=@last_day
  zone :: ive got headphones, plonk me anywhere :: zone=any
  first_day :: were flexible, slot us in as u please :: first_day=any
  desks :: {desks}. however many screens u have spare is cool :: monitors=any
  email :: {email}, no strong feelings on area :: zone=any
  first_day :: Desks free up on {first_day:offer}. Start then? >> lock it in :: first_day=offer
  zone :: There's room in the {zone:offer}. >> hard pass
  desks :: I have a bank of {desks:offer} by the window. >> nice view but we need {desks}
  email :: Send it to {email:offer}? >> that works, companys {company} :: email=offer
  monitors :: I can set aside {monitors:offer} monitors. >> ace, {amenities} too if u can :: monitors=offer
  last_day :: The discount runs to {last_day:offer}. End it there? >> makes sense :: last_day=offer
  company :: Are you with {company:offer}? >> ha no theyre the competition
  desks :: ballpark price for {desks:other}? just curious
  company :: heard {company:other} are on ur 3rd floor
  zone :: how busy does the {zone:other} get
  email :: not handing that over before i see a quote
  monitors :: are they 4k
  amenities :: were still on for {first_day:old} yes?
  desks :: its only me :: desks=1
  desks :: me and my cofounder :: desks=2
  monitors :: dual setup :: monitors=2
  zone :: confidential calls all day so we need a door that shuts :: zone=private office
  zone :: somewhere nobody speaks, got a thesis to write :: zone=quiet zone
  night_access :: clients are in sydney so ill be here at 2am :: night_access=yes
  night_access :: laptop shuts at five sharp :: night_access=no
  amenities :: boss wont pay for the after hours pass, downgrade :: night_access=no
  last_day :: before it slips my mind, add {amenities}
  - :: nobody wants {amenities:drop}, ditch
  night_access :: put the money for {amenities:drop} toward {amenities} instead
  - :: redo the facilities as {amenities} and {amenities}, nothing more :: amenities=only
  zone :: im booking as an individual so drop the company name :: company=clear
  - :: pull the end date off, tbd :: last_day=clear
