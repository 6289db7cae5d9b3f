requests: ["need a pamper", "can i book a spa day", "I'd like to arrange a day at the spa.", "desperate for some me time", "got a voucher to use"]
slots:
  guest_name:
    holds: person
    names: ["lead guest", "guest's name"]
    questions: ["Who is the spa day for?", "What is the lead guest's name?"]
    mentions: ["its for {}", "guest is {}", "treating {}", "{} is being pampered", "lead guest {}", "{} will be attending"]
    references: ["the lead guest", "the person being treated"]
  buyer_name:
    holds: person
    names: ["buyer", "person paying"]
    questions: ["Who is paying?", "Whose name goes on the receipt?"]
    mentions: ["{} is paying", "gift from {}", "bought by {}", "receipt to {}", "bill {}", "courtesy of {}"]
    references: ["whoevers paying", "the name on the receipt"]
  date:
    holds: date
    names: ["date", "day"]
    questions: ["Which day would you like?", "What date shall I book?"]
    mentions: ["for {}", "coming {}", "book {}", "{} is the day", "day off is {}", "visiting {}"]
  arrival_time:
    holds: time
    names: ["arrival time", "check-in time"]
    questions: ["What time will you arrive?", "When shall we expect you?"]
    mentions: ["arriving {}", "from {}", "in at {}", "get there {}", "check in {}", "{} arrival"]
    references: ["when we arrive", "check in time"]
  treatment_time:
    holds: time
    names: ["treatment time", "time of the first treatment"]
    questions: ["When would you like treatments to begin?", "What time for the therapist?"]
    mentions: ["treatments at {}", "therapist at {}", "on the couch by {}", "{} for the treatment", "first treatment {}", "treatment slot {}"]
    references: ["when treatments begin", "the therapist slot"]
  guests:
    type: float
    holds: count
    range: [1, 10]
    names: ["number of guests", "group size"]
    questions: ["How many guests?", "How many in your group?"]
    mentions: ["{} of us", "{} people", "group of {}", "{} guests", "{} ladies", "robes for {}"]
  package:
    type: categorical
    names: ["package", "type of pass"]
    questions: ["Half day, full day or twilight?", "Which package would you like?"]
    mentions: ["the {} package", "{} pass", "go for {}", "{} deal", "well take {}", "{} option"]
    values: {"half day": ["half-day", "few hours", "short stay"], "full day": ["all day", "whole day", "dawn to dusk"], "twilight": ["evening", "after work", "sundown"]}
  meal:
    type: bool
    names: ["meal", "food option"]
    questions: ["Would you like a meal included?", "Shall I reserve a table for you to eat?"]
    agree: ["with a meal", "food included", "well eat there", "add the meal", "table in the restaurant too"]
    decline: ["no meal", "not eating", "without food", "skip the restaurant", "well eat elsewhere"]
  treatments:
    type: list
    names: ["treatments", "therapies"]
    questions: ["Which treatments would you like?", "What can our therapists do for you?"]
    mentions: ["with {}", "id love {}", "book in {}", "having {}", "{} as well", "fancy {}"]
    values: ["facial", "hot stones", "back massage", "pedicure", "manicure", "mud wrap", "reflexology", "body scrub", "indian head massage", "brow tint", "float tank"]
