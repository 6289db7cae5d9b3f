requests: ["need a freight quote", "got a load to move", "Could you price a shipment for me?", "whats ur ltl rate", "looking for a truck"]
slots:
  origin:
    holds: city
    names: ["origin", "pickup city"]
    questions: ["Where does the load originate?", "Which city are we picking up in?"]
    mentions: ["ex {}", "loads in {}", "shipping from {}", "its sitting in {}", "pu {}", "origin {}"]
    references: ["where it loads", "the city its shipping from"]
  destination:
    holds: city
    names: ["destination", "delivery city"]
    questions: ["Where is it delivering?", "What's the destination city?"]
    mentions: ["bound for {}", "delivers to {}", "going to {}", "drops in {}", "dest {}", "unloads in {}"]
    references: ["where it delivers", "the city its headed to"]
  shipper:
    holds: company
    names: ["shipper", "sender"]
    questions: ["Which company is shipping it?", "Who is the shipper?"]
    mentions: ["shipper is {}", "{} is sending it", "off the dock at {}", "tendered by {}", "{} ships it", "sender {}"]
    references: ["the company sending it", "whoever ships it"]
  consignee:
    holds: company
    names: ["consignee", "receiver"]
    questions: ["Who is receiving it?", "Which company is the consignee?"]
    mentions: ["consigned to {}", "{} receives", "receiver is {}", "{} signs for it", "addressed to {}", "{} takes delivery"]
    references: ["the company receiving it", "whoever signs for it"]
  pallets:
    type: float
    holds: count
    range: [1, 26]
    names: ["pallet count", "number of skids"]
    questions: ["How many pallets?", "What's the skid count?"]
    mentions: ["{} pallets", "{} skids", "{} plts", "on {} pallets", "pallet count {}", "{} pallet spots"]
  weight:
    type: float
    holds: number
    range: [100, 44000]
    names: ["weight", "gross weight"]
    questions: ["Total weight in pounds?", "What does it weigh?"]
    mentions: ["{} lbs", "weighs {}", "{} pounds gross", "scales at {}", "weight {}", "about {} lb"]
  trailer:
    type: categorical
    values: {"dry van": ["box trailer", "standard van", "plain enclosed trailer"], "reefer": ["refrigerated trailer", "temp controlled unit", "chilled truck"], "flatbed": ["open deck", "flat", "platform trailer"]}
    names: ["trailer type", "equipment"]
    questions: ["Dry van, reefer or flatbed?", "What equipment does it need?"]
    mentions: ["on a {}", "needs a {}", "{} load", "send a {}", "quote a {}", "by {}"]
  hazmat:
    type: bool
    names: ["hazmat flag", "hazmat status"]
    questions: ["Is any of it hazardous?", "Is this a hazmat load?"]
    agree: ["its hazmat", "needs placards", "dangerous goods on board", "flammable cargo", "driver needs a haz endorsement"]
    decline: ["non haz", "nothing dangerous", "no placards", "not hazmat", "all harmless stuff"]
  accessorials:
    type: list
    values: ["liftgate", "inside delivery", "tarps", "straps", "call ahead", "lumper", "pallet jack", "team drivers", "blanket wrap", "live tracking", "driver assist"]
    names: ["accessorials", "extra services"]
    questions: ["Any accessorials?", "Which extra services do you need?"]
    mentions: ["requires {}", "price in {}", "w/ {}", "well need {}", "factor in {}", "{} on top"]
turns: |
  origin :: been collecting dust in our {origin} warehouse
  destination :: customers out in {destination} and theyre screaming for it
  shipper :: thats us, {shipper}
  consignee :: PO says {consignee}, new account
  pallets :: dock guy is telling me {pallets}
  weight :: ballpark {weight} w the wrap
  trailer :: we normally book a {trailer} for this
  - :: lane is {origin} > {destination}
  origin :: it needs to land in {destination}, coming off {origin}
  origin :: pickup tbd, delivery is {destination}
  destination :: start w where it ships out of: {origin}
  shipper :: {shipper} sold it to {consignee} so thats who gets it
  - :: {consignee} is expecting a load from {shipper}
  consignee :: only know the sending side, {shipper}
  shipper :: The receiving party is {consignee}; I will confirm the sender.
  pallets :: {pallets} @ {weight} lbs total
  - :: {trailer} {origin} to {destination} {pallets} skids
  destination :: {destination}, attn {consignee}, {accessorials} reqd
  weight :: {weight}, non hazardous, {trailer} :: hazmat=no
  shipper :: {shipper} in {origin}, {pallets} plts
  trailer :: reweighed it, {weight}
  hazmat :: order grew, {pallets:old} skids is now {pallets}
  weight :: customer diverted it to {destination}
  accessorials :: had the wrong bol open, receiver should read {consignee}
  pallets :: were pulling from {origin} now, {origin:old} is out of stock
  trailer :: a {trailer:other} wont do, has to be a {trailer}
  origin :: hq is {origin:other} but freight isnt there, its in {origin}
  weight :: {weight}. the {weight:other} on the packing slip is wrong
  consignee :: not {consignee:other}, theyre just the broker. {consignee}
  consignee :: internal transfer, sender and receiver are one company :: consignee=@shipper
  destination :: crosstown move, never leaves the pickup city :: destination=@origin
  shipper :: the receivers shipping it to themselves :: shipper=@consignee
  origin :: local run, loads in the town it drops in :: origin=@destination
  trailer :: anything w wheels :: trailer=any
  origin :: we stock it everywhere so pick the origin u like :: origin=any
  pallets :: {pallets}, no pref on equipment :: trailer=any
  trailer :: I have a {trailer:offer} running empty nearby. Use it? >> book it :: trailer=offer
  weight :: Should I estimate {weight:offer} lbs? >> thats way off
  destination :: Is this your usual run to {destination:offer}? >> negative, {destination}
  shipper :: Is the shipper {shipper:offer}? >> affirmative, over to {consignee} :: shipper=offer
  accessorials :: That site usually needs {accessorials:offer}. Include it? >> good catch :: accessorials=offer
  pallets :: That sounds like {pallets:offer} pallets. Agreed? >> yep {pallets:offer}, {weight} lbs :: pallets=offer
  origin :: Can we load at our {origin:offer} terminal? >> no way to get it there
  accessorials :: Shall I add {accessorials:offer}? >> dont need that, need {accessorials}
  destination :: u guys have coverage near {destination:other} at all? asking for later
  pallets :: where does ltl top out, {pallets:other}?
  hazmat :: do batteries count
  accessorials :: got dinged for {accessorials:other} last month and never even used it
  weight :: scales down, stand by
  consignee :: Is that required just for a quote?
  - :: {shipper:other} told me ur rates were decent
  pallets :: a single skid :: pallets=1
  pallets :: pair of em :: pallets=2
  hazmat :: its pillows :: hazmat=no
  hazmat :: drums of acid so u tell me :: hazmat=yes
  destination :: sds just came in, gotta flag it hazardous :: hazmat=yes
  trailer :: ice cream, cant let it melt :: trailer=reefer
  trailer :: gets craned on from above so no roof or walls :: trailer=flatbed
  - :: receiver says {accessorials:drop} not needed
  weight :: sub {accessorials} for {accessorials:drop}
  hazmat :: it aint. tack on {accessorials} and {accessorials} :: hazmat=no
  accessorials :: requote w {accessorials} alone :: accessorials=only
  trailer :: void that weight, we havent finished packing :: weight=clear
  - :: buyer backed out, leave consignee blank :: consignee=clear
  pallets :: strip all the accessorials off :: accessorials=clear
