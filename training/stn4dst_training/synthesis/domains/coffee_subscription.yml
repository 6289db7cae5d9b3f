requests: ["i want coffee delivered", "sign me up for beans", "I'd like to start a coffee subscription.", "how do i get the coffee box", "keep running out of coffee"]
slots:
  ship_to:
    holds: address
    names: ["shipping address", "delivery address"]
    questions: ["Where should we ship it?", "What's the delivery address?"]
    mentions: ["ship to {}", "deliver to {}", "send it to {}", "boxes go to {}", "drop it at {}", "{} for shipping"]
    references: ["where it ships", "the place the boxes go"]
  bill_to:
    holds: address
    names: ["billing address", "address on my card"]
    questions: ["What's the billing address?", "Which address is on your card?"]
    mentions: ["bill to {}", "card is registered at {}", "billing is {}", "statements go to {}", "{} for billing", "invoice {}"]
    references: ["where the bill goes", "the address on my card"]
  regular:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of regular bags", "regular count"]
    questions: ["How many bags of regular?", "How many caffeinated bags per box?"]
    mentions: ["{} regular", "{} caffeinated", "{} bags of regular", "regular x{}", "{} full caf", "{} with caffeine"]
    references: ["the regular bags", "how many caffeinated i get"]
  decaf:
    type: float
    holds: count
    range: [1, 6]
    names: ["number of decaf bags", "decaf count"]
    questions: ["How many bags of decaf?", "How much decaf per box?"]
    mentions: ["{} decaf", "{} bags of decaf", "decaf x{}", "{} caffeine free", "{} decafs", "{} without caffeine"]
    references: ["the decaf bags", "how many decaf i get"]
  first_box:
    holds: date
    names: ["first delivery date", "start date"]
    questions: ["When should the first box come?", "What day do we start?"]
    mentions: ["starting {}", "first box {}", "from {}", "begin {}", "here by {}", "kick off {}"]
  subscriber:
    holds: person
    names: ["account name", "subscriber"]
    questions: ["What name goes on the account?", "Who is subscribing?"]
    mentions: ["im {}", "under {}", "name {}", "account for {}", "attn {}", "this is {}"]
  roast:
    type: categorical
    names: ["roast", "roast level"]
    questions: ["Light, medium or dark?", "Which roast do you like?"]
    mentions: ["{} roast", "{} beans", "i drink {}", "roasted {}", "the {} stuff", "{} blend"]
    values: {"light": ["blonde", "mild", "bright"], "medium": ["balanced", "middle", "in between"], "dark": ["bold", "french", "smoky"]}
  ground:
    type: bool
    names: ["grinding", "grind option"]
    questions: ["Should we grind it?", "Do you want it pre-ground?"]
    agree: ["pre ground", "grind it for me", "ground pls", "already ground", "ready to brew"]
    decline: ["whole bean", "dont grind it", "unground", "ill grind my own", "leave them whole"]
  extras:
    type: list
    names: ["extras list", "add-ons"]
    questions: ["Any extras in the box?", "Want any add-ons?"]
    mentions: ["add {}", "with {}", "toss in {}", "{} on the side", "plus {}", "include {}"]
    values: ["paper filters", "vanilla syrup", "oat milk", "biscotti", "mug", "cocoa", "chai", "honey sticks", "cold brew packs", "caramel sauce", "sugar cubes"]
