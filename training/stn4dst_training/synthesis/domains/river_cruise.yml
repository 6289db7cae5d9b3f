requests: ["fancy a river cruise", "looking at ur boat holidays", "Could you help me reserve a cruise?", "want a cabin on one of the river ships", "hi, cruise enquiry"]
slots:
  embark_port:
    holds: city
    names: ["embarkation port", "boarding port", "start port"]
    questions: ["Where would you like to board?", "Which port are you sailing from?"]
    mentions: ["sailing from {}", "embark at {}", "joining the ship in {}", "out of {}", "{} to begin with", "we board in {}"]
    references: ["where we join the boat", "the port we sail from"]
  final_port:
    holds: city
    names: ["final port", "last stop", "end port"]
    questions: ["Where do you want to finish?", "At which port will you leave the ship?"]
    mentions: ["ending in {}", "down to {}", "disembark at {}", "as far as {}", "{} as the last stop", "getting off in {}"]
    references: ["where we leave the ship", "the port we finish at"]
  lead_guest:
    holds: person
    names: ["lead guest", "main passenger"]
    questions: ["Who is the lead guest?", "Whose name goes on the cabin?"]
    mentions: ["lead guest {}", "cabin under {}", "{} is the one sailing", "the passenger is {}", "ticket for {}", "{} will be on board"]
    references: ["the person sailing", "whoevers on the cabin"]
  payer:
    holds: person
    names: ["payer", "cardholder"]
    questions: ["Who is paying?", "Whose name should the invoice carry?"]
    mentions: ["{} is paying", "bill {}", "on the card of {}", "invoice to {}", "paid for by {}", "{} picks up the tab"]
    references: ["the one paying", "the name on the invoice"]
  sail_date:
    holds: date
    names: ["sailing date", "departure day"]
    questions: ["When would you like to sail?", "Which departure date?"]
    mentions: ["sailing {}", "casting off {}", "the {} departure", "starting {}", "leave {}", "aboard {}"]
  nights:
    type: float
    holds: count
    range: [2, 15]
    names: ["number of nights", "cruise length"]
    questions: ["How many nights aboard?", "How many nights would you like?"]
    mentions: ["{} nights", "a {} nighter", "for {} nights", "{} nts", "{} nights afloat", "lasting {} nights"]
  cabin:
    type: categorical
    names: ["cabin", "cabin grade"]
    questions: ["Porthole, balcony or suite?", "Which grade of cabin?"]
    mentions: ["the {} cabin", "{} grade", "put us in the {}", "{} for the room", "we fancy the {}", "sleeping in the {}"]
    values: {"porthole": ["lower deck", "waterline", "small window"], "balcony": ["veranda", "terrace", "sliding door"], "suite": ["stateroom suite", "top grade", "penthouse"]}
  drinks_package:
    type: bool
    names: ["drinks package", "bar package"]
    questions: ["Would you like the drinks package?", "Shall I include drinks?"]
    agree: ["drinks included", "with the bar package", "throw in the unlimited wine", "we want drinks covered", "tick the drinks deal"]
    decline: ["no drinks package", "we'll pay at the bar as we go", "leave drinks out", "minus the booze deal", "not interested in the bar package"]
  excursions:
    type: list
    names: ["excursions", "shore trips"]
    questions: ["Which excursions interest you?", "Any shore trips?"]
    mentions: ["sign us up for {}", "{} ashore", "with {}", "we'd like to do {}", "include {}", "{} as outings"]
    values: ["vineyard visit", "castle tour", "abbey concert", "market walk", "cooking class", "old town walk", "thermal baths", "opera night", "cheese tasting", "cable car ride", "palace gardens", "kayaking"]
