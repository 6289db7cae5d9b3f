requests: ["need to see a dentist", "any appointments going", "Hello, I'd like to arrange a visit.", "can i get booked in", "way overdue for the dentist lol"]
slots:
  patient:
    holds: person
    names: ["patient", "patient's name"]
    questions: ["Who is the appointment for?", "May I have the patient's full name?"]
    mentions: ["patient is {}", "{} needs seeing", "its {} in the chair", "appt for {}", "{} is having the work done", "the teeth belong to {}"]
    references: ["the person being treated", "whos in the chair"]
  bill_payer:
    holds: person
    names: ["bill payer", "person paying"]
    questions: ["Who will be paying?", "Whose name goes on the bill?"]
    mentions: ["{} is paying", "bill {}", "invoice goes to {}", "{} covers the cost", "charge it to {}", "{} will settle up"]
    references: ["whoever pays", "the name on the bill"]
  day:
    holds: date
    names: ["day", "appointment date"]
    questions: ["Which day suits you?", "What date would you like to come in?"]
    mentions: ["coming in {}", "im free {}", "fit me in {}", "a slot {}", "{} works", "book it for {}"]
  earliest:
    holds: time
    names: ["earliest time", "earliest start"]
    questions: ["What's the earliest you could be here?", "From what time are you free?"]
    mentions: ["after {}", "nothing before {}", "{} at the earliest", "free from {}", "{} onwards", "cant get there till {}"]
    references: ["the earliest i can come", "when im first free"]
  latest:
    holds: time
    names: ["latest time", "cut-off time"]
    questions: ["What's the latest start you could manage?", "Until what time are you free?"]
    mentions: ["no later than {}", "{} at the latest", "free until {}", "{} is my cutoff", "up to {}", "nothing past {}"]
    references: ["the latest i can do", "my cutoff"]
  treatments:
    type: list
    values: ["check-up", "scale and polish", "filling", "x-rays", "whitening", "crown", "root canal", "extraction", "mouthguard fitting", "fluoride varnish", "denture repair"]
    names: ["treatments", "treatment list"]
    questions: ["Which treatments do you need?", "What should I book you in for?"]
    mentions: ["due for {}", "need {} done", "coming for {}", "{} on the visit", "put me down for {}", "hoping to get {}"]
  funding:
    type: categorical
    values: {"nhs": ["national health", "state funded", "public"], "private": ["self pay", "out of pocket", "self funded"], "insurance": ["dental plan", "my policy", "insured"]}
    names: ["funding", "payment route"]
    questions: ["Is this NHS, private or insurance?", "How is the treatment funded?"]
    mentions: ["going {}", "its under {}", "{} patient", "doing it via {}", "funding is {}", "register it as {}"]
  sedation:
    type: bool
    names: ["sedation", "sedation option"]
    questions: ["Would you like sedation?", "Do you want to be sedated for this?"]
    agree: ["sedate me", "with sedation", "i want the happy gas", "knock me out pls", "ill need something to calm me"]
    decline: ["no sedation", "id rather be fully awake", "dont sedate me", "i wont need the gas", "without sedatives"]
  symptoms:
    holds: free_text
    names: ["symptoms", "problem description"]
    questions: ["What's been bothering you?", "Please describe the symptoms."]
    values: ["back left molar throbs at night", "gums bleed every time i floss", "chipped a front tooth on a fork", "cold drinks send a shock up my jaw", "My wisdom tooth has been sore since Sunday.", "bit of an old filling fell out in my toast", "cheek is swollen and i cant chew", "no pain just a weird taste", "I grind my teeth and wake with headaches.", "one tooth feels loose, been 2 weeks"]