turns: |
  regular :: {regular} reg {decaf} decaf
  regular :: {decaf} decaf for my mom and {regular} normal for me
  decaf :: of the real stuff i want {regular}
  regular :: decaf id say {decaf}
  ship_to :: cards at {bill_to} but mail it to {ship_to}
  bill_to :: the coffee should come to {ship_to}
  ship_to :: {ship_to}, billing {bill_to}
  ship_to :: My bank statements go to {bill_to}, if you need that.
  - :: half n half kinda, {decaf} no caffeine {regular} with
  decaf :: {decaf}, then regular {regular}
  - :: {regular} regular {roast} whole bean {first_box} :: ground=no
  subscriber :: {subscriber}, {ship_to} for delivery, {first_box}
  roast :: {roast} {decaf} decaf {extras}
  first_box :: {first_box} to {ship_to} attn {subscriber}
  regular :: {regular}, {roast}, ground, {extras} :: ground=yes
  ship_to :: {ship_to} {subscriber} {roast}
  - :: Please send {regular} regular and {decaf} decaf to {ship_to} beginning {first_box}.
  extras :: {extras} & {extras}, {first_box}, {roast}
  ground :: yes. {roast}. {subscriber}. from {first_box} :: ground=yes
  decaf :: {decaf} bags {roast} by {first_box}
  roast :: porch pirates here, ship to {ship_to} instead
  extras :: we drink it faster than i thought, change regular to {regular}
  ground :: i meant {roast} lol
  subscriber :: ill be out of town {first_box:old} so {first_box}
  first_box :: decaf shouldve been {decaf}
  extras :: new card, its billed to {bill_to}
  roast :: {subscriber}* cant spell my own name
  ground :: {ship_to:old} is my old apt, im at {ship_to}
  bill_to :: hmm {roast} over {roast:old}
  ship_to :: Would you move my start to {first_box}?
  first_box :: {regular} regular, ignore the {regular:old}
  decaf :: put my partner {subscriber} on the account in place of me
  roast :: cant stand {roast:other}, love {roast}
  first_box :: nobodys home {first_box:other}. {first_box} someone is
  ship_to :: dont send to {ship_to:other} send to {ship_to}
  regular :: {regular:other} wouldnt be right for us, {regular}
  extras :: id use {extras} but never {extras:other}
  bill_to :: {bill_to} (not {bill_to:other} anymore)
  bill_to :: where ur sending the boxes :: bill_to=@ship_to
  ship_to :: just use whats on my card :: ship_to=@bill_to
  decaf :: equal to the regular :: decaf=@regular
  regular :: same amount as decaf and make it {roast} :: regular=@decaf
  extras :: oh billing matches delivery btw :: bill_to=@ship_to
  roast :: coffee is coffee :: roast=any
  first_box :: whenever the truck comes is fine :: first_box=any
  roast :: ive liked {roast:other} and {roast:other} both, no preference :: roast=any
  regular :: {regular}, roasters choice on the roast :: roast=any
  first_box :: start any time, names {subscriber} :: first_box=any
  decaf :: The number really makes no difference to me. :: decaf=any
  roast :: This month's pick is {roast:offer}. Try it? >> why not :: roast=offer
  first_box :: We can start {first_box:offer}. >> {first_box:offer} works, whole bean pls :: first_box=offer; ground=no
  extras :: Add {extras:offer} for a little more? >> im good
  regular :: Most homes take {regular:offer} regular. Same for you? >> more like {regular}
  ship_to :: Ship to {ship_to:offer}? >> god no thats my exs place
  bill_to :: Is billing {bill_to:offer}? >> correct :: bill_to=offer
  roast :: May I suggest {roast:offer}? >> meh gimme {roast}
  decaf :: How about {decaf:offer} decaf? >> deal, and {regular} regular :: decaf=offer
  roast :: does {roast:other} have more caffeine
  regular :: my sister gets {regular:other} bags and never sleeps
  bill_to :: not giving that til i see a total
  extras :: is the {extras:other} vegan
  ground :: which stays fresh longer
  first_box :: can fedex even find {ship_to:old}
  subscriber :: can i cancel whenever
  decaf :: a lone bag for guests :: decaf=1
  regular :: one for home one for the office :: regular=2
  ground :: i dont own a grinder :: ground=yes
  ground :: just bought a fancy burr grinder so no need :: ground=no
  extras :: my grinder died, grind them after all :: ground=yes
  first_box :: changed my mind keep the beans whole :: ground=no
  roast :: as close to burnt as it gets :: roast=dark
  roast :: the least roasted u have :: roast=light
  extras :: cutting costs, lose the {extras:drop}
  subscriber :: im out of {extras} so stick that in too
  extras :: {extras} in place of {extras:drop}
  ground :: moving soon so wipe where it ships :: ship_to=clear
  extras :: nix {first_box:old}, ill give u a date later :: first_box=clear
  roast :: start over on both bag counts :: regular=clear; decaf=clear
  - :: lost my card, take the billing address and my name off :: bill_to=clear; subscriber=clear
  decaf :: back to {roast:old} for a sec, is it organic
