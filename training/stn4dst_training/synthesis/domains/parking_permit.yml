requests: ["need a parking permit", "keep getting tickets", "I'd like to apply for a parking pass.", "how do i park on my street", "permit application"]
slots:
  holder:
    holds: person
    names: ["permit holder", "applicant"]
    questions: ["Whose name goes on the permit?", "Who is applying?"]
    mentions: ["permit for {}", "im {}", "applicant {}", "issue it to {}", "{} is applying", "driver is {}"]
    references: ["the applicant", "whoever gets the permit"]
  car_owner:
    holds: person
    names: ["registered owner", "name on the title"]
    questions: ["Who is the car registered to?", "Whose name is on the title?"]
    mentions: ["registered to {}", "{} owns the car", "titled to {}", "car belongs to {}", "borrowed from {}", "owner {}"]
    references: ["the cars owner", "whoever is on the title"]
  start:
    holds: date
    names: ["start date", "first day"]
    questions: ["When should the permit start?", "What's the first day you need it?"]
    mentions: ["from {}", "starting {}", "effective {}", "as of {}", "begins {}", "active {}"]
    references: ["the first day", "when it starts"]
  end:
    holds: date
    names: ["end date", "expiration"]
    questions: ["When should it expire?", "What's the last day?"]
    mentions: ["until {}", "thru {}", "expiring {}", "ends {}", "good til {}", "last day {}"]
    references: ["the last day", "when it expires"]
  plate:
    holds: code
    names: ["plate number", "license plate"]
    questions: ["What's the plate number?", "Which plate is it for?"]
    mentions: ["plate {}", "tag {}", "license plate is {}", "plates say {}", "{} on the plate", "tag number {}"]
  passes:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of guest passes", "guest pass count"]
    questions: ["How many guest passes?", "How many visitor tags do you need?"]
    mentions: ["{} guest passes", "{} visitor tags", "passes for {} guests", "{} for visitors", "{} passes", "guest tags x{}"]
  kind:
    type: categorical
    names: ["permit type", "kind of permit"]
    questions: ["Resident, student or contractor?", "Which type of permit?"]
    mentions: ["{} permit", "as a {}", "{} rate", "the {} one", "{} type", "{} sticker"]
    values: {"resident": ["homeowner", "local", "tenant"], "student": ["college", "campus", "undergrad"], "contractor": ["trade", "work crew", "builder"]}
  renew:
    type: bool
    names: ["auto-renewal", "renewal option"]
    questions: ["Renew it automatically?", "Turn on auto-renew?"]
    agree: ["auto renew", "keep it renewing", "renewal on", "roll it over", "renew automatically"]
    decline: ["no auto renew", "let it lapse", "dont renew", "renewal off", "ill renew by hand"]
  lots:
    type: list
    names: ["lot list", "parking areas"]
    questions: ["Which lots do you need?", "Where do you want to park?"]
    mentions: ["park at {}", "valid in {}", "access to {}", "for {}", "covering {}", "good at {}"]
    values: ["north lot", "main garage", "riverside", "library lot", "stadium", "elm street", "train station", "city hall", "market square", "west deck", "the marina"]
