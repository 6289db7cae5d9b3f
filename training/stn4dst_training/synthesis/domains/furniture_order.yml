requests: ["after a new sofa", "want to order a made to measure couch", "Hi, I'd like to buy a settee.", "our lounge suite is cactus, need another", "can i order furniture on here"]
slots:
  sofa_colour:
    holds: colour
    names: ["sofa colour", "upholstery colour"]
    questions: ["What colour would you like the sofa?", "Which shade for the upholstery?"]
    mentions: ["a {} sofa", "upholstered in {}", "couch in {}", "{} for the body", "settee should be {}", "main colour {}"]
    references: ["the couch itself", "the shade of the upholstery"]
  cushion_colour:
    holds: colour
    names: ["cushion colour", "scatter colour"]
    questions: ["What colour for the cushions?", "And the scatter cushions, which shade?"]
    mentions: ["{} cushions", "scatters in {}", "throw pillows {}", "{} for the pillows", "cushions done in {}", "cushion covers {}"]
    references: ["the scatters", "what the pillows are"]
  leg_wood:
    type: categorical
    names: ["leg finish", "wood for the legs"]
    questions: ["Oak, walnut or pine legs?", "Which wood for the legs?"]
    mentions: ["{} legs", "feet in {}", "standing on {}", "{} for the feet", "legs made of {}", "leg finish {}"]
    values: {"oak": ["solid oak", "white oak", "oiled oak"], "walnut": ["dark walnut", "the darkest wood", "american walnut"], "pine": ["softwood", "knotty pine", "scots pine"]}
    references: ["the wood on the legs", "what the feet are made of"]
  arm_wood:
    type: categorical
    names: ["arm trim", "wood for the arms"]
    questions: ["Which wood for the arm trim?", "Arms in oak, walnut or pine?"]
    mentions: ["{} arms", "armrests in {}", "{} arm trim", "arms capped with {}", "{} on the armrests", "arm panels {}"]
    values: {"oak": ["solid oak", "white oak", "oiled oak"], "walnut": ["dark walnut", "the darkest wood", "american walnut"], "pine": ["softwood", "knotty pine", "scots pine"]}
    references: ["the wood on the arms", "what the armrests are"]
  width_cm:
    type: float
    holds: number
    range: [120, 340]
    names: ["width", "size"]
    questions: ["How wide should it be, in cm?", "What width in centimetres?"]
    mentions: ["{} cm wide", "width {}", "{} across", "to fit a {} cm gap", "{} end to end", "measuring {} cm"]
  ship_to:
    holds: postcode
    names: ["delivery postcode", "postcode"]
    questions: ["Which postcode is it going to?", "What's the postcode for delivery?"]
    mentions: ["ship to {}", "postcode {}", "we're in {}", "going to {}", "zip is {}", "truck it to {}"]
  arrival:
    holds: date
    names: ["delivery date", "day it arrives"]
    questions: ["When should we deliver?", "Which day can you take it in?"]
    mentions: ["arriving {}", "delivered {}", "someones home {}", "{} for the truck", "get it here {}", "turning up {}"]
  assembly:
    type: bool
    names: ["assembly", "build service"]
    questions: ["Should our team assemble it?", "Would you like the assembly service?"]
    agree: ["put it together for me", "with assembly", "your guys can build it", "want it set up", "fully assembled pls"]
    decline: ["ill build it", "flat pack is fine", "no assembly", "leave it boxed", "we can put it together ourselves"]
  add_ons:
    type: list
    names: ["add-ons", "matching pieces"]
    questions: ["Any matching pieces with it?", "Anything else for the basket?"]
    mentions: ["throw in {}", "{} to go with it", "also buying {}", "basket needs {}", "along with {}", "add on {}"]
    values: ["footstool", "side table", "floor lamp", "armchair", "wool throw", "stain guard", "headrest", "rug", "coffee table", "felt pads", "spare covers", "magazine rack"]
