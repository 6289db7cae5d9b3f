requests: ["need internet putting in", "want to get broadband", "I'd like to schedule an installation.", "new flat has no wifi", "can i sign up for a line"]
slots:
  install_address:
    holds: address
    names: ["installation address", "address for the line"]
    questions: ["Where is the line going in?", "Which address needs connecting?"]
    mentions: ["install at {}", "connect {}", "line for {}", "engineer to {}", "hook up {}", "{} needs the broadband"]
    references: ["where the lines going in", "the house being connected"]
  router_address:
    holds: address
    names: ["router delivery address", "delivery address"]
    questions: ["Where should we post the router?", "What's the delivery address for the box?"]
    mentions: ["post the router to {}", "box to {}", "ship the kit to {}", "parcel goes to {}", "{} for the delivery", "mail the hub to {}"]
    references: ["where the routers being sent", "the place the parcel goes"]
  install_date:
    holds: date
    names: ["installation date", "engineer day"]
    questions: ["When should the engineer come?", "Which day for the installation?"]
    mentions: ["engineer {}", "fit it {}", "install on {}", "someone round {}", "{} for the visit", "get it wired {}"]
    references: ["the day the engineer comes", "when its fitted"]
  billing_start:
    holds: date
    names: ["first payment date", "billing start"]
    questions: ["When should billing start?", "What date for the first payment?"]
    mentions: ["first payment {}", "bill me from {}", "take the money {}", "direct debit {}", "charges starting {}", "{} for the first bill"]
    references: ["the day i first pay", "when billing begins"]
  email:
    holds: email
    names: ["email", "email address"]
    questions: ["What's your email?", "Where shall we email the confirmation?"]
    mentions: ["email {}", "confirm to {}", "my mails {}", "reach me at {}", "contract to {}", "login is {}"]
  months:
    type: float
    holds: count
    range: [1, 36]
    names: ["contract length", "term"]
    questions: ["How many months do you want the contract for?", "What term, in months?"]
    mentions: ["{} months", "{} month contract", "tied in {} months", "{} mths", "a {} month term", "sign for {} months"]
  speed:
    type: categorical
    names: ["speed", "package"]
    questions: ["Basic, fast or gigabit?", "Which package would you like?"]
    mentions: ["{} package", "the {} plan", "{} speed", "put me on {}", "{} tier", "ill have {}"]
    values: {"basic": ["entry level", "starter", "slowest", "cheapest"], "fast": ["mid range", "middle", "superfast"], "gigabit": ["gig", "top", "fastest", "ultra"]}
  landline:
    type: bool
    names: ["landline", "home phone"]
    questions: ["Do you want a landline too?", "Shall we include a home phone?"]
    agree: ["with a landline", "home phone as well", "keep a house phone", "i need a phone line too", "bundle the landline"]
    decline: ["no landline", "dont want a home phone", "without the phone line", "mobiles do us for calls", "ditch the house phone"]
  extras:
    type: list
    names: ["extras", "bolt-ons"]
    questions: ["Any extras?", "Which bolt-ons would you like?"]
    mentions: ["add {}", "with {}", "{} bolted on", "chuck in {}", "{} on top", "also after {}"]
    values: ["wifi booster", "static ip", "tv box", "sports channels", "parental controls", "antivirus", "cloud storage", "mobile backup", "movie pack", "ethernet cabling", "mesh discs"]
