requests: ["looking for an apartment", "need a new place asap", "I'm hoping to find a flat to rent.", "my lease is up help", "got any rentals"]
slots:
  live_in:
    holds: city
    names: ["search area", "city to live in"]
    questions: ["Where do you want to live?", "Which city should I search?"]
    mentions: ["a place in {}", "wanna live in {}", "search {}", "moving to {}", "apartments around {}", "renting in {}"]
    references: ["where i wanna live", "the town im searching"]
  work_in:
    holds: city
    names: ["work city", "commute destination"]
    questions: ["Where do you work?", "Which city will you commute to?"]
    mentions: ["job is in {}", "commuting to {}", "office in {}", "i work out of {}", "employed over in {}", "{} for work"]
    references: ["where my job is", "the town i commute to"]
  min_rent:
    type: float
    holds: money
    range: [400, 1500]
    names: ["minimum rent", "low end"]
    questions: ["What's the lowest rent I should show?", "Bottom of your price range?"]
    mentions: ["at least {}", "nothing under {}", "{} minimum", "starting at {}", "floor of {}", "{} and up"]
    references: ["my low end", "the bottom of my range"]
  max_rent:
    type: float
    holds: money
    range: [1500, 5000]
    names: ["maximum rent", "top budget"]
    questions: ["What's the most you can pay a month?", "Top of your budget?"]
    mentions: ["{} tops", "under {}", "up to {}", "cap it at {}", "no more than {}", "{} max"]
    references: ["my ceiling", "the most id pay"]
  bedrooms:
    type: float
    holds: count
    range: [1, 5]
    names: ["bedrooms", "number of rooms"]
    questions: ["How many bedrooms do you need?", "What size, in bedrooms?"]
    mentions: ["a {} bedroom", "{} beds", "{}br", "with {} bedrooms", "{} bd unit", "need {} rooms"]
  move_in:
    holds: date
    names: ["move-in date", "lease start"]
    questions: ["When do you want to move in?", "When should the lease begin?"]
    mentions: ["moving in {}", "available {}", "keys by {}", "lease from {}", "{} move in", "vacant by {}"]
  furnishing:
    type: categorical
    values: {"furnished": ["fully furnished", "turnkey", "all kitted out"], "partly furnished": ["semi furnished", "half furnished", "lightly furnished"], "unfurnished": ["empty", "bare", "without furniture"]}
    names: ["furnishing", "furniture situation"]
    questions: ["Furnished, partly furnished or unfurnished?", "How furnished should it be?"]
    mentions: ["should come {}", "i want it {}", "{} units", "rented {}", "preferably {}", "show me {} ones"]
  parking:
    type: bool
    names: ["parking", "parking spot"]
    questions: ["Do you need a parking spot?", "Is parking a must?"]
    agree: ["need parking", "somewhere to put my car", "has to have a spot", "garage space is a must", "w off street parking"]
    decline: ["dont need parking", "im car free", "no spot needed", "parking not required", "i dont drive"]
  amenities:
    type: list
    values: ["a dishwasher", "in unit laundry", "a balcony", "central air", "an elevator", "a gym", "a pool", "hardwood floors", "a doorman", "bike storage", "a yard", "a bathtub"]
    names: ["amenities", "must-haves"]
    questions: ["Any must-have amenities?", "Which features matter to you?"]
    mentions: ["must have {}", "one that has {}", "cant live without {}", "filter for {}", "featuring {}", "really want {}"]
