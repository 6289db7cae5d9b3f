requests: ["running low on my tablets", "need my repeat", "I'd like to reorder a prescription.", "can u do a refill", "meds are nearly out"]
slots:
  patient:
    holds: person
    names: ["patient", "patient's name"]
    questions: ["Who is the prescription for?", "What is the patient's full name?"]
    mentions: ["script is for {}", "patient is {}", "{} takes them", "prescribed to {}", "its {} on the label", "repeat for {}"]
    references: ["the person who takes them", "the name on the script"]
  collector:
    holds: person
    names: ["collector", "person collecting"]
    questions: ["Who will collect it?", "Who is picking it up?"]
    mentions: ["{} will collect", "{} is fetching it", "hand it to {}", "picked up by {}", "{} will pop in for it", "sending {} to get it"]
    references: ["whos picking up", "the one coming in for it"]
  medicines:
    type: list
    names: ["medicines", "meds"]
    questions: ["Which medicines do you need?", "What would you like reordered?"]
    mentions: ["more {}", "out of {}", "reorder {}", "low on {}", "refill the {}", "{} needs topping up"]
    values: ["ramipril", "metformin", "blue inhaler", "levothyroxine", "omeprazole", "sertraline", "eye drops", "atorvastatin", "folic acid", "steroid cream", "nasal spray", "vitamin D"]
  packs:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of packs", "quantity"]
    questions: ["How many packs?", "How many boxes of each?"]
    mentions: ["{} packs", "{} boxes", "quantity {}", "{} packets of each", "make up {} boxes", "{} lots"]
  ready_by:
    holds: date
    names: ["collection date", "ready date"]
    questions: ["When do you need it by?", "Which day should it be ready?"]
    mentions: ["ready for {}", "by {}", "collecting {}", "need it {}", "have it bagged up {}", "no later than {}"]
  payment:
    type: categorical
    names: ["payment status", "charge category"]
    questions: ["Are you paying, exempt or prepaid?", "How is the prescription charge covered?"]
    mentions: ["im {}", "tick {}", "down as {}", "charge wise {}", "status is {}", "should show {}"]
    values: {"paying": ["full price", "paying per item", "chargeable"], "exempt": ["free of charge", "on free scripts", "medically exempt"], "prepaid": ["on a ppc", "paid up front", "on the season ticket"]}
  text_alert:
    type: bool
    names: ["text alert", "text"]
    questions: ["Shall we text when it is ready?", "Would you like an SMS alert?"]
    agree: ["text me when its done", "ping me an sms", "send the ready text", "drop us a txt", "alerts on"]
    decline: ["no texts", "dont message me", "no need for an sms", "alerts off", "spare me the text"]
  side_effects:
    holds: free_text
    names: ["side effects", "note for the pharmacist"]
    questions: ["Describe any side effects for the pharmacist.", "How have you been getting on with the medication?"]
    values: ["bit dizzy when i stand up", "dry cough that wont shift", "I have had some swelling in my ankles.", "weird dreams most nights", "tummy upset if i dont eat first", "itchy rash on both arms", "makes me dead sleepy by 3", "headaches the first week then fine", "everything tastes of metal", "cramp in my calves"]
turns: |
  patient :: its me mam, {patient}
  collector :: {collector} from next door, bless him
  medicines :: down to my last couple of {medicines}
  packs :: doc usually does {packs}
  ready_by :: ive enough to see me to {ready_by} so then latest
  payment :: {payment} as far as im aware
  medicines :: the usual {medicines}, {medicines} and {medicines}
  - :: {collector} collecting for {patient}
  - :: {patient} is housebound so {collector} will come for it
  patient :: {collector} is the one calling in for it
  collector :: should say the tablets belong to {patient}
  patient :: They are prescribed for {patient}; the carer, {collector}, will fetch them.
  collector :: {collector} on behalf of {patient}
  patient :: {patient}, {medicines}, {packs} boxes
  medicines :: {medicines} x{packs}
  - :: {medicines} by {ready_by} pls im {payment}
  ready_by :: {ready_by}, {collector} will grab it, txt when done :: text_alert=yes
  packs :: {packs}, {payment}, {ready_by}
  payment :: {collector:old} has got covid, {collector} is coming in
  text_alert :: going abroad so up it to {packs} boxes
  medicines :: the script's in her married name sorry, {patient}
  collector :: can it be done for {ready_by}? {ready_by:old} is no use now
  side_effects :: hold on i ticked wrong, im {payment}
  medicines :: gp stopped the {medicines:other}, only need {medicines}
  payment :: no longer {payment:other}. {payment}
  collector :: do not give it to {collector:other}, {collector} only
  packs :: {packs:other} is too many
  collector :: the patient herself :: collector=@patient
  collector :: hes coming for his own tablets :: collector=@patient
  patient :: theyre for the bloke whos collecting :: patient=@collector
  ready_by :: change of plan, whoever its prescribed to will fetch it :: collector=@patient
  ready_by :: got loads left, in your own time :: ready_by=any
  collector :: could be any of the family, dont restrict it :: collector=any
  payment :: {payment}. not bothered how many packs :: packs=any
  medicines :: Your {medicines:offer} is due. Order it? >> please do :: medicines=offer
  medicines :: Do you need {medicines:offer} too? >> got a drawer full
  ready_by :: We can have it done {ready_by:offer}. All right? >> ill have run out! {ready_by}
  collector :: Is {collector:offer} collecting as usual? >> she is yeah, {ready_by} :: collector=offer
  packs :: Shall I do {packs:offer} packs? >> {packs:offer} is plenty :: packs=offer
  patient :: Am I ordering for {patient:offer}? >> never heard of them
  medicines :: can u drink on {medicines:other}
  ready_by :: is the pharmacist in {ready_by:other} or is it the locum
  payment :: how does someone qualify to be {payment:other}
  collector :: {collector:other} queued 40 mins last month, shocking
  side_effects :: id prefer to discuss that in person
  packs :: a single box will do :: packs=1
  packs :: a pair, one for home one for work :: packs=2
  text_alert :: saves me a wasted trip :: text_alert=yes
  text_alert :: I only have a landline, dear. :: text_alert=no
  packs :: and stop texting me about it :: text_alert=no
  patient :: {patient}, buzz my mobile with a message once its in :: text_alert=yes
  payment :: im a pensioner i dont get charged :: payment=exempt
  payment :: bought the yearly certificate :: payment=prepaid
  payment :: ill cough up at the till :: payment=paying
  ready_by :: nearly forgot the {medicines}
  packs :: ive come off {medicines:drop} so not that
  - :: consultant switched me from {medicines:drop} to {medicines}
  text_alert :: scrap the others, {medicines} on its own this month :: medicines=only
  collector :: Kindly omit the {medicines:drop} and include {medicines}.
  medicines :: {medicines} on top of that
  - :: dont need {medicines:drop} yet, {medicines:old} still yes
  ready_by :: take his name off as collector, ill find someone :: collector=clear
  - :: erase the side effects bit, it was just a cold :: side_effects=clear
  payment :: dont put a quantity yet, undo that :: packs=clear
  text_alert :: get rid of the date i gave you :: ready_by=clear
