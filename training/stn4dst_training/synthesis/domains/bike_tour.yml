requests: ["id like to do a cycle tour", "any guided rides going", "Hello, I am interested in a bike tour.", "wanna see the sights on two wheels", "book me on a ride"]
slots:
  start_point:
    holds: place
    names: ["meeting point", "start point"]
    questions: ["Where should the guide meet you?", "Where would you like to set off from?"]
    mentions: ["meet at {}", "from {}", "rolling out from {}", "starting by {}", "{} is where we begin", "gather outside {}"]
    references: ["where we meet the guide", "the spot we start at"]
  end_point:
    holds: place
    names: ["finish point", "end of the route"]
    questions: ["Where should the ride end?", "Where do you want to finish up?"]
    mentions: ["finishing at {}", "to {}", "wind up at {}", "leave the bikes at {}", "{} for the finish", "last stop {}"]
    references: ["where the ride ends", "the place we leave the bikes"]
  start_time:
    holds: time
    names: ["start time", "set-off time"]
    questions: ["What time do you want to start?", "When shall we set off?"]
    mentions: ["set off {}", "{} start", "pedalling by {}", "begin at {}", "from {}", "kick off {}"]
    references: ["the time we set off", "when we start"]
  end_time:
    holds: time
    names: ["finish time", "time we get back"]
    questions: ["When do you need to be finished?", "What time should it end?"]
    mentions: ["done by {}", "until {}", "{} finish", "wrapping up {}", "off the bikes at {}", "over by {}"]
    references: ["the time we finish", "when it ends"]
  day:
    holds: date
    names: ["day", "tour date"]
    questions: ["Which day would you like to ride?", "What date is the tour for?"]
    mentions: ["riding {}", "for {}", "{} is our free day", "tour on {}", "go {}", "date is {}"]
  riders:
    type: float
    holds: count
    range: [1, 14]
    names: ["number of riders", "group size"]
    questions: ["How many riders?", "How big is your group?"]
    mentions: ["{} riders", "{} cyclists", "group of {}", "{} of us pedalling", "{} people", "places for {}"]
  level:
    type: categorical
    names: ["difficulty", "level"]
    questions: ["Easy, moderate or hard?", "How tough should the route be?"]
    mentions: ["{} route", "keep it {}", "something {}", "{} level", "the {} ride", "we're after {}"]
    values: {"easy": ["gentle", "flat", "beginner", "leisurely"], "moderate": ["medium", "middling", "intermediate"], "hard": ["tough", "challenging", "advanced", "brutal"]}
  electric:
    type: bool
    names: ["e-bike option", "electric assist"]
    questions: ["Would you like e-bikes?", "Do you want electric assist?"]
    agree: ["on ebikes", "electric ones pls", "give us the battery bikes", "we want motors", "with pedal assist"]
    decline: ["no ebikes", "ordinary pushbikes", "leg power only", "nothing electric", "dont need the assist"]
  gear:
    type: list
    names: ["gear", "accessories"]
    questions: ["What gear do you need to borrow?", "Any accessories?"]
    mentions: ["lend us {}", "need to borrow {}", "plus {}", "kit us out with {}", "{} on loan", "bring along {}"]
    values: ["helmets", "panniers", "gloves", "rain capes", "water bottles", "phone mount", "gel saddle", "child trailer", "lights", "basket", "hi vis vests", "bike lock"]
