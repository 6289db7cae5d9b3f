requests: ["need new glasses", "time for an eye exam", "I'd like to get my eyes checked, please.", "everythings blurry lately", "can i see the eye doctor"]
slots:
  patient:
    holds: person
    names: ["patient name", "patient"]
    questions: ["Who is the exam for?", "What's the patient's name?"]
    mentions: ["for {}", "patient is {}", "{} needs the exam", "checking {}", "{} is being seen", "glasses for {}"]
    references: ["the patient", "whoever is being seen"]
  insured:
    holds: person
    names: ["policyholder", "name on the insurance"]
    questions: ["Whose name is the insurance in?", "Who is the policyholder?"]
    mentions: ["insured under {}", "on the plan of {}", "policyholder {}", "{} has the insurance", "coverage through {}", "{} holds the policy"]
    references: ["the policyholder", "whoever has the insurance"]
  exam_day:
    holds: date
    names: ["exam date", "appointment day"]
    questions: ["What day for the exam?", "When can you see the doctor?"]
    mentions: ["exam {}", "seen on {}", "eye test {}", "{} for the checkup", "doctor on {}", "appointment {}"]
    references: ["the exam day", "when i see the doctor"]
  pickup_day:
    holds: date
    names: ["pickup date", "day I get the glasses"]
    questions: ["When will you pick up the glasses?", "What day for pickup?"]
    mentions: ["pickup {}", "ready by {}", "grab them {}", "{} to collect", "glasses by {}", "getting them {}"]
    references: ["the pickup day", "when i get the glasses"]
  exam_time:
    holds: time
    names: ["exam time", "appointment time"]
    questions: ["What time?", "Which time suits you for the exam?"]
    mentions: ["at {}", "around {}", "{} slot", "come in at {}", "{} appointment", "there by {}"]
  pairs:
    type: float
    holds: count
    range: [1, 4]
    names: ["number of pairs", "pair count"]
    questions: ["How many pairs?", "How many pairs of glasses do you want?"]
    mentions: ["{} pairs", "{} sets", "ordering {}", "{} frames", "glasses x{}", "buying {} pairs"]
  lens:
    type: categorical
    names: ["lens type", "kind of lenses"]
    questions: ["Distance, reading or progressive?", "What kind of lenses?"]
    mentions: ["{} lenses", "{} glasses", "the {} kind", "i wear {}", "in {}", "{} prescription"]
    values: {"distance": ["driving", "nearsighted", "far away"], "reading": ["close up", "readers", "up close"], "progressive": ["multifocal", "no line bifocal", "varifocal"]}
  dilation:
    type: bool
    names: ["dilation", "eye drops"]
    questions: ["Would you like your eyes dilated?", "Okay to do the dilating drops?"]
    agree: ["dilate me", "with dilation", "drops are fine", "do the drops", "include dilating"]
    decline: ["no dilation", "skip the drops", "dont dilate", "without drops", "not doing the drops"]
  coatings:
    type: list
    names: ["upgrade list", "lens upgrades"]
    questions: ["Any lens upgrades?", "Which coatings do you want?"]
    mentions: ["with {}", "add {}", "{} on the lenses", "upgrade to {}", "{} included", "get me {}"]
    values: ["anti glare", "blue light filter", "scratch guard", "uv protection", "transitions", "anti fog", "polarizing", "tint", "mirror finish", "smudge guard", "thin lenses"]
