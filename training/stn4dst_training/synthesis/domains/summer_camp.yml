requests: ["signing my kid up for camp", "any spaces left this summer", "Hello, I'm interested in your holiday camp.", "need the kids out the house over break lol", "how does camp registration work"]
slots:
  camper:
    holds: first_name
    names: ["camper's name", "child's name"]
    questions: ["What's your camper's first name?", "Who is coming to camp?"]
    mentions: ["camper is {}", "signing up {}", "my kid {}", "{} is the one im booking", "spot for my son {}", "registering {}"]
  bunk_buddy:
    holds: first_name
    names: ["bunk buddy", "friend to share with"]
    questions: ["Is there a friend they'd like to bunk with?", "Who should be their bunk buddy?"]
    mentions: ["bunking with {}", "buddy is {}", "pair her with {}", "{} as bunkmate", "wants to share with {}", "next to his pal {}"]
  first_day:
    holds: date
    names: ["first day", "start date"]
    questions: ["When will they arrive at camp?", "Which day do they start?"]
    mentions: ["starting {}", "gets there {}", "first day {}", "from {}", "{} check in", "joins {}"]
    references: ["the day she gets there", "when he starts"]
  last_day:
    holds: date
    names: ["last day", "leaving date"]
    questions: ["When is their last day?", "Which day do they go home?"]
    mentions: ["through {}", "leaves {}", "last day {}", "until {}", "{} check out", "coming home {}"]
    references: ["the day he leaves", "when she comes home"]
  age:
    type: float
    holds: count
    range: [6, 17]
    names: ["age", "camper's age"]
    questions: ["How old is your camper?", "What age will they be at camp?"]
    mentions: ["aged {}", "shes {} years old", "a {} year old", "just turned {}", "age {}", "{} yo"]
  morning_track:
    type: categorical
    names: ["morning track", "morning programme"]
    questions: ["Sports, arts, science or water for mornings?", "Which track before lunch?"]
    mentions: ["{} in the morning", "mornings {}", "{} before lunch", "am session {}", "start the day with {}", "{} after breakfast"]
    values: {"sports": ["ball games", "athletics", "team games"], "arts": ["crafts", "painting", "creative stuff"], "science": ["stem", "experiments", "robotics"], "water": ["swimming", "lake stuff", "canoeing"]}
    references: ["what she does before lunch", "the morning one"]
  afternoon_track:
    type: categorical
    names: ["afternoon track", "afternoon programme"]
    questions: ["And which track for afternoons?", "After lunch: sports, arts, science or water?"]
    mentions: ["{} in the afternoon", "arvos {}", "{} after lunch", "pm session {}", "end the day with {}", "afternoons doing {}"]
    values: {"sports": ["ball games", "athletics", "team games"], "arts": ["crafts", "painting", "creative stuff"], "science": ["stem", "experiments", "robotics"], "water": ["swimming", "lake stuff", "canoeing"]}
    references: ["what he does after lunch", "the afternoon one"]
  camp_bus:
    type: bool
    names: ["camp bus", "shuttle"]
    questions: ["Will they ride the camp bus?", "Do you need a seat on our shuttle?"]
    agree: ["taking the bus", "save a shuttle seat", "needs your transport", "she'll ride the camp bus", "bus yes"]
    decline: ["we'll drive", "no bus", "dropping him ourselves", "dont need the shuttle", "carpooling instead of the bus"]
  rental_gear:
    type: list
    names: ["rental gear", "kit to borrow"]
    questions: ["Any gear to rent?", "What kit do they need to borrow?"]
    mentions: ["renting {}", "needs to borrow {}", "loan us {}", "{} from your stores", "hire {}", "reserve {} for him"]
    values: ["sleeping bag", "flashlight", "life vest", "hiking boots", "rain poncho", "bedding", "wetsuit", "daypack", "helmet", "mess kit", "goggles", "mosquito net"]
