requests: ["smashed my phone", "do u fix mobiles", "My phone needs repairing, please.", "dropped it in the bath", "handset playing up"]
slots:
  model:
    holds: other
    names: ["model", "handset"]
    questions: ["Which phone is it?", "What make and model?"]
    mentions: ["its a {}", "my {}", "model {}", "got a {}", "for a {}", "phone is the {}"]
    values: ["iPhone 13", "Galaxy S22", "Pixel 7a", "Nokia 3310", "iphone se", "Moto G54", "OnePlus Nord", "Xperia 10", "Fairphone 4", "Redmi Note 12", "Galaxy Z Flip", "Doro", "Huawei P30 Pro", "Honor 90", "iPhone 15 Pro Max"]
  drop_off_branch:
    holds: city
    names: ["drop-off branch", "shop I hand it in at"]
    questions: ["Which branch will you take it to?", "Where will you hand it in?"]
    mentions: ["handing it in at {}", "drop off in {}", "ill take it to {}", "leaving it at {}", "in at your {} shop", "{} to drop it"]
    references: ["where i hand it in", "the shop i leave it at"]
  collection_branch:
    holds: city
    names: ["collection branch", "pickup shop"]
    questions: ["Where will you collect it?", "Which branch should it go back to?"]
    mentions: ["collect from {}", "pick up in {}", "send it on to {}", "fetch it from {}", "{} for collection", "getting it back in {}"]
    references: ["where i collect it", "the shop i get it back from"]
  drop_off_day:
    holds: date
    names: ["drop-off day", "day I hand it in"]
    questions: ["When can you bring it in?", "Which day will you drop it off?"]
    mentions: ["bringing it {}", "drop off {}", "hand it over {}", "popping in with it {}", "you can have it {}", "{} to drop it in"]
    references: ["the day i bring it", "when i hand it over"]
  collection_day:
    holds: date
    names: ["collection day", "pickup day"]
    questions: ["When do you want it back?", "Which day will you collect?"]
    mentions: ["back by {}", "collecting {}", "ready for {}", "pick up {}", "fixed by {}", "ill fetch it {}"]
    references: ["the day i collect", "when i get it back"]
  max_cost:
    type: float
    holds: money
    range: [25, 400]
    names: ["price limit", "maximum cost"]
    questions: ["What is the most you would pay?", "Up to what cost may we go ahead?"]
    mentions: ["up to {} quid", "£{} max", "no more than {}", "limit {}", "{} pounds at most", "stop at {}"]
  parts_grade:
    type: categorical
    names: ["parts grade", "type of parts"]
    questions: ["Genuine, aftermarket or refurbished parts?", "Which grade of parts?"]
    mentions: ["{} parts", "use {}", "fit {} ones", "{} bits", "go {}", "{} spares"]
    values: {"genuine": ["official", "original", "oem"], "aftermarket": ["third party", "copy", "unbranded"], "refurbished": ["second hand", "reconditioned", "salvaged"]}
  loan_phone:
    type: bool
    names: ["loan phone", "courtesy handset"]
    questions: ["Do you need a loan phone?", "Would you like a handset in the meantime?"]
    agree: ["lend me one", "need a loaner", "courtesy phone pls", "with a temporary handset", "ill borrow one"]
    decline: ["no loaner", "dont need to borrow one", "skip the courtesy phone", "no temp handset", "keep your loan phone"]
  repairs:
    type: list
    names: ["repairs", "things to fix"]
    questions: ["What needs fixing?", "Which parts are faulty?"]
    mentions: ["fix the {}", "{} playing up", "replace {}", "look at the {}", "{} gone", "sort the {}"]
    values: ["screen", "battery", "charging port", "back glass", "speaker", "microphone", "rear camera", "power button", "sim tray", "volume keys", "fingerprint reader"]
