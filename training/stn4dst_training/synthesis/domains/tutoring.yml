requests: ["looking for a tutor", "my kid is failing", "I'd like to arrange some tutoring.", "need homework help", "do u do lessons"]
slots:
  student:
    holds: person
    names: ["student name", "student"]
    questions: ["Who is the student?", "Who needs the tutoring?"]
    mentions: ["for {}", "student is {}", "{} needs help", "my kid {}", "teaching {}", "{} is the learner"]
    references: ["the student", "whoever takes the lessons"]
  payer:
    holds: person
    names: ["billing name", "person paying"]
    questions: ["Who is paying?", "Whose name goes on the bill?"]
    mentions: ["bill {}", "{} is paying", "paid by {}", "charge {}", "parent is {}", "invoice {}"]
    references: ["the person paying", "whoever gets the bill"]
  begin:
    holds: time
    names: ["start time", "time it begins"]
    questions: ["What time should lessons start?", "When can the session begin?"]
    mentions: ["from {}", "starting {}", "begin at {}", "{} start", "ready at {}", "kicks off {}"]
    references: ["the start time", "when it begins"]
  finish:
    holds: time
    names: ["end time", "time it ends"]
    questions: ["What time should lessons end?", "When must the session finish?"]
    mentions: ["until {}", "done by {}", "ending {}", "til {}", "{} finish", "wrap up at {}"]
    references: ["the end time", "when it wraps up"]
  online:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of online sessions", "online count"]
    questions: ["How many online sessions a month?", "How many lessons by video?"]
    mentions: ["{} online", "{} on zoom", "{} virtual", "{} video lessons", "{} remote", "online x{}"]
    references: ["the online ones", "how many are on zoom"]
  in_person:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of in-person sessions", "home visit count"]
    questions: ["How many in-person sessions a month?", "How many home visits?"]
    mentions: ["{} in person", "{} at home", "{} face to face", "{} home visits", "{} at our house", "in person x{}"]
    references: ["the in person ones", "how many are at home"]
  level:
    type: categorical
    names: ["school level", "level"]
    questions: ["What school level?", "Elementary, middle school, high school or college?"]
    mentions: ["{} level", "in {}", "{} student", "at {}", "{} material", "doing {} work"]
    values: {"elementary": ["grade school", "primary", "k-5"], "middle school": ["junior high", "7th grade", "8th grade"], "high school": ["hs", "10th grade", "11th grade"], "college": ["university", "undergrad", "uni"]}
  homework:
    type: bool
    names: ["homework option", "extra practice"]
    questions: ["Should the tutor assign homework?", "Want practice work between lessons?"]
    agree: ["with homework", "assign practice", "send worksheets", "homework is good", "give extra work"]
    decline: ["no homework", "skip the worksheets", "dont assign anything", "without extra work", "lessons only no practice"]
  subjects:
    type: list
    names: ["subject list", "subjects"]
    questions: ["Which subjects?", "What do they need help with?"]
    mentions: ["help with {}", "in {}", "struggling in {}", "studying {}", "{} lessons", "behind on {}"]
    values: ["algebra", "chemistry", "spanish", "essay writing", "reading", "geometry", "biology", "history", "physics", "test prep", "french", "statistics"]