turns: |
  guest_name :: for {guest_name} from {buyer_name}
  guest_name :: {buyer_name} is treating {guest_name}
  buyer_name :: {guest_name} gets the day out and {buyer_name} gets the bill
  buyer_name :: the lucky one going is {guest_name}
  guest_name :: receipt should go to {buyer_name}
  arrival_time :: {arrival_time}, therapist {treatment_time}
  arrival_time :: want treating at {treatment_time} so well roll up {arrival_time}
  treatment_time :: train gets us to you for {arrival_time}
  arrival_time :: first things first, treatments {treatment_time}
  treatment_time :: {treatment_time}, after a swim when we get in at {arrival_time}
  - :: My name is {buyer_name} and I am buying this for my mother, {guest_name}.
  date :: {date} {guests} people {package} {treatments}
  - :: {package} for {guests}, {date}, in at {arrival_time}
  guest_name :: {guest_name}, {date}, {treatments} n {treatments}
  guests :: {guests} {package} with food :: meal=yes
  treatments :: {treatments} at {treatment_time} {date} for {guest_name}
  arrival_time :: {arrival_time} {date} x{guests}
  package :: {package} / no meal / {guests} guests / {date} :: meal=no
  buyer_name :: {buyer_name}. {package}. {treatments}
  - :: hen do {date}, {guests} girls, {treatments}, {buyer_name} paying
  treatment_time :: {treatment_time} {treatments} {package}
  meal :: numbers have shifted again, were {guests}
  treatments :: {arrival_time} not {arrival_time:old}, forgot about traffic
  guests :: *{date}
  package :: she goes by {guest_name} now so change the guest
  date :: can the therapist do {treatment_time} in place of what i said
  meal :: {package:old} was hasty, {package}
  arrival_time :: {buyer_name} wants to pay rather than {buyer_name:old}
  buyer_name :: rota changed!! {date} now
  treatments :: whoops {guests} of us, typed {guests:old}
  guest_name :: Might we revise our arrival to {arrival_time}?
  guests :: wrong sister lol its for {guest_name}
  date :: she works {date:other} but has {date} off
  arrival_time :: wed never make {arrival_time:other}, {arrival_time} yes
  treatments :: allergic so no {treatments:other}, {treatments} is ok
  package :: dont fancy {package:other}, do fancy {package}
  buyer_name :: {buyer_name}, dont let {buyer_name:other} pay
  treatment_time :: make it {treatment_time} cos {treatment_time:other} doesnt suit
  buyer_name :: guest is paying her own way :: buyer_name=@guest_name
  guest_name :: same as on the receipt, treating myself :: guest_name=@buyer_name
  treatment_time :: the minute we arrive :: treatment_time=@arrival_time
  arrival_time :: right when the treatment starts :: arrival_time=@treatment_time
  guests :: {guests}, with treatments at check in time :: treatment_time=@arrival_time
  treatment_time :: slot us in wherever :: treatment_time=any
  package :: {package:other} or {package:other}, happy with anything :: package=any
  date :: any, provided you can do {treatments} :: date=any
  arrival_time :: {arrival_time} and im relaxed about when the therapist comes :: treatment_time=any
  package :: you choose, theres {guests} of us :: package=any
  meal :: forget sticking to {date:old}, were free whenever :: date=any
  date :: It's quiet {date:offer}. Shall I book you in? >> bliss, do it :: date=offer
  treatment_time :: A therapist is free at {treatment_time:offer}. Suitable? >> lovely, {treatments} then :: treatment_time=offer
  package :: The {package:offer} is on special. Interested? >> not really
  arrival_time :: Could you check in at {arrival_time:offer}? >> more like {arrival_time}
  buyer_name :: Shall I charge {buyer_name:offer}? >> yes he owes me :: buyer_name=offer
  guests :: Is it {guests:offer} like last visit? >> {guests} this time round
  date :: We've one space {date:offer}. Want it? >> ill text her and see
  treatments :: is {treatments:other} safe when pregnant
  guest_name :: {guest_name:other} came last month and hasnt shut up about it
  package :: whats included in {package:other}
  arrival_time :: is the pool busy around {arrival_time:other}
  buyer_name :: we havent argued that out yet
  meal :: {guest_name:old} is going to love this
  guests :: mum and me :: guests=2
  guests :: all by myself thank god :: guests=1
  guests :: me plus two mates :: guests=3
  meal :: well be starving by then :: meal=yes
  meal :: got a table booked in town after :: meal=no
  treatments :: seen the menu and ok we will eat :: meal=yes
  package :: open to close, getting my moneys worth :: package=full day
  package :: the one that starts once its getting dark :: package=twilight
  meal :: got sunburnt so id best not have the {treatments:drop}
  guests :: wedding coming up so tack on {treatments}
  treatments :: id rather {treatments} than the {treatments:drop} i picked
  meal :: clear both times, dont know the trains :: arrival_time=clear; treatment_time=clear
  package :: shes poorly so scratch {date:old}, ill rebook :: date=clear
  treatments :: take off whos paying :: buyer_name=clear
  date :: undo the package and the numbers pls :: package=clear; guests=clear
  - :: {guest_name:old} shouldnt be on there, delete it :: guest_name=clear
  date :: shes off for her birthday {date}, so then
  guests :: {guests} if nobody flakes
