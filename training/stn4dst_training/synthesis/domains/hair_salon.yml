requests: ["my hair is a disaster help", "can i get an appt", "I'd like to schedule a salon visit.", "need my hair done", "yall taking new clients?"]
slots:
  cutter:
    holds: first_name
    names: ["stylist", "person cutting"]
    questions: ["Who would you like for the cut?", "Which stylist should cut your hair?"]
    mentions: ["cut by {}", "{} on scissors", "{} for the cut", "have {} cut it", "my stylist is {}", "trim with {}"]
    references: ["whoever is cutting it", "the one doing my cut"]
  colorist:
    holds: first_name
    names: ["colorist", "color person"]
    questions: ["Who should do your color?", "Do you have a colorist in mind?"]
    mentions: ["color by {}", "{} for the dye job", "{} as colorist", "let {} color it", "{} does my color", "dye with {}"]
    references: ["whoever dyes it", "the one doing my color"]
  current_shade:
    type: categorical
    values: {"blonde": ["blond", "golden", "platinum"], "brown": ["brunette", "chestnut", "chocolate"], "red": ["ginger", "copper", "auburn"], "black": ["jet black", "raven", "inky black"], "gray": ["silver", "grey", "salt and pepper"]}
    names: ["current shade", "color I have now"]
    questions: ["What color is your hair now?", "What shade are we starting from?"]
    mentions: ["im {} right now", "currently {}", "starting from {}", "its {} atm", "been {} for years", "walking in {}"]
    references: ["what i have now", "the color it already is"]
  target_shade:
    type: categorical
    values: {"blonde": ["blond", "golden", "platinum"], "brown": ["brunette", "chestnut", "chocolate"], "red": ["ginger", "copper", "auburn"], "black": ["jet black", "raven", "inky black"], "gray": ["silver", "grey", "salt and pepper"]}
    names: ["new shade", "goal color"]
    questions: ["What color do you want to end up with?", "Which shade are we going for?"]
    mentions: ["wanna go {}", "dye it {}", "goal is {}", "turn me {}", "walking out {}", "switching to {}"]
    references: ["the color im going for", "what i want it dyed"]
  day:
    holds: date
    names: ["day", "appointment date"]
    questions: ["What day suits you?", "When would you like to come in?"]
    mentions: ["coming in {}", "appt for {}", "im free {}", "{} if u have openings", "pencil me in {}", "can do {}"]
  time:
    holds: time
    names: ["time", "appointment time"]
    questions: ["What time?", "What time can you be here?"]
    mentions: ["at {}", "around {}", "the {} slot", "{} start", "in the chair by {}", "{} ish"]
  inches:
    type: float
    holds: count
    range: [1, 12]
    names: ["inches off", "amount to cut"]
    questions: ["How many inches are we taking off?", "How much length should go, in inches?"]
    mentions: ["{} inches off", "chop {} inches", "lose about {} inches", "{} in shorter", "take off {} inches", "minus {} inches"]
  blowout:
    type: bool
    names: ["blowout", "blow dry"]
    questions: ["Would you like a blowout after?", "Finish with a blow dry?"]
    agree: ["blowout after", "blow dry it too", "gimme the blowout", "dont send me out wet", "finish w a blow dry"]
    decline: ["no blowout", "ill air dry", "skip the dryer", "fine leaving it wet", "dont need it blown out"]
  treatments:
    type: list
    values: ["keratin", "a gloss", "deep conditioning", "scalp massage", "toner", "olaplex", "a brow wax", "hot oil", "a protein mask", "clarifying wash", "lash tint"]
    names: ["treatments", "extras"]
    questions: ["Any treatments today?", "Which treatments should I book?"]
    mentions: ["{} too", "treat me to {}", "along with {}", "also {}", "i could use {}", "book {} as well"]
