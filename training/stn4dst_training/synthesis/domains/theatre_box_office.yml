requests: ["after some theatre tickets", "any seats left", "I should like to book for a play.", "want to see a show", "box office?"]
slots:
  show:
    holds: title
    names: ["show", "production"]
    questions: ["Which show?", "What would you like to see?"]
    mentions: ["to see {}", "tickets for {}", "the show is {}", "we fancy {}", "watching {}", "seats at {}"]
  date:
    holds: date
    names: ["date", "performance date"]
    questions: ["Which date?", "When would you like to come?"]
    mentions: ["for {}", "coming {}", "{} performance", "going {}", "the one {}", "date is {}"]
  full_price:
    type: float
    holds: count
    range: [1, 10]
    names: ["number of full-price tickets", "full-price count"]
    questions: ["How many full-price tickets?", "How many at the standard rate?"]
    mentions: ["{} full price", "{} standard", "{} adults", "{} at the normal rate", "{} regular tickets", "{} full whack"]
    references: ["the full price ones", "the number of standard tickets"]
  concessions:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of concessions", "concession count"]
    questions: ["How many concessions?", "How many reduced tickets do you need?"]
    mentions: ["{} concessions", "{} students", "{} oaps", "{} reduced", "{} concs", "{} seniors"]
    references: ["the concessions", "the number of reduced tickets"]
  booker:
    holds: person
    names: ["booking name", "cardholder"]
    questions: ["What name is the booking under?", "Who is paying for the tickets?"]
    mentions: ["under {}", "booked by {}", "{} is paying", "cardholder {}", "in the name of {}", "charge {}"]
    references: ["the name on the booking", "whoever paid"]
  collector:
    holds: person
    names: ["person collecting", "collection name"]
    questions: ["Who will collect the tickets?", "Who is picking them up?"]
    mentions: ["{} collecting", "{} will pick them up", "hand them to {}", "leave them for {}", "collected by {}", "{} is fetching them"]
    references: ["the person collecting", "whoever picks them up"]
  section:
    type: categorical
    names: ["seating area", "section"]
    questions: ["Where would you like to sit?", "Stalls, circle, gallery or box?"]
    mentions: ["in the {}", "{} seats", "sit us in the {}", "{} if poss", "we like the {}", "try the {}"]
    values: {"stalls": ["ground floor", "orchestra", "bottom level"], "circle": ["dress circle", "first tier", "mezzanine"], "gallery": ["gods", "top tier", "nosebleeds"], "box": ["private box", "side box", "private booth"]}
  step_free:
    type: bool
    names: ["step-free access", "access request"]
    questions: ["Do you need step-free access?", "Does anyone need to avoid stairs?"]
    agree: ["step free pls", "we have a wheelchair", "need level access", "cant manage stairs", "accessible seats"]
    decline: ["stairs are fine", "no access needs", "dont need step free", "steps no problem", "were all mobile"]
  preorders:
    type: list
    names: ["pre-orders", "interval order"]
    questions: ["Anything to pre-order?", "What would you like for the interval?"]
    mentions: ["with {}", "preorder {}", "{} at the interval", "put aside {}", "have {} waiting", "also {}"]
    values: ["programme", "ice cream", "prosecco", "red wine", "gin and tonic", "crisps", "chocolates", "lemonade", "booster cushion", "opera glasses", "coffee"]
