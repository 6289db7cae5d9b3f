requests: ["were getting married!! need a photographer", "do u shoot weddings", "We would love to enquire about your availability.", "saw ur insta, wanna book", "need pics for the big day"]
slots:
  wedding_date:
    holds: date
    names: ["wedding date", "date"]
    questions: ["When's the big day?", "What date is the wedding?"]
    mentions: ["weddings {}", "tying the knot {}", "big day is {}", "we marry on {}", "getting hitched {}", "date is {}"]
  ceremony_venue:
    holds: place
    names: ["ceremony venue", "ceremony location"]
    questions: ["Where is the ceremony?", "Where will you say your vows?"]
    mentions: ["vows at {}", "ceremony in {}", "saying i do at {}", "service is at {}", "{} for the legal bit", "walking the aisle at {}"]
    references: ["where we say our vows", "the place we get married"]
  reception_venue:
    holds: place
    names: ["reception venue", "party venue"]
    questions: ["Where is the reception?", "Where's the party afterwards?"]
    mentions: ["reception at {}", "party in {}", "dinner and dancing at {}", "evening do is at {}", "{} for the afters", "speeches at {}"]
    references: ["where the party is", "the place we have the meal"]
  start_time:
    holds: time
    names: ["start time", "arrival time"]
    questions: ["What time should I start shooting?", "When do you want me to arrive?"]
    mentions: ["start at {}", "turn up {}", "shooting from {}", "be there for {}", "first pics {}", "coverage begins {}"]
    references: ["when you arrive", "the time you start"]
  end_time:
    holds: time
    names: ["finish time", "end time"]
    questions: ["When should coverage end?", "How late should I stay?"]
    mentions: ["stay till {}", "wrap at {}", "pack up {}", "finishing {}", "last pics {}", "u can leave at {}"]
    references: ["when you pack up", "the time you finish"]
  photographers:
    type: float
    holds: count
    range: [1, 4]
    names: ["number of photographers", "crew size"]
    questions: ["How many photographers would you like?", "How many shooters on the day?"]
    mentions: ["{} photographers", "{} shooters", "crew of {}", "{} of you with cameras", "a team of {}", "{} togs"]
  style:
    type: categorical
    values: {"documentary": ["candid", "reportage", "fly on the wall", "unposed"], "traditional": ["classic", "formal", "posed"], "editorial": ["magazine", "high fashion", "glossy"]}
    names: ["style", "photo style"]
    questions: ["Documentary, traditional or editorial?", "What style do you like?"]
    mentions: ["{} style", "we love the {} look", "keep it {}", "{} vibes", "{} shots", "a {} feel"]
  drone:
    type: bool
    names: ["drone", "drone footage"]
    questions: ["Would you like drone shots?", "Shall I bring the drone?"]
    agree: ["bring the drone", "aerial shots too", "drone yes", "we want some from the sky", "get overhead pics"]
    decline: ["no drone", "leave the drone home", "nothing aerial", "ground shots only", "nothing buzzing overhead"]
  keepsakes:
    type: list
    values: ["leather album", "usb stick", "canvas print", "thank you cards", "parent albums", "online gallery", "slideshow", "framed portrait", "polaroids", "highlight reel", "guest book"]
    names: ["keepsakes", "products"]
    questions: ["Which keepsakes would you like afterwards?", "What products should I include?"]
    mentions: ["{} to keep", "wed like {} after", "{} in the package", "order us {}", "mum wants {}", "comes with {}"]
