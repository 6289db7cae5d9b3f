requests: ["need to trade a shift", "can someone cover me", "I'd like to request a shift swap.", "cant work my shift", "schedule change pls"]
slots:
  employee:
    holds: person
    names: ["employee name", "requester"]
    questions: ["What's your name?", "Who is requesting the swap?"]
    mentions: ["im {}", "this is {}", "{} here", "request from {}", "my name is {}", "on behalf of {}"]
    references: ["the person asking", "whoever is requesting"]
  cover:
    holds: person
    names: ["person covering", "replacement"]
    questions: ["Who is covering for you?", "Who will take the shift?"]
    mentions: ["{} is covering", "trading with {}", "{} takes it", "swap with {}", "covered by {}", "giving it to {}"]
    references: ["the person covering", "whoever takes my shift"]
  manager:
    holds: person
    names: ["approver", "manager"]
    questions: ["Which manager should approve?", "Who signs off?"]
    mentions: ["{} approves", "my boss is {}", "run it by {}", "reporting to {}", "manager {}", "{} signs off"]
    references: ["my manager", "the person approving"]
  give_day:
    holds: date
    names: ["day I'm giving up", "original shift date"]
    questions: ["Which day are you giving up?", "What day do you need off?"]
    mentions: ["off {}", "giving up {}", "dropping {}", "need {} covered", "out {}", "handing over {}"]
    references: ["the day im giving up", "my original day"]
  take_day:
    holds: date
    names: ["day I'm picking up", "makeup date"]
    questions: ["Which day will you work instead?", "What day are you picking up?"]
    mentions: ["picking up {}", "ill work {}", "taking {}", "making it up {}", "in on {}", "{} in exchange"]
    references: ["the day im picking up", "my makeup day"]
  hours:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of hours", "shift length"]
    questions: ["How many hours?", "How long is the shift, in hours?"]
    mentions: ["{} hours", "{} hrs", "a {} hour shift", "{}h", "for {} hours", "{} hours long"]
  shift:
    type: categorical
    names: ["shift type", "time of day"]
    questions: ["Morning, evening or overnight?", "Which shift is it?"]
    mentions: ["{} shift", "on {}", "the {} slot", "{} crew", "its {}", "{} rotation"]
    values: {"morning": ["opening", "early", "first thing"], "evening": ["closing", "dinner", "swing"], "overnight": ["graveyard", "third", "all night"]}
  recurring:
    type: bool
    names: ["weekly repeat", "repeat option"]
    questions: ["Should this repeat every week?", "Is this a standing swap?"]
    agree: ["every week", "make it permanent", "repeat weekly", "ongoing swap", "from now on"]
    decline: ["just this once", "one time only", "dont repeat it", "not permanent", "only this week"]
  stations:
    type: list
    names: ["station list", "duties"]
    questions: ["Which stations need covering?", "What duties are on that shift?"]
    mentions: ["on {}", "working {}", "duties are {}", "assigned to {}", "handling {}", "{} duty"]
    values: ["register", "drive thru", "grill", "stockroom", "dishes", "front desk", "returns", "deli counter", "inventory", "curbside", "food prep"]
