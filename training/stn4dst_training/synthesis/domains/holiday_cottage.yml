requests: ["after a cottage for a break", "got any holiday lets", "We are hoping to rent a cottage.", "need somewhere to get away to", "self catering place wanted"]
slots:
  area:
    holds: city
    names: ["area", "location"]
    questions: ["Near which town?", "Whereabouts would you like to stay?"]
    mentions: ["near {}", "around {}", "{} way", "close to {}", "somewhere by {}", "outskirts of {}"]
  check_in:
    holds: date
    names: ["check-in date", "arrival day"]
    questions: ["When do you arrive?", "What's your check-in date?"]
    mentions: ["arriving {}", "from {}", "check in {}", "getting the keys {}", "first night {}", "turning up {}"]
    references: ["the day we arrive", "when we pick up the keys"]
  check_out:
    holds: date
    names: ["check-out date", "last day"]
    questions: ["When will you check out?", "Until when?"]
    mentions: ["until {}", "checking out {}", "keys back {}", "going home {}", "through to {}", "gone by {}"]
    references: ["the day we go home", "when we hand the keys back"]
  adults:
    type: float
    holds: count
    range: [1, 10]
    names: ["number of adults", "adult count"]
    questions: ["How many adults?", "How many grown-ups are staying?"]
    mentions: ["{} adults", "{} grown ups", "{} over 18", "adults {}", "sleeping {} adults", "{} of us adults"]
    references: ["the number of grown ups", "how many adults there are"]
  bedrooms:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of bedrooms", "bedroom count"]
    questions: ["How many bedrooms?", "How many bedrooms do you need?"]
    mentions: ["{} bedrooms", "a {} bed", "{} rooms to sleep in", "with {} bedrooms", "{} br", "bedrooms {}"]
    references: ["the number of bedrooms", "how many rooms i asked for"]
  budget:
    holds: money
    names: ["budget", "price limit"]
    questions: ["What's your budget?", "How much would you like to spend?"]
    mentions: ["up to {}", "{} tops", "under {}", "can spend {}", "budget {}", "no more than {}"]
  setting:
    type: categorical
    names: ["setting", "surroundings"]
    questions: ["Coast, woodland, farm or village?", "What sort of setting?"]
    mentions: ["{} setting", "a {} spot", "{} location", "we love {} places", "{} ideally", "the {} sort"]
    values: {"coast": ["seaside", "beach", "seafront"], "woodland": ["forest", "wooded", "woods"], "farm": ["farmyard", "ranch", "smallholding"], "village": ["hamlet", "village centre", "village green"]}
  pets:
    type: bool
    names: ["pet option", "dog"]
    questions: ["Are you bringing a pet?", "Will any animals be staying?"]
    agree: ["dogs coming", "must take pets", "plus our spaniel", "pet friendly pls", "the cat travels with us"]
    decline: ["no pets", "dog stays home", "no animals with us", "pups going in kennels", "we're pet free"]
  features:
    type: list
    names: ["must-haves", "features"]
    questions: ["Any must-haves?", "What should the cottage have?"]
    mentions: ["with {}", "must have {}", "{} essential", "needs {}", "hoping for {}", "one thats got {}"]
    values: ["hot tub", "log burner", "wifi", "enclosed garden", "dishwasher", "parking", "barbecue", "games room", "ev charger", "washing machine", "sauna", "downstairs loo"]
