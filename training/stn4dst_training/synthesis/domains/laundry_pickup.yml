requests: ["got a mountain of washing", "can someone grab my laundry", "I'd like to arrange a laundry collection.", "machines packed in, need a wash done", "yall do wash and fold?"]
slots:
  collect_from:
    holds: address
    names: ["collection address", "pickup address"]
    questions: ["Where should we collect the laundry?", "What's the pickup address?"]
    mentions: ["grab it from {}", "bags are at {}", "pickup at {}", "{} for collection", "come get it at {}", "dirty stuff is waiting at {}"]
    references: ["where you pick it up", "the place the bags are now"]
  deliver_to:
    holds: address
    names: ["delivery address", "return address"]
    questions: ["Where should the clean laundry go?", "Which address do we return it to?"]
    mentions: ["bring it back to {}", "clean stuff to {}", "deliver at {}", "{} for the return", "drop the finished load at {}", "returning to {}"]
    references: ["where it gets delivered", "the place the clean stuff goes"]
  collection_day:
    holds: date
    names: ["collection day", "pickup day"]
    questions: ["Which day should the van collect?", "When shall we pick it up?"]
    mentions: ["collect {}", "take it away {}", "van can fetch it {}", "{} pickup", "bags out {}", "handing it over {}"]
    references: ["the day you take it", "when the van fetches it"]
  delivery_day:
    holds: date
    names: ["delivery day", "return day"]
    questions: ["When do you need it back?", "Which day for delivery?"]
    mentions: ["back by {}", "returned {}", "{} delivery", "want it home {}", "clean and with me {}", "drop it back {}"]
    references: ["the day it comes back", "when you deliver"]
  bags:
    type: float
    holds: count
    range: [1, 9]
    names: ["number of bags", "bag count"]
    questions: ["How many bags are there?", "How many bags should the driver expect?"]
    mentions: ["{} bags", "{} sacks of it", "theres {} bagfuls", "{} bin liners full", "bags x{}", "filled {} bags"]
  wash:
    type: categorical
    names: ["wash type", "cycle"]
    questions: ["Cold wash, hot wash or dry clean?", "How should we clean it?"]
    mentions: ["give it a {}", "{} for the lot", "needs a {}", "do a {}", "all on a {}", "{} job"]
    values: {"cold wash": ["cool cycle", "low temp wash", "cold water run"], "hot wash": ["boil wash", "high temp cycle", "really hot one"], "dry clean": ["dryclean", "solvent clean", "no-water clean"]}
  ironing:
    type: bool
    names: ["ironing", "pressing"]
    questions: ["Would you like it ironed?", "Shall we press everything?"]
    agree: ["ironed too", "press it all", "get the creases out", "with ironing", "run an iron over it"]
    decline: ["no ironing", "just folded not pressed", "ill iron it myself", "leave it creased", "unpressed is fine"]
  special_items:
    type: list
    names: ["special items", "bulky items"]
    questions: ["Any bulky or special items?", "What's in there besides everyday clothes?"]
    mentions: ["load includes {}", "sending {} as well", "{} in with it", "also washing {}", "ive packed {}", "you'll find {} inside"]
    values: ["king duvet", "curtains", "wool coat", "silk sari", "pillows", "sleeping bag", "dog bed", "sofa covers", "chef whites", "bath mats", "ski jacket", "tablecloths"]
