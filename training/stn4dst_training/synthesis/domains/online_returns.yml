requests: ["want to send something back", "my order is no good", "I need to arrange a return, please.", "how do returns work", "this stuff aint right"]
slots:
  order_number:
    holds: code
    names: ["order number", "order ref"]
    questions: ["What is the order number?", "Can I have the reference from your confirmation?"]
    mentions: ["order {}", "ref {}", "its order no {}", "receipt says {}", "{} is the order", "bought under ref {}"]
  items:
    type: list
    names: ["items", "things going back"]
    questions: ["Which items are you returning?", "What is coming back to us?"]
    mentions: ["returning the {}", "sending back the {}", "the {} can go back", "its about the {}", "dont want to keep the {}", "{} to return"]
    values: ["jeans", "denim jacket", "wrap dress", "hoodie", "pyjamas", "linen shirt", "joggers", "cardigan", "swim shorts", "roll neck jumper", "raincoat", "leggings"]
  size_received:
    type: categorical
    names: ["size received", "size that came"]
    questions: ["Which size did you receive?", "What size is on the label?"]
    mentions: ["u sent {}", "it came in {}", "label says {}", "ive got the {} here", "received {}", "{} turned up"]
    references: ["the size that arrived", "what you sent me"]
    values: {"small": ["size s", "sml", "the smallest size"], "medium": ["size m", "med", "the middle size"], "large": ["size l", "lrg", "the biggest size"]}
  size_wanted:
    type: categorical
    names: ["replacement size", "size wanted"]
    questions: ["Which size would you like instead?", "What size should the replacement be?"]
    mentions: ["i need {}", "swap for {}", "replace with {}", "send out {}", "exchange it for {}", "new one in {}"]
    references: ["the size im asking for", "the replacement"]
    values: {"small": ["size s", "sml", "the smallest size"], "medium": ["size m", "med", "the middle size"], "large": ["size l", "lrg", "the biggest size"]}
  amount_paid:
    type: float
    holds: money
    range: [8, 300]
    names: ["amount paid", "price"]
    questions: ["How much did you pay?", "What was the total charged?"]
    mentions: ["paid {}", "cost me {}", "u charged {}", "total was {}", "{} quid it was", "{} came off my card"]
  collection:
    type: bool
    names: ["home collection", "courier pickup"]
    questions: ["Would you like a courier to collect it?", "Do you need a home collection?"]
    agree: ["send a courier for it", "collect it from mine", "someone needs to fetch it", "home collection pls", "pick the parcel up"]
    decline: ["ill post it myself", "no courier", "ill use the locker", "dont collect it", "can drop it at the shop"]
  email:
    holds: email
    names: ["email", "email address"]
    questions: ["Where shall I email the label?", "What is your email address?"]
    mentions: ["label to {}", "emails {}", "im on {}", "mail me at {}", "confirm to {}", "use {}"]
  reason:
    holds: free_text
    names: ["reason", "reason for the return"]
    questions: ["Why are you returning it?", "What was wrong with it?"]
    values: ["zip bust first time i wore it", "looks nothing like the photo", "The stitching has come away at the hem.", "cant get it over my head", "stinks of chemicals", "came too late for the wedding", "shrunk after 1 wash", "its basically see through", "just didnt like it", "theres a stain on the sleeve, looks worn"]
turns: |
  order_number :: found it in me junk folder {order_number}
  items :: that awful {items}
  size_received :: tag reckons {size_received} but i have my doubts
  size_wanted :: lets try {size_wanted} and hope
  amount_paid :: {amount_paid} and that was in the sale!
  email :: {email} all lower case
  items :: Both the {items} and the {items}, I am afraid.
  - :: got {size_received} need {size_wanted}
  - :: i wanted {size_wanted} and u lot sent {size_received}
  size_received :: its {size_wanted} im after
  size_wanted :: the one in the bag is {size_received}
  size_wanted :: {size_wanted}, seeing as this {size_received} doesnt fit
  size_received :: {size_received}, wanna trade it for {size_wanted}
  - :: Could I have {size_wanted} in exchange for the {size_received}?
  order_number :: {order_number}, {items}, {amount_paid}
  - :: {items} off order {order_number} going back, label to {email}
  email :: {email} {order_number}
  items :: {items}, came in {size_received}, set me back {amount_paid}
  amount_paid :: {amount_paid}. and come fetch it, i dont drive :: collection=yes
  items :: gave u the wrong ref there its {order_number}
  collection :: locked out of {email:old} so send it {email}
  email :: bank app shows {amount_paid} actually
  reason :: wait make the new one {size_wanted}
  amount_paid :: misread the tag, what came is {size_received}
  size_wanted :: {size_wanted:other} wont fit either, has to be {size_wanted}
  items :: keeping the {items:other}, its the {items} thats rubbish
  order_number :: ignore {order_number:other} on the box thats tracking. {order_number}
  amount_paid :: never paid the full {amount_paid:other}, was {amount_paid} with the code
  size_wanted :: fit was fine, like for like :: size_wanted=@size_received
  size_wanted :: whichever i had before just not ripped :: size_wanted=@size_received
  size_received :: identical to the size ive asked for :: size_received=@size_wanted
  size_wanted :: its going to charity so any you have :: size_wanted=any
  collection :: replacement can be whatever size is in stock :: size_wanted=any
  collection :: either way, makes no odds :: collection=any
  order_number :: Is it your latest order, {order_number:offer}? >> thats the badger :: order_number=offer
  email :: Send the label to {email:offer}? >> no thats my exs
  size_wanted :: We have {size_wanted:offer} in stock. Want it? >> rather wait for {size_wanted}
  amount_paid :: I can see a payment of {amount_paid:offer}. Is that it? >> yh, for the {items} :: amount_paid=offer
  items :: Is this about the {items:offer}? >> yes and the {items} an all :: items=offer
  items :: Are you returning the {items:offer}? >> nope love that
  size_wanted :: whats the chest measurement on {size_wanted:other}
  items :: hypothetically could i return the {items:other} with no tags
  amount_paid :: still waiting on {amount_paid:other} from my last return btw
  email :: not giving u that, u spam me enough
  reason :: do i have to give one
  order_number :: where would i find it
  collection :: post office is next door to me :: collection=no
  collection :: im on crutches so thatd be a big help :: collection=yes
  collection :: nobodys ever in :: collection=no
  email :: call off the courier ill walk it down :: collection=no
  size_wanted :: cars broke so can the driver come get this parcel :: collection=yes
  size_wanted :: as roomy as they come :: size_wanted=large
  size_received :: theres an M on the collar :: size_received=medium
  size_wanted :: tiniest u do :: size_wanted=small
  email :: bung the {items} on the return too
  amount_paid :: the {items:drop} has grown on me, take it off
  - :: i said {items:drop} but meant {items}
  collection :: turns out its solely the {items} going back :: items=only
  - :: daughters nicked the {items:drop} so thats staying, {items} and {items} going instead
  items :: as well as the {items:old} theres the {items}
  order_number :: I have decided to hang on to the {items:drop}.
  collection :: bin the replacement size til ive measured :: size_wanted=clear
  - :: dont keep my email on there :: email=clear
  amount_paid :: strike that reason i was being rude :: reason=clear
  items :: that order refs for a different shop, remove it :: order_number=clear
