requests: ["need to get a parcel sent", "can someone come and grab a box off me", "I'd like to book a courier, please.", "got stuff to ship", "hiya do u do door to door"]
slots:
  pickup_address:
    holds: address
    names: ["pickup address", "collection address", "pickup point"]
    questions: ["Where should the driver collect it?", "What's the pickup address?", "Where is the parcel now?"]
    mentions: ["collect from {}", "its sitting at {}", "pickup is {}", "from {}", "driver can grab it at {}", "leaving {}"]
    references: ["where youre collecting it", "the place it gets picked up"]
  delivery_address:
    holds: address
    names: ["delivery address", "destination", "drop-off address"]
    questions: ["Where is it going?", "Which address are we delivering to?"]
    mentions: ["deliver to {}", "its headed for {}", "drop at {}", "to {}", "needs to end up at {}", "{} is the destination"]
    references: ["where its going", "the place you drop it"]
  sender:
    holds: person
    names: ["sender", "sender's name"]
    questions: ["Who is sending it?", "What name goes in the sender box?"]
    mentions: ["sent by {}", "{} is sending it", "sender {}", "its a parcel from {}", "{} hands it to the driver", "shipper is {}"]
    references: ["whoever is sending it", "the person who hands it over"]
  recipient:
    holds: person
    names: ["recipient", "addressee", "receiver"]
    questions: ["Who should receive it?", "Who is it addressed to?"]
    mentions: ["addressed to {}", "{} is getting it", "attn {}", "its for {}", "{} will take delivery", "recipient {}"]
    references: ["the person getting it", "whoever its addressed to"]
  weight_kg:
    type: float
    holds: number
    range: [1, 40]
    names: ["weight", "parcel weight"]
    questions: ["How many kilos does it weigh?", "What's the weight in kg?"]
    mentions: ["weighs {} kg", "{} kilos", "scales say {}", "roughly {} kg boxed", "a {} kilo box", "weight {}"]
  speed:
    type: categorical
    values: {"economy": ["budget", "the slow one", "no rush", "saver"], "next day": ["overnight", "24 hour", "next working day"], "same day": ["within hours", "by tonight", "before the day is out"]}
    names: ["speed", "service level", "shipping speed"]
    questions: ["Economy, next day or same day?", "How fast does it need to get there?"]
    mentions: ["send it {}", "{} shipping", "{} service is fine", "ship it {} pls", "speed wise {}", "needs to go {}"]
  signature:
    type: bool
    names: ["signature", "signed-for option"]
    questions: ["Do you need a signature on delivery?", "Should someone sign for it?"]
    agree: ["get it signed for", "signature required", "they have to sign", "i want a sig at the door", "dont hand it over unsigned"]
    decline: ["no sig needed", "nobody has to sign", "skip the signature", "unsigned is ok", "not signed for"]
  contents:
    type: list
    values: ["books", "shoes", "a laptop", "baby clothes", "documents", "candles", "vinyl records", "a kettle", "board games", "phone charger", "tea towels", "picture frames"]
    names: ["contents", "contents list"]
    questions: ["What's inside the parcel?", "Please list the contents."]
    mentions: ["its got {} in it", "contains {}", "ive packed {}", "{} inside", "im shipping {}", "box has {}"]
