requests: ["want to bring a group to the museum", "do u take school trips", "I am enquiring about a group visit.", "planning an outing for our club", "group booking pls"]
slots:
  organisation:
    holds: company
    names: ["organisation", "group name"]
    questions: ["Which organisation are you with?", "What's the name of your group?"]
    mentions: ["we're from {}", "on behalf of {}", "group is {}", "im with {}", "book it under {}", "{} outing"]
  visit_date:
    holds: date
    names: ["visit date", "first choice of day"]
    questions: ["When would you like to visit?", "What's your preferred date?"]
    mentions: ["visiting {}", "coming {}", "first choice {}", "ideally {}", "the trip is {}", "aiming for {}"]
    references: ["our first choice", "the day we want to come"]
  backup_date:
    holds: date
    names: ["backup date", "second choice of day"]
    questions: ["Do you have a backup date?", "Which day if that one is full?"]
    mentions: ["failing that {}", "backup {}", "{} as a fallback", "plan b is {}", "second choice {}", "{} in reserve"]
    references: ["our fallback day", "the reserve date"]
  arrival_time:
    holds: time
    names: ["arrival time", "entry slot"]
    questions: ["What time will you arrive?", "Which entry slot?"]
    mentions: ["arriving {}", "at {}", "coach gets in {}", "{} entry", "through the doors by {}", "there for {}"]
  students:
    type: float
    holds: count
    range: [5, 60]
    names: ["number of students", "pupil count"]
    questions: ["How many students?", "How many young people are coming?"]
    mentions: ["{} students", "{} pupils", "class of {}", "{} kids", "{} learners", "bringing {} children"]
    references: ["the number of pupils", "how many kids there are"]
  staff:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of staff", "adult count"]
    questions: ["How many staff will accompany them?", "How many supervising adults?"]
    mentions: ["{} staff", "{} teachers", "{} helpers", "{} adults supervising", "{} chaperones", "led by {} grown ups"]
    references: ["the number of helpers", "how many staff are coming"]
  tour:
    type: categorical
    names: ["type of visit", "tour format"]
    questions: ["Guided, audio, workshop or self-led?", "What kind of visit would you like?"]
    mentions: ["{} visit", "the {} option", "{} format", "we'd like {}", "go for {}", "{} sounds best"]
    values: {"guided": ["curator led", "escorted", "live guide"], "audio": ["headset", "recorded commentary", "headphones"], "workshop": ["hands on", "practical session", "craft activity"], "self-led": ["unguided", "free roam", "independent"]}
  lunch_room:
    type: bool
    names: ["lunch room", "picnic space"]
    questions: ["Do you need the lunch room?", "Shall I reserve somewhere to eat?"]
    agree: ["need somewhere to eat", "reserve the lunch room", "with the picnic space", "tables for packed lunches pls", "we'll be eating on site"]
    decline: ["no lunch room", "eating elsewhere", "dont save us tables", "we'll picnic in the park", "wont need the eating area"]
  galleries:
    type: list
    names: ["galleries", "exhibits"]
    questions: ["Which galleries do you want to see?", "Any exhibits in particular?"]
    mentions: ["to see {}", "keen on {}", "take in {}", "{} on the route", "show us {}", "stopping at {}"]
    values: ["dinosaurs", "ancient egypt", "romans", "space", "vikings", "minerals", "textiles", "steam engines", "modern art", "insects", "coins and medals", "ocean life"]
