requests: ["wanna send some flowers", "im in the doghouse, need a bouquet", "I would like to order an arrangement.", "do u deliver bunches", "flowers pls"]
slots:
  recipient:
    holds: person
    names: ["recipient", "person getting them"]
    questions: ["Who are the flowers for?", "Who is the lucky recipient?"]
    mentions: ["for {}", "send them to {}", "{} is getting them", "addressed to {}", "to {}", "a surprise for {}"]
    references: ["who theyre going to", "the person receiving them"]
  sender:
    holds: person
    names: ["sender", "sender's name"]
    questions: ["Who are they from?", "What is the sender's name?"]
    mentions: ["from {}", "sign it {}", "{} is sending them", "sent by {}", "my names {}", "on behalf of {}"]
    references: ["who theyre from", "the person sending them"]
  delivery_date:
    holds: date
    names: ["delivery date", "delivery day"]
    questions: ["When should they arrive?", "Which day shall we deliver?"]
    mentions: ["arriving {}", "deliver {}", "on the doorstep {}", "needs to land {}", "{} delivery", "get them there {}"]
  budget:
    type: float
    holds: money
    range: [15, 150]
    names: ["budget", "spend"]
    questions: ["What would you like to spend?", "What is your budget in pounds?"]
    mentions: ["{} quid", "budgets {}", "spending {}", "up to {} pounds", "{} quids worth", "can stretch to {}"]
  flowers:
    type: list
    names: ["flowers", "stems"]
    questions: ["Which flowers would you like in it?", "Any favourite blooms?"]
    mentions: ["with {}", "some {} in it", "lots of {}", "include {}", "made of {}", "pop in {}"]
    values: ["roses", "tulips", "sweet peas", "peonies", "lilies", "freesias", "sunflowers", "gypsophila", "eucalyptus", "spray carnations", "dahlias", "lily of the valley"]
  presentation:
    type: categorical
    names: ["presentation", "arrangement style"]
    questions: ["Hand-tied, vase or basket?", "How should we present them?"]
    mentions: ["as a {}", "{} style", "do it as a {}", "the {} option", "a {} would be lovely", "go for a {}"]
    values: {"hand-tied": ["wrapped bunch", "tied posy", "paper wrap"], "vase": ["glass jar", "glass vase", "jug"], "basket": ["wicker thing", "trug", "hamper"]}
  chocolates:
    type: bool
    names: ["chocolates", "box of chocs"]
    questions: ["Add a box of chocolates?", "Would you like chocolates with them?"]
    agree: ["chuck some chocs in", "plus the truffles", "with chocolates", "add a box of choccies", "chocs as well"]
    decline: ["no chocs", "leave out the chocolates", "minus the truffles", "flowers without the chocs", "hold the chocolate"]
  card_message:
    holds: free_text
    names: ["card message", "note"]
    questions: ["What should the card say?", "Type your message for the card."]
    values: ["happy birthday you old bag xx", "So sorry for your loss. Thinking of you all.", "sorry about saturday", "get well soon nan", "Congratulations on the new house!", "25 years and i still fancy you", "thanks for feeding the cat", "no reason, just because", "dont be a stranger", "Welcome to the world, little one"]
turns: |
  recipient :: my old neighbour {recipient}, shes had her hip done
  sender :: thatd be me, {sender}
  delivery_date :: her birthdays {delivery_date} so then
  budget :: bit skint this month so {budget}
  flowers :: she goes mad for {flowers}
  presentation :: ooh a {presentation} sounds nice
  flowers :: We had {flowers} and {flowers} at our wedding, so those please.
  delivery_date :: {delivery_date} or im a dead man
  - :: to {recipient} love {sender}
  - :: {sender} here, wanting a bunch sent to {recipient}
  recipient :: theyre FROM {sender}, lemme check how she spells hers
  sender :: {recipient} gets them, {sender} gets the credit
  sender :: before i forget theyre meant for {recipient}
  recipient :: {recipient}, courtesy of {sender}
  recipient :: {recipient}, {delivery_date}, {budget} quid
  - :: {budget} pounds of {flowers} in time for {delivery_date}
  flowers :: {flowers} {flowers} and {flowers}, {presentation}
  - :: Please send {recipient} a {presentation} of {flowers}.
  budget :: {budget} and no chocs, {delivery_date} :: chocolates=no
  budget :: argh shes away {delivery_date:old}. {delivery_date} then
  flowers :: just been paid, bump it to {budget} quid
  chocolates :: wrong auntie!! they should go to {recipient}
  delivery_date :: put {sender} as who its off rather than {sender:old}
  card_message :: before the card can i switch to a {presentation}
  flowers :: {flowers:other} are toxic to her cat so {flowers}
  presentation :: shes got no room for a {presentation:other}, do a {presentation}
  budget :: {budget:other} is daft money, {budget} tops
  flowers :: definitely not {flowers:other}
  recipient :: treating meself so the senders name again :: recipient=@sender
  sender :: put her own name, itll wind her up :: sender=@recipient
  - :: make the recipient match whoever is sending :: recipient=@sender
  flowers :: i dont know a daisy from a dandelion, u pick :: flowers=any
  budget :: money no object :: budget=any
  delivery_date :: theres no occasion so any old day :: delivery_date=any
  sender :: {sender}. present them however looks best :: presentation=any
  flowers :: The {flowers:offer} are lovely this week. Shall I use those? >> aw yes perfect :: flowers=offer
  flowers :: How about {flowers:offer}? >> they remind her of funerals
  budget :: Most people spend about {budget:offer} pounds. Same for you? >> blimey. {budget}
  delivery_date :: Our van is in that area {delivery_date:offer}. Suit you? >> lovely, and sign them {sender} :: delivery_date=offer
  presentation :: I would suggest a {presentation:offer}. >> ur the expert, do that :: presentation=offer
  recipient :: For {recipient:offer}, like last year? >> we split up actually
  flowers :: how long do {flowers:other} last in water
  budget :: my brother spent {budget:other} and got about three twigs
  delivery_date :: is it dearer for {delivery_date:other}
  recipient :: {recipient:other} recommended you btw
  card_message :: how many words fit on it?
  chocolates :: are they nut free
  chocolates :: shes diabetic :: chocolates=no
  chocolates :: i need all the help i can get :: chocolates=yes
  delivery_date :: ooh sneak some truffles in with it :: chocolates=yes
  sender :: remembered shes on a diet, chocs off :: chocolates=no
  presentation :: the woven one with a handle :: presentation=basket
  presentation :: just paper and ribbon round them :: presentation=hand-tied
  presentation :: in glass with water already, shes in hospital :: presentation=vase
  budget :: can we lose the {flowers:drop}, they make him sneeze
  - :: {flowers} in place of the {flowers:drop}
  chocolates :: tuck a few {flowers} in too
  - :: keep it simple, nothing but {flowers} :: flowers=only
  flowers :: {flowers:old} can stay, {flowers:drop} out
  presentation :: on reflection no {flowers:drop}, more of a {flowers} person
  flowers :: some {flowers} alongside the {flowers:old}
  delivery_date :: leave my name off, its a secret admirer thing :: sender=clear
  - :: delete what i put on the card its cringe :: card_message=clear
  budget :: empty the flower list n ill start again :: flowers=clear
  chocolates :: Please remove the date until I have checked with her husband. :: delivery_date=clear
