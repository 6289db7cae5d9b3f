requests: ["need to book some time off", "how do i put hols in", "I wish to submit a leave request.", "im gonna be away from work", "leave form pls"]
slots:
  first_day:
    holds: date
    names: ["first day off", "start date"]
    questions: ["When does your leave start?", "What is your first day away?"]
    mentions: ["off from {}", "starting {}", "first day away is {}", "leave begins {}", "{} onwards", "out as of {}"]
    references: ["the day my leave starts", "when i first go off"]
  last_day:
    holds: date
    names: ["last day off", "end date"]
    questions: ["And your last day of leave?", "When does it end?"]
    mentions: ["until {}", "thru to {}", "ending {}", "last day off is {}", "up to and including {}", "til {}"]
    references: ["the day it finishes", "my final day away"]
  approver:
    holds: person
    names: ["approver", "line manager"]
    questions: ["Who approves your leave?", "Who is your line manager?"]
    mentions: ["{} signs it off", "i report to {}", "my boss is {}", "send it to {} for approval", "{} to approve", "managers {}"]
    references: ["my boss", "whoever signs it off"]
  cover:
    holds: person
    names: ["cover", "stand-in"]
    questions: ["Who is covering for you?", "Who will look after your work?"]
    mentions: ["{} is covering", "handing over to {}", "{} will stand in", "cover is {}", "{} has my inbox", "{} holding the fort"]
    references: ["the person covering me", "whoever im handing over to"]
  leave_type:
    type: categorical
    names: ["leave type", "kind of leave"]
    questions: ["What type of leave is it?", "Annual, unpaid, parental or study leave?"]
    mentions: ["log it as {}", "its {}", "taking it as {}", "comes under {}", "mark it {}", "this is {}"]
    values: {"annual": ["holiday", "hols", "vacation"], "unpaid": ["no pay", "without pay", "zero pay leave"], "parental": ["maternity", "paternity", "baby leave"], "study": ["revision time", "exam leave", "coursework time"]}
  hours:
    type: float
    holds: number
    range: [4, 160]
    names: ["number of hours", "hours total"]
    questions: ["How many working hours is that?", "How many hours should I record?"]
    mentions: ["{} hours", "comes to {} hrs", "{} hrs in total", "using {} hours", "record {} hours", "thats {} working hours"]
  auto_reply:
    type: bool
    names: ["out of office", "auto reply"]
    questions: ["Shall I turn on your out of office?", "Do you want an automatic email reply?"]
    agree: ["stick my out of office on", "auto reply on", "set the ooo", "bounce my emails with an away message", "switch on the away reply"]
    decline: ["no auto reply", "leave the ooo off", "dont set an out of office", "skip the away message", "auto reply not needed"]
  staff_id:
    holds: code
    names: ["staff number", "employee ID"]
    questions: ["What is your staff number?", "Your employee ID, please?"]
    mentions: ["staff no {}", "my id is {}", "payroll number {}", "employee {}", "badge says {}", "{} is my staff id"]
turns: |
  first_day :: we fly {first_day} so thats day one
  last_day :: sadly it all ends {last_day}
  approver :: {approver} since the reshuffle
  cover :: ive bribed {cover} with biscuits
  hours :: works out at {hours} by my maths
  staff_id :: back of me lanyard says {staff_id}
  leave_type :: HR told me to put {leave_type}
  first_day :: I should like it to commence {first_day}, if that is convenient.
  - :: off {first_day} - {last_day}
  first_day :: til {last_day}, beginning {first_day}
  first_day :: all i know is it has to finish {last_day}
  last_day :: it kicks off {first_day}, end is tbc
  - :: away between {first_day} and {last_day} inclusive
  approver :: {cover} does my work and {approver} does the signing
  cover :: {cover}, already cleared with my manager {approver}
  cover :: no one yet. approval goes to {approver} tho
  approver :: {cover} is filling in for me if thats what u mean
  staff_id :: {staff_id} / {leave_type} / {hours} hrs
  - :: {leave_type} from {first_day}, {cover} covering, ooo on :: auto_reply=yes
  leave_type :: {leave_type}, {first_day} to {last_day}
  hours :: {hours}, for {approver} to ok
  - :: Employee {staff_id} requesting {hours} hours of {leave_type}.
  approver :: can i extend to {last_day}
  hours :: flights got moved so i start {first_day} now
  auto_reply :: {cover:old} is off too apparently. {cover} will do it
  leave_type :: typo in my id, should read {staff_id}
  cover :: forgot to knock lunches off, {hours} hours not {hours:old}
  staff_id :: {approver:old} has left, route it to {approver}
  leave_type :: it isnt {leave_type:other} its {leave_type}
  cover :: anyone but {cover:other}. put {cover}
  first_day :: im still in {first_day:other}, off from {first_day}
  approver :: it wont be {approver:other} thats all i know
  last_day :: only the one day :: last_day=@first_day
  cover :: my manager's doing it herself :: cover=@approver
  approver :: the person standing in for me is also my boss :: approver=@cover
  first_day :: starts the day it ends, its a one dayer :: first_day=@last_day
  hours :: cut it short so it finishes the day it begins :: last_day=@first_day
  cover :: literally anybody on the team :: cover=any
  first_day :: just burning days, whenever suits the rota :: first_day=any
  hours :: {hours}. doesnt matter which manager oks it :: approver=any
  approver :: I have {approver:offer} as your manager. Correct? >> for my sins :: approver=offer
  cover :: {cover:offer} is in that week. Put them down? >> lol absolutely not
  hours :: I make that {hours:offer} hours. Agreed? >> im part time so its {hours}
  first_day :: The team has room from {first_day:offer}. Start then? >> deal, running to {last_day} :: first_day=offer
  last_day :: Could you finish {last_day:offer}? >> That would be acceptable. :: last_day=offer
  leave_type :: Shall I record it as {leave_type:offer}? >> what difference does it make
  first_day :: is anyone else off {first_day:other}
  hours :: did my {hours:other} hours from last year carry over
  cover :: {cover:other} covered at easter and lost all my files
  leave_type :: whats the policy on {leave_type:other}
  staff_id :: no clue, badge is in the car
  approver :: does {approver:old} see the reason i give
  auto_reply :: god yes i dont want pestering :: auto_reply=yes
  auto_reply :: im on the forklifts i havent got email :: auto_reply=no
  auto_reply :: ill sort that myself :: auto_reply=no
  cover :: oh and let people who email know im away :: auto_reply=yes
  last_day :: {last_day}. turn that away message back off btw :: auto_reply=no
  leave_type :: two weeks on a sunlounger out of my allowance :: leave_type=annual
  leave_type :: wifes about to give birth :: leave_type=parental
  leave_type :: got my accountancy finals to cram for :: leave_type=study
  leave_type :: none left so just dock my wages :: leave_type=unpaid
  auto_reply :: blank out the cover, i havent actually asked him :: cover=clear
  - :: unset both dates the trips up in the air :: first_day=clear; last_day=clear
  approver :: Disregard the hours figure, I need to recalculate. :: hours=clear
  staff_id :: rub out the end date for now :: last_day=clear
