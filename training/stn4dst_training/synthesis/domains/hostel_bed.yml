requests: ["need a bed", "got any bunks", "Hello, I'd like to reserve a hostel bed.", "somewhere cheap to crash", "looking for a hostel"]
slots:
  city:
    holds: city
    names: ["city", "hostel location"]
    questions: ["Which city?", "Where do you want to stay?"]
    mentions: ["in {}", "{} location", "staying in {}", "visiting {}", "your {} hostel", "downtown {}"]
  check_in:
    holds: date
    names: ["check-in date", "arrival day"]
    questions: ["When do you arrive?", "What's your first night?"]
    mentions: ["from {}", "arriving {}", "checking in {}", "starting {}", "get there {}", "{} arrival"]
    references: ["the day i arrive", "when i check in"]
  check_out:
    holds: date
    names: ["check-out date", "departure day"]
    questions: ["When do you check out?", "What day do you leave?"]
    mentions: ["until {}", "leaving {}", "out {}", "til {}", "{} checkout", "moving on {}"]
    references: ["the day i leave", "when i check out"]
  beds:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of beds", "bed count"]
    questions: ["How many beds?", "How many people need a bunk?"]
    mentions: ["{} beds", "{} bunks", "{} of us", "for {} people", "{} guests", "sleeping {}"]
    references: ["the number of beds", "how many are sleeping"]
  lockers:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of lockers", "locker count"]
    questions: ["How many lockers?", "How many lockers should I hold?"]
    mentions: ["{} lockers", "lockers for {}", "{} storage lockers", "lockers x{}", "hold {} lockers", "{} for lockers"]
    references: ["the locker count", "how many lockers i got"]
  guest:
    holds: person
    names: ["guest name", "name on the booking"]
    questions: ["What name is the booking under?", "Who is checking in?"]
    mentions: ["under {}", "im {}", "name is {}", "this is {}", "book it for {}", "{} is the guest"]
  room:
    type: categorical
    names: ["room type", "kind of room"]
    questions: ["Mixed dorm, female dorm or private?", "What kind of room?"]
    mentions: ["{} room", "in a {} one", "want {}", "{} for the room", "put us in {}", "go with {}"]
    values: {"mixed": ["coed", "all gender", "guys and girls"], "female": ["women only", "girls only", "ladies"], "private": ["unshared", "solo", "non dorm"]}
  breakfast:
    type: bool
    names: ["breakfast", "breakfast option"]
    questions: ["Add breakfast?", "Will you eat with us in the morning?"]
    agree: ["with breakfast", "add the morning meal", "breakfast too", "include breakfast", "ill eat there mornings"]
    decline: ["no breakfast", "skip the morning meal", "without breakfast", "ill eat out", "hold the breakfast"]
  rentals:
    type: list
    names: ["rental list", "rentals"]
    questions: ["Need to rent anything?", "Any items from the front desk?"]
    mentions: ["rent me {}", "borrowing {}", "plus {}", "need {} from the desk", "with {}", "throw in {}"]
    values: ["towel", "padlock", "sheets", "hair dryer", "earplugs", "adapter", "extra blanket", "bike", "flip flops", "reading light", "umbrella"]
