requests: ["want to go skiing", "sort me a ski holiday", "I am planning a trip to the slopes.", "any snow deals", "thinking of a week on the piste"]
slots:
  home_city:
    holds: city
    names: ["departure city", "home airport"]
    questions: ["Where are you flying from?", "Which city will you depart from?"]
    mentions: ["flying from {}", "out of {}", "we're based in {}", "departing {}", "{} is our local airport", "take off from {}"]
    references: ["where we fly from", "the city we live in"]
  resort_town:
    holds: city
    names: ["resort", "ski town"]
    questions: ["Where do you want to ski?", "Which town are you heading to?"]
    mentions: ["skiing near {}", "to {}", "staying in {}", "the slopes at {}", "{} for the resort", "into {}"]
    references: ["where we're skiing", "the town we stay in"]
  start_date:
    holds: date
    names: ["travel date", "start date"]
    questions: ["When do you want to go?", "What date does the trip start?"]
    mentions: ["going {}", "starting {}", "fly {}", "from {}", "off on {}", "{} departure"]
  adults:
    type: float
    holds: count
    range: [1, 10]
    names: ["number of adults", "adult total"]
    questions: ["How many adults are going?", "Number of adults?"]
    mentions: ["{} adults", "{} grownups", "{} full price", "{} adult places", "adults x{}", "{} of us over 18"]
    references: ["the adult number", "how many grownups are going"]
  children:
    type: float
    holds: count
    range: [1, 7]
    names: ["number of children", "kid count"]
    questions: ["How many children?", "And how many kids are coming?"]
    mentions: ["{} kids", "{} children", "{} little ones", "{} juniors", "{} under 16", "taking {} youngsters"]
    references: ["the number of kids", "how many children are coming"]
  passes:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of lift passes", "pass count"]
    questions: ["How many lift passes?", "How many passes shall I order?"]
    mentions: ["{} lift passes", "{} passes", "lift tickets for {}", "{} ski passes", "passes x{}", "order {} lift cards"]
    references: ["the number of passes", "how many lift tickets we have"]
  lodging:
    type: categorical
    names: ["accommodation", "lodging"]
    questions: ["Chalet, hotel, apartment or hostel?", "What kind of accommodation?"]
    mentions: ["{} to stay in", "sleep in the {}", "{} accommodation", "the {} option", "{} for digs", "find us the {}"]
    values: {"chalet": ["lodge", "log cabin", "wooden house"], "hotel": ["inn", "hotel room", "four star"], "apartment": ["flat", "condo", "studio"], "hostel": ["dorm", "bunkhouse", "backpackers"]}
  lessons:
    type: bool
    names: ["ski school", "tuition"]
    questions: ["Do you want lessons?", "Shall I book ski school?"]
    agree: ["with lessons", "we need an instructor", "ski school too", "book some tuition", "someone to teach us pls"]
    decline: ["no lessons", "skip ski school", "dont need teaching", "without an instructor", "we'll pass on tuition"]
  rentals:
    type: list
    names: ["rental kit", "hire equipment"]
    questions: ["What do you need to rent?", "Any equipment hire?"]
    mentions: ["hiring {}", "rent {}", "{} from the hire shop", "we havent got {} so add that", "reserve {}", "{} on rental"]
    values: ["skis", "boots", "poles", "snowboard", "helmet", "goggles", "salopettes", "sledge", "snowshoes", "back protector", "avalanche beacon", "ski jacket"]