turns: |
  drop_off_branch :: in at {drop_off_branch} out at {collection_branch}
  drop_off_branch :: id fetch it from {collection_branch} after leaving it in {drop_off_branch}
  collection_branch :: im taking it into {drop_off_branch}
  drop_off_branch :: can it end up at {collection_branch} for me to get
  collection_branch :: {collection_branch} near home, but dropping at {drop_off_branch} near work
  drop_off_day :: give it you {drop_off_day} get it back {collection_day}
  drop_off_day :: must have it again by {collection_day}, could part with it {drop_off_day}
  collection_day :: cant get it to you til {drop_off_day}
  drop_off_day :: i fly {collection_day} so it needs to be ready then
  collection_day :: {collection_day} if i bring it {drop_off_day}
  - :: I'll collect in {collection_branch} {collection_day} and hand it in at {drop_off_branch} {drop_off_day}.
  model :: {model} {repairs} {parts_grade} £{max_cost}
  - :: {repairs} on a {model}, bringing it to {drop_off_branch} {drop_off_day}
  drop_off_branch :: {drop_off_branch}, {drop_off_day}, {model}
  max_cost :: {max_cost} {parts_grade} and a loaner :: loan_phone=yes
  repairs :: {repairs} {repairs} {model} by {collection_day}
  collection_day :: {collection_day} from {collection_branch} under {max_cost}
  parts_grade :: {parts_grade}, {max_cost} quid, {repairs}
  - :: {model}. {parts_grade}. no loan phone. {repairs} :: loan_phone=no
  drop_off_day :: {drop_off_day} in {drop_off_branch} for the {repairs}
  collection_branch :: {collection_branch} {collection_day} {parts_grade}
  repairs :: checked the box and its a {model}
  max_cost :: not {drop_off_branch:old} soz, {drop_off_branch}
  loan_phone :: dentist appt came up, ill drop it {drop_off_day} instead
  parts_grade :: raise my limit to {max_cost}
  drop_off_day :: {model}** cant type on this cracked thing
  model :: pickup shop needs changing to {collection_branch}
  loan_phone :: {collection_day} would beat {collection_day:old} actually
  collection_day :: read some reviews, {parts_grade} after all
  repairs :: said {max_cost:old} but realistically {max_cost}
  collection_branch :: its my daughters {model}, the {model:old} is mine and its fine
  max_cost :: Could collection be moved to {collection_day}?
  drop_off_day :: {drop_off_day:other} impossible, {drop_off_day} possible
  parts_grade :: none of that {parts_grade:other} stuff, {parts_grade}
  repairs :: nothing wrong with the {repairs:other}, its the {repairs}
  collection_branch :: cant get over to {collection_branch:other}, {collection_branch} i can
  max_cost :: {max_cost}. other shop wanted {max_cost:other} and i said no
  model :: isnt the {model:other} on my account, its a {model}
  collection_branch :: shop i left it in :: collection_branch=@drop_off_branch
  collection_day :: same day, ill hang about :: collection_day=@drop_off_day
  drop_off_branch :: the branch im collecting from :: drop_off_branch=@collection_branch
  drop_off_day :: morning of the day i pick it up :: drop_off_day=@collection_day
  collection_day :: same day and same shop as the drop off :: collection_day=@drop_off_day; collection_branch=@drop_off_branch
  parts_grade :: dont care as long as it works :: parts_grade=any
  collection_day :: no rush, any day :: collection_day=any
  drop_off_branch :: i pass {drop_off_branch:other} and {drop_off_branch:other}, any branch is ok :: drop_off_branch=any
  max_cost :: sky's the limit but use {parts_grade} :: max_cost=any
  drop_off_day :: {drop_off_day}, and ill collect from wherever :: collection_branch=any
  loan_phone :: if {parts_grade:old} is a faff then any grade :: parts_grade=any
  max_cost :: It could cost up to {max_cost:offer}. Go ahead? >> ouch but ok :: max_cost=offer
  max_cost :: May we spend up to {max_cost:offer}? >> {max_cost} and not a penny over
  drop_off_branch :: Your nearest is {drop_off_branch:offer}. Use that one? >> yh, {drop_off_day} :: drop_off_branch=offer
  collection_day :: It would be done {collection_day:offer}. Acceptable? >> youre joking, no
  model :: Is it the {model:offer} we saw before? >> afraid so :: model=offer
  parts_grade :: We have {parts_grade:offer} in stock. Fit those? >> id sooner wait for {parts_grade}
  drop_off_day :: Can you come {drop_off_day:offer}? >> lemme check my rota
  model :: should i just buy a {model:other} do u reckon
  parts_grade :: does {parts_grade:other} void the warranty
  drop_off_branch :: shame your {drop_off_branch:other} shop closed
  max_cost :: my mate got his done for {max_cost:other}
  drop_off_day :: it fell off the table {drop_off_day:other}
  loan_phone :: will i lose my photos
  loan_phone :: im on call so cant be without :: loan_phone=yes
  loan_phone :: got an old one in a drawer :: loan_phone=no
  repairs :: my spare wont turn on so i will need to borrow yours :: loan_phone=yes
  max_cost :: brothers lending me his, cancel the loaner :: loan_phone=no
  parts_grade :: only whats made by the manufacturer :: parts_grade=genuine
  parts_grade :: ones out of a dead phone are fine :: parts_grade=refurbished
  collection_day :: {repairs:drop} started working again, leave it
  parts_grade :: just noticed the {repairs} is dodgy too
  repairs :: do {repairs} and never mind the {repairs:drop}
  loan_phone :: bin both days, new rota isnt out :: drop_off_day=clear; collection_day=clear
  repairs :: {max_cost:old} was a guess, remove it :: max_cost=clear
  parts_grade :: dont put where im collecting yet, take that back :: collection_branch=clear
  max_cost :: not sure its a {model:old} now, leave it blank :: model=clear
  - :: reset the two branches :: drop_off_branch=clear; collection_branch=clear
  model :: battered old {model}
  max_cost :: its only worth {max_cost} so that
  collection_branch :: {collection_branch}, oh and scratch {drop_off_day:old} for handing it in, its {drop_off_day}
  drop_off_day :: payday is {drop_off_day} so ill come in then