turns: |
  day :: forecast looks dry {day} so then
  start_point :: {start_point} > {end_point}
  end_point :: id like to land at {end_point} after leaving {start_point}
  start_point :: lunch is booked at {end_point} so thats the finish
  end_point :: have the guide meet us at {start_point} first of all
  start_time :: between {start_time} and {end_time}
  end_time :: {end_time}, assuming we get going at {start_time}
  start_time :: main thing is we're finished by {end_time}
  end_time :: havent thought. the start should be {start_time} tho
  - :: back for {end_time}, away at {start_time}
  riders :: {riders} {level} {day}
  day :: {day} {start_time}-{end_time} x{riders}
  - :: {riders} riders, from {start_point}, {day}, starting {start_time}
  level :: {level} on ebikes from {start_point} at {start_time} :: electric=yes
  start_point :: {start_point} {day} with {gear}
  gear :: {gear}, {gear}. {riders} ppl. til {end_time}
  - :: Please book {riders} places for {day}, {level}, ending at {end_point}.
  start_time :: {start_time} / {day} / {level}
  end_point :: {end_point} by {end_time}, {riders} of us
  gear :: big night before, start us at {start_time} rather
  level :: {riders} riders even. cant count
  electric :: storms due {day:old}, shift to {day}
  riders :: we changed hotels so meet at {start_point} now
  day :: {level}!! not {level:old}, pressed the wrong thing
  start_point :: our trains been retimed, the finish needs to be {end_time}
  end_time :: {end_point:old} is shut for works so end at {end_point}
  end_point :: oops {day}
  start_time :: I gave you {riders:old} earlier; the true figure is {riders}.
  level :: that {start_time:old} start, can it become {start_time}
  day :: {day} works, {day:other} doesnt
  level :: {level:other} isnt us at all, {level} is
  start_time :: no way am i up for {start_time:other}. {start_time} i can face
  start_point :: avoid {start_point:other} its rammed, use {start_point}
  riders :: wont be {riders:other} like i emailed, itll be {riders}
  end_point :: circular pls, finish where we met :: end_point=@start_point
  start_point :: begin at the place we're leaving the bikes :: start_point=@end_point
  start_time :: the time i put for finishing, use that to start :: start_time=@end_time
  riders :: {riders}, and bring us back to the meeting spot :: end_point=@start_point
  - :: have it set off from wherever it ends :: start_point=@end_point
  end_time :: got nothing on after, end whenever :: end_time=any
  level :: hills or no hills, all the same to us :: level=any
  day :: here all month, {day:other} or any other, doesnt matter :: day=any
  end_point :: guide can choose the finish but start at {start_point} :: end_point=any
  start_time :: open on the start time and on the day :: start_time=any; day=any
  start_time :: A group leaves at {start_time:offer}. Join it? >> count us in :: start_time=offer
  day :: We have a guide free {day:offer}. >> flown home by then im afraid
  level :: I'd recommend {level:offer}. >> u dont know my lot. {level}
  start_point :: Can you get to {start_point:offer}? >> easily, see u there at {start_time} :: start_point=offer
  end_time :: It would end at {end_time:offer}. Is that fine? >> could u make that {end_time}
  gear :: Need {gear:offer}? >> got our own thx
  end_point :: We usually finish at {end_point:offer}. >> no objections here :: end_point=offer
  riders :: Shall I put {riders:offer} riders? >> spot on, normal bikes not electric :: riders=offer; electric=no
  level :: how many miles is the {level:other} one
  start_point :: are there toilets at {start_point:other}
  day :: my mates doing some other firms ride {day:other}, the traitor
  riders :: is there a discount at {riders:other} people
  electric :: how long do the batteries last
  gear :: are the {gear:other} cleaned between uses
  end_time :: pass, ask me later
  end_point :: so {start_time:old} is when we meet, got it
  riders :: me n my dad :: riders=2
  riders :: nobody else would come so its only moi :: riders=1
  riders :: us two and our daughter :: riders=3
  electric :: with my knees? obviously :: electric=yes
  electric :: thats cheating :: electric=no
  day :: just saw the hills, we'll have the electric ones after all :: electric=yes
  gear :: ebikes cost too much, put us back on regular :: electric=no
  level :: havent been on a bike since school :: level=easy
  level :: we race at weekends, make us suffer :: level=hard
  start_time :: found ours in the garage so no {gear:drop}
  riders :: wife says we'll want {gear} as well
  gear :: {gear} in, {gear:drop} out
  - :: keep {gear:old}, its {gear:drop} we dont want
  level :: empty the start and finish times, plans are all over the place :: start_time=clear; end_time=clear
  gear :: {day:old} is off and i havent got another yet :: day=clear
  - :: get rid of the meeting place, we dont know where we're staying :: start_point=clear
  electric :: people keep dropping out, unset the group size :: riders=clear
  day :: I withdraw the finish point and the difficulty. :: end_point=clear; level=clear
  riders :: pretend i never said {end_time:old} :: end_time=clear
  gear :: two of them swapped shifts, so the day becomes {day}