turns: |
  sofa_colour :: two dogs and a toddler so {sofa_colour} i spose
  cushion_colour :: {cushion_colour} would pick up the curtains nicely
  leg_wood :: floorboards are {leg_wood} so lets have that
  arm_wood :: saw {arm_wood} in the showroom and fell in love
  width_cm :: tape measure says {width_cm}
  ship_to :: {ship_to}, right down the end of the lane
  arrival :: We get the keys {arrival}, so that day please.
  add_ons :: twist my arm, the {add_ons}
  sofa_colour :: {sofa_colour} with {cushion_colour} cushions
  sofa_colour :: picture {cushion_colour} pillows on a {sofa_colour} couch
  cushion_colour :: {cushion_colour} against a {sofa_colour} base
  sofa_colour :: only decided the scatters, theyre {cushion_colour}
  leg_wood :: {leg_wood} below, {arm_wood} on the arms
  leg_wood :: armrests {arm_wood} feet {leg_wood}
  arm_wood :: legs are what i care about, {leg_wood}
  - :: can u do {arm_wood} arms on {leg_wood} legs
  width_cm :: {width_cm}, {sofa_colour} fabric, {leg_wood} feet
  ship_to :: {ship_to} {arrival}
  - :: one {sofa_colour} couch {width_cm} wide to {ship_to} thx
  arrival :: {arrival} and have them build it :: assembly=yes
  add_ons :: {add_ons}, {add_ons}, and do the pillows {cushion_colour}
  ship_to :: remeasured!! {width_cm} not {width_cm:old}
  arrival :: wife has vetoed the {sofa_colour:old} sofa. {sofa_colour} it is
  assembly :: gone off {leg_wood:old} for the legs, {leg_wood} pls
  add_ons :: decorators overrunning, hold delivery til {arrival}
  width_cm :: gave u my work postcode duh, home is {ship_to}
  sofa_colour :: {sofa_colour:other} shows every mark so no, {sofa_colour}
  arm_wood :: {arm_wood}. cant stand {arm_wood:other}
  arrival :: {arrival}, whatever u do dont come {arrival:other}
  add_ons :: no room for the {add_ons:other} but yes to the {add_ons}
  cushion_colour :: blend them in with the couch, identical shade :: cushion_colour=@sofa_colour
  arm_wood :: matching the feet :: arm_wood=@leg_wood
  leg_wood :: carry the armrest timber on down :: leg_wood=@arm_wood
  ship_to :: ooh do the whole sofa in that pillow colour :: sofa_colour=@cushion_colour
  leg_wood :: who looks at legs, any :: leg_wood=any
  cushion_colour :: surprise me :: cushion_colour=any
  ship_to :: {ship_to}, retired so delivery day is up to you :: arrival=any
  leg_wood :: {leg_wood}, and no opinion on the arms :: arm_wood=any
  sofa_colour :: We have {sofa_colour:offer} in stock now. >> could live with that, yep :: sofa_colour=offer
  cushion_colour :: Our stylist suggests {cushion_colour:offer} cushions. >> ur stylist needs glasses
  arrival :: The lorry is in your area {arrival:offer}. >> ripper, its {ship_to} :: arrival=offer
  width_cm :: The standard model is {width_cm:offer} cm. Will that do? >> custom please, {width_cm}
  add_ons :: The {add_ons:offer} is half price today. >> oh go on pop it in :: add_ons=offer
  arm_wood :: How about {arm_wood:offer} arms? >> yeah nice, but {leg_wood} for legs :: arm_wood=offer
  add_ons :: Can I tempt you with the {add_ons:offer}? >> spent enough already
  sofa_colour :: does the {sofa_colour:other} fade in sunlight
  width_cm :: the old one was {width_cm:other} and got stuck on the stairs haha
  leg_wood :: is the {leg_wood:other} sustainably sourced
  cushion_colour :: can u post me swatches first
  assembly :: how long does it take to build
  arrival :: just checking the couch is {sofa_colour:old} on the order
  assembly :: last flatpack nearly ended my marriage, please do :: assembly=yes
  assembly :: im a joiner :: assembly=no
  ship_to :: son in law says hell build it so drop that service :: assembly=no
  add_ons :: done my back in, gonna need it assembled after all :: assembly=yes
  leg_wood :: the christmas tree wood :: leg_wood=pine
  arm_wood :: that deep chocolatey timber :: arm_wood=walnut
  leg_wood :: the acorn one lol :: leg_wood=oak
  - :: over budget, put the {add_ons:drop} back on the shelf
  arrival :: rather have the {add_ons} than the {add_ons:drop}
  add_ons :: of all the extras ill have the {add_ons} and nothing more :: add_ons=only
  assembly :: nearly forgot the {add_ons}
  width_cm :: reset the cushion colour, back to the drawing board :: cushion_colour=clear
  - :: house sale fell through, take the delivery date and postcode off :: arrival=clear; ship_to=clear
  ship_to :: empty the extras out my basket :: add_ons=clear
