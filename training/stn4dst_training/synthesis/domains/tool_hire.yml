requests: ["need to rent some tools", "yall do equipment rentals?", "got a project and no gear", "I'd like to hire some equipment.", "tryna borrow a machine"]
slots:
  tools:
    type: list
    values: ["tile saw", "jackhammer", "pressure washer", "floor sander", "post hole auger", "cement mixer", "nail gun", "tiller", "generator", "extension ladder", "wood chipper", "shop vac"]
    names: ["tools", "equipment"]
    questions: ["Which tools do you need?", "What equipment are you after?"]
    mentions: ["renting the {}", "need the {}", "grab me the {}", "reserve the {}", "ill take the {}", "the {} for sure"]
  out_time:
    holds: time
    names: ["pickup time", "checkout time"]
    questions: ["What time will you pick up?", "When should it be ready at the counter?"]
    mentions: ["picking up at {}", "grabbing it {}", "ready by {}", "{} pickup", "out the door at {}", "ill come get it at {}"]
    references: ["the time i grab it", "when i pick up"]
  back_time:
    holds: time
    names: ["return time", "drop-off time"]
    questions: ["What time will you bring it back?", "And the return time?"]
    mentions: ["back by {}", "returning at {}", "{} dropoff", "ill turn it in at {}", "u get it back {}", "dropping off at {}"]
    references: ["the time i bring it back", "when i turn it in"]
  out_yard:
    holds: city
    names: ["pickup yard", "pickup branch"]
    questions: ["Which yard are you collecting from?", "Which branch for pickup?"]
    mentions: ["from the {} yard", "pickup in {}", "collecting in {}", "getting it at the {} store", "loading up in {}", "out of your {} branch"]
    references: ["where i got it", "the store i pick up from"]
  back_yard:
    holds: city
    names: ["return yard", "return branch"]
    questions: ["Which yard will you return it to?", "Where will you drop it off?"]
    mentions: ["return to {}", "dropping it in {}", "back to the {} yard", "leaving it at the {} store", "unloading in {}", "{} for the return"]
    references: ["where im returning it", "the store it goes back to"]
  days:
    type: float
    holds: count
    range: [1, 14]
    names: ["number of days", "rental length"]
    questions: ["For how many days?", "How many days will you keep it?"]
    mentions: ["for {} days", "{} day rental", "keeping it {} days", "{} days should do", "its a {} day job", "need it {} days"]
  power:
    type: categorical
    values: {"gas": ["gasoline", "gas powered", "fuel burning"], "corded": ["plug in", "wired", "wall powered"], "battery": ["cordless", "rechargeable", "lithium"]}
    names: ["power type", "power source"]
    questions: ["Gas, corded or battery?", "Which power type do you prefer?"]
    mentions: ["the {} kind", "{} version", "{} models only", "gotta be {}", "something {}", "{} if u got it"]
  waiver:
    type: bool
    names: ["damage waiver", "damage coverage"]
    questions: ["Add the damage waiver?", "Do you want damage coverage?"]
    agree: ["with the waiver", "insure it", "cover me for damage", "ill pay for the protection", "waiver on"]
    decline: ["no waiver", "ill risk it uninsured", "pass on the coverage", "not paying for insurance", "waiver off"]
turns: |
  tools :: youtube says i need the {tools} so here we are
  out_time :: can swing by {out_time} once i get the truck
  back_time :: oughta be wrapped up by {back_time} knock on wood
  out_yard :: {out_yard} is right by the jobsite
  back_yard :: ill be passing thru {back_yard} anyhow
  days :: knowing me? {days}
  power :: always had good luck w {power}
  out_time :: out {out_time} back {back_time}
  - :: youll have it again by {back_time} if i can get it at {out_time}, set that up
  out_time :: dunno but id be returning it {back_time}
  back_time :: didnt tell u pickup yet, thats {out_time}
  out_yard :: grab in {out_yard} dump in {back_yard}
  - :: I will return it to {back_yard} after collecting it in {out_yard}.
  back_yard :: for getting it lets say {out_yard}
  out_yard :: the dropoffs gonna be {back_yard}, that much i know
  tools :: {tools}, {power}, {days} days
  - :: {tools} n {tools}, {out_yard} pickup at {out_time}
  days :: {days} and insured :: waiver=yes
  back_yard :: {back_yard} {back_time}
  power :: {power} boss, and ill be there {out_time} to load up
  waiver :: jobs bigger than i thought, {days} days
  power :: aint gonna make {out_time:old}, pickup {out_time}
  back_time :: hold up switch the pickup store to {out_yard}
  days :: told ya {power:old} but {power} makes more sense
  tools :: return goes to {back_yard}, disregard {back_yard:old}
  power :: no {power:other} junk, {power}
  out_yard :: anywhere near {out_yard:other} is a traffic nightmare, do {out_yard}
  days :: {days:other} wont cut it, gonna need {days}
  tools :: already own the {tools:other}, its the {tools} im missing
  back_yard :: right where i picked it up :: back_yard=@out_yard
  back_time :: same hour i took it out :: back_time=@out_time
  out_yard :: that store im bringing it back to, use it for both :: out_yard=@back_yard
  days :: {days}, then it goes home to the yard it came from :: back_yard=@out_yard
  power :: long as it runs i dont care :: power=any
  out_yard :: ill drive to whichever has stock :: out_yard=any
  waiver :: pickup can be any ol time by the way :: out_time=any
  back_time :: No preference; I'm retired. :: back_time=any
  out_yard :: It's in stock in {out_yard:offer}. Pick up there? >> 10-4 :: out_yard=offer
  power :: We have a {power:offer} one on the shelf. Will that do? >> that wont work for me
  out_time :: We can have it ready at {out_time:offer}. >> any way u could do {out_time}? thats when i need it
  tools :: Most folks also take the {tools:offer}. Want it? >> might as well, make it {days} days then :: tools=offer
  days :: The best rate is for {days:offer} days. Go with that? >> cant argue w that :: days=offer
  back_time :: Can you return it by {back_time:offer}? >> doable, at the {back_yard} store tho :: back_time=offer
  back_yard :: Return it to {back_yard:offer}? >> thats way outta my way
  tools :: How about the {tools:offer}? >> overkill. the {tools} is plenty
  tools :: will the {tools:other} fit in a civic
  back_time :: whats the late fee if i roll in past {back_time:other}
  waiver :: whats it actually cover
  days :: neighbor kept his {days:other} days and never touched it lol
  out_yard :: used to work at ur {out_yard:other} location back in the day
  power :: not sure whats the difference
  - :: lemme call my contractor real quick
  days :: in and out in a day :: days=1
  days :: fri sat and sun :: days=3
  waiver :: i break everything i touch so :: waiver=yes
  waiver :: been doing this forever ill take my chances :: waiver=no
  out_time :: wife says get the damage coverage :: waiver=yes
  power :: no outlets out there and i cant have fumes :: power=battery
  power :: i wanna just run it off an extension cord :: power=corded
  - :: buddy lent me his {tools:drop} so cross that off
  days :: put the {tools:drop} back and gimme the {tools}
  back_yard :: shoot ill also be needing the {tools}
  - :: scaling back to the {tools} by itself :: tools=only
  waiver :: scrub the return time, no clue how long thisll take :: back_time=clear
  - :: empty my tool list im starting over :: tools=clear
