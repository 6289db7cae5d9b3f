requests: ["i need to make a claim", "somethings happened at the house", "I am writing to report a loss.", "how do i claim on my home cover", "had a nightmare, need to claim"]
slots:
  policy_number:
    holds: code
    names: ["policy number", "policy"]
    questions: ["What's your policy number?", "Which policy is this under?"]
    mentions: ["policy {}", "insured under {}", "my cover is {}", "certificate says {}", "pol no {}", "{} is the policy"]
  incident_date:
    holds: date
    names: ["incident date", "day it happened"]
    questions: ["When did it happen?", "What was the date of the incident?"]
    mentions: ["happened {}", "it occurred on {}", "damage was done {}", "incident dated {}", "it all kicked off {}", "took place {}"]
    references: ["the day it happened", "when the damage was done"]
  discovered_date:
    holds: date
    names: ["discovery date", "day I found out"]
    questions: ["When did you discover it?", "On what date did you first notice?"]
    mentions: ["noticed {}", "found out {}", "discovered it on {}", "only spotted it {}", "came home to it {}", "first saw it {}"]
    references: ["the day i noticed", "when i found out"]
  cause:
    type: categorical
    values: {"theft": ["burglary", "a break in", "robbery"], "fire": ["a blaze", "flames", "burning"], "water": ["a leak", "flooding", "a burst pipe"], "storm": ["high winds", "a gale", "bad weather"]}
    names: ["cause", "claim type"]
    questions: ["What caused the loss?", "Was it theft, fire, water or storm?"]
    mentions: ["it was {}", "caused by {}", "down to {}", "claiming for {}", "we had {}", "result of {}"]
  loss_value:
    type: float
    holds: money
    range: [100, 20000]
    names: ["value of the loss", "total loss"]
    questions: ["What's the total value of the loss?", "How much was it all worth?"]
    mentions: ["worth {}", "lost {} of stuff", "valued at {}", "damage comes to {}", "{} to replace it all", "total loss {}"]
    references: ["what it was all worth", "the total i lost"]
  advance:
    type: float
    holds: money
    range: [50, 3000]
    names: ["advance", "emergency payment"]
    questions: ["How much do you need as an advance?", "What emergency payment are you asking for?"]
    mentions: ["{} in advance", "need {} right away", "emergency payout of {}", "{} to tide me over", "front me {}", "interim payment {}"]
    references: ["the advance i asked for", "what i need right away"]
  items:
    type: list
    values: ["tv", "sofa", "laptop", "engagement ring", "carpet", "fridge freezer", "mountain bike", "guitar", "washing machine", "camera", "wardrobe", "power tools"]
    names: ["items", "items claimed"]
    questions: ["Which items are you claiming for?", "What was lost or damaged?"]
    mentions: ["lost the {}", "{} ruined", "claim covers my {}", "need the {} replaced", "{} written off", "list the {}"]
  police_told:
    type: bool
    names: ["police report", "report to the police"]
    questions: ["Have you told the police?", "Was it reported to the police?"]
    agree: ["police know", "ive filed a police report", "cops came out", "reported it at the station", "officers took a statement"]
    decline: ["havent told the police", "no police report", "cops werent involved", "never rang the police", "police dont know"]
  account:
    holds: free_text
    names: ["account of events", "statement"]
    questions: ["In your own words, what happened?", "Tell me briefly how it came about."]
    values: ["got back from work and the patio door was hanging off", "upstairs left the bath running and our ceiling came down", "tea towel caught on the hob and it spread", "A branch came through the conservatory roof overnight.", "woke up to an inch of water in the kitchen", "someone cut the padlock on the shed", "tiles blew off and rain got in the loft", "The tumble dryer began smoking while we were out.", "honestly no idea, neighbour rang me at 3am", "kids left a window open and somebody climbed in"]
