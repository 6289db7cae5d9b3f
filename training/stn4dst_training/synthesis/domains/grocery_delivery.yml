requests: ["need a food shop delivered", "fridge is empty help", "I'd like to order some groceries.", "can i get a delivery slot", "weekly shop time"]
slots:
  delivery_address:
    holds: address
    names: ["delivery address", "drop address"]
    questions: ["Where should we deliver?", "Which address is the shopping going to?"]
    mentions: ["deliver to {}", "bring it to {}", "shopping goes to {}", "drop at {}", "van to {}", "{} for delivery"]
    references: ["where the shopping is going", "the place ur delivering to"]
  billing_address:
    holds: address
    names: ["billing address", "card address"]
    questions: ["What is the billing address?", "Where is your card registered?"]
    mentions: ["bill {}", "cards registered at {}", "billing is {}", "invoice to {}", "statements go to {}", "{} for billing"]
    references: ["where my card is registered", "the one on the bill"]
  earliest_time:
    holds: time
    names: ["earliest time", "start of the window"]
    questions: ["What is the earliest we can come?", "From what time are you in?"]
    mentions: ["after {}", "from {}", "not before {}", "{} at the earliest", "im home from {}", "{} onwards"]
    references: ["the earliest time", "when the window opens"]
  latest_time:
    holds: time
    names: ["latest time", "cut-off"]
    questions: ["What is the latest we can come?", "By what time must it arrive?"]
    mentions: ["by {}", "before {}", "no later than {}", "{} latest", "in until {}", "cut off is {}"]
    references: ["the latest time", "when the window closes"]
  day:
    holds: date
    names: ["delivery day", "date"]
    questions: ["Which day would you like it?", "What date shall we deliver?"]
    mentions: ["for {}", "come {}", "{} delivery", "need it {}", "slot {}", "arriving {}"]
  budget:
    type: float
    holds: money
    range: [20, 250]
    names: ["budget", "spending limit"]
    questions: ["What is your budget?", "How much do you want to spend at most?"]
    mentions: ["{} quid max", "under £{}", "budget {}", "spend up to {}", "{} pounds tops", "cap it at {}"]
  packing:
    type: categorical
    names: ["packing", "packaging"]
    questions: ["How should we pack it?", "Bags, boxes or loose?"]
    mentions: ["pack it as {}", "{} pls", "i prefer {}", "go with {}", "{} for packing", "just do {}"]
    values: {"bags": ["carriers", "carrier bags", "bagged up"], "boxes": ["cardboard", "cartons", "boxed"], "loose": ["unpacked", "no packaging", "bagless"]}
  substitutions:
    type: bool
    names: ["substitutions option", "swaps setting"]
    questions: ["Are substitutions OK?", "May we swap anything that is out of stock?"]
    agree: ["subs are fine", "swap if ur out", "happy with alternatives", "replacements ok", "allow substitutes"]
    decline: ["no subs", "dont swap anything", "exact items only", "no replacements thanks", "substitutes off"]
  items:
    type: list
    names: ["basket", "shopping list"]
    questions: ["What do you need?", "What shall I put in the basket?"]
    mentions: ["get me {}", "were out of {}", "need {}", "add {}", "some {}", "{} in the basket"]
    values: ["milk", "eggs", "brown bread", "loo roll", "bananas", "cheddar", "tea bags", "washing up liquid", "mince", "baked beans", "frozen peas", "orange squash", "crumpets"]