turns: |
  full_price :: {full_price} normal {concessions} reduced
  full_price :: {concessions} pensioners and {full_price} paying the full amount
  concessions :: at standard rate well have {full_price}
  full_price :: {concessions} of them have student cards, ill count the rest
  concessions :: {concessions} alongside {full_price} ordinary
  booker :: {booker}, although {collector} gets there first and will grab them
  booker :: theyre for {collector} to pick up, a present from {booker}
  collector :: payment is from {booker}
  booker :: whoever pays, {collector} is collecting
  collector :: {collector} on a booking made by {booker}
  - :: Please charge {booker} and leave the envelope for {collector}.
  show :: {show} {date} {section} {full_price} adults
  - :: {full_price} x standard, {show}, {date}
  date :: {date}, {section}, under {booker}
  full_price :: {full_price} for {show} in the {section}
  booker :: {booker} {date} {concessions} concs {preorders}
  section :: {section} step free {date} :: step_free=yes
  - :: {show} - {concessions} seniors - {section} - {booker} paying
  preorders :: {preorders}, {preorders}, {section}, {date}
  concessions :: {concessions} {show} {date}
  collector :: {collector}, stairs fine, {preorders} :: step_free=no
  section :: babysitter cancelled, can we go {date}
  booker :: {show} i mean! always mix it up with {show:old}
  preorders :: *{concessions} concessions
  step_free :: bump the full price ones to {full_price}
  date :: {collector:old} is running late that night so {collector} will get them
  collector :: move us to the {section}
  concessions :: using the other card so the bookings under {booker}
  step_free :: {date:old} was me misreading the calendar, {date}
  full_price :: kids have voted for {show} instead
  preorders :: from {section:old} to {section} pls, better view
  show :: Correction: the standard tickets should number {full_price}.
  date :: busy {date:other} free {date}
  show :: seen {show:other} already so {show}
  section :: couldnt hear a thing in the {section:other}, {section} this time
  collector :: dont give them to {collector:other}, only {collector}
  full_price :: wont need {full_price:other} after all, {full_price} does it
  preorders :: hold the {preorders:other} but yes to {preorders}
  collector :: the cardholder :: collector=@booker
  booker :: put it under whoevers fetching them :: booker=@collector
  concessions :: same again as the full price :: concessions=@full_price
  full_price :: its an even split with the reduced ones :: full_price=@concessions
  date :: {date} and the one who booked will pick up :: collector=@booker
  section :: wherever theres room :: section=any
  show :: surprise us, were in town {date} :: show=any
  date :: {date:other} or {date:other} or any other night tbh :: date=any
  show :: {show}, seats anywhere :: section=any
  collector :: any of our group, no matter who :: collector=any
  preorders :: were not wedded to {date:old}, any performance :: date=any
  show :: {show:offer} has had rave reviews. Book that? >> sold :: show=offer
  date :: We have returns for {date:offer}. Would you like them? >> yes pls {full_price} standard :: date=offer
  section :: There's room in the {section:offer}. Will that do? >> id rather not go at all
  show :: Might you enjoy {show:offer}? >> wife wants {show}
  booker :: Is this {booker:offer}? >> speaking, book it in my name :: booker=offer
  full_price :: Shall I make it {full_price:offer} at full price? >> no {full_price}
  date :: How is {date:offer}? >> is that a matinee
  show :: is {show:other} suitable for a nine year old
  section :: can u see the whole stage from the {section:other}
  booker :: {booker:other} is in the cast, we went to school together
  date :: read that the lead is off {date:other}
  concessions :: who counts as a concession
  step_free :: so excited for {show:old}
  full_price :: me and the missus :: full_price=2
  concessions :: just grandad :: concessions=1
  concessions :: both my parents and my aunt :: concessions=3
  step_free :: mums on crutches :: step_free=yes
  step_free :: fit as fiddles the lot of us :: step_free=no
  preorders :: dad's hip is better so no need for level access now :: step_free=no
  section :: right up the top where its cheap :: section=gallery
  section :: downstairs near the stage :: section=stalls
  collector :: weve got a toddler-free night and can treat ourselves, add {preorders}
  step_free :: cancel {preorders:drop}, bit pricey
  preorders :: make it {preorders} and nothing else :: preorders=only
  section :: knock the concessions off, need to check who qualifies :: concessions=clear
  preorders :: lose {collector:old}, well sort that nearer the time :: collector=clear
  booker :: start again on the show and the date :: show=clear; date=clear
  step_free :: groups in chaos, erase both ticket numbers :: full_price=clear; concessions=clear
  - :: I withdraw my choice of seating for now. :: section=clear
  date :: our anniversary, {date}
  show :: that one everyones on about, {show}