turns: |
  policy_number :: dug out the paperwork, {policy_number}
  incident_date :: doorbell cam puts it at {incident_date}
  discovered_date :: {discovered_date}, nearly had a heart attack
  cause :: {cause}, still shaking tbh
  loss_value :: added up the receipts and its {loss_value} :(
  advance :: {advance} would keep us going
  items :: my {items}, the {items}, even the {items}
  policy_number :: According to my renewal letter it is {policy_number}.
  incident_date :: {incident_date} but we didnt see till {discovered_date}
  - :: walked in on it {discovered_date}, neighbours reckon it happened {incident_date}
  incident_date :: cant be sure, i found it {discovered_date}
  discovered_date :: the thing itself took place {incident_date}
  loss_value :: {loss_value} overall, {advance} of it needed now
  advance :: {advance} against a total loss of {loss_value}
  loss_value :: still totting up, can u advance {advance} meanwhile
  advance :: well the whole lot was worth {loss_value}
  policy_number :: {policy_number}, {cause}, happened {incident_date}
  items :: {items} and {items}, about {loss_value} together
  - :: {cause} on {incident_date}, {items} gone, police informed :: police_told=yes
  cause :: {cause}. noticed {discovered_date}. policy {policy_number}
  police_told :: quote came in, loss is {loss_value} not the {loss_value:old} i guessed
  items :: {policy_number:old} is my car policy sorry, house is {policy_number}
  advance :: I misspoke about when it happened; it was {incident_date}.
  account :: before that, make the advance {advance}
  loss_value :: surveyor says {cause} was to blame rather than {cause:old}
  cause :: wasnt {cause:other} it was {cause}
  items :: {items:other} survived thank god, {items} didnt
  incident_date :: all was fine {incident_date:other}, it was {incident_date}
  advance :: im not asking for {advance:other}, just {advance}
  discovered_date :: straight away, i was home when it happened :: discovered_date=@incident_date
  incident_date :: mustve been the day i found it :: incident_date=@discovered_date
  advance :: the full value of what i lost :: advance=@loss_value
  loss_value :: no more than the advance, that covers everything :: loss_value=@advance
  advance :: any amount helps honestly :: advance=any
  items :: the {items}. size of the advance i leave to u :: advance=any
  advance :: Whatever sum you see fit. :: advance=any
  policy_number :: I found policy {policy_number:offer}. Is that yours? >> rings a bell yes thats mine :: policy_number=offer
  advance :: We can release {advance:offer} today. >> that wont cover a hotel, i need {advance}
  loss_value :: Our estimate is {loss_value:offer}. Do you accept? >> thats insulting
  incident_date :: Other claims nearby were for {incident_date:offer}. Yours too? >> same night yeah, spotted it {discovered_date} :: incident_date=offer
  cause :: I'll record the cause as {cause:offer}, shall I? >> thats about the size of it :: cause=offer
  advance :: Would an advance of {advance:offer} help? >> massively ty. add the {items} to the claim :: advance=offer
  discovered_date :: Did you notice it on {discovered_date:offer}? >> no i was still abroad
  loss_value :: next door got {loss_value:other} out of their lot
  cause :: does the policy even cover {cause:other}
  policy_number :: its in a drawer somewhere bear with
  account :: im not ready to go over it again
  police_told :: am i supposed to?
  items :: would i need a receipt for something like a {items:other}, hypothetically
  advance :: will this put my premium up
  police_told :: got a crime number and everything :: police_told=yes
  police_told :: didnt seem worth their time :: police_told=no
  loss_value :: update, just got off the phone from reporting it to the police :: police_told=yes
  items :: turns out my husband never actually called the cops :: police_told=no
  cause :: some scumbag got in and helped himself :: cause=theft
  cause :: boiler tank split and soaked everything :: cause=water
  cause :: candle fell over and up went the curtains :: cause=fire
  cause :: that hurricane took half the roof :: cause=storm
  advance :: just realised the {items} is wrecked as well
  - :: {items:drop} turned up safe so not claiming that
  police_told :: its the {items} that broke, i wrongly said {items:drop}
  - :: Kindly limit the claim to the {items}. :: items=only
  items :: withdraw the advance, parents are lending us :: advance=clear
  - :: retract my statement i wanna redo it :: account=clear
  cause :: that valuation was a guess, dont record one yet :: loss_value=clear
