requests: ["need a train pass", "hey can i get one of those commuter passes", "I would like to buy a rail pass, please.", "sick of buying singles, hook me up", "rail pass pls"]
slots:
  home_station:
    holds: city
    names: ["home station", "starting station", "origin"]
    questions: ["Where do you board?", "Which station does your trip start from?"]
    mentions: ["out of {}", "i get on at {}", "from {}", "boarding in {}", "leaving {}", "{} is my home station"]
    references: ["where i get on", "the station i start from"]
  end_station:
    holds: city
    names: ["destination", "end station", "last stop"]
    questions: ["Where are you riding to?", "And which station do you get off at?"]
    mentions: ["to {}", "getting off at {}", "into {}", "headed for {}", "{} is my last stop", "ending up in {}"]
    references: ["where i get off", "the town im riding to"]
  first_day:
    holds: date
    names: ["start date", "first day"]
    questions: ["When should the pass start?", "What's your first day of travel?"]
    mentions: ["starting {}", "valid from {}", "first ride is {}", "kicking in {}", "activate it {}", "{} as day one"]
    references: ["the day it kicks in", "my first travel day"]
  last_day:
    holds: date
    names: ["end date", "last day", "expiry date"]
    questions: ["When should it run out?", "Until what date do you need it?"]
    mentions: ["good thru {}", "until {}", "expiring {}", "last ride is {}", "ending {}", "til {}"]
    references: ["the day it runs out", "my final travel day"]
  riders:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of riders", "headcount"]
    questions: ["How many people is the pass for?", "How many riders?"]
    mentions: ["{} riders", "{} of us", "for {} people", "covering {} passengers", "party of {}", "{} traveling"]
  cabin:
    type: categorical
    values: {"coach": ["economy", "standard", "regular", "second class"], "business": ["biz", "business class", "the middle tier"], "first": ["first class", "1st class", "top tier"]}
    names: ["class", "cabin"]
    questions: ["Coach, business or first?", "Which class would you like?"]
    mentions: ["riding {}", "seats in {}", "{} seating", "put me in {}", "{} fare", "ill sit in {}"]
  bike:
    type: bool
    names: ["bike permit", "bike add-on"]
    questions: ["Will you be bringing a bike?", "Add a bike permit?"]
    agree: ["bringing my bike", "with a bike permit", "my bicycle comes too", "ill need the bike rack", "tack on the bike thing"]
    decline: ["no bike", "skip the bike permit", "bicycle stays home", "wont need a bike rack", "im not hauling a bike"]
  perks:
    type: list
    values: ["lounge access", "wifi", "station parking", "bus transfers", "seat reservations", "checked bags", "meal vouchers", "a locker", "priority boarding", "ferry link", "delay cover"]
    names: ["perks", "add-ons"]
    questions: ["Any perks on the pass?", "Which add-ons would you like?"]
    mentions: ["with {}", "throw in {}", "{} as an add-on", "i want {} on it", "including {}", "plus {}"]
turns: |
  home_station :: just moved so its {home_station} now lol
  end_station :: {end_station}, thats where the office is unfortunately
  first_day :: new job begins {first_day} so then i guess
  last_day :: My contract wraps up {last_day}, so that should do it.
  riders :: lemme count... {riders} if my cousin doesnt flake
  cabin :: eh {cabin} has always treated me fine
  perks :: ooh {perks} would be clutch
  - :: {home_station} to {end_station}
  - :: gotta get to {end_station} every morning from {home_station}
  home_station :: well im going TO {end_station}
  end_station :: i live in {home_station} and work in {end_station}
  first_day :: {first_day} thru {last_day}
  first_day :: not sure yet but it has to last til {last_day}
  last_day :: have it die {last_day} and go live {first_day}
  end_station :: first off, i board at {home_station}
  - :: {home_station} - {end_station}, {riders} ppl, {cabin}
  first_day :: {first_day}, {riders} riders, {perks} too
  cabin :: {cabin} w {perks} and {perks}, no bicycles :: bike=no
  - :: Could I have a {cabin} pass into {end_station} beginning {first_day}?
  riders :: {riders}. {cabin}. expires {last_day}
  cabin :: wait i said {home_station:old} but i actually catch it in {home_station}
  riders :: oops the start should be {first_day}
  bike :: back up, they transferred me so destination is {end_station} now
  perks :: stretch it out to {last_day} instead of {last_day:old}
  last_day :: btw were {riders} now not {riders:old}
  home_station :: {home_station:other} is closed for repairs so {home_station}
  cabin :: def not {cabin:other}. {cabin}
  first_day :: not {first_day:other}, im wfh. {first_day}
  end_station :: i dont go all the way to {end_station:other}, i hop off in {end_station}
  last_day :: its a one day thing, ends the day it starts :: last_day=@first_day
  end_station :: its the scenic loop so right back where i got on :: end_station=@home_station
  first_day :: only riding on that expiry date i gave u so start it then :: first_day=@last_day
  cabin :: a seats a seat man :: cabin=any
  first_day :: whenever u can activate it, im easy :: first_day=any
  perks :: oh and idc what class anymore :: cabin=any
  home_station :: i drive so any station works :: home_station=any
  riders :: {riders}, and the expiry makes no difference to me :: last_day=any
  home_station :: Your nearest station looks to be {home_station:offer}. Use that? >> yup thats the one :: home_station=offer
  cabin :: There's a sale on {cabin:offer} this week. Interested? >> say less :: cabin=offer
  first_day :: I can start it {first_day:offer}. OK? >> too soon
  last_day :: Shall I end it {last_day:offer}? >> nah push it to {last_day}
  end_station :: Last time you rode to {end_station:offer}. Same again? >> ya but from {home_station} this time :: end_station=offer
  perks :: Commuters love {perks:offer}. Add it? >> sounds like a ripoff tbh
  first_day :: Does {first_day:offer} work as a start? >> It does, and please make it for {riders} people. :: first_day=offer
  cabin :: Want to try {cabin:offer}? >> id rather {cabin}
  end_station :: does the express even stop in {end_station:other}
  cabin :: my boss rides {cabin:other} and never shuts up about it
  riders :: do babies count
  bike :: how much is the permit
  last_day :: gotta ask hr, brb
  - :: got stranded in {home_station:other} for hours once, good times
  perks :: is {home_station:old} what i gave u for boarding?
  riders :: me myself and i :: riders=1
  riders :: my husband and i commute together :: riders=2
  bike :: i pedal the last mile so yeah :: bike=yes
  bike :: dont even own one :: bike=no
  last_day :: {last_day}. also my bike got stolen so kill that permit :: bike=no
  cabin :: cheapest seats u got :: cabin=coach
  cabin :: fanciest car on the train, companys paying :: cabin=first
  - :: trade {perks:drop} for {perks}
  bike :: never gonna use {perks:drop}, take it off
  perks :: just {perks}, ditch all the others :: perks=only
  cabin :: blank out the end date til i hear back :: last_day=clear
  - :: wipe the add-ons, too pricey :: perks=clear
  first_day :: forget the destination i gave, office might move :: end_station=clear