turns: |
  start :: {start} til {end}
  start :: it can expire {end}
  end :: id want it active {start}
  end :: ends {end} begins {start}
  holder :: {holder} but the title says {car_owner}
  holder :: car is owned by {car_owner}
  car_owner :: the permit itself is for {holder}
  car_owner :: {car_owner} lent it to {holder} who needs the permit
  - :: I move out {end} and move in {start}, so those dates please.
  - :: owner {car_owner} driver {holder}
  holder :: {holder} {plate} {kind}
  - :: {kind}, {start} to {end}, {lots}
  plate :: {plate} from {start} {passes} guest passes
  kind :: {kind} {lots} {lots} auto renew :: renew=yes
  start :: {start}, {plate}, {kind}, {passes} passes
  car_owner :: {car_owner} - {plate} - thru {end}
  passes :: {passes} at {lots} until {end}
  - :: I am {holder}, plate {plate}, requesting a {kind} permit from {start}.
  lots :: {lots} {kind} tag {plate}
  end :: {end} no renewal {passes} visitor tags {lots} :: renew=no
  kind :: went out and looked, plate is {plate}
  passes :: lease got delayed so begin it {start}
  lots :: {plate} not {plate:old}, typo
  renew :: title is really under {car_owner}
  plate :: guess i count as {kind} instead
  lots :: inlaws changed plans, {passes} passes
  renew :: trade that {end:old} for {end}
  start :: my legal name is {holder} use that for the permit
  passes :: ^ {plate} i mean
  car_owner :: The expiration I gave was incorrect; it should be {end}.
  end :: {holder:old} is wrong, should read {holder}
  kind :: nvm {start:old}, lets do {start}
  kind :: im not a {kind:other} im a {kind}
  start :: dont need it {start:other} yet, {start}
  plate :: sold the one with {plate:other}. {plate}
  lots :: {lots:other} is always full so no, {lots}
  car_owner :: {car_owner}, never was {car_owner:other}
  passes :: wont use {passes:other}, gimme {passes}
  car_owner :: my own car, same name as the permit :: car_owner=@holder
  holder :: whoevers on the title :: holder=@car_owner
  end :: only need the one day it starts :: end=@start
  lots :: title just got transferred to the applicant so update the owner :: car_owner=@holder
  start :: first day is the last day, its for a moving truck :: start=@end
  start :: doesnt matter when :: start=any
  lots :: any lot ill walk :: lots=any
  end :: {end:other} or {end:other} or later, no preference :: end=any
  passes :: however many is fine, plates {plate} :: passes=any
  start :: {start} and u can end it whenever :: end=any
  kind :: Whichever type you like. :: kind=any
  start :: It can begin {start:offer}. Good? >> good :: start=offer
  plate :: Is the plate still {plate:offer}? >> new car, {plate}
  lots :: There's space at {lots:offer}. Want it? >> thats like a mile away
  passes :: It comes with {passes:offer} guest passes. Enough? >> plenty :: passes=offer
  end :: Expire it {end:offer}? >> stretch it to {end}
  kind :: You may qualify for {kind:offer}. Use it? >> sweet yes from {start} :: kind=offer
  car_owner :: Registered to {car_owner:offer}? >> never heard of em
  holder :: Issue it to {holder:offer}? >> Yes, {holder:offer} is correct. :: holder=offer
  plate :: some jerk with plate {plate:other} keeps taking my spot
  kind :: what proof do u need for {kind:other}
  car_owner :: none of the citys business
  lots :: is {lots:other} lit at night
  renew :: would i get a warning before the charge
  start :: i got towed {start:other} smh
  passes :: will the sticker come before {start:old}
  passes :: just one for the babysitter :: passes=1
  passes :: my mom and my dad each need one :: passes=2
  renew :: id forget otherwise :: renew=yes
  renew :: moving away after this so no point :: renew=no
  lots :: dont want surprise charges, switch renewal back off :: renew=no
  kind :: i live on this block :: kind=resident
  kind :: im redoing a clients roof there :: kind=contractor
  lots :: quit that job so i dont need {lots:drop}
  renew :: new gym is by {lots} so include it
  lots :: only {lots} from here on, ditch the others :: lots=only
  passes :: strike {plate:old}, waiting on new tags :: plate=clear
  kind :: closing fell thru, remove the from and to dates :: start=clear; end=clear
  renew :: take out whos on the title ill check the glovebox :: car_owner=clear
  - :: Kindly clear both names. :: holder=clear; car_owner=clear
  plate :: {kind} {plate} {lots} til {end}
  end :: guests can fend for themselves, delete the passes :: passes=clear