turns: |
  check_in :: in {check_in} out {check_out}
  check_out :: we land {check_in}
  check_in :: leaving {check_out} but getting there {check_in}
  beds :: {lockers} lockers and {beds} beds
  lockers :: beds we need {beds}
  beds :: {beds}, w {lockers} lockers between us
  check_in :: checkout would be {check_out}, lemme look up the other
  - :: {check_in} - {check_out} pls
  check_out :: We depart on {check_out}, having arrived on {check_in}.
  beds :: before i forget, {lockers} lockers
  city :: {city} {check_in} to {check_out} {beds} beds
  - :: {beds} bunks, {room}, {city}, {guest}
  guest :: {guest}, {room}, {rentals}
  room :: {room} from {check_in} w breakfast for {beds} :: breakfast=yes
  check_in :: {check_in} {city} {guest}
  beds :: {beds} in {city} til {check_out}
  - :: Hi, this is {guest}. I need {beds} beds in {city} starting {check_in}.
  breakfast :: ya + {rentals} + {lockers} lockers :: breakfast=yes
  check_out :: {check_out} / {room} / {beds} guests / no breakfast :: breakfast=no
  rentals :: {rentals} n {rentals}, under {guest}, {city}
  room :: bus got rescheduled, we show up {check_in} now
  guest :: sry {city}*
  breakfast :: that {check_out:old} should say {check_out}
  rentals :: make it {beds} beds, the group changed
  room :: my passport says {guest} so use that
  lockers :: wrong town lol its {city} not {city:old}
  guest :: on second thought {room}
  breakfast :: counted bags again, {lockers} lockers
  beds :: can i stay til {check_out} instead
  city :: i gave u {check_in:old}, thats off, {check_in}
  rentals :: Please change {room:old} to {room}.
  check_out :: its spelled {guest} my bad
  room :: never doing {room:other} again. {room}
  check_in :: wont make it by {check_in:other} so {check_in}
  city :: skipping {city:other} this trip, doing {city}
  beds :: {beds} beds, dont need {beds:other}
  guest :: dont use {guest:other} hes not coming, use {guest}
  check_out :: no way we last til {check_out:other}, {check_out}
  lockers :: one per bed :: lockers=@beds
  beds :: as many as the lockers :: beds=@lockers
  check_out :: just napping, im gone the day i arrive :: check_out=@check_in
  room :: match the lockers to however many bunks i said :: lockers=@beds
  lockers :: everybody sleeping gets one, and add {rentals} :: lockers=@beds
  room :: i can sleep anywhere :: room=any
  city :: wherever u got space :: city=any
  room :: {room:other}, {room:other}, all the same to me :: room=any
  check_in :: dates flexible for arriving, but it has to be {city} :: check_in=any
  beds :: {beds} and whichever room is open :: room=any
  lockers :: However many you see fit. :: lockers=any
  room :: I have space in {room:offer}. Take it? >> yea thatll do :: room=offer
  check_in :: First opening is {check_in:offer}. >> ok and out {check_out} :: check_in=offer
  city :: Our {city:offer} house has beds. Interested? >> way off my route
  lockers :: Should I put {lockers:offer} lockers? >> nah {lockers}
  guest :: Booking as {guest:offer}? >> thats me :: guest=offer
  check_out :: Can you leave {check_out:offer}? >> my flights {check_out} so then
  rentals :: Want {rentals:offer} as well? >> brought my own
  beds :: I can do {beds:offer} beds together. >> {beds:offer} is perfect :: beds=offer
  room :: how loud does {room:other} get
  city :: heard the one in {city:other} had bedbugs
  breakfast :: whats in it
  guest :: id rather say at the desk
  lockers :: did u save {beds:old} beds already
  rentals :: how much do u charge for {rentals:other}
  check_in :: my buddy {guest:other} told me abt you guys
  beds :: my boyfriend and me :: beds=2
  lockers :: a single one we can share :: lockers=1
  beds :: two friends and myself :: beds=3
  breakfast :: im never up before noon :: breakfast=no
  breakfast :: cant say no to pancakes :: breakfast=yes
  guest :: our tour leaves at dawn so cancel breakfast :: breakfast=no
  room :: dont wanna share with strangers :: room=private
  room :: a dorm with no men in it :: room=female
  rentals :: found mine so no {rentals:drop}
  breakfast :: airline lost my bag, gonna need {rentals} too
  rentals :: trade {rentals:drop} for {rentals}
  room :: blank out when i leave, havent decided :: check_out=clear
  guest :: take {city:old} off for now :: city=clear
  - :: reset the beds and lockers, people keep flaking :: beds=clear; lockers=clear
  rentals :: delete my name from this :: guest=clear
  guest :: flip that, {beds} bunks and {lockers} lockers