turns: |
  cutter :: omg {cutter} pls, she saved my bangs last yr
  colorist :: my roommate swears by {colorist} so lets try that
  current_shade :: kind of a sad faded {current_shade} haha
  target_shade :: just got dumped so were going {target_shade}
  day :: i have a sitter {day} thank god
  time :: If it isn't too much trouble, {time} would be lovely.
  inches :: deep breath... {inches}
  - :: {cutter} cuts, {colorist} colors
  cutter :: for dye i want {colorist} and for the haircut {cutter}
  cutter :: still deciding but color has to be {colorist}
  colorist :: b4 i forget put {cutter} down for the trim
  current_shade :: {current_shade} but i wanna be {target_shade}
  current_shade :: the dream is to end up {target_shade}
  - :: can u get me to {target_shade} from {current_shade} in one sitting? book it
  target_shade :: so rn its {current_shade} if that helps
  day :: {day} {time}, cut w {cutter}
  - :: {inches} inches gone, {treatments}, {day}
  time :: {time} and ill do {treatments} + {treatments}
  target_shade :: {target_shade}, by {colorist}, blown out after :: blowout=yes
  inches :: like {inches}? could come {day} at {time}
  blowout :: ugh meeting just popped up, {time} instead
  treatments :: chickening out on {inches:old} inches, only do {inches}
  day :: i mixed up names, the one who cuts mine is {cutter} not {cutter:old}
  time :: been on pinterest and now i want it {target_shade} sorry
  colorist :: can we scoot {day:old} over to {day}
  cutter :: never {cutter:other} again lmao. {cutter}
  target_shade :: {target_shade}, {target_shade:other} washes me out
  time :: {time:other} is school pickup so no, {time}
  treatments :: {treatments} yes, {treatments:other} no
  colorist :: let the person cutting it do both :: colorist=@cutter
  cutter :: my color girl can cut it too :: cutter=@colorist
  target_shade :: keep the shade i already got, just freshen it :: target_shade=@current_shade
  cutter :: anybody w scissors :: cutter=any
  target_shade :: surprise me!! :: target_shade=any
  day :: {day}, im open all day so u pick the hour :: time=any
  inches :: btw not picky abt who does the dye :: colorist=any
  time :: We had a cancellation at {time:offer}. Want it? >> omg yes grab it :: time=offer
  colorist :: {colorist:offer} is free for color. Shall I book them? >> mm heard bad things
  day :: How about {day:offer}? >> thats after the wedding, i need {day}
  cutter :: {cutter:offer} could do your cut. OK? >> perf, tell em {inches} inches :: cutter=offer
  treatments :: I'd recommend {treatments:offer}. Add it? >> twist my arm, ok :: treatments=offer
  target_shade :: Would you consider going {target_shade:offer}? >> my mom would kill me, no
  day :: There's a chair open {day:offer}. >> {day:offer} is great, {time} pls :: day=offer
  inches :: I'd take off {inches:offer} inches. Agreed? >> yikes try {inches}
  colorist :: is {colorist:other} still on maternity leave
  target_shade :: i went {target_shade:other} in college and cried for a week
  treatments :: whats {treatments:other} even do
  time :: How long does the whole appointment usually take?
  blowout :: that cost extra?
  inches :: last place hacked off {inches:other} without asking smh
  day :: dont have my schedule yet
  inches :: an inch, tops :: inches=1
  inches :: just a couple :: inches=2
  blowout :: got a date right after so obviously :: blowout=yes
  blowout :: going straight to the gym, itd be a waste :: blowout=no
  time :: {time}, and no time for the blow dry after all :: blowout=no
  day :: ooh wait i do want it blown out :: blowout=yes
  target_shade :: like a fire truck :: target_shade=red
  current_shade :: dark as coal :: current_shade=black
  treatments :: {treatments} in place of {treatments:drop}
  - :: cant afford {treatments:drop} this month
  blowout :: sure, and {treatments} while im there :: blowout=yes
  - :: all i really need treatment wise is {treatments}, nix the rest :: treatments=only
  treatments :: unpick the colorist for now i wanna read reviews :: colorist=clear
  - :: erase the time, ill text when i know :: time=clear