turns: |
  organisation :: {organisation}, we should be on ur system
  visit_date :: {visit_date} or at a push {backup_date}
  backup_date :: {backup_date} if we cant have {visit_date}, which is the one we want
  visit_date :: head hasnt picked but our fallback is {backup_date}
  backup_date :: i skipped the main date didnt i, its {visit_date}
  students :: {staff} teachers herding {students}
  staff :: {students} pupils to {staff} adults
  students :: registers not final. staff wise {staff}
  staff :: the children number {students}, volunteers im still begging for
  - :: Keep {backup_date} in reserve, though we would much prefer {visit_date}.
  visit_date :: {visit_date} {arrival_time} {students} kids {staff} staff
  organisation :: {organisation}, {tour}, {visit_date}
  - :: {students} students from {organisation} at {arrival_time}
  students :: {students} plus {staff} helpers, {tour}, {galleries}
  arrival_time :: {arrival_time} on {visit_date} w lunch room, {tour} :: lunch_room=yes
  tour :: {tour} - {galleries} - {arrival_time}
  galleries :: {galleries} then {galleries}; {students} pupils; {visit_date}
  staff :: {staff}, {organisation}, {arrival_time}
  - :: {organisation} {visit_date} (else {backup_date}) {tour}
  galleries :: coach firm rang, we get in at {arrival_time} now
  lunch_room :: consent forms are in and its {students}, i had said {students:old}
  tour :: {visit_date:old} is sports day argh. {visit_date}
  arrival_time :: we rebranded, name should be {organisation}
  backup_date :: {staff} staff**
  students :: head of year overruled me: {tour}
  staff :: move the fallback to {backup_date}, exams
  organisation :: not {arrival_time:old}!! {arrival_time}
  galleries :: One correction, if I may: there will be {staff} chaperones.
  visit_date :: was looking at last years list, kids are {students}
  visit_date :: inspectors are in {visit_date:other} so no. {visit_date} we can
  arrival_time :: {arrival_time}, we'd never make {arrival_time:other}
  tour :: they wont sit through {tour:other} but theyll love {tour}
  galleries :: skip {galleries:other} theyve seen it, do {galleries}
  backup_date :: {backup_date:other} is no use as a spare, {backup_date} is
  staff :: its one to one support so an adult for every pupil :: staff=@students
  backup_date :: no other day works, repeat the first choice :: backup_date=@visit_date
  visit_date :: lets just go with our fallback day :: visit_date=@backup_date
  students :: each helper brings one child so same number :: students=@staff
  arrival_time :: {arrival_time}, and promote the reserve date to be the main one as well :: visit_date=@backup_date
  backup_date :: any day u have left :: backup_date=any
  tour :: theyll enjoy it whichever way its done :: tour=any
  arrival_time :: we're round the corner so {arrival_time:other} or whenever, no preference :: arrival_time=any
  visit_date :: {visit_date}, entry slot can be anything :: arrival_time=any
  students :: {students}. We have no view on the format. :: tour=any
  arrival_time :: I have an entry at {arrival_time:offer}. >> fab pop us in :: arrival_time=offer
  visit_date :: {visit_date:offer} is quiet. Come then? >> schools shut that day
  tour :: Groups your size like {tour:offer}. >> hmm {tour} is more us
  galleries :: Would they enjoy {galleries:offer}? >> its our topic this term so yes! {galleries} also :: galleries=offer
  backup_date :: Shall I hold {backup_date:offer} as a backup? >> cant hurt :: backup_date=offer
  staff :: We advise {staff:offer} adults. Can you bring that many? >> we'll be bringing {staff}
  organisation :: Is this {organisation:offer}? >> thats us, {students} pupils this yr :: organisation=offer
  students :: Shall I assume {students:offer} students? >> Better not assume anything yet.
  students :: could u even fit {students:other} in at once
  galleries :: is {galleries:other} too scary for little ones
  organisation :: {organisation:other} told us they got in free??
  visit_date :: saw online ur closed {visit_date:other}, how come
  tour :: how long does {tour:other} last
  lunch_room :: is it indoors
  staff :: need to ask the office
  backup_date :: where does the coach park at {arrival_time:old}
  staff :: myself and a teaching assistant :: staff=2
  staff :: im on my own with them god help me :: staff=1
  staff :: me, the deputy and a parent :: staff=3
  lunch_room :: theyll riot if they cant sit down with their sandwiches :: lunch_room=yes
  lunch_room :: we'll be back at school before dinner :: lunch_room=no
  galleries :: rain forecast, we'd better have that lunch room :: lunch_room=yes
  arrival_time :: release the eating space, going for chips after :: lunch_room=no
  tour :: leave us to wander by ourselves :: tour=self-led
  tour :: could one of ur experts walk us round :: tour=guided
  tour :: they need to be making something :: tour=workshop
  staff :: wont have time for {galleries:drop}, chop it
  tour :: class voted to squeeze in {galleries}
  galleries :: {galleries:drop} is off the syllabus, {galleries} is on
  - :: short visit so {galleries} and thats it :: galleries=only
  tour :: trip isnt approved yet, pull both dates :: visit_date=clear; backup_date=clear
  lunch_room :: {backup_date:old} can come out, ill find another spare later :: backup_date=clear
  - :: reset pupils and staff, two classes might merge :: students=clear; staff=clear
  galleries :: no coach booked so the time we get there should be blank :: arrival_time=clear
  visit_date :: Please take our organisation's name off the form. :: organisation=clear
  tour :: both figures were off, {staff} adults and {students} pupils