turns: |
  email :: {email} all lower case
  install_address :: router to {router_address}, line into {install_address}
  router_address :: moving to {install_address} so connect that, but post things to {router_address}
  install_address :: while i remember, the parcel has to go to {router_address}
  router_address :: dunno about post. the actual connection is for {install_address}
  install_date :: pay from {billing_start}, fitted {install_date}
  billing_start :: if hes coming {install_date} then charge me {billing_start}
  install_date :: just dont take any money til {billing_start}, thats when billing starts
  billing_start :: more urgent is the engineer, {install_date} pls
  - :: Please install on {install_date} and begin the payments on {billing_start}.
  speed :: {speed} {months} months {email}
  install_address :: {install_address}, {speed}, fit {install_date}
  - :: {speed} at {install_address} for {months}mo with {extras}
  months :: {months}, {speed}, no phone, {email} :: landline=no
  install_date :: {install_date} @ {install_address}, {months} mths
  email :: {email} {speed} plus {extras}
  extras :: {extras}/{extras}, {months} month deal, debit {billing_start}
  landline :: yes, {speed}, {months} months, engineer {install_date} :: landline=yes
  - :: Details as follows: {email}, {speed}, {months} months.
  extras :: completion slipped, engineer will have to be {install_date}
  months :: missed a letter, {email}
  landline :: housemates outvoted me, {speed} over {speed:old}
  speed :: wont be at {router_address:old} to sign, redirect the box to {router_address}
  email :: {months} months sorry. lease is different to what i thought
  install_date :: paydays moved so first bill {billing_start} not {billing_start:old}
  billing_start :: gave u next door by accident, the line is for {install_address}
  router_address :: scratch {months:old}, {months}
  extras :: I no longer use {email:old}; please write to {email}.
  months :: meant to put {speed}
  install_date :: cant wait in {install_date:other}, can wfh {install_date}
  months :: not signing for {months:other}. {months} id sign
  speed :: {speed:other} wouldnt be right for us, {speed} should be
  router_address :: parcels vanish at {router_address:other} so {router_address}
  email :: {email}, and never {email:other} cos thats work
  router_address :: to the place ur connecting :: router_address=@install_address
  billing_start :: from the day it goes in :: billing_start=@install_date
  install_date :: line it up with my first payment :: install_date=@billing_start
  install_address :: wherever i said for the parcel :: install_address=@router_address
  speed :: {speed}, only start charging once the engineers been, that day :: billing_start=@install_date
  install_date :: always someone home, take ur pick :: install_date=any
  months :: term makes no difference to me :: months=any
  billing_start :: {billing_start:other} or later or earlier, im easy :: billing_start=any
  speed :: any speed at all as long as its in {install_date} :: speed=any
  email :: {email}. indifferent about which day u debit :: billing_start=any
  install_date :: An engineer is available {install_date:offer}. >> ill book it off work, go ahead :: install_date=offer
  speed :: Your street can get {speed:offer}. Want that? >> nah not that one
  months :: The offer is for {months:offer} months. >> do {months} and we have a deal
  extras :: {extras:offer} is free for a year. Include it? >> if its free why not :: extras=offer
  email :: Shall I use {email:offer}? >> locked out of that, {email}
  billing_start :: First payment {billing_start:offer}? >> thats ok, send the hub to {router_address} :: billing_start=offer
  router_address :: Post it to {router_address:offer}? >> Please don't.
  install_address :: Is the property {install_address:offer}? >> bingo :: install_address=offer
  speed :: upstairs have {speed:other} and say it drops out constantly
  months :: whats the exit fee on {months:other} months
  install_date :: do engineers work {install_date:other}
  install_address :: we had u at {install_address:other} yrs ago, no complaints
  email :: ull only spam me
  extras :: what even is {extras:other}
  landline :: would i keep my old number
  billing_start :: will he need to drill on {install_date:old}
  months :: one month at a time :: months=1
  months :: a quarter of a year :: months=3
  landline :: grans alarm runs through it so we must :: landline=yes
  landline :: who still has one of those :: landline=no
  email :: no signal indoors it turns out, so home phone back on :: landline=yes
  install_date :: we'd never use the landline, i take it back :: landline=no
  speed :: i only check emails, lowest u do :: speed=basic
  speed :: house full of gamers, max it out :: speed=gigabit
  months :: already paying for {extras:drop} elsewhere, lose it
  router_address :: other half insists on {extras} too
  extras :: exchange {extras:drop} with {extras} if u can
  - :: strip the bolt ons down to {extras} :: extras=only
  speed :: sale fell through, delete where its being installed and the engineer day :: install_address=clear; install_date=clear
  extras :: id like {email:old} off ur records :: email=clear
  - :: changing banks so unset the first payment :: billing_start=clear
  landline :: leave the term and package empty, still comparing :: months=clear; speed=clear
  months :: Disregard the address for the parcel; I shall confirm it later. :: router_address=clear
  months :: hows {months} sound
  speed :: dates were back to front: engineer {install_date}, debit {billing_start}
  extras :: {extras:other} id never use, {extras} i would