turns: |
  live_in :: all my friends ended up in {live_in} so there
  work_in :: they dragged us back to the office in {work_in}
  min_rent :: anything below {min_rent} is prob a scam
  max_rent :: could swing {max_rent} if i live on ramen
  bedrooms :: We would be most comfortable with {bedrooms}.
  move_in :: getting kicked out {move_in} so that day
  amenities :: after this dump i deserve {amenities} and {amenities}
  min_rent :: {min_rent}-{max_rent}
  max_rent :: {max_rent} at the very most and {min_rent} at the least
  - :: somewhere between {min_rent} and {max_rent} a month
  min_rent :: i just cant go over {max_rent}
  max_rent :: still doing math but hide stuff cheaper than {min_rent}
  live_in :: got hired in {work_in} but id be living in {live_in}
  work_in :: home should be {live_in}, paycheck comes from {work_in}
  live_in :: undecided, my jobs in {work_in} tho
  - :: {bedrooms}bd {live_in} under {max_rent}
  move_in :: {move_in}, {furnishing}, {amenities}
  live_in :: {live_in}, {bedrooms} bedrooms, from {move_in}
  furnishing :: {furnishing} w a spot for my truck, {max_rent} limit :: parking=yes
  - :: I need {amenities} and {bedrooms} bedrooms, somewhere in {live_in}.
  parking :: ran the numbers again, ceiling is {max_rent}
  amenities :: {live_in:old} is too pricey, look in {live_in}
  furnishing :: roommate situation changed, {bedrooms} bedrooms
  bedrooms :: landlord gave me a new date, {move_in} vs {move_in:old}
  move_in :: my office is {work_in} actually, idk why i put {work_in:old}
  live_in :: u couldnt pay me to live in {live_in:other}. {live_in}
  furnishing :: i dont want {furnishing:other} i want {furnishing}
  max_rent :: approved for {max_rent:other} but no thanks, {max_rent}
  amenities :: could care less about {amenities:other}, {amenities} is the dealbreaker
  live_in :: same town as my job, i wanna walk :: live_in=@work_in
  work_in :: ill be working right where im moving :: work_in=@live_in
  min_rent :: make it equal my cap, i have an exact stipend :: min_rent=@max_rent
  bedrooms :: {bedrooms}, in the city i commute to :: live_in=@work_in
  min_rent :: cheaper the better, no floor :: min_rent=any
  furnishing :: can work with it either way :: furnishing=any
  move_in :: month to month rn so timing is wide open :: move_in=any
  amenities :: open it up to any city :: live_in=any
  max_rent :: money is no object :: max_rent=any
  live_in :: There's a lot available in {live_in:offer}. Search there? >> huh never thought of it, sure :: live_in=offer
  max_rent :: Could you stretch to {max_rent:offer}? >> lol in this economy? no
  move_in :: One opens up {move_in:offer}. Does that fit? >> id be paying double rent, {move_in} is what i need
  bedrooms :: Shall I look at {bedrooms:offer}-bedroom units? >> ya as long as they have {amenities} :: bedrooms=offer
  furnishing :: Most listings there are {furnishing:offer}. OK? >> i can live w that :: furnishing=offer
  max_rent :: Set your cap at {max_rent:offer}? >> meet me at {max_rent}
  amenities :: Should I filter for {amenities:offer}? >> id never use it
  min_rent :: Start the range at {min_rent:offer}? >> k and stop at {max_rent} :: min_rent=offer
  live_in :: is {live_in:other} safe at night
  max_rent :: my coworker pays {max_rent:other} for a shoebox its criminal
  parking :: is that usually included
  work_in :: dont see why thats relevant
  amenities :: had {amenities:other} at my last place, broker fee was brutal tho
  move_in :: need to talk to my gf first
  bedrooms :: one for me one for the roomie :: bedrooms=2
  bedrooms :: ours plus one each for the two boys :: bedrooms=3
  parking :: sold my car, subway life :: parking=no
  parking :: im not circling the block every night :: parking=yes
  max_rent :: just bought a jeep so ill need a space after all :: parking=yes
  furnishing :: i own a suitcase and thats it, so it needs everything :: furnishing=furnished
  furnishing :: bringing all my own stuff :: furnishing=unfurnished
  - :: i can give up {amenities:drop} if it gets more results
  parking :: id take {amenities} over {amenities:drop}, change that
  amenities :: only real must is {amenities}, clear out the others :: amenities=only
  bedrooms :: get rid of the minimum i entered, ill redo it :: min_rent=clear
  - :: job offer fell thru so wipe the work city :: work_in=clear
  furnishing :: pull the move in date off for now pls :: move_in=clear