turns: |
  begin :: {begin} to {finish}
  begin :: gotta be over by {finish}
  finish :: she cant start til {begin}
  finish :: out at {finish} in at {begin}
  online :: {in_person} at the house {online} on zoom
  in_person :: virtual we'd do {online}
  online :: face to face lets say {in_person}
  student :: im {payer} and im paying for {student}
  payer :: lessons are for {student} btw
  student :: The student is {student}; her grandfather {payer} covers the cost.
  - :: {student} {level} {subjects} from {begin}
  subjects :: {subjects}, {level}, {online} online
  student :: {student}, {subjects} n {subjects}, til {finish}
  level :: {level} {begin}-{finish} no hw :: homework=no
  online :: {online} + {in_person} in person + {subjects}
  payer :: {payer}. {level}. {online} remote. {begin} start
  - :: We need {in_person} home visits in {subjects} for {student}, who is in {level}.
  begin :: {begin} for {student} {subjects}
  homework :: yep / {subjects} / {level} / bill {payer} :: homework=yes
  in_person :: {in_person}, {level}, done by {finish}
  level :: soccer moved so start at {begin}
  subjects :: charge {payer} instead, its his month
  homework :: {online} online sry not {online:old}
  payer :: wrong kid lol its {student}
  student :: {level}** my bad
  subjects :: dinner conflicts with {finish:old}, end {finish}
  begin :: redid the budget, home visits should be {in_person}
  homework :: i put {student:old} but its spelled {student}
  finish :: Actually, the level is {level} rather than {level:old}.
  in_person :: {begin:old} wont work after all, {begin}
  level :: change zoom ones to {online}
  online :: lets wrap at {finish} instead
  begin :: bus doesnt get in by {begin:other}, he can do {begin}
  subjects :: shes acing {subjects:other}, its {subjects} thats bad
  payer :: {payer:other} wont pay a dime, put {payer}
  level :: {level}, not {level:other} like u might think
  online :: cant fit {online:other} in, {online} we can
  finish :: nope on {finish:other} yep on {finish}
  payer :: the student pays for herself :: payer=@student
  student :: its me, the name on the bill :: student=@payer
  in_person :: even split with the online ones :: in_person=@online
  online :: as many as we're doing at home :: online=@in_person
  subjects :: oh and make video lessons match the home visit number :: online=@in_person
  begin :: we're free all day, tutor can pick :: begin=any
  finish :: run as long as they want :: finish=any
  online :: {online:other}, {online:other}, doesnt matter to us :: online=any
  begin :: any start is ok if its done by {finish} :: begin=any
  online :: {online}, no strong feelings on how many in person :: in_person=any
  in_person :: I'll leave that number up to you. :: in_person=any
  begin :: A tutor is open at {begin:offer}. >> perf :: begin=offer
  online :: We suggest {online:offer} online. Agree? >> ok plus {in_person} at home :: online=offer
  finish :: Could it run until {finish:offer}? >> he'd be fried by then
  in_person :: How about {in_person:offer} visits? >> lets try {in_person} first
  subjects :: Add {subjects:offer} too? >> she doesnt even take {subjects:offer}
  payer :: Bill {payer:offer} as usual? >> uh huh :: payer=offer
  student :: Is this for {student:offer} again? >> his brother {student} this time
  level :: Sounds like {level:offer}. Right? >> You've got it. :: level=offer
  subjects :: i flunked {subjects:other} myself back in the day
  online :: whats the price for {online:other} sessions
  student :: not comfortable sharing a minors name yet
  homework :: how much are we talking
  level :: can i sit in with {student:old}
  begin :: our old tutor always rolled in at {begin:other} smelling like smoke
  payer :: do u take venmo
  in_person :: just a single visit :: in_person=1
  online :: twice :: online=2
  homework :: hes drowning in it already :: homework=no
  homework :: she needs all the practice she can get :: homework=yes
  finish :: teacher says extra work would help so do assign some :: homework=yes
  level :: shes in 2nd grade :: level=elementary
  level :: working on my bachelors :: level=college
  subjects :: got an A in {subjects:drop} so we can stop that
  payer :: report card came, add {subjects} ugh
  - :: he dropped {subjects:drop} and picked up {subjects}
  level :: erase the start and end, waiting on the practice schedule :: begin=clear; finish=clear
  subjects :: remove {payer:old} til we sort out whos paying :: payer=clear
  homework :: forget the number i gave for home visits :: in_person=clear
  - :: blank both session counts i need to think :: online=clear; in_person=clear
  student :: {subjects} {level} {in_person} at home {begin} onward
  level :: he cried over the worksheets so stop those :: homework=no
