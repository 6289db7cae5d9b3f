requests: ["need food for a do", "do u cater events", "I wish to place a catering order.", "got a crowd to feed", "after a caterer"]
slots:
  organiser:
    holds: person
    names: ["organiser", "person ordering"]
    questions: ["Who is placing the order?", "What's the organiser's name?"]
    mentions: ["ordered by {}", "{} is organising", "order under {}", "the host is {}", "{} is throwing it", "organiser {}"]
    references: ["whoevers organising", "the person who placed the order"]
  receiver:
    holds: person
    names: ["on-site contact", "person taking delivery"]
    questions: ["Who will receive the food?", "Who should our driver ask for?"]
    mentions: ["hand it to {}", "{} will let u in", "driver should find {}", "{} signs for it", "on site its {}", "{} is meeting the van"]
    references: ["the one meeting the van", "whoever signs for it"]
  guests:
    type: float
    holds: count
    range: [8, 90]
    names: ["guest count", "total headcount"]
    questions: ["How many guests in total?", "How many are we feeding?"]
    mentions: ["{} guests", "feeding {}", "{} heads", "{} mouths", "{} in total", "for {} people"]
    references: ["the total headcount", "how many are coming"]
  veggie_meals:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of vegetarian meals", "veggie count"]
    questions: ["How many vegetarian meals?", "How many don't eat meat?"]
    mentions: ["{} veggie", "{} vegetarians", "{} meat free", "{} dont eat meat", "veg meals for {}", "{} without meat"]
    references: ["the veggie number", "how many vegetarians there are"]
  event_date:
    holds: date
    names: ["event date", "day"]
    questions: ["When is the event?", "What day do you need the food?"]
    mentions: ["party is {}", "needed {}", "for {}", "happening {}", "deliver {}", "the do is on {}"]
  venue:
    holds: place
    names: ["venue", "delivery spot"]
    questions: ["Where is it being held?", "Which venue do we deliver to?"]
    mentions: ["at {}", "bring it to {}", "held in {}", "venue is {}", "we've hired {}", "over at {}"]
  style:
    type: categorical
    names: ["serving style", "format"]
    questions: ["Buffet, plated, canapes or boxed?", "How should it be served?"]
    mentions: ["{} style", "do it as {}", "{} format", "we want {}", "go with {}", "served as {}"]
    values: {"buffet": ["self serve", "help yourself", "a spread"], "plated": ["sit down", "table service", "a seated dinner"], "canapes": ["nibbles", "finger food", "small bites"], "boxed": ["packed lunches", "lunch boxes", "individual packs"]}
  crockery:
    type: bool
    names: ["crockery", "plates and cutlery"]
    questions: ["Do you need plates and cutlery?", "Should we supply crockery?"]
    agree: ["bring plates too", "with crockery", "we'll need cutlery", "supply the tableware", "knives and forks included pls"]
    decline: ["no crockery", "we have plates", "leave the cutlery", "tableware is sorted", "using our own china"]
  dishes:
    type: list
    names: ["dishes", "menu"]
    questions: ["Which dishes would you like?", "What's on the menu?"]
    mentions: ["serve {}", "{} to eat", "some {}", "{} on the menu", "plenty of {}", "cook us {}"]
    values: ["sausage rolls", "quiche", "samosas", "potato salad", "lasagne", "chicken skewers", "brownies", "spring rolls", "fruit platter", "egg sandwiches", "falafel", "cheesecake", "coleslaw"]
