requests: ["need concert tix", "any seats left??", "I'd like to buy tickets to a show.", "tryna see some live music", "is the presale up"]
slots:
  act:
    holds: other
    values: ["Velvet Moths", "DJ Parsnip", "The Low Tides", "Marisol Vega", "Kid Static", "Neon Orchard", "Hank Dollar and the Change", "Lil Comet", "Paper Tigers", "Ghost Motel", "the Dune Sisters", "Oka", "Sunday Arson Club", "Tre Malone", "Iron Heron", "Bad Luck Choir"]
    names: ["artist", "act", "band"]
    questions: ["Who do you want to see?", "Which artist?"]
    mentions: ["seeing {}", "the {} show", "tix for {}", "{} live", "wanna catch {}", "the {} tour"]
  night:
    holds: date
    names: ["show date", "night"]
    questions: ["Which night?", "What date do you want to go?"]
    mentions: ["going {}", "the show {}", "for {}", "date is {}", "the one happening {}", "{} works best"]
  adults:
    type: float
    holds: count
    range: [1, 10]
    names: ["adult tickets", "number of adults"]
    questions: ["How many adult tickets?", "How many adults are going?"]
    mentions: ["{} adults", "{} grown ups", "{} full price", "{} adult tix", "{} over 18", "adults x{}"]
    references: ["the number of grown ups", "however many adults there are"]
  kids:
    type: float
    holds: count
    range: [1, 8]
    names: ["youth tickets", "number of kids"]
    questions: ["How many youth tickets?", "How many under-18s?"]
    mentions: ["{} kids", "{} youth", "{} under 18", "bringing {} teens", "{} child tix", "{} minors"]
    references: ["the number of kids", "however many youth tix i got"]
  buyer:
    holds: person
    names: ["cardholder", "buyer"]
    questions: ["Whose name is on the card?", "Who is paying?"]
    mentions: ["{} is paying", "charge {}", "card belongs to {}", "billed to {}", "{} is buying", "cardholder {}"]
    references: ["whoever is paying", "the name on the card"]
  collector:
    holds: person
    names: ["will-call name", "pickup person"]
    questions: ["Who will collect the tickets at will call?", "What name should the box office hold them under?"]
    mentions: ["will call under {}", "{} picks them up", "hold them for {}", "{} is collecting", "leave em at the window for {}", "pickup name {}"]
    references: ["the person picking them up", "the name at the window"]
  section:
    type: categorical
    values: {"floor": ["the pit", "ga standing", "ground level"], "balcony": ["the nosebleeds", "upper deck", "the top tier"], "box": ["a private suite", "a vip box", "a skybox"], "lawn": ["the grass", "the hill", "the picnic area"]}
    names: ["section", "seating area"]
    questions: ["Floor, balcony, box or lawn?", "Which section?"]
    mentions: ["spots in {}", "we want {}", "{} for seats", "stick us in {}", "section wise {}", "watching from {}"]
  refundable:
    type: bool
    names: ["refund protection", "ticket insurance"]
    questions: ["Add refund protection?", "Would you like the tickets to be refundable?"]
    agree: ["make em refundable", "w ticket insurance", "want my money back if we bail", "add refund protection", "protect the order"]
    decline: ["nonrefundable is fine", "no ticket insurance", "dont upsell me on protection", "final sale is ok", "without refund cover"]
  merch:
    type: list
    values: ["tour tee", "hoodie", "poster", "vinyl", "tote bag", "beanie", "glow sticks", "earplugs", "signed setlist", "enamel pin", "koozie"]
    names: ["merch", "merch bundle"]
    questions: ["Any merch with that?", "What merch do you want to preorder?"]
    mentions: ["preorder the {}", "the {} from merch", "cop the {}", "bundle in the {}", "gotta have the {}", "toss the {} in my cart"]
turns: |
  act :: {act}!!! been waiting since high school
  night :: {night} cuz its my bday
  adults :: group chat says {adults}
  kids :: somehow i got stuck chaperoning {kids}
  buyer :: using my dads card, {buyer}, he said its cool
  collector :: {collector} gets off work earliest so them
  section :: {section} baby lets gooo
  adults :: {adults} plus {kids} kiddos
  - :: {kids} middle schoolers and {adults} parents
  adults :: youth is {kids}, still counting the adults
  kids :: on the grown up side its {adults}
  buyer :: {buyer} pays but {collector} is grabbing em
  - :: They are a gift for {collector} to collect, purchased by {buyer}.
  buyer :: window pickup is gonna be {collector}
  collector :: the visa says {buyer} on it, if u need that first
  - :: {act} {night} {adults} adults
  act :: {act}, {section}, hold under {collector}
  night :: {night} w {kids} kids n {adults} adults
  section :: {section} + the {merch}, refundable :: refundable=yes
  - :: {buyer} paying, {section}, {night}
  section :: someone bailed, adults is {adults} now
  merch :: WAIT wrong night. {night}
  refundable :: {collector:old} cant get there early so will call goes to {collector}
  buyer :: can we hop from {section:old} to {section}
  night :: autocorrect smh i meant {act} for the band
  section :: {section}. my knees cant handle {section:other}
  night :: i got finals {night:other} so itd have to be {night}
  act :: dont care about {act:other}, im here for {act}
  kids :: {kids} not {kids:other} like last year
  collector :: person paying picks up :: collector=@buyer
  kids :: one per adult :: kids=@adults
  buyer :: its the will call persons card :: buyer=@collector
  adults :: each kid brings a parent so equal numbers :: adults=@kids
  section :: just get me in the building :: section=any
  night :: ill call out of work for any of em :: night=any
  act :: whoevers playing, just want a night out :: act=any
  adults :: {adults}, dont matter where we sit :: section=any
  section :: I can still get you {section:offer}. Take it? >> YES before its gone :: section=offer
  night :: A second show was added {night:offer}. Want that one? >> cant, out of town
  act :: You might like {act:offer}. Book them? >> mid. {act} pls
  merch :: Add the {merch:offer} at a discount? >> bet, and the {merch} :: merch=offer
  buyer :: Charge the saved card for {buyer:offer}? >> ye :: buyer=offer
  night :: There are seats {night:offer}. >> lock it in for {adults} adults :: night=offer
  collector :: Hold them for {collector:offer} like last time? >> we broke up so no
  adults :: Is that {adults:offer} adults again? >> {adults} this time around
  act :: is {act:other} opening or nah
  section :: hows the sound from {section:other}
  kids :: whats the age cutoff
  merch :: my {merch:other} from last tour fell apart in one wash
  collector :: Will they have to show identification?
  refundable :: these fees are insane
  - :: saw {act:other} in a tiny bar before they blew up
  adults :: flying solo :: adults=1
  kids :: the twins :: kids=2
  adults :: me my sis and my mom :: adults=3
  refundable :: my friends are flaky so prob smart :: refundable=yes
  refundable :: were going no matter what, save the money :: refundable=no
  collector :: who snuck insurance on there, get rid of it :: refundable=no
  section :: wanna be moshing right against the stage :: section=floor
  section :: somewhere we can spread a blanket :: section=lawn
  - :: {merch:drop} out {merch} in
  buyer :: on second thought i dont need the {merch:drop}
  merch :: im broke, the {merch} and thats it, dump everything else :: merch=only
  section :: reset the youth count, their moms havent answered :: kids=clear
  - :: undo the date for now :: night=clear
