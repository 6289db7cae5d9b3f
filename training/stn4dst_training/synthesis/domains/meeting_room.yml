requests: ["need a room", "anywhere free for a meeting", "Please could I reserve a conference room?", "grab me a space for a catch up", "room booking"]
slots:
  day:
    holds: date
    names: ["day", "meeting date"]
    questions: ["Which day is the meeting?", "What date do you need the room?"]
    mentions: ["on {}", "meetings {}", "for {}", "happening {}", "diary says {}", "{} is the day"]
  start_time:
    holds: time
    names: ["start time", "start"]
    questions: ["What time does it start?", "From what time?"]
    mentions: ["from {}", "{} start", "kick off {}", "we begin at {}", "in there at {}", "opens {}"]
    references: ["when we kick off", "the time it begins"]
  end_time:
    holds: time
    names: ["end time", "finish"]
    questions: ["When will you finish?", "Until what time?"]
    mentions: ["till {}", "{} finish", "wrapping up {}", "out by {}", "done at {}", "runs to {}"]
    references: ["when we wrap up", "the time it ends"]
  organiser:
    holds: person
    names: ["organiser", "person booking"]
    questions: ["Who is organising it?", "Whose name goes on the booking?"]
    mentions: ["booked by {}", "{} is organising", "organiser {}", "{} set it up", "booking belongs to {}", "arranged by {}"]
    references: ["whoever booked it", "the person who set it up"]
  presenter:
    holds: person
    names: ["presenter", "speaker"]
    questions: ["Who is presenting?", "Who is the speaker?"]
    mentions: ["{} presenting", "talk by {}", "{} is doing the slides", "speaker is {}", "{} will be speaking", "were hearing from {}"]
    references: ["whos giving the talk", "the one doing the slides"]
  attendees:
    type: float
    holds: count
    range: [2, 30]
    names: ["number of attendees", "numbers"]
    questions: ["How many people are attending?", "How many seats?"]
    mentions: ["{} attending", "seats for {}", "{} heads", "expecting {}", "{} in the room", "big enough for {}"]
  layout:
    type: categorical
    names: ["layout", "seating plan"]
    questions: ["Which layout?", "Boardroom, theatre or horseshoe?"]
    mentions: ["{} layout", "set out {}", "chairs {}", "arranged as {}", "{} seating", "lay it out {}"]
    values: {"boardroom": ["one big table", "round the table", "conference style"], "theatre": ["in rows", "lecture style", "auditorium"], "horseshoe": ["u shape", "semicircle", "open u"]}
  equipment:
    type: list
    names: ["equipment", "kit"]
    questions: ["What equipment do you need?", "Any kit for the room?"]
    mentions: ["with {}", "needs {}", "set up {}", "{} in there", "kit wise {}", "have {} ready"]
    values: ["projector", "whiteboard", "flip chart", "hdmi cable", "speakerphone", "webcam", "clicker", "hearing loop", "lapel mic", "extension lead", "marker pens"]
  catering:
    type: bool
    names: ["catering", "refreshments"]
    questions: ["Do you want catering?", "Shall I order refreshments?"]
    agree: ["lay on some sarnies", "with catering", "tea and biccies too", "feed us", "order refreshments"]
    decline: ["no food", "uncatered", "skip refreshments", "well bring our own lunch", "no teas or coffees"]
turns: |
  day :: only day everyones in is {day}
  start_time :: invite went out for {start_time}
  end_time :: {end_time} assuming nobody waffles
  organiser :: blame {organiser}, its their booking
  presenter :: some consultant called {presenter}
  attendees :: {attendees} have accepted so go with that
  layout :: {layout} worked well before so again
  equipment :: cant do it without a {equipment}
  start_time :: {start_time}-{end_time}
  - :: hard stop at {end_time} so well get going {start_time}
  start_time :: must be finished {end_time} is the main thing
  end_time :: open ended, but people arrive for a {start_time} start
  organiser :: {presenter} speaks, {organiser} owns the booking
  presenter :: {presenter}, invited by the organiser {organiser}
  organiser :: the talk is being given by {presenter} if that helps
  day :: {day} {start_time} to {end_time}, {attendees} people
  - :: room for {attendees}, {layout}, {equipment}
  attendees :: {attendees} / {day} / no grub :: catering=no
  - :: I am booking as {organiser}, for {day}, commencing at {start_time}.
  equipment :: {equipment} + {equipment}, seats {layout}
  layout :: itll overrun, hold it to {end_time}
  catering :: clash in my diary, begin {start_time} instead of {start_time:old}
  equipment :: invite got forwarded, were now {attendees}
  end_time :: whole things been bumped to {day}
  attendees :: {presenter:old} pulled out and {presenter} is stepping in
  day :: transfer the booking into {organiser}'s name
  layout :: {layout:other} feels like school. {layout}
  start_time :: nobody will show at {start_time:other} so {start_time}
  equipment :: {equipment} yes, {equipment:other} no
  presenter :: not {presenter:other} thank christ
  presenter :: whoever booked it is doing the talking :: presenter=@organiser
  organiser :: file it under the speaker :: organiser=@presenter
  - :: were running late, start it when it was due to end :: start_time=@end_time
  layout :: organisers presenting it himself now fyi :: presenter=@organiser
  layout :: leave the chairs however, dont care :: layout=any
  start_time :: any gap youve got :: start_time=any
  attendees :: {attendees} and were flexible on the day :: day=any
  start_time :: There is a slot at {start_time:offer}. Shall I hold it? >> bagsy :: start_time=offer
  end_time :: Can you be out by {end_time:offer}? >> no chance, {end_time} earliest
  day :: The big room is free {day:offer}. Book it? >> half the team wfh then
  organiser :: Put it under {organiser:offer}? >> mhm, with {presenter} as speaker :: organiser=offer
  equipment :: That room can have a {equipment:offer}. Want it? >> may as well :: equipment=offer
  layout :: It is currently set {layout:offer}. Keep that? >> yep and {attendees} chairs :: layout=offer
  day :: whos nabbed the top floor {day:other}
  attendees :: we crammed {attendees:other} in once and nearly suffocated
  equipment :: has anyone fixed the {equipment:other} yet
  end_time :: do the cleaners still come round at {end_time:other}
  catering :: whose budget does that come out of
  attendees :: its a one to one :: attendees=2
  attendees :: me, the candidate and someone from hr :: attendees=3
  attendees :: just myself, need somewhere quiet :: attendees=1
  catering :: only way anyone will turn up :: catering=yes
  catering :: were going the pub after :: catering=no
  equipment :: finance vetoed the buffet so cancel it :: catering=no
  presenter :: it runs over lunch, better get platters in :: catering=yes
  layout :: everyone facing the front like a cinema :: layout=theatre
  layout :: tables on three sides with a gap at the end :: layout=horseshoe
  catering :: IT say well want a {equipment} as well
  - :: {equipment:drop} is surplus to requirements
  end_time :: sub the {equipment:drop} out for a {equipment}
  - :: strip the kit back to just a {equipment} :: equipment=only
  attendees :: shes bringing her own {equipment:drop}, remove ours
  layout :: speaker is tbc again so leave that field empty :: presenter=clear
  - :: zap the start and finish, ill poll people :: start_time=clear; end_time=clear
  catering :: Please discard the headcount for the moment. :: attendees=clear