turns: |
  delivery_address :: food to {delivery_address}, bill to {billing_address}
  delivery_address :: my cards at {billing_address} but its for mum at {delivery_address}
  billing_address :: {billing_address}, dont send the shopping there tho, that goes to {delivery_address}
  billing_address :: driver wants {delivery_address}
  delivery_address :: bank has me down at {billing_address} for the billing
  earliest_time :: {earliest_time}-{latest_time}
  earliest_time :: before {latest_time} but after {earliest_time}
  latest_time :: nobodys in til {earliest_time}
  earliest_time :: has to be here by {latest_time} is the main thing
  latest_time :: i go out at {latest_time} and only get in at {earliest_time}
  - :: Any point between {earliest_time} and {latest_time} would be lovely.
  day :: {day} {delivery_address} by {latest_time}
  - :: {items}, {items}, {day}, £{budget}
  delivery_address :: {delivery_address} {day} after {earliest_time} {packing}
  budget :: {budget}, {packing}, no subs :: substitutions=no
  items :: {items} n {items} to {delivery_address} for {day}
  earliest_time :: {earliest_time} to {latest_time} {day} {budget} quid
  packing :: {packing}. {day}. {items}
  - :: {day} pls, {packing}, swaps ok, max {budget} :: substitutions=yes
  latest_time :: {latest_time} {day} at {delivery_address}
  billing_address :: {billing_address}, {budget} pounds, {packing}
  items :: wait ill be at my boyfriends, send it to {delivery_address}
  packing :: not {day:old}!! {day}
  substitutions :: just been paid, make the limit {budget}
  day :: billing one is wrong, should be {billing_address}
  budget :: *from {earliest_time}
  items :: put {latest_time} where i said {latest_time:old}
  earliest_time :: {day} even, got my days muddled
  billing_address :: {packing} on second thoughts
  packing :: school run means the earliest is now {earliest_time}
  substitutions :: {delivery_address:old} is my old flat, im at {delivery_address} these days
  latest_time :: fat fingers, {budget} quid not {budget:old}
  day :: wont be in {day:other}, will be {day}
  earliest_time :: {earliest_time:other} is no use to me, try {earliest_time}
  packing :: {packing} and definitely not {packing:other}
  budget :: cant do {budget:other} like usual, call it {budget}
  items :: got plenty of {items:other}, its {items} im short of
  delivery_address :: dont go to {delivery_address:other} go to {delivery_address}
  billing_address :: same place the food goes :: billing_address=@delivery_address
  delivery_address :: to where the card is registered :: delivery_address=@billing_address
  latest_time :: bang on the earliest time i gave :: latest_time=@earliest_time
  earliest_time :: match it to my cut off :: earliest_time=@latest_time
  day :: {day}, and bill me at the delivery one :: billing_address=@delivery_address
  earliest_time :: early as you like :: earliest_time=any
  latest_time :: no cut off, just not before {earliest_time} :: latest_time=any
  packing :: {packing:other} or {packing:other} who cares :: packing=any
  day :: {day} and both ends of the window are up to you :: earliest_time=any; latest_time=any
  budget :: costs what it costs :: budget=any
  items :: {items}, whichever day :: day=any
  day :: A van is on your road {day:offer}. Want that slot? >> perfect ta :: day=offer
  delivery_address :: Deliver to {delivery_address:offer} again? >> weve moved, {delivery_address}
  latest_time :: Is {latest_time:offer} all right as the latest? >> no good
  earliest_time :: Could we come from {earliest_time:offer}? >> sure as long as its by {latest_time} :: earliest_time=offer
  budget :: You usually cap it at {budget:offer}. Keep that? >> do {budget} this week
  billing_address :: Shall I bill {billing_address:offer}? >> mhm :: billing_address=offer
  packing :: Shall we do {packing:offer}? >> is that extra?
  items :: which brand of {items:other} do u stock
  day :: your driver was so rude {day:other}
  budget :: my neighbour spends {budget:other} a week can u believe
  delivery_address :: do you even cover {delivery_address:other}
  billing_address :: gimme a sec, finding my purse
  substitutions :: what happens if i miss the {latest_time:old} cut off
  substitutions :: last time i got prunes for plums so absolutely not :: substitutions=no
  substitutions :: better than going without :: substitutions=yes
  day :: turn swaps off actually, sons got allergies :: substitutions=no
  budget :: ive changed my mind, you can replace things :: substitutions=yes
  packing :: ill unload it straight from your crates :: packing=loose
  packing :: something with handles i can carry upstairs :: packing=bags
  day :: found {items:drop} in the cupboard so take that off
  packing :: visitors coming so {items} and {items} too
  items :: {items:drop} out {items} in
  items :: empty the basket apart from adding {items} :: items=only
  packing :: get rid of the times, diarys all over the place :: earliest_time=clear; latest_time=clear
  items :: drop {day:old}, not sure when im back :: day=clear
  substitutions :: wipe the card address, using a different card :: billing_address=clear
  day :: pretend i never said {budget:old} :: budget=clear
  - :: delete both my addresses :: delivery_address=clear; billing_address=clear
  budget :: bit skint so {budget}
  latest_time :: tea goes on at {latest_time} so before that
  delivery_address :: It's {delivery_address}, the one with the broken gate.