turns: |
  guests :: rsvps stand at {guests}
  organiser :: {receiver} takes delivery but the order is from {organiser}
  receiver :: {organiser} booked it, {receiver} will be at the door
  organiser :: tell the driver to look for {receiver}
  receiver :: unsure whos on the door. the organiser is {organiser} anyway
  guests :: {veggie_meals} veggies out of {guests}
  veggie_meals :: {guests} altogether of whom {veggie_meals}
  guests :: so far i only know {veggie_meals} are vegetarian
  veggie_meals :: overall its {guests}, diets to come
  - :: This is {organiser}; my assistant {receiver} will accept the delivery.
  event_date :: {event_date}, {venue}, {guests}, {style}
  - :: {style} {guests} heads {event_date}
  venue :: {venue} on {event_date} c/o {receiver}
  guests :: {guests} ({veggie_meals} veg) at {venue}
  dishes :: {dishes}, {dishes}, {dishes} for {guests} ppl {event_date}
  style :: {style} w plates, {event_date}, {venue} :: crockery=yes
  organiser :: {organiser} | {event_date} | {guests} guests
  - :: {dishes} to {venue} {event_date}, {veggie_meals} meatless
  veggie_meals :: {veggie_meals}. {style}. {venue}.
  dishes :: final list just came in, {guests} guests rather than {guests:old}
  crockery :: {venue:old} double booked us, its moved to {venue}
  style :: {receiver:old} is off sick, give it to {receiver}
  receiver :: ^ that date shouldve been {event_date}
  venue :: got the vegetarians wrong, theres {veggie_meals}
  event_date :: boss now wants {style}
  guests :: {venue} sry, phone changed it
  veggie_meals :: Please amend the organiser to {organiser}, as I am handing this over.
  organiser :: postponed!! {event_date}
  dishes :: its not {organiser:old} running it these days its {organiser}
  style :: no room for {style:other}, theres room for {style}
  event_date :: couldnt get the hall {event_date:other}, got it {event_date}
  dishes :: {dishes} yes {dishes:other} no
  receiver :: whatever u do dont ask for {receiver:other}, its a surprise. find {receiver}
  guests :: invited {guests:other} but cater for {guests}
  receiver :: organiser will be there in person :: receiver=@organiser
  veggie_meals :: the whole lot, every guest :: veggie_meals=@guests
  organiser :: put it under the one whos signing for it :: organiser=@receiver
  guests :: theyre all vegetarian so the figure u already have :: guests=@veggie_meals
  venue :: {venue}, and the host can meet the van :: receiver=@organiser
  style :: however the chef finds easiest :: style=any
  receiver :: anyone whos about can take it :: receiver=any
  event_date :: its a staff treat, any day goes. {guests} people :: event_date=any
  style :: {style:other}, {style:other}, truly dont mind which format :: style=any
  dishes :: {dishes}, served any way u please :: style=any
  dishes :: Our {dishes:offer} always goes down well. Add it? >> twist my arm :: dishes=offer
  style :: For that crowd I'd do {style:offer}. >> wrong vibe for a wake
  guests :: Shall I cater for {guests:offer}? >> call it {guests} to be accurate
  venue :: Delivering to {venue:offer} as before? >> same place yeah, {event_date} :: venue=offer
  receiver :: Will {receiver:offer} take it in? >> left the company. try {receiver}
  veggie_meals :: I could include {veggie_meals:offer} vegetarian meals. >> sounds about right :: veggie_meals=offer
  event_date :: The kitchen is free {event_date:offer}. >> Yes, we can work around that. :: event_date=offer
  organiser :: Am I speaking to {organiser:offer}? >> never heard of them
  dishes :: any nuts in the {dishes:other}?
  guests :: is {guests:other} over ur minimum
  venue :: u did my nieces christening at {venue:other}, gorgeous
  organiser :: {organiser:other} from accounts thinks ur overpriced haha
  style :: how many staff does {style:other} need
  veggie_meals :: im not chasing everyone for that right now
  crockery :: is it real china or paper
  receiver :: can i still cancel before {event_date:old}
  veggie_meals :: only the bride :: veggie_meals=1
  veggie_meals :: my sister and her boyfriend :: veggie_meals=2
  crockery :: unless u want us eating with our hands :: crockery=yes
  crockery :: the hall has cupboards full :: crockery=no
  guests :: turns out the venue has no plates, so we do need yours :: crockery=yes
  dishes :: cancel the cutlery, borrowed some :: crockery=no
  style :: lay it all out and let people queue up :: style=buffet
  style :: waiters bringing each course to the table :: style=plated
  style :: everyone grabs their own sealed one to take on the coach :: style=boxed
  event_date :: someones allergic, {dishes:drop} has to go
  crockery :: the kids will want {dishes} so pop that on
  dishes :: instead of {dishes:drop} could we have {dishes} and {dishes}
  - :: budgets been slashed, cut the menu to just {dishes} :: dishes=only
  style :: void the total and the veggie figure til invites are back :: guests=clear; veggie_meals=clear
  dishes :: we lost {venue:old}, nowhere lined up yet :: venue=clear
  - :: take out whos meeting the driver :: receiver=clear
  guests :: its on hold so no date for now, remove it :: event_date=clear
  venue :: I would like both names removed from the order. :: organiser=clear; receiver=clear
  veggie_meals :: retract {style:old}, need to see the room :: style=clear
  crockery :: nope got loads, but up the veggies to {veggie_meals} :: crockery=no
