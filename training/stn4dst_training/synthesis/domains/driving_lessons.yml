requests: ["wanna learn to drive", "looking for a driving instructor", "I would like to arrange some driving lessons.", "need to get my licence", "r u taking new learners"]
slots:
  learner:
    holds: first_name
    names: ["learner's name", "pupil"]
    questions: ["Who is learning?", "What's the learner's first name?"]
    mentions: ["learner is {}", "lessons for {}", "{} is learning", "the pupils called {}", "teach {}", "{} will be behind the wheel"]
    references: ["the learner", "the one having lessons"]
  instructor:
    holds: first_name
    names: ["instructor", "teacher"]
    questions: ["Which instructor would you like?", "Who do you want teaching?"]
    mentions: ["with {}", "taught by {}", "{} as instructor", "instructor {}", "{} doing the teaching", "in {}'s car"]
    references: ["the instructor", "whoevers teaching"]
  first_lesson:
    holds: date
    names: ["first lesson date", "start date"]
    questions: ["When would you like the first lesson?", "What day do you want to begin?"]
    mentions: ["starting {}", "first lesson {}", "begin {}", "from {}", "get going {}", "{} for lesson one"]
    references: ["the day of my first lesson", "when i begin"]
  test_date:
    holds: date
    names: ["test date", "exam day"]
    questions: ["When is the driving test?", "What date is the test booked for?"]
    mentions: ["tests {}", "exam on {}", "sitting the test {}", "practical is {}", "{} is test day", "being examined {}"]
    references: ["the day of the test", "when my exam is"]
  lesson_time:
    holds: time
    names: ["lesson time", "time slot"]
    questions: ["What time suits for lessons?", "Which time slot?"]
    mentions: ["at {}", "{} slot", "lessons at {}", "free from {}", "fetch me {}", "{} each time"]
  lessons:
    type: float
    holds: count
    range: [1, 30]
    names: ["number of lessons", "block size"]
    questions: ["How many lessons?", "How big a block do you want?"]
    mentions: ["{} lessons", "block of {}", "{} sessions", "a {} pack", "buy {} lessons", "{} drives"]
  gearbox:
    type: categorical
    names: ["gearbox", "transmission"]
    questions: ["Manual or automatic?", "Which transmission?"]
    mentions: ["{} car", "learning in {}", "{} pls", "going for {}", "has to be {}", "{} licence"]
    values: {"manual": ["stick", "stick shift", "geared"], "automatic": ["auto", "clutchless", "self shifting"]}
  theory_passed:
    type: bool
    names: ["theory pass", "theory result"]
    questions: ["Have you passed the theory test?", "Is the theory done?"]
    agree: ["theorys passed", "got my theory cert", "already through the theory", "aced the theory", "theory done and dusted"]
    decline: ["no theory yet", "failed the theory", "still revising for theory", "havent sat the theory", "theory is outstanding"]
  skills:
    type: list
    names: ["focus areas", "things to practise"]
    questions: ["What would you like to work on?", "Any skills to focus on?"]
    mentions: ["work on {}", "rubbish at {}", "practise {}", "focus on {}", "help with {}", "cover {}"]
    values: ["roundabouts", "parallel parking", "hill starts", "night driving", "reversing", "dual carriageways", "junctions", "emergency stops", "mirror checks", "bay parking", "overtaking", "country lanes"]