turns: |
  budget :: we've scraped together {budget}
  check_in :: {check_in} thru {check_out}
  check_out :: out {check_out} in {check_in}
  check_in :: got to be gone by {check_out}, start depends on work
  check_out :: we'd roll up {check_in}, end date to follow
  adults :: {bedrooms} bedrooms for {adults}
  bedrooms :: {adults} adults sharing {bedrooms}
  adults :: numbers keep changing but it needs {bedrooms} bedrooms
  bedrooms :: well we're {adults} grown ups if that helps
  - :: We would leave on {check_out}, having arrived on {check_in}.
  area :: {area} {bedrooms} bed {budget}
  - :: {adults} adults {area} {check_in} to {check_out}
  setting :: {setting}, {features}, max {budget}, {bedrooms} br
  check_in :: {check_in}, {adults} of us and a labrador, near {area} :: pets=yes
  budget :: {budget} - {setting} - til {check_out}
  adults :: {adults}. {area}. from {check_in}.
  features :: {features} & {features}, by {area}, sub {budget}
  - :: {setting} {bedrooms} bedder w {features} for {adults} adults
  bedrooms :: {bedrooms} pls, {budget}, no dogs, arr {check_in} :: pets=no
  pets :: cant get the time off, arrival is now {check_in}
  features :: {budget} not {budget:old}, car failed its mot
  budget :: {area}** sorry
  setting :: bump the bedrooms to {bedrooms}, he snores
  area :: we'll stay on til {check_out} after all
  check_out :: did i type {adults:old} adults? should be {adults}
  bedrooms :: Having looked at the map, {area} makes more sense than {area:old}.
  adults :: kids voted and {setting} won, change it pls
  budget :: ignore {check_in:old}, i was on the wrong page of the calendar. {check_in}
  pets :: found a voucher so the limits {budget} now
  area :: {area:other} is too far with the baby, {area} isnt
  check_in :: no chance of {check_in:other}. {check_in} yes
  budget :: couldnt justify {budget:other}, could manage {budget}
  features :: dont need {features:other}, do need {features}
  setting :: {setting} over {setting:other} any day
  bedrooms :: a room for every adult :: bedrooms=@adults
  adults :: one per bedroom :: adults=@bedrooms
  check_out :: not sleeping over, we leave the day we get there :: check_out=@check_in
  check_in :: use the date i gave for going home :: check_in=@check_out
  budget :: {budget} and as many bedrooms as grown ups :: bedrooms=@adults
  area :: stick a pin in the map, we'll go anywhere :: area=any
  budget :: moneys no object for this one :: budget=any
  setting :: {setting:other} is nice, so is {setting:other}, honestly any :: setting=any
  bedrooms :: not fussed on rooms but keep it under {budget} :: bedrooms=any
  check_in :: {check_in}, and the location can be wherever :: area=any
  area :: I have a lovely one near {area:offer}. Interested? >> very! :: area=offer
  check_in :: It's free from {check_in:offer}. Any use? >> still in term time, no good
  budget :: Could you go to {budget:offer}? >> {budget} is my ceiling
  bedrooms :: Would {bedrooms:offer} bedrooms do? >> we'd cope with that, as long as theres {features} :: bedrooms=offer
  check_out :: Changeover is {check_out:offer}. Leave then? >> fits nicely :: check_out=offer
  setting :: How about a {setting:offer} setting? >> meh. {setting} appeals more
  features :: Should I look for {features:offer}? >> oh thatd be ace :: features=offer
  adults :: Is it {adults:offer} adults? >> dont put that, im waiting on replies
  area :: my boss has a place in {area:other}, never stops going on about it
  budget :: what would {budget:other} typically get u
  check_in :: do prices jump on {check_in:other}
  pets :: is there a cleaning fee if we did
  features :: last place promised {features:other} and lied
  adults :: does a 17 yr old count
  check_out :: let me ask the others and come back to u
  setting :: glad {area:old} has some availability
  adults :: my partner and myself :: adults=2
  adults :: just yours truly, writing retreat :: adults=1
  bedrooms :: one for us and one for the kids :: bedrooms=2
  adults :: me, my sister and our mum :: adults=3
  pets :: couldnt leave old rufus behind :: pets=yes
  pets :: im allergic to anything furry :: pets=no
  budget :: sitter fell through, dogs with us now :: pets=yes
  check_in :: neighbours having the dog so untick pets :: pets=no
  setting :: want to hear waves from bed :: setting=coast
  setting :: somewhere the kids can feed lambs and see tractors :: setting=farm
  area :: {features:drop} isnt worth the extra, drop that
  check_out :: ill be working a bit so add {features} to the wishlist
  features :: can live without {features:drop}, cant live without {features}
  - :: {features} is the sole requirement now :: features=only
  features :: clear when we arrive and when we leave, rota isnt out :: check_in=clear; check_out=clear
  pets :: dont hold me to {budget:old}, leave it blank :: budget=clear
  bedrooms :: scrap the area, we've fallen out over it :: area=clear
  - :: Would you remove the adults and bedrooms for the moment? :: adults=clear; bedrooms=clear
  budget :: undo the bit about when we go home :: check_out=clear
  features :: slide the whole stay along, {check_in} til {check_out}
