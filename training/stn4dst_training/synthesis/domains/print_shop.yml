requests: ["need some stuff printed", "can u print something for me", "I'd like to place a print order.", "my printer died help", "do u do custom jobs"]
slots:
  product:
    holds: other
    values: ["flyers", "business cards", "wedding invitations", "menus", "tri fold brochures", "postcards", "posters", "door hangers", "zines", "save the dates", "bookmarks", "thank you cards", "raffle tickets", "church bulletins", "table tents", "stickers"]
    names: ["product", "print job"]
    questions: ["What are we printing?", "What kind of item do you need?"]
    mentions: ["printing {}", "a batch of {}", "its {}", "ordering {}", "some {}", "job is {}"]
  copies:
    type: float
    holds: count
    range: [10, 500]
    names: ["quantity", "number of copies"]
    questions: ["How many copies?", "What quantity?"]
    mentions: ["{} copies", "qty {}", "run of {}", "{} of them", "print {}", "{} pcs"]
  ink:
    holds: colour
    names: ["ink color", "text color"]
    questions: ["What color ink?", "Which color for the lettering?"]
    mentions: ["{} ink", "text in {}", "{} lettering", "words should be {}", "{} font", "type set in {}"]
    references: ["the color of the words", "the lettering"]
  border:
    holds: colour
    names: ["border color", "frame color"]
    questions: ["What color border?", "Which color around the edge?"]
    mentions: ["{} border", "edged in {}", "{} frame", "{} around the outside", "trim in {}", "outline it {}"]
    references: ["the color around the edge", "the frame"]
  front_finish:
    type: categorical
    values: {"gloss": ["glossy", "shiny", "high shine"], "matte": ["flat", "no glare", "dull"], "uncoated": ["bare paper", "raw", "no coating"]}
    names: ["front finish", "coating on the front"]
    questions: ["Which finish on the front?", "Front side: gloss, matte or uncoated?"]
    mentions: ["{} front", "{} on the face", "front side {}", "{} on side one", "top side {}", "make the front {}"]
    references: ["the front", "what the face gets"]
  back_finish:
    type: categorical
    values: {"gloss": ["glossy", "shiny", "high shine"], "matte": ["flat", "no glare", "dull"], "uncoated": ["bare paper", "raw", "no coating"]}
    names: ["back finish", "coating on the back"]
    questions: ["Which finish on the back?", "And the reverse: gloss, matte or uncoated?"]
    mentions: ["{} back", "{} on the reverse", "flip side {}", "{} on side two", "underside {}", "keep the back {}"]
    references: ["the back", "what the flip side gets"]
  due:
    holds: date
    names: ["due date", "deadline"]
    questions: ["When do you need them?", "What's your deadline?"]
    mentions: ["due {}", "need em by {}", "done by {}", "deadline {}", "in hand {}", "no later than {}"]
  proof:
    type: bool
    names: ["proof", "test print"]
    questions: ["Would you like a proof first?", "Should we send a sample before the full run?"]
    agree: ["send a proof", "lemme see one first", "i wanna approve a sample", "test print before the run", "proof required"]
    decline: ["no proof", "straight to press", "dont need a sample", "skip the preview", "print without checking w me"]
  finishing:
    type: list
    values: ["rounded corners", "hole punch", "folding", "stapling", "foil stamping", "embossing", "perforation", "numbering", "shrink wrap", "scoring", "die cutting"]
    names: ["finishing options", "finishing touches"]
    questions: ["Any finishing options?", "Which finishing touches do you want?"]
    mentions: ["finished with {}", "do {} on them", "they need {}", "id like {}", "{} as well", "apply {}"]
turns: |
  product :: got volunteered to make the {product} again
  copies :: better do {copies}, ppl always lose em
  ink :: our logo is {ink} so lets stick w that
  border :: my fiance is insisting on {border}
  front_finish :: think {front_finish} would look classy
  back_finish :: nobody looks there but {back_finish}
  due :: dont hate me... {due}
  ink :: {ink} letters inside a {border} frame
  - :: {border} going round the edge w the writing in {ink}
  ink :: the edge i know, thats {border}
  border :: mainly i care that the text is {ink}
  front_finish :: {front_finish} there, {back_finish} behind
  - :: I'd like the reverse {back_finish} and the face {front_finish}, please.
  front_finish :: for the back anyway go {back_finish}
  back_finish :: the side w the photo, the front, thats {front_finish}
  - :: {copies} {product} by {due}
  product :: {product}, {ink} text, {finishing}
  copies :: {copies}, {due}, dont bother proofing :: proof=no
  due :: {due} pls. {border} border {front_finish} front
  - :: {product} x{copies} with {finishing} & {finishing}
  proof :: more rsvps came in, {copies} copies
  due :: {ink:old} is gonna be unreadable, change the text to {ink}
  finishing :: event got moved so the deadlines {due}
  ink :: i keep saying {product:old}, theyre really {product}
  copies :: redo the back as {back_finish}
  border :: {border}, anything close to {border:other} is our rivals color
  front_finish :: hate {front_finish:other}, go {front_finish}
  copies :: i dont need {copies:other} like the site says, {copies}
  due :: {due:other} is no good, has to be {due}
  back_finish :: both sides alike :: back_finish=@front_finish
  border :: have it match the words :: border=@ink
  ink :: pull the color from the frame :: ink=@border
  front_finish :: copy what i picked for the flip side :: front_finish=@back_finish
  due :: {due}, and coat the reverse like u do the face :: back_finish=@front_finish
  border :: designers choice :: border=any
  due :: zero rush, whenever :: due=any
  front_finish :: {front_finish}, back can be whatever :: back_finish=any
  proof :: use any ink u have loaded honestly :: ink=any
  copies :: There's a price break at {copies:offer}. Want that many? >> ooh ok do that :: copies=offer
  ink :: How would {ink:offer} text look? >> ew
  due :: We could finish by {due:offer}. >> gonna need em {due} im afraid
  front_finish :: I suggest {front_finish:offer} for the front. >> i trust u, {back_finish} for the other side :: front_finish=offer
  finishing :: Would you like {finishing:offer}? >> That would be a nice touch, thank you. :: finishing=offer
  product :: Reordering your {product:offer}? >> u know it, {copies} more :: product=offer
  border :: The template has a {border:offer} border. Keep it? >> swap it to {border}
  back_finish :: Shall we make the back {back_finish:offer}? >> not feeling that
  front_finish :: does {front_finish:other} show fingerprints
  copies :: ordered {copies:other} once and theyre still in my trunk
  product :: out of curiosity do u also make {product:other}
  proof :: how long would that hold things up
  finishing :: no idea what {finishing:other} is
  ink :: waiting on my designer to text back
  - :: the {border:other} on ur sign is cute btw
  copies :: literally one, its for framing :: copies=1
  proof :: after last years typo? absolutely :: proof=yes
  proof :: ive read it a million times just run it :: proof=no
  border :: boss wants to eyeball a sample beforehand now :: proof=yes
  front_finish :: i want it to gleam like a magazine cover :: front_finish=gloss
  back_finish :: dont put anything on it, ppl gotta write there :: back_finish=uncoated
  - :: we can live without {finishing:drop}
  due :: turn the {finishing:drop} into {finishing}
  copies :: {copies} and can they get {finishing}
  finishing :: keep it simple, replace all that with {finishing} :: finishing=only
  proof :: unset the border color til i see swatches :: border=clear
  - :: scrap the quantity i need a real headcount :: copies=clear
