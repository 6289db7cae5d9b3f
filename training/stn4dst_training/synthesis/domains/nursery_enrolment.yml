requests: ["looking for a nursery place", "do u have daycare spots", "We would like to enrol our daughter.", "need childcare asap", "how do i sign my wee one up"]
slots:
  child_name:
    holds: first_name
    names: ["child's name", "little one's name"]
    questions: ["What's your child's first name?", "Who will be joining us?"]
    mentions: ["my toddler is {}", "enrolling {}", "the baby's called {}", "a place for {}", "our little {}", "child is {}"]
  parent:
    holds: person
    names: ["parent's name", "guardian"]
    questions: ["What's the parent or guardian's full name?", "Who should I list as the parent?"]
    mentions: ["parent is {}", "im the mum, {}", "{} is the legal guardian", "dad's name is {}", "guardian {}", "{} on the parent line"]
    references: ["the parent on the form", "whoever is down as guardian"]
  collector:
    holds: person
    names: ["person collecting", "pickup person"]
    questions: ["Who will collect your child?", "Who is authorised for pickup?"]
    mentions: ["{} does pickups", "collected by {}", "{} will fetch her", "hand him over to {}", "pickup person {}", "{} comes at hometime"]
    references: ["the one who collects", "whoever does hometime"]
  drop_time:
    holds: time
    names: ["drop-off time", "arrival time"]
    questions: ["What time will you drop off?", "When will your child arrive each day?"]
    mentions: ["dropping off at {}", "in from {}", "arrives {}", "{} drop off", "ill bring her at {}", "day starts {}"]
    references: ["when we drop off", "the time he arrives"]
  home_time:
    holds: time
    names: ["home time", "pickup time"]
    questions: ["What time is pickup?", "Until when will your child stay?"]
    mentions: ["staying till {}", "home at {}", "{} pickup", "fetched at {}", "day ends {}", "out by {}"]
    references: ["when she goes home", "the time he gets fetched"]
  days_per_week:
    type: float
    holds: count
    range: [1, 5]
    names: ["days per week", "number of days"]
    questions: ["How many days a week?", "How many days each week do you need?"]
    mentions: ["{} days a week", "{} days weekly", "attending {} days", "a {} day week", "{} days pw", "cover for {} days"]
  meals:
    type: categorical
    names: ["meal plan", "menu"]
    questions: ["Regular, vegetarian or halal meals, or a packed lunch?", "Which meal plan?"]
    mentions: ["{} at lunchtime", "feed her {}", "meals are {}", "he eats {}", "{} for food", "menu wise {}"]
    values: {"regular": ["the normal menu", "standard dinners", "ordinary nursery food"], "vegetarian": ["veggie", "meat free", "veg only"], "halal": ["halal meat only", "zabiha", "the halal option"], "packed lunch": ["food from home", "a lunchbox", "our own tiffin"]}
  photo_consent:
    type: bool
    names: ["photo consent", "photo permission"]
    questions: ["May we take photos of your child?", "Do you consent to photographs?"]
    agree: ["photos are fine", "snap away", "happy for pics to be taken", "you have photo consent", "ok to photograph her"]
    decline: ["no photos", "keep him out of pictures", "i dont consent to pics", "no cameras near her", "photo permission refused"]
  settling_notes:
    holds: free_text
    names: ["settling notes", "note for the key worker"]
    questions: ["What should the key worker know to help them settle?", "Tell us a little about your child's routine."]
    values: ["wont nap without her bunny", "he bites when hes tired sorry", "She is shy at first but warms up with singing.", "mid potty training, expect accidents", "terrified of hand dryers", "we speak punjabi at home so english is new", "loves diggers, use that", "cries at the door then totally fine", "needs a bottle before sleep", "new baby at home so a bit clingy rn"]