turns: |
  collect_from :: {collect_from}, buzzers broke so knock loud
  deliver_to :: ill be at my mums by then, {deliver_to}
  collection_day :: im wfh {collection_day} so thats easiest
  delivery_day :: run out of socks {delivery_day} so by then lol
  bags :: embarrassingly {bags}
  wash :: labels all say {wash}
  special_items :: yeah the cat threw up on the {special_items}
  collect_from :: get it at {collect_from} and leave it at {deliver_to} after
  deliver_to :: {deliver_to}, tho its coming from {collect_from}
  collect_from :: it needs to end up at {deliver_to}
  - :: moving house so return to {deliver_to} but fetch from {collect_from}
  collection_day :: away {collection_day} home {delivery_day}
  collection_day :: so long as i have it again {delivery_day}
  delivery_day :: if u take it {collection_day} then {delivery_day}
  delivery_day :: before that, the pickup wants to be {collection_day}
  bags :: {bags}, {wash}, no pressing :: ironing=no
  collection_day :: {collection_day} {collect_from} {bags} bags
  - :: {bags} sacks sat at {collect_from} needing a {wash}
  - :: I have {special_items} and {special_items} to be cleaned and returned by {delivery_day}.
  deliver_to :: {deliver_to} on {delivery_day} ta
  wash :: found more under the bed, {bags} bags now
  ironing :: wont be in for the pickup {collection_day:old} after all. {collection_day}?
  bags :: {collect_from:old} is my old flat!! collect at {collect_from}
  special_items :: switch the cycle to {wash} before i forget
  bags :: reroute the clean stuff to {deliver_to}
  wash :: a {wash:other} would wreck them, {wash}
  delivery_day :: {delivery_day:other} is no use to me, has to be {delivery_day}
  collect_from :: im not at {collect_from:other} anymore its {collect_from}
  bags :: {bags}, nowhere near {bags:other} this week
  deliver_to :: right back where u found it :: deliver_to=@collect_from
  collect_from :: the door youre delivering to, that one :: collect_from=@deliver_to
  delivery_day :: that evening, i need a same day turnaround :: delivery_day=@collection_day
  ironing :: oh and return it to the house you collect at :: deliver_to=@collect_from
  collection_day :: morning of the day its due back :: collection_day=@delivery_day
  collection_day :: im always home, take ur pick :: collection_day=any
  wash :: its only old rags, clean em however :: wash=any
  bags :: {bags} and it can come back any day :: delivery_day=any
  ironing :: either way is grand :: ironing=any
  collection_day :: The van is on your street {collection_day:offer}. >> handy, ill leave them on the step :: collection_day=offer
  delivery_day :: We could have it back {delivery_day:offer}. >> thats no good im afraid
  wash :: For that fabric we advise a {wash:offer}. >> if u say so. ironed as well :: wash=offer; ironing=yes
  collect_from :: Collecting at {collect_from:offer} as usual? >> nope {collect_from} this week
  deliver_to :: Deliver to {deliver_to:offer}? >> thats the one, by {delivery_day} :: deliver_to=offer
  bags :: Your usual {bags:offer} bags? >> bang on :: bags=offer
  collection_day :: Is {collection_day:offer} convenient? >> lemme ask my flatmate
  bags :: how big is one bag meant to be
  collect_from :: do u come out as far as {collect_from:other}
  wash :: last place shrank my {special_items:other}, still fuming
  delivery_day :: would {delivery_day:other} cost extra
  ironing :: how much per shirt
  deliver_to :: not giving that till i see a price
  bags :: a single ikea bag :: bags=1
  bags :: one of whites and one of darks :: bags=2
  ironing :: cant go to an interview crumpled :: ironing=yes
  ironing :: its gym kit mate :: ironing=no
  delivery_day :: knock the pressing off, im skint :: ironing=no
  collect_from :: go on then add ironing, lifes too short :: ironing=yes
  wash :: high as the dial goes, we had bedbugs :: wash=hot wash
  wash :: they mustnt touch water :: wash=dry clean
  collection_day :: chucking in the {special_items} too
  - :: did the {special_items:drop} myself so thats not coming
  special_items :: {special_items:drop} out, {special_items} in
  special_items :: forget the others its just the {special_items} :: special_items=only
  wash :: delete the return address, dunno where im staying yet :: deliver_to=clear
  - :: rub out that pickup day pls, ill text a new one :: collection_day=clear