turns: |
  give_day :: my {give_day} for her {take_day}
  take_day :: the one i need off is {give_day}
  give_day :: ill work {take_day} if i can get {give_day} off
  give_day :: i can pick up {take_day} in return
  employee :: {employee}, and {cover} said hed cover
  cover :: {manager} is the one approving
  manager :: {cover} is filling in for {employee}
  employee :: {manager} is my supervisor and im {employee}
  cover :: Approval goes to {manager}; the shift goes to {cover}.
  - :: {cover} takes my {give_day} i take his {take_day}
  employee :: {employee} off {give_day} {shift} {hours} hrs
  give_day :: {give_day}, {shift}, {stations}
  - :: {employee} here, {hours}h {shift} w {cover} covering
  hours :: {hours} on {stations} and {stations}, one time, boss {manager} :: recurring=no
  cover :: {cover} {shift} {hours} hours weekly :: recurring=yes
  shift :: {shift} / off {give_day} / in {take_day}
  take_day :: {take_day} {hours}hrs {stations}
  - :: My name is {employee}, and {cover} has agreed to work my {shift} shift on {give_day}.
  manager :: {manager}. {shift}. {hours} hours. {stations}
  stations :: {stations} for {hours} hrs, trading w {cover}
  hours :: {cover:old} backed out, {cover} will do it
  shift :: read the schedule wrong i need {give_day} off
  recurring :: {hours} hrs**
  stations :: its {shift} btw i said {shift:old} by accident
  manager :: can my makeup day be {take_day} instead
  hours :: boss is on vacation so send it to {manager}
  recurring :: {take_day:old} -> {take_day}
  take_day :: payroll has me as {employee} so change my name to that
  stations :: whoops {manager} not {manager:old}
  cover :: they changed the length, {hours} hours now
  shift :: A correction: my replacement is {cover}.
  manager :: no wait, {shift}
  take_day :: got class {take_day:other} cant, {take_day} i can
  cover :: {cover:other} said no but {cover} said yes
  manager :: dont send it to {manager:other}. {manager}
  hours :: {hours}, it isnt the usual {hours:other}
  give_day :: im fine working {give_day:other}, its {give_day} i need off
  shift :: aint {shift:other} its {shift}
  take_day :: same day im giving up just different hours :: take_day=@give_day
  cover :: my manager is covering it herself :: cover=@manager
  manager :: the guy taking my shift is also the approver :: manager=@cover
  manager :: i approve my own, im the lead :: manager=@employee
  hours :: boss said hell work it so put him as the replacement :: cover=@manager
  cover :: literally anybody :: cover=any
  take_day :: im wide open, stick me wherever :: take_day=any
  manager :: {manager:other} or {manager:other}, whoever sees it first :: manager=any
  give_day :: {give_day}, and ill make it up any day :: take_day=any
  cover :: dont care who as long as {manager} approves :: cover=any
  shift :: Any of them would suit me. :: shift=any
  cover :: {cover:offer} is free. Ask them? >> ya shes cool :: cover=offer
  take_day :: We're short {take_day:offer}. Can you do it? >> thats my kids recital sorry
  take_day :: Could you work {take_day:offer}? >> no but {take_day} i could
  manager :: Send it to {manager:offer}? >> go for it, its {hours} hrs :: manager=offer
  hours :: I show {hours:offer} hours. Correct? >> should be {hours}
  cover :: What about {cover:offer}? >> {cover:offer} always no shows, pass
  shift :: Is that the {shift:offer} shift? >> mhm :: shift=offer
  give_day :: You mean your shift {give_day:offer}? >> That's the one, thank you. :: give_day=offer
  cover :: did {cover:other} quit or something
  hours :: would {hours:other} hrs put me in overtime
  manager :: {manager:other} was in such a mood today
  take_day :: whos on the schedule {take_day:other}
  employee :: shouldnt u know that already
  recurring :: can i undo it later if i do
  stations :: hope {cover:old} actually shows up
  hours :: just the last hour :: hours=1
  hours :: a couple :: hours=2
  recurring :: i have class that day all semester so yeah :: recurring=yes
  recurring :: its only for a dentist appt :: recurring=no
  stations :: we talked and wanna keep it this way every week :: recurring=yes
  shift :: the one where i unlock the store at sunrise :: shift=morning
  shift :: midnight til the sun comes up :: shift=overnight
  stations :: hes not trained on {stations:drop} so drop that
  recurring :: theyre short staffed so {stations} too
  - :: they moved me off {stations:drop} onto {stations}
  hours :: take {cover:old} off she hasnt answered :: cover=clear
  shift :: new schedule dropped, erase both days :: give_day=clear; take_day=clear
  recurring :: leave the approver blank, not sure whos in charge :: manager=clear
  - :: remove the hours and the shift type ill double check :: hours=clear; shift=clear
  recurring :: {cover} works {give_day} for me, {shift}, {hours} hrs
  manager :: never mind the weekly thing, once is enough :: recurring=no