turns: |
  sail_date :: our anniversary, which falls {sail_date}
  embark_port :: on at {embark_port} off at {final_port}
  final_port :: finish {final_port} having started in {embark_port}
  embark_port :: all i know is it has to end in {final_port}
  final_port :: oh i never said, we'd be joining at {embark_port}
  - :: anything that arrives in {final_port} and departs {embark_port}?? thats what we want
  lead_guest :: {payer} is treating {lead_guest} to the trip
  payer :: {lead_guest} sails, {payer} pays
  lead_guest :: the money side is {payer}, guest tbc
  payer :: Just so you have it, the lady travelling is {lead_guest}.
  - :: its a gift for {lead_guest} from {payer}
  nights :: {nights} {cabin} {sail_date}
  embark_port :: {embark_port}, {sail_date}, {nights} nights, {cabin}
  - :: {lead_guest} {nights}nts ex {embark_port}
  cabin :: {cabin} with drinks, {sail_date}, till {final_port} :: drinks_package=yes
  sail_date :: {sail_date} for {nights} from {embark_port} to {final_port}
  lead_guest :: {lead_guest}; {cabin}; {excursions}
  - :: We should like {nights} nights from {sail_date}, {cabin}, with {excursions}.
  final_port :: {final_port} in {nights} nights, leaving {sail_date}
  excursions :: {excursions} + {excursions}, bill {payer}, {cabin}
  cabin :: flights into {embark_port:old} are silly money, we'll board at {embark_port}
  excursions :: stretch it to {nights} nights, got more leave than i thought
  payer :: {sail_date} i meant
  nights :: wrong guest sorry!! {lead_guest}
  drinks_package :: use {payer} for the bill, {payer:old} lost their card
  sail_date :: lets carry on to {final_port} rather than stopping at {final_port:old}
  lead_guest :: seen the photos, {cabin} instead
  final_port :: {nights} nights* fat fingers
  cabin :: My operation has been moved, so the sailing must be {sail_date}.
  excursions :: where it says {lead_guest:old} it ought to say {lead_guest}
  sail_date :: grandkids are here {sail_date:other} so thats out, {sail_date} is clear
  cabin :: {cabin}. had the {cabin:other} before and hated it
  nights :: {nights:other} wouldnt suit us, {nights} would
  final_port :: done {final_port:other} to death, go for {final_port}
  payer :: dont let {payer:other} pay, its on {payer}
  final_port :: a loop, so wherever we got on :: final_port=@embark_port
  payer :: the guest is covering it herself :: payer=@lead_guest
  lead_guest :: whoever i gave u for the invoice, hes the one going :: lead_guest=@payer
  embark_port :: cars parked at the end port so we'd start there too :: embark_port=@final_port
  nights :: {nights}, billed to the person whos sailing :: payer=@lead_guest
  cabin :: we only sleep in it, u pick :: cabin=any
  sail_date :: retired so every date suits :: sail_date=any
  embark_port :: board anywhere provided we end up in {final_port} :: embark_port=any
  nights :: {nights:other} or {nights:other} or whatever, length isnt important :: nights=any
  lead_guest :: {lead_guest}. No strong feelings on where it finishes. :: final_port=any
  cabin :: One {cabin:offer} cabin is left. Want it? >> quick before someone else does :: cabin=offer
  sail_date :: We sail {sail_date:offer}. Does that suit? >> clashes with a wedding sadly
  nights :: Most guests take {nights:offer} nights. And you? >> we were thinking more {nights}
  final_port :: That route ends in {final_port:offer}. Happy with that? >> ooh always wanted to see {final_port:offer} :: final_port=offer
  payer :: Shall I bill {payer:offer}? >> heavens no, {payer}
  embark_port :: You could board at {embark_port:offer}. >> lovely, and the {cabin} pls :: embark_port=offer
  excursions :: May I add {excursions:offer}? >> not really our thing
  sail_date :: There's space {sail_date:offer}. >> That would be splendid. :: sail_date=offer
  embark_port :: is {embark_port:other} easy to reach by train
  cabin :: my sister swears the {cabin:other} is noisy
  nights :: the couple next door did {nights:other} nights and came back huge
  excursions :: is there much walking on the {excursions:other}
  payer :: not handing that over til ive seen a total
  lead_guest :: {lead_guest:other} recommended u btw
  drinks_package :: would that cover coffee too
  final_port :: whats the weather usually doing around {sail_date:old}
  nights :: a couple :: nights=2
  drinks_package :: both teetotal :: drinks_package=no
  drinks_package :: wouldnt be a holiday without it :: drinks_package=yes
  sail_date :: doctors told him to lay off so cancel the bar package :: drinks_package=no
  payer :: did the sums and the drinks deal is worth having :: drinks_package=yes
  cabin :: i want our own little spot to sit outside :: cabin=balcony
  cabin :: the grandest youve got, separate lounge and all :: cabin=suite
  cabin :: a wee round window is plenty :: cabin=porthole
  nights :: knees arent up to the {excursions:drop}, cross it off
  - :: hubby wants {excursions} on top of {excursions:old}
  excursions :: trade {excursions:drop} for {excursions}
  excursions :: bin the rest, we'll just do {excursions} :: excursions=only
  cabin :: passports havent come so take the date back out :: sail_date=clear
  - :: rub out both ports we're rethinking the river :: embark_port=clear; final_port=clear
  nights :: {payer:old} has backed out of paying, leave that empty :: payer=clear
  sail_date :: remove whos travelling, might be someone else :: lead_guest=clear
  excursions :: Kindly reset the cabin and the number of nights. :: cabin=clear; nights=clear
  payer :: take {final_port:old} off, not sure how far we're going :: final_port=clear
  drinks_package :: go on, and strike {excursions:drop} to pay for it :: drinks_package=yes
