requests: ["got any pitches", "we fancy a bit of camping", "I'm enquiring about staying at your site.", "can i reserve a spot", "room on the field?"]
slots:
  arrival:
    holds: date
    names: ["arrival date", "arrival"]
    questions: ["When do you arrive?", "Which day will you pitch up?"]
    mentions: ["rocking up {}", "arrive {}", "getting there {}", "first night {}", "pitching {}", "coming down {}"]
    references: ["the day we turn up", "when we get there"]
  departure:
    holds: date
    names: ["departure date", "leaving day"]
    questions: ["When are you leaving?", "Which day do you head home?"]
    mentions: ["home {}", "packing up {}", "leave {}", "gone by {}", "staying till {}", "departing {}"]
    references: ["the day we pack up", "when we head home"]
  adults:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of adults", "adult count"]
    questions: ["How many adults?", "How many over-18s in the party?"]
    mentions: ["{} adults", "{} grown ups", "{} over 18", "adults {}", "{} of us are adults", "{} big people"]
    references: ["the grown ups", "however many adults i said"]
  children:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of children", "child count"]
    questions: ["How many children?", "And how many under-18s?"]
    mentions: ["{} kids", "{} little ones", "{} children in tow", "plus {} nippers", "kids {}", "{} bairns"]
    references: ["the kids", "however many children there are"]
  unit:
    type: categorical
    names: ["pitch type", "unit"]
    questions: ["Tent, caravan or motorhome?", "What will you be sleeping in?"]
    mentions: ["in a {}", "bringing the {}", "{} pitch", "weve got a {}", "space for a {}", "sleeping in our {}"]
    values: {"tent": ["bell tent", "pop up dome", "tipi"], "caravan": ["tourer", "towed tourer", "twin axle tourer"], "motorhome": ["camper", "campervan", "rv"]}
  electric:
    type: bool
    names: ["electric hook-up", "hook-up"]
    questions: ["Do you want an electric hook-up?", "Will you need power on the pitch?"]
    agree: ["with leccy", "need a hook up", "powered pitch", "mains would be good", "ehu please"]
    decline: ["no leccy", "non electric", "dont need power", "going off grid", "without hook up"]
  hire:
    type: list
    names: ["hire kit", "extras"]
    questions: ["Anything you would like to hire?", "Which extras shall I set aside?"]
    mentions: ["hire us {}", "wanna rent {}", "set aside {}", "can we borrow {}", "{} from the hire shed", "well need {}"]
    values: ["fire pit", "logs", "picnic bench", "windbreak", "camp chairs", "gas stove", "air bed", "lantern", "cool box", "levelling ramps", "gazebo"]
  surname:
    holds: last_name
    names: ["surname", "family name"]
    questions: ["What surname is the booking in?", "Family name, please?"]
    mentions: ["surname {}", "name of {}", "the {} family", "book it as {}", "we're the {} party", "last names {}"]
turns: |
  arrival :: straight after school {arrival}, traffic permitting
  departure :: well clear off {departure} once the canvas dries
  adults :: {adults} if u count grandad
  children :: {children} god help us
  unit :: borrowed me brothers {unit}
  surname :: {surname}, weve stopped with you before
  hire :: a {hire} wouldnt go amiss
  - :: in {arrival} out {departure}
  arrival :: need to be away {departure} so well come {arrival}
  departure :: havent decided, we land {arrival} anyway
  arrival :: the going home bit is {departure}
  adults :: {adults} plus {children} kids
  adults :: {children} sprogs, {adults} parents and such
  children :: well the grown ups number {adults}
  - :: There will be {children} children supervised by {adults} adults.
  adults :: kids wise its {children}, waiting to hear on the rest
  surname :: {surname}, {unit}, {adults} adults
  - :: {unit} w electric {arrival} till {departure} :: electric=yes
  unit :: {unit} n can u do us {hire} and {hire}
  arrival :: {arrival}. {adults} adults {children} kids. {surname}
  hire :: forecasts grim, well come {arrival} rather than {arrival:old}
  electric :: cousins tagging along so kids is {children} now
  surname :: sod it were stopping on till {departure}
  children :: {unit:old} has a leak, bringing the {unit}
  departure :: autocorrect got my name, {surname}
  unit :: adults has gone from {adults:old} to {adults}
  unit :: sold the {unit:other}, its a {unit} these days
  departure :: cant stay as late as {departure:other}. {departure}
  hire :: own {hire:other} already so just {hire}
  children :: one per adult :: children=@adults
  departure :: not stopping over, off the day we come :: departure=@arrival
  adults :: every kid brings a parent so equal numbers :: adults=@children
  arrival :: were retired love, any day :: arrival=any
  electric :: can take it or leave it :: electric=any
  surname :: {surname}, and were easy on when we leave :: departure=any
  arrival :: A riverside pitch comes free {arrival:offer}. Have it? >> ooh snap that up :: arrival=offer
  departure :: Could you vacate {departure:offer}? >> hardly worth the drive then
  adults :: {adults:offer} adults, as last summer? >> were {adults} this year
  hire :: Can I tempt you with {hire:offer}? >> twisted my arm. {hire} too :: hire=offer
  unit :: Still the {unit:offer}? >> aye, arriving {arrival} :: unit=offer
  hire :: Lots of guests take {hire:offer}. Add it? >> well manage without
  arrival :: does it get rowdy around {arrival:other}
  children :: family next to us last time had {children:other} and they screamed all night
  unit :: would a {unit:other} get down your lane, just curious
  hire :: what dyou charge for {hire:other}
  electric :: how many amps is it
  adults :: going solo :: adults=1
  adults :: My husband and I. :: adults=2
  children :: the twins :: children=2
  children :: just our lad :: children=1
  children :: two girls and a boy :: children=3
  electric :: she wont come without her hairdryer :: electric=yes
  electric :: got solar on the roof :: electric=no
  children :: ah well want plugging in to the mains btw :: electric=yes
  hire :: knock the hook up off its too dear :: electric=no
  unit :: poles pegs and guy ropes :: unit=tent
  unit :: we tow it behind the volvo :: unit=caravan
  surname :: found our {hire:drop} in the loft so cross that off
  - :: trade the {hire:drop} for {hire}
  electric :: pop {hire} on the hire list while i remember
  - :: all we want now is {hire}, none of the rest :: hire=only
  departure :: no {hire:drop} after all but we do still want {hire:old}
  unit :: leave the kids number empty til i hear from their dad :: children=clear
  - :: cancel all the hire stuff :: hire=clear
  adults :: forget i gave a leaving date :: departure=clear