turns: |
  camper :: {camper}, hasnt stopped talking about it
  bunk_buddy :: joined at the hip with {bunk_buddy} so better be them
  first_day :: soon as schools out, {first_day}
  last_day :: gotta have her back {last_day} for a family thing
  age :: {age} going on thirty
  morning_track :: asked him and he yelled {morning_track}
  afternoon_track :: I think {afternoon_track} would bring her out of her shell.
  rental_gear :: he outgrew his so {rental_gear} i guess
  camper :: {camper}, hoping to bunk with {bunk_buddy}
  camper :: {bunk_buddy} is the bestie to share with, mine is {camper}
  bunk_buddy :: put {camper} in with their friend {bunk_buddy}
  first_day :: {first_day} thru {last_day}
  first_day :: he has to be done {last_day}, working backwards from that
  last_day :: we'd fetch her {last_day} after dropping her {first_day}
  morning_track :: {morning_track} then {afternoon_track} later on
  morning_track :: after lunch she wants {afternoon_track}
  afternoon_track :: {afternoon_track}, w {morning_track} first thing
  camper :: {camper}, {age}
  - :: my {age} yr old {camper} from {first_day} to {last_day}
  age :: {age} and mad keen on {morning_track} for mornings
  first_day :: {first_day}, on the bus, renting {rental_gear} :: camp_bus=yes
  - :: am {morning_track} pm {afternoon_track} buddy {bunk_buddy}
  rental_gear :: drama. not speaking to {bunk_buddy:old} anymore, bunk with {bunk_buddy}
  camp_bus :: whoops hes {age}, mom of the year
  morning_track :: can she come home {last_day} vs {last_day:old}
  age :: kiddo now says afternoons should be {afternoon_track}
  bunk_buddy :: our vacation shifted so start is {first_day}
  morning_track :: hates {morning_track:other} with a passion, {morning_track}
  bunk_buddy :: {bunk_buddy}, and keep {bunk_buddy:other} well away
  first_day :: {first_day:other} is out cos dentist. {first_day}
  rental_gear :: we own the {rental_gear:other}, just lacking {rental_gear}
  afternoon_track :: more of what hes doing before lunch :: afternoon_track=@morning_track
  morning_track :: she wants that afternoon thing all day long :: morning_track=@afternoon_track
  last_day :: its a taster, home the day she arrives :: last_day=@first_day
  camp_bus :: mirror mornings onto afternoons pls :: afternoon_track=@morning_track
  bunk_buddy :: gets on with everybody, stick him with whoever :: bunk_buddy=any
  afternoon_track :: long as it tires them out idc :: afternoon_track=any
  age :: {age}. she'll be happy in any track am or pm :: morning_track=any; afternoon_track=any
  rental_gear :: start date is wide open for us fwiw :: first_day=any
  first_day :: A session opens {first_day:offer}. >> awesome sign him up for that :: first_day=offer
  morning_track :: There's room in {morning_track:offer} in the mornings. >> she just made a face, pass
  afternoon_track :: How about {afternoon_track:offer} after lunch? >> he'd be way happier in {afternoon_track}
  bunk_buddy :: {bunk_buddy:offer} has asked to share with your child. OK? >> aww of course, and she needs {rental_gear} :: bunk_buddy=offer
  last_day :: Most campers leave {last_day:offer}. >> we'll do like everyone else then :: last_day=offer
  rental_gear :: Want to rent {rental_gear:offer}? >> got one in the garage somewhere
  afternoon_track :: I'd recommend {afternoon_track:offer} for afternoons. >> thumbs up from the back seat :: afternoon_track=offer
  age :: would a {age:other} year old be the youngest there, asking for a friend
  morning_track :: i did {morning_track:other} at camp as a kid, still have the scar
  bunk_buddy :: has {bunk_buddy:other} signed up do u know
  last_day :: what if he gets homesick
  camp_bus :: where does it stop
  first_day :: gotta check the custody calendar, hold on
  camp_bus :: we dont have a car :: camp_bus=yes
  camp_bus :: she pukes on buses :: camp_bus=no
  last_day :: grandpa offered to drive so free up the shuttle seat :: camp_bus=no
  morning_track :: wants to build volcanoes and look down microscopes :: morning_track=science
  afternoon_track :: basically a fish, keep her in the pool :: afternoon_track=water
  morning_track :: soccer soccer soccer :: morning_track=sports
  afternoon_track :: anything w glitter and clay :: afternoon_track=arts
  - :: packing list says {rental_gear} and {rental_gear}, we'll rent both
  age :: cousin lent us {rental_gear:drop} so nix that rental
  rental_gear :: exchange {rental_gear:drop} for {rental_gear} plz
  rental_gear :: start the list over with just {rental_gear} :: rental_gear=only
  camp_bus :: friend isnt going, take the buddy request out :: bunk_buddy=clear
  - :: undo both dates, summers a mess :: first_day=clear; last_day=clear