turns: |
  wedding_date :: {wedding_date}!!! cant believe its so close
  ceremony_venue :: {ceremony_venue}, its where we met aww
  reception_venue :: everyones piling over to {reception_venue}
  start_time :: hair n makeup should be done by {start_time} so then
  end_time :: {end_time}, nobody needs evidence after that
  photographers :: big family so im thinking {photographers}
  style :: my pinterest is all {style}
  keepsakes :: We have our hearts set on {keepsakes} and {keepsakes}.
  ceremony_venue :: {ceremony_venue} then on to {reception_venue} for the party
  - :: knees up at {reception_venue} following vows in {ceremony_venue}
  ceremony_venue :: thats tbc but the receptions booked, {reception_venue}
  reception_venue :: the actual marrying happens at {ceremony_venue}
  start_time :: {start_time} til {end_time}
  end_time :: done by {end_time} if u begin {start_time}
  start_time :: main thing is ur still there until {end_time}
  end_time :: wed want u arriving {start_time}, not thought about the end
  wedding_date :: {wedding_date}, {ceremony_venue} for the service, from {start_time}
  - :: {photographers} shooters {wedding_date}, {style}, with drone :: drone=yes
  style :: {style} + {keepsakes}
  photographers :: {photographers}, staying to {end_time} at the party in {reception_venue}
  style :: omg fiance says its {wedding_date} not {wedding_date:old}, dont tell him
  drone :: {reception_venue:old} double booked us, partys now {reception_venue}
  keepsakes :: registrar changed our slot so come at {start_time}
  end_time :: budget says {photographers} photographers rather than {photographers:old}
  photographers :: weve gone off {style:old}, more {style} now
  style :: nothing {style:other} pls, were {style} people
  ceremony_venue :: {ceremony_venue}. invites say {ceremony_venue:other} but thats a misprint
  end_time :: dont go at {end_time:other} ull miss the cake, {end_time}
  keepsakes :: wed never look at {keepsakes:other}, {keepsakes} tho yes
  reception_venue :: no travelling, its all where the vows are :: reception_venue=@ceremony_venue
  ceremony_venue :: in the garden of the party place, so same venue :: ceremony_venue=@reception_venue
  drone :: oh the reception has moved to wherever we said for the ceremony :: reception_venue=@ceremony_venue
  style :: ur the artist, we trust u :: style=any
  end_time :: slip off whenever u feel like it :: end_time=any
  wedding_date :: {wedding_date}, size of crew is up to you :: photographers=any
  keepsakes :: We really have no view on when you arrive, by the way. :: start_time=any
  start_time :: I'd normally arrive at {start_time:offer}. Does that fit? >> fits beautifully :: start_time=offer
  photographers :: I'd recommend {photographers:offer} of us. >> well stick to {photographers}
  style :: That venue suits a {style:offer} look. Shall we? >> eek yes and {keepsakes} pls :: style=offer
  end_time :: My package ends at {end_time:offer}. Alright? >> thats not gonna work for us
  wedding_date :: Your form said {wedding_date:offer}. Is that confirmed? >> signed and sealed :: wedding_date=offer
  reception_venue :: Is the reception at {reception_venue:offer}? >> we wish lol. {reception_venue}
  ceremony_venue :: So the ceremony is at {ceremony_venue:offer}? >> mhm, be there {start_time} :: ceremony_venue=offer
  ceremony_venue :: have u ever shot at {ceremony_venue:other}?
  photographers :: my cousin had {photographers:other} and it felt like paparazzi
  style :: what does {style:other} actually mean
  start_time :: whats the light like around {start_time:other}
  keepsakes :: need to run it past the other half
  drone :: does it work in rain
  photographers :: just yourself :: photographers=1
  photographers :: you plus a second shooter :: photographers=2
  photographers :: you and two assistants all shooting :: photographers=3
  style :: we dont wanna notice ur there, just catch stuff as it happens :: style=documentary
  style :: like were on the cover of vogue :: style=editorial
  style :: family lined up in rows like my parents had :: style=traditional
  drone :: with those cliffs itd be criminal not to :: drone=yes
  drone :: itd spook the horses :: drone=no
  end_time :: vicar has banned drones so thats off :: drone=no
  - :: dads paying now so the drone is back on :: drone=yes
  start_time :: nan would adore {keepsakes}, pop that in
  - :: we can diy {keepsakes:drop} so cross it out
  drone :: could {keepsakes} replace {keepsakes:drop}
  - :: cutting costs, {keepsakes} is the only keepsake were having :: keepsakes=only
  style :: weve postponed, take the date out :: wedding_date=clear
  - :: party venue went bust so thats blank again :: reception_venue=clear
