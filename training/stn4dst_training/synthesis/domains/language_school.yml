requests: ["want to learn a language", "do u run evening classes", "I am interested in enrolling on a course.", "sign me up for lessons", "need a tutor"]
slots:
  target_language:
    type: categorical
    names: ["language to learn", "course language"]
    questions: ["Which language do you want to learn?", "What would you like to study?"]
    mentions: ["wanna learn {}", "{} lessons", "studying {}", "teach me {}", "a course in {}", "brushing up my {}"]
    references: ["the one im learning", "what im studying"]
    values: {"French": ["francais", "français", "what they speak in paris"], "Spanish": ["espanol", "castilian", "what they speak in madrid"], "German": ["deutsch", "hochdeutsch", "what they speak in berlin"], "Italian": ["italiano", "standard italian", "what they speak in rome"], "English": ["eng", "british english", "the queens english"]}
  teaching_language:
    type: categorical
    names: ["teaching language", "language of instruction"]
    questions: ["Which language should the tutor explain things in?", "What language would you like to be taught in?"]
    mentions: ["taught in {}", "explained in {}", "instructions in {}", "through the medium of {}", "explanations in {}", "tutor should talk me through it in {}"]
    references: ["the one its taught in", "what the tutor explains in"]
    values: {"French": ["francais", "français", "what they speak in paris"], "Spanish": ["espanol", "castilian", "what they speak in madrid"], "German": ["deutsch", "hochdeutsch", "what they speak in berlin"], "Italian": ["italiano", "standard italian", "what they speak in rome"], "English": ["eng", "british english", "the queens english"]}
  level:
    type: categorical
    names: ["level", "standard"]
    questions: ["What level are you?", "Beginner, intermediate or advanced?"]
    mentions: ["im {}", "{} level", "the {} group", "id say im {}", "{} class", "pitch it at {}"]
    values: {"beginner": ["novice", "entry level", "total newbie"], "intermediate": ["middling", "halfway decent", "mid level"], "advanced": ["near fluent", "expert", "proficient"]}
  start_date:
    holds: date
    names: ["start date", "first lesson"]
    questions: ["When would you like to start?", "What date for your first lesson?"]
    mentions: ["beginning {}", "first class {}", "can start {}", "kicking off {}", "free from {}", "joining {}"]
  lessons:
    type: float
    holds: count
    range: [1, 7]
    names: ["lessons per week", "number of lessons"]
    questions: ["How many lessons a week?", "How often each week?"]
    mentions: ["{} a week", "{} lessons weekly", "{} sessions per week", "{} classes a wk", "coming {} times a week", "{} slots each week"]
  focus:
    type: list
    names: ["focus areas", "topics"]
    questions: ["What would you like to focus on?", "Which skills need most work?"]
    mentions: ["focus on {}", "help with {}", "need to work on {}", "heavy on {}", "weak at {}", "cover {}"]
    values: ["grammar", "pronunciation", "small talk", "listening", "business emails", "exam technique", "verb tenses", "slang", "reading", "ordering food", "phone calls"]
  online:
    type: bool
    names: ["online option", "remote learning"]
    questions: ["Would you like to study online?", "Do you want remote lessons?"]
    agree: ["over zoom", "online pls", "ill do it from home", "remote classes", "by video call"]
    decline: ["in person", "face to face", "not online", "in an actual classroom", "ill come to the school"]
  student:
    holds: person
    names: ["student's name", "name"]
    questions: ["What is the student's name?", "Who am I enrolling?"]
    mentions: ["enrol {}", "student is {}", "this is {}", "register it to {}", "{} will be attending", "im called {}"]
turns: |
  target_language :: {target_language}, so i can tell what the in laws are saying
  teaching_language :: i follow best in {teaching_language}
  level :: the owl app rates me {level} lol
  start_date :: no time like the present eh, well {start_date}
  lessons :: could probs squeeze in {lessons}
  student :: My daughter, {student}, who is very keen.
  focus :: my {focus} is shocking
  - :: {target_language} but taught in {teaching_language}
  - :: anyone who can use {teaching_language} to teach me {target_language}? thats what i want
  target_language :: whatever i pick it needs explaining in {teaching_language}
  teaching_language :: the one im trying to learn is {target_language}
  teaching_language :: {teaching_language}, cos {target_language} is what im there to study
  target_language :: explanations in {teaching_language}, subject {target_language}
  target_language :: {target_language}, {level}, {lessons} a week
  - :: {student} for {level} {target_language} from {start_date}
  student :: {student} - {start_date} - on zoom :: online=yes
  lessons :: {lessons}, mainly {focus} n {focus}
  level :: {level} and itching to get going {start_date}
  lessons :: jobs sending me elsewhere, need to learn {target_language} now not {target_language:old}
  focus :: did ur test and im {level} apparently
  online :: {lessons:old} a week is ambitious innit. {lessons}
  level :: push my first lesson to {start_date}
  start_date :: have the tutor explain in {teaching_language} instead
  target_language :: its my brother enrolling not {student:old}, hes {student}
  target_language :: had enough of {target_language:other} at school, gimme {target_language}
  level :: wouldnt call myself {level:other}, more {level}
  focus :: less bothered about {focus:other}, its {focus} i need
  start_date :: {start_date:other} is out
  teaching_language :: full immersion, only the language im learning :: teaching_language=@target_language
  teaching_language :: throw me in the deep end n use the course language :: teaching_language=@target_language
  target_language :: the very one i asked to be taught in :: target_language=@teaching_language
  focus :: ill go with whatever the syllabus has :: focus=any
  teaching_language :: i get by in all of them so no preference :: teaching_language=any
  lessons :: {lessons}, start dates up to you :: start_date=any
  online :: screen or classroom, both good :: online=any
  start_date :: A new group begins {start_date:offer}. Join it? >> count me in :: start_date=offer
  level :: Your quiz suggests {level:offer}. Go with that? >> i guessed half of it, put {level}
  lessons :: We recommend {lessons:offer} a week. >> cant afford that
  teaching_language :: Our tutor explains in {teaching_language:offer}. Is that OK? >> fine by me so long as its face to face :: teaching_language=offer; online=no
  focus :: Shall we include {focus:offer}? >> good shout :: focus=offer
  target_language :: There are spaces in {target_language:offer}. Interested? >> not my cup of tea
  target_language :: is {target_language:other} hard
  lessons :: mate of mine did {lessons:other} a week and burnt out
  level :: what book do the {level:other} lot use
  student :: does {student:other} still teach there
  online :: is it cheaper that way
  lessons :: once weekly :: lessons=1
  lessons :: twice should do it :: lessons=2
  lessons :: mon weds and fri :: lessons=3
  online :: i live miles from anywhere so itd have to be :: online=yes
  online :: stare at a screen all day as it is :: online=no
  start_date :: wifis dire so ill attend on site :: online=no
  student :: lost my licence, can we make it video lessons :: online=yes
  level :: cant even say hello :: level=beginner
  level :: lived there ten years, i dream in it :: level=advanced
  level :: past the basics but far from fluent :: level=intermediate
  start_date :: id like a bit of {focus} thrown in
  - :: {focus:drop} bores me rigid, drop it
  lessons :: do {focus} where i had {focus:drop}
  online :: Let us concentrate exclusively on {focus}. :: focus=only
  - :: enough {focus:drop}. {focus} and {focus} from now on
  focus :: stick with {focus:old}, tack on {focus}
  student :: reset my level ill take the test first :: level=clear
  - :: withdraw that start date, waiting on my rota :: start_date=clear
  lessons :: none of them topics, clear the lot :: focus=clear