turns: |
  lessons :: nans paying for {lessons} as a bday present
  learner :: id like {instructor} to teach {learner}
  instructor :: {learner} wants to learn with {instructor}
  learner :: can i bag {instructor} as the teacher before anything else
  instructor :: its my son {learner} whos learning btw, not me
  first_lesson :: exam {test_date} so start {first_lesson}
  test_date :: begin {first_lesson}, pass {test_date} hopefully
  first_lesson :: all ive got fixed is the practical, {test_date}
  test_date :: not booked. want my first go {first_lesson} though
  - :: The pupil, {learner}, has asked for {instructor}.
  first_lesson :: {first_lesson} {lesson_time} {gearbox}
  learner :: {learner}, {gearbox}, {lessons} lessons, from {first_lesson}
  - :: {lessons} x {gearbox} with {instructor} at {lesson_time}
  lessons :: {lessons} before my test {test_date}, mainly {skills}
  gearbox :: {gearbox}. theory passed. {lesson_time}. :: theory_passed=yes
  lesson_time :: {lesson_time} w/ {instructor} beginning {first_lesson}
  skills :: {skills} and {skills}, {lessons} sessions, {gearbox}
  instructor :: {instructor} {lesson_time} {lessons} pack
  - :: For {learner}: {lessons} lessons at {lesson_time}, test on {test_date}.
  skills :: got a cancellation, tests now {test_date}
  gearbox :: college timetable changed so {lesson_time} rather than {lesson_time:old}
  lessons :: lol cant spell my own name, {learner}
  theory_passed :: heard {instructor:old} shouts, gimme {instructor}
  test_date :: wait no {gearbox}
  instructor :: checked my bank, itll have to be {lessons} lessons
  lesson_time :: provisional hasnt arrived, delay the start to {first_lesson}
  learner :: {test_date:old} was wrong, the letter says {test_date}
  first_lesson :: {lesson_time}* for the time
  skills :: I booked for the wrong twin. It is {learner}, not {learner:old}.
  lesson_time :: on shift at {lesson_time:other}, off at {lesson_time} so then
  instructor :: everyone whos had {instructor:other} says dont, so {instructor}
  gearbox :: gave up on {gearbox:other}, trying {gearbox}
  first_lesson :: {first_lesson} since {first_lesson:other} is impossible
  skills :: im fine at {skills:other}, its {skills} that scares me
  first_lesson :: just a warm up on the morning of the test :: first_lesson=@test_date
  test_date :: believe it or not the day i start with u :: test_date=@first_lesson
  instructor :: the one with the same name as the learner :: instructor=@learner
  learner :: shes called what the instructors called :: learner=@instructor
  lessons :: {lessons}, beginning on exam day itself :: first_lesson=@test_date
  instructor :: whoever has the most patience, no favourite :: instructor=any
  lesson_time :: between jobs so literally all hours work :: lesson_time=any
  gearbox :: can do {gearbox:other} or the other, not bothered :: gearbox=any
  first_lesson :: start day is up to u, just keep it to {lesson_time} :: first_lesson=any
  instructor :: {instructor:other} was ok but ill take anybody, any time too :: instructor=any; lesson_time=any
  instructor :: {instructor:offer} has space. Shall I assign them? >> ye thatll do :: instructor=offer
  lessons :: Our block of {lessons:offer} is discounted. >> not committing to that
  lesson_time :: Could you do {lesson_time:offer}? >> {lesson_time} would be less of a rush
  first_lesson :: You could begin {first_lesson:offer}. >> eek ok! at {lesson_time} :: first_lesson=offer
  skills :: Should we cover {skills:offer}? >> defo need that :: skills=offer
  test_date :: Is your test {test_date:offer}? >> it was, they bumped it to {test_date}
  gearbox :: The free car is {gearbox:offer}. Alright? >> I have no quarrel with that. :: gearbox=offer
  instructor :: How about {instructor:offer}? >> thats my ex. absolutely not
  lessons :: my brother needed {lessons:other} and still failed
  instructor :: whats {instructor:other}s pass rate like
  gearbox :: is insurance dearer on {gearbox:other}
  test_date :: my friend has hers {test_date:other} shes bricking it
  lesson_time :: would traffic be bad at {lesson_time:other}
  theory_passed :: do i have to have it before starting
  learner :: prices first, then names
  skills :: does {instructor:old} have dual controls
  lessons :: a single taster :: lessons=1
  lessons :: one this week and one next, thats all :: lessons=2
  theory_passed :: full marks, thank u very much :: theory_passed=yes
  theory_passed :: missed it by a point :: theory_passed=no
  lesson_time :: update, just walked out of the theory and PASSED :: theory_passed=yes
  lessons :: turns out my theory expired so thats a no now :: theory_passed=no
  gearbox :: never want to touch a clutch :: gearbox=automatic
  gearbox :: i want to change gear myself :: gearbox=manual
  first_lesson :: cracked {skills:drop} with dad so no need for it
  test_date :: failed on {skills} last time, that should go on the list
  skills :: less {skills:drop}, like none, and more {skills}
  - :: forget the others, spend it all on {skills} :: skills=only
  lessons :: test centre cancelled on me, wipe that date :: test_date=clear
  gearbox :: unassign {instructor:old} while i read reviews :: instructor=clear
  - :: new job, so kill the start day and the time til i know my hours :: first_lesson=clear; lesson_time=clear
  skills :: how many im buying, take that out for now :: lessons=clear
  theory_passed :: Could the pupil's name and the gearbox be cleared? :: learner=clear; gearbox=clear
  instructor :: cross out {lesson_time:old} pls ill get back to u :: lesson_time=clear
  lesson_time :: straight after school, say {lesson_time}
  gearbox :: {gearbox}, oh and that test date is really {test_date}