turns: |
  patient :: {patient}, shes on her dad {insured} for insurance
  patient :: policy is in the name of {insured}
  insured :: the one coming in is {patient}
  insured :: {insured} carries it and {patient} is the one who cant see
  exam_day :: test {exam_day} pickup {pickup_day}
  exam_day :: i need them in hand {pickup_day}
  pickup_day :: doc visit on {exam_day} first
  pickup_day :: collect {pickup_day}, get checked {exam_day}
  - :: I hold the policy as {insured}, and the exam is for my son {patient}.
  - :: glasses done by {pickup_day} if im seen {exam_day}?
  patient :: {patient} exam {exam_day} {exam_time}
  - :: {pairs} pairs {lens} {coatings} by {pickup_day}
  exam_day :: {exam_day} at {exam_time} for {patient} no drops :: dilation=no
  lens :: {lens}, {pairs} sets, {coatings}, {coatings}
  exam_time :: {exam_time} {lens} {pairs} pairs
  insured :: {insured}; exam {exam_day}; {exam_time}
  pairs :: {pairs} w {coatings} pickup {pickup_day}
  - :: Could {patient} be seen {exam_day} at {exam_time} for {lens} glasses?
  dilation :: fine, {exam_time}, {lens}, patient {patient} :: dilation=yes
  coatings :: {coatings} - {lens} - just the one pair :: pairs=1
  lens :: meeting popped up, can we do {exam_time}
  pairs :: lol cant see my screen, {exam_day} not {exam_day:old}
  coatings :: insurance is actually thru {insured}
  dilation :: scratch {lens:old} i need {lens}
  insured :: {exam_time}* oops
  exam_time :: wont have a car so ill fetch them {pickup_day} instead
  pickup_day :: since theres a sale make it {pairs} pairs
  lens :: give the appt to {patient}, {patient:old} doesnt need it
  coatings :: I'm afraid I must move the exam to {exam_day}.
  patient :: from {exam_time:old} to {exam_time} if u can
  dilation :: said {pairs:old} meant {pairs}
  exam_day :: er, {lens} ones
  exam_time :: {exam_time:other} im at work, {exam_time} im not
  exam_day :: anything but {exam_day:other}.. lets say {exam_day}
  lens :: {lens}. tried {lens:other} and got headaches
  insured :: no longer under {insured:other}, its {insured}
  pickup_day :: cant swing by {pickup_day:other}, could {pickup_day}
  coatings :: dont want {coatings:other} only asking for {coatings}
  insured :: patient has her own plan :: insured=@patient
  patient :: its for the policyholder :: patient=@insured
  pickup_day :: ill wait around after the exam and take em that day :: pickup_day=@exam_day
  exam_day :: do it when i come get the glasses :: exam_day=@pickup_day
  pairs :: save me a trip, pickup on exam day :: pickup_day=@exam_day
  exam_time :: whatevers open :: exam_time=any
  pickup_day :: i work next door so makes no difference :: pickup_day=any
  exam_time :: could be {exam_time:other} could be {exam_time:other} im easy :: exam_time=any
  exam_day :: {exam_day} any time :: exam_time=any
  exam_day :: the day isnt important but {exam_time} is :: exam_day=any
  lens :: I have no preference; the doctor can choose. :: lens=any
  exam_time :: There's a cancellation at {exam_time:offer}. >> ill take it :: exam_time=offer
  exam_day :: The doctor is in {exam_day:offer}. OK? >> ok at {exam_time} :: exam_day=offer
  coatings :: I recommend {coatings:offer}. Add it? >> sounds like an upsell, no
  pickup_day :: They'd be ready {pickup_day:offer}. >> need em {pickup_day} tho
  pairs :: Want {pairs:offer} pairs with the deal? >> {pairs} is what i want
  patient :: Is this for {patient:offer}? >> wrong person
  lens :: Last time you had {lens:offer}. Again? >> same ol :: lens=offer
  exam_time :: Does {exam_time:offer} suit you? >> Unfortunately {exam_time:offer} is during my class.
  lens :: how long to get used to {lens:other}
  dilation :: does it sting
  insured :: dont have the card on me
  coatings :: my coworker swears {coatings:other} is a scam
  exam_time :: r u busy around {exam_time:other} usually
  pairs :: should {patient:old} bring the old ones
  exam_day :: my last exam was {exam_day:other} at some other place
  pairs :: a main pair and a spare :: pairs=2
  pairs :: home, work and the car so one each :: pairs=3
  dilation :: i have to drive right after :: dilation=no
  dilation :: diabetes runs in the family so we should :: dilation=yes
  coatings :: got a ride now so u can dilate :: dilation=yes
  lens :: cant make out street signs :: lens=distance
  lens :: only need em for books and menus :: lens=reading
  coatings :: insurance wont pay for {coatings:drop}, cut it
  pickup_day :: my kid wrecks everything, better add {coatings}
  - :: no more {coatings:drop} but yes to {coatings}
  lens :: paying cash so remove the policyholder :: insured=clear
  pairs :: release the {exam_time:old} ill call back :: exam_time=clear
  coatings :: im sick, take off the exam day and time for now :: exam_day=clear; exam_time=clear
  dilation :: clear when im getting the glasses :: pickup_day=clear
  pairs :: {exam_time} {pairs} pairs {lens} for {patient}
  exam_time :: frames first, do u carry kids sizes