turns: |
  patient :: its my son, {patient}, hes dreading it
  bill_payer :: muggins here, {bill_payer}
  day :: kids are at their nans {day} so thats ideal
  earliest :: school run means {earliest} realistically
  latest :: {latest}, any later and i miss my bus
  treatments :: last dentist told me {treatments} so that i spose
  funding :: {funding} same as always
  day :: Would you kindly put us down for {day}?
  earliest :: between {earliest} and {latest}
  latest :: {latest} tops and not before {earliest}
  earliest :: all i know is it cant start after {latest}
  latest :: i dont clock off till {earliest} so thats the soonest
  patient :: {patient} but {bill_payer} foots the bill
  - :: {bill_payer} is paying for {patient} to be seen
  patient :: first off, invoices should go to {bill_payer}
  day :: {day} anytime {earliest}-{latest}
  patient :: {patient}, {funding}, {treatments}
  - :: any chance of {treatments} for {patient} {day}
  treatments :: {treatments} plus {treatments}, sedated ideally :: sedation=yes
  funding :: {funding}, and {day} from {earliest} on
  funding :: argh just seen ive got a meeting {day:old}. {day}?
  sedation :: i said from {earliest:old} but {earliest} is safer
  day :: mixed up my kids lol its {patient} who needs the appt
  treatments :: turns out im {funding} these days, not {funding:old}
  symptoms :: sorry first can u stretch my cutoff to {latest}
  day :: {day:other} is out, {day} isnt
  bill_payer :: {bill_payer:other} doesnt pay any more, {bill_payer} does
  treatments :: i dont want {treatments:other}, only here for {treatments}
  funding :: no longer {funding:other} im {funding}
  bill_payer :: the one having the treatment pays :: bill_payer=@patient
  patient :: same lady as on the bill :: patient=@bill_payer
  latest :: it has to be bang on that earliest time, no wiggle room :: latest=@earliest
  earliest :: use my cutoff for that as well, its the one slot i can make :: earliest=@latest
  day :: im retired love, all days are alike :: day=any
  earliest :: early as you like, no limit :: earliest=any
  funding :: {funding}. oh and how late it is doesnt bother me :: latest=any
  treatments :: btw ill take whichever date u have :: day=any
  day :: We've had a cancellation for {day:offer}. Want it? >> ooh grab it :: day=offer
  day :: The hygienist is in {day:offer}. >> im on shift then
  earliest :: Could you be here from {earliest:offer}? >> not a hope, {earliest} maybe
  patient :: Is the visit for {patient:offer}? >> it is, she wants {treatments} :: patient=offer
  funding :: Your file says {funding:offer}. Still the case? >> nothings changed :: funding=offer
  latest :: Shall I search up to {latest:offer}? >> Yes, do, and only on {day} please. :: latest=offer
  bill_payer :: Send the bill to {bill_payer:offer}? >> we split up so no
  treatments :: does {treatments:other} hurt
  day :: my sister came {day:other} once and waited ages
  symptoms :: id sooner tell the dentist in person
  sedation :: can i drive after?
  earliest :: is the car park open at {earliest:other}
  funding :: whats the wait like if ur {funding:other}
  patient :: brb dogs going mad
  sedation :: i fainted last time so what do u think, load me up :: sedation=yes
  sedation :: im a big boy i can cope :: sedation=no
  day :: ive got to drive home so scrap the sedation :: sedation=no
  bill_payer :: getting nervous now, add the gas :: sedation=yes
  funding :: bupa reimburses it through work :: funding=insurance
  funding :: no cover or anything, ill be paying full whack myself :: funding=private
  funding :: the government subsidised one :: funding=nhs
  day :: may as well have {treatments} while my mouths open
  - :: cant afford {treatments:drop} this month, leave it off
  sedation :: dentist said {treatments} rather than {treatments:drop}
  - :: never mind the rest, {treatments} and nothing else :: treatments=only
  treatments :: unpencil the date, rota isnt out :: day=clear
  - :: Please delete the bill payer for the moment. :: bill_payer=clear
  funding :: rub out what i wrote for symptoms :: symptoms=clear