turns: |
  pickup_address :: were at {pickup_address}, buzzer is dodgy so knock loud
  delivery_address :: let me find her text... ok {delivery_address}
  sender :: thatd be me, {sender}
  recipient :: my old flatmate {recipient}, hes been nagging for weeks
  weight_kg :: stood on the bathroom scales with it lol, {weight_kg}
  speed :: ugh i left it late didnt i. {speed}
  contents :: nothing exciting just {contents} and {contents}
  delivery_address :: The label should read {delivery_address}, if you would be so kind.
  pickup_address :: {pickup_address} to {delivery_address}
  - :: goes to {delivery_address}, youd be fetching it from {pickup_address}
  pickup_address :: well its going TO {delivery_address}
  sender :: {sender} sending, {recipient} receiving
  sender :: the one getting it is {recipient} if thats any use
  - :: little something for {recipient} from {sender}
  recipient :: before i forget, return label should name {sender} as shipper
  delivery_address :: {delivery_address}, {weight_kg} kg, {speed}
  recipient :: {recipient} at {delivery_address}
  - :: {weight_kg} kilos of {contents} out of {pickup_address}, {speed}
  weight_kg :: {weight_kg}. its {contents} so get a signature :: signature=yes
  sender :: {sender} / collect {pickup_address} / {speed}
  speed :: oops she moved, its {delivery_address} now not {delivery_address:old}
  contents :: reweighed w the packaging, {weight_kg} kg
  signature :: ive put the wrong person, {recipient:old} should say {recipient}
  weight_kg :: can the driver collect at {pickup_address} instead, ill be there all day
  recipient :: bump the shipping from {speed:old} over to {speed}
  delivery_address :: NOT {delivery_address:other}, thats the old shop. {delivery_address}
  speed :: {speed:other} is no good to me, {speed}
  recipient :: {recipient}. dont let {recipient:other} have it
  contents :: {contents}, theres no {contents:other} in there
  recipient :: im posting it to myself so copy the sender :: recipient=@sender
  delivery_address :: its a round trip, back where you collect it :: delivery_address=@pickup_address
  sender :: whoevers receiving it, shes shipping her own things ahead :: sender=@recipient
  pickup_address :: that address i gave for the drop off, fetch it there too :: pickup_address=@delivery_address
  speed :: it gets there when it gets there, any of them :: speed=any
  recipient :: literally anyone who opens the door :: recipient=any
  contents :: {contents}. and im not fussed which shipping speed :: speed=any
  signature :: signed or unsigned makes no odds :: signature=any
  pickup_address :: Collect from {pickup_address:offer} like last time? >> yep not moved :: pickup_address=offer
  speed :: I can do {speed:offer} for this route. Book it? >> sold :: speed=offer
  recipient :: Is this one for {recipient:offer} again? >> not this time
  delivery_address :: The closest match is {delivery_address:offer}. Correct? >> nowhere near, its {delivery_address}
  weight_kg :: Boxes that size are about {weight_kg:offer} kg. Use that? >> sounds right, label it for {recipient} :: weight_kg=offer
  sender :: Shall I list {sender:offer} as the sender? >> put {sender} there rather
  speed :: Would {speed:offer} do? >> depends what it costs
  delivery_address :: Deliver to {delivery_address:offer}? >> thats the one, no need for them to sign :: delivery_address=offer; signature=no
  weight_kg :: would {weight_kg:other} kg count as oversize?
  speed :: last time i paid for {speed:other} it sat in a depot all week
  sender :: why do u need a name
  delivery_address :: gimme a sec, messaging them
  contents :: are {contents:other} even allowed
  signature :: you did get {delivery_address:old} down yeah?
  signature :: stuff gets nicked off that porch so id better :: signature=yes
  signature :: theyre never in, just leave it behind the bins :: signature=no
  speed :: thinking about it i want proof they signed :: signature=yes
  weight_kg :: a single kilo on the nose :: weight_kg=1
  weight_kg :: couple of kilos :: weight_kg=2
  speed :: as cheap as poss, it can take a fortnight :: speed=economy
  speed :: has to be in their hands this afternoon :: speed=same day
  speed :: her birthdays tomorrow so it should land then :: speed=next day
  - :: {contents:drop} didnt fit, {contents} went in the gap
  signature :: also squeezed in {contents}
  weight_kg :: ive taken out {contents:drop}
  - :: repacked it, now its purely {contents} :: contents=only
  speed :: blank out the destination till she confirms :: delivery_address=clear
  - :: ignore the weight i gave, scales are broken :: weight_kg=clear