turns: |
  child_name :: shes called {child_name} and shes a handful
  parent :: that'd be me, {parent}
  collector :: our childminder {collector}, shes lovely
  drop_time :: on my way to the station so about {drop_time}
  home_time :: earliest i can escape work is {home_time}
  days_per_week :: we can only stretch to {days_per_week} with the fees
  meals :: We do {meals} as a family, thank you for asking.
  parent :: {parent}, but {collector} is who'll be fetching
  parent :: {collector} collects, {parent} is mum
  collector :: {collector} on behalf of the father {parent}
  collector :: u never took the guardians name, its {parent}
  drop_time :: {drop_time} til {home_time}
  drop_time :: she'd be leaving at {home_time} if that helps
  home_time :: gone by {home_time}, there from {drop_time}
  - :: need him minded between {drop_time} and {home_time}
  child_name :: {child_name}, {days_per_week} days, {meals}
  - :: this is {parent} wanting a spot for my son {child_name}
  days_per_week :: {days_per_week}, {drop_time}-{home_time}
  collector :: {collector} at {home_time}
  meals :: {meals} and pls no pictures of her :: photo_consent=no
  meals :: u spelt the babys name wrong its {child_name}
  photo_consent :: work upped my hours so {days_per_week} days instead of {days_per_week:old}
  home_time :: {collector:old} cant do pickups anymore, {collector} is taking over
  collector :: we'll never get there for {drop_time:old}, put {drop_time} for drop off
  days_per_week :: On reflection please move him onto {meals}.
  collector :: under no circumstances {collector:other}. only {collector}
  child_name :: {child_name}. {child_name:other} is the big brother, hes at school
  meals :: shes gone off {meals:other} so {meals}
  home_time :: wouldnt be {home_time:other}, more like {home_time}
  collector :: the parent, nobody else :: collector=@parent
  parent :: already gave u that name for pickups :: parent=@collector
  meals :: for hometime just copy the guardian over as the collector :: collector=@parent
  - :: legal guardian is that same person who fetches him :: parent=@collector
  meals :: eats anything that one, you choose :: meals=any
  drop_time :: i freelance so any time works :: drop_time=any
  child_name :: {child_name}. we'll take any number of days, desperate :: days_per_week=any
  collector :: pickup time is totally flexible on our end :: home_time=any
  days_per_week :: We have space for {days_per_week:offer} days. >> oh thank god yes :: days_per_week=offer
  drop_time :: Most families arrive at {drop_time:offer}. Same for you? >> suits us, then home {home_time} :: drop_time=offer
  home_time :: The session ends at {home_time:offer}. All right? >> im still on shift, itd have to be {home_time}
  meals :: Shall I put down {meals:offer}? >> he'd just throw it
  collector :: We have {collector:offer} on file for her brother's pickups. Use that? >> yeh keep it simple :: collector=offer
  parent :: Am I speaking to the parent, {parent:offer}? >> no thats the previous tenant, im {parent}
  home_time :: Would pickup at {home_time:offer} work? >> id have to check w my husband
  drop_time :: is anyone even in the building at {drop_time:other}
  days_per_week :: does the funding cover {days_per_week:other}?
  child_name :: my neighbours boy {child_name:other} loved it with you
  collector :: do they need to show id
  photo_consent :: who gets to see them tho
  settling_notes :: can i fill that bit in later
  meals :: sorry baby just woke up
  days_per_week :: mondays and thursdays :: days_per_week=2
  days_per_week :: only the friday :: days_per_week=1
  days_per_week :: tue wed thu :: days_per_week=3
  photo_consent :: grandma would love to get some :: photo_consent=yes
  photo_consent :: we keep his face offline and off camera :: photo_consent=no
  drop_time :: talked to her dad and we're withdrawing the photo permission :: photo_consent=no
  parent :: {parent}. tick yes for pictures while ur at it :: photo_consent=yes
  meals :: ill send sandwiches in with him :: meals=packed lunch
  meals :: no meat or fish ever :: meals=vegetarian
  meals :: we're muslim so the meat has to be permitted :: meals=halal
  home_time :: remove the pickup person, we fell out :: collector=clear
  - :: my rota's up in the air, can u empty the days per week box :: days_per_week=clear
  photo_consent :: Kindly erase the note I left for the key worker. :: settling_notes=clear
  home_time :: {home_time} and hold off on the menu i picked, undecided again :: meals=clear