turns: |
  resort_town :: everyone raves about {resort_town}, lets try it
  home_city :: {resort_town} for the skiing, {home_city} for the airport
  resort_town :: get us from {home_city} up to {resort_town}
  home_city :: heart set on skiing {resort_town}, flights ill think about
  resort_town :: wed be setting out from {home_city}, what do u suggest
  adults :: {children} small {adults} big
  children :: {children}, along with {adults} parents
  adults :: kids first: {children}
  passes :: {adults} adults but {passes} passes
  children :: i can tell u the lift passes, {passes}
  - :: Our party is {children} children supervised by {adults} adults.
  start_date :: {start_date} {lodging} {adults} adults {children} kids
  - :: {home_city}-{resort_town} {start_date} {lodging}
  adults :: {adults} + {children} kids, {passes} passes, {start_date}
  lodging :: {lodging} in {resort_town} from {start_date}
  home_city :: {home_city}, {start_date}, {lodging}, lessons yes :: lessons=yes
  rentals :: {rentals} {rentals} and {passes} lift tickets, going {start_date}
  passes :: {passes}; {lodging}; ex {home_city}
  resort_town :: {resort_town} on {start_date} with {children} teens
  lodging :: no snow in {resort_town:old} apparently!! {resort_town} then
  lessons :: nephews plans changed, kids total is {children}
  rentals :: {start_date}, dunno why i wrote {start_date:old}
  passes :: cheaper flying out of {home_city} so amend that
  start_date :: adults = {adults}, my bad
  children :: actually {lodging}
  home_city :: recounted whos actually skiing, passes go from {passes:old} to {passes}
  adults :: The school will not release them, so we must travel {start_date} instead.
  resort_town :: typo up there, {children} kids
  rentals :: went off the {lodging:old} idea after reading reviews, {lodging} pls
  start_date :: rule out {start_date:other}, pencil in {start_date}
  home_city :: nothing flies from {home_city:other} any more so {home_city}
  lodging :: she refuses to do the {lodging:other} but shes ok with the {lodging}
  passes :: {passes}, we wont use {passes:other}
  rentals :: own {rentals:other} already, only short of {rentals}
  passes :: one for each grownup :: passes=@adults
  passes :: only the kids ski, so however many that was :: passes=@children
  children :: equal to the adults :: children=@adults
  adults :: every pass is for an adult so that number :: adults=@passes
  resort_town :: the dry slope in the city we're leaving from :: resort_town=@home_city
  resort_town :: wherever theres snow :: resort_town=any
  lodging :: a beds a bed :: lodging=any
  home_city :: {home_city:other}, {home_city:other}, we'll use any airport :: home_city=any
  start_date :: dates wide open, must be the {lodging} though :: start_date=any
  adults :: {adults}. Any resort is acceptable. :: resort_town=any
  resort_town :: {resort_town:offer} has fresh powder. Tempted? >> say no more, book it :: resort_town=offer
  start_date :: There's a deal leaving {start_date:offer}. >> wish i could but im on call
  lodging :: I can do the {lodging:offer}. >> id sooner have the {lodging}
  passes :: So {passes:offer} passes? >> yup, and hire us {rentals} :: passes=offer
  home_city :: Flights go from {home_city:offer}. OK for you? >> bit of a drive but fine :: home_city=offer
  children :: Was it {children:offer} children? >> lol where did that come from. {children}
  rentals :: Shall I reserve {rentals:offer}? >> better had, and {rentals} :: rentals=offer
  lodging :: Would the {lodging:offer} appeal? >> Not in the slightest.
  resort_town :: my cousin broke her wrist in {resort_town:other}
  passes :: do {passes:other} passes count as a group rate
  start_date :: will the lifts be running {start_date:other}
  lodging :: does the {lodging:other} come with breakfast
  lessons :: are the instructors english speaking
  children :: depends on my ex, cant answer yet
  rentals :: someone nicked my {rentals:other} on a trip years ago, still annoyed
  adults :: how far is the transfer to {resort_town:old}
  children :: the twins :: children=2
  adults :: single parent so me :: adults=1
  children :: two boys and a girl :: children=3
  adults :: husband and me, with our only son :: adults=2; children=1
  lessons :: none of us has ever stood on skis so yeah :: lessons=yes
  lessons :: i used to teach it :: lessons=no
  passes :: uncles offered to coach them, pull ski school :: lessons=no
  lodging :: feeling rusty, put lessons on after all :: lessons=yes
  lodging :: bunks in a shared room, we're skint :: lodging=hostel
  lodging :: room service and a reception desk pls :: lodging=hotel
  start_date :: bought {rentals:drop} in the sale so unbook that
  - :: eldest has outgrown his {rentals}, tack that on the hire
  rentals :: {rentals} replacing {rentals:drop}
  rentals :: start the hire list over with {rentals} and nothing else :: rentals=only
  lodging :: zap the adult and child numbers, another family might join :: adults=clear; children=clear
  passes :: cold feet about {resort_town:old}, put the resort back to blank :: resort_town=clear
  - :: lift pass number was a guess, remove it :: passes=clear
  lessons :: leave off where we fly from, might drive :: home_city=clear
  children :: Both the date and the accommodation should be deleted, please. :: start_date=clear; lodging=clear
  lessons :: cant afford them, nor {passes:old} passes, {passes} will do :: lessons=no
