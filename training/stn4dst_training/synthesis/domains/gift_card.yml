requests: ["wanna send a gift card", "need a last minute present", "I'd like to buy a gift card.", "do u sell gift certificates", "gift card pls"]
slots:
  sender:
    holds: person
    names: ["sender name", "giver"]
    questions: ["Who is it from?", "What name should I sign it with?"]
    mentions: ["from {}", "signed {}", "im {}", "sent by {}", "{} is giving it", "love {}"]
    references: ["who its from", "the person giving it"]
  recipient:
    holds: person
    names: ["recipient", "recipient name"]
    questions: ["Who is it for?", "Who's getting the card?"]
    mentions: ["for {}", "to {}", "{} gets it", "addressed to {}", "surprising {}", "made out to {}"]
    references: ["who its for", "the person getting it"]
  delivery_email:
    holds: email
    names: ["delivery email", "recipient's email"]
    questions: ["Where should we email the card?", "What's their email?"]
    mentions: ["deliver to {}", "their email is {}", "card goes to {}", "they use {}", "send the card to {}", "{} for delivery"]
    references: ["where the card goes", "their email"]
  receipt_email:
    holds: email
    names: ["receipt email", "billing email"]
    questions: ["Where should the receipt go?", "What's your own email?"]
    mentions: ["receipt to {}", "my email is {}", "bill me at {}", "{} for the receipt", "confirmation to {}", "invoice {}"]
    references: ["where the receipt goes", "my own email"]
  amount:
    type: float
    holds: number
    range: [10, 500]
    names: ["amount", "card value"]
    questions: ["How many dollars on the card?", "What amount?"]
    mentions: ["{} dollars", "{} bucks", "load {}", "worth {}", "put {} on it", "${}"]
  send_date:
    holds: date
    names: ["send date", "delivery day"]
    questions: ["When should it arrive?", "What day do we send it?"]
    mentions: ["on {}", "send it {}", "arriving {}", "schedule for {}", "goes out {}", "deliver {}"]
  design:
    type: categorical
    names: ["design", "card theme"]
    questions: ["Which design?", "Birthday, wedding, holiday or thank you?"]
    mentions: ["{} design", "{} theme", "the {} one", "with {} art", "{} style", "{} on the front"]
    values: {"birthday": ["bday", "balloons", "cake and candles"], "wedding": ["bridal", "newlywed", "just married"], "holiday": ["christmas", "xmas", "festive"], "thank you": ["thanks", "appreciation", "gratitude"]}
  notify:
    type: bool
    names: ["open alert", "notification"]
    questions: ["Want an alert when it's opened?", "Should we tell you once they open it?"]
    agree: ["tell me when its opened", "with the open alert", "ping me once they see it", "notify me", "alerts on"]
    decline: ["no alerts", "dont notify me", "skip the notification", "dont need to know when its opened", "alerts off"]
  stores:
    type: list
    names: ["store list", "departments"]
    questions: ["Which departments can it be used in?", "What should it be good for?"]
    mentions: ["good for {}", "valid on {}", "to spend on {}", "usable for {}", "covering {}", "works on {}"]
    values: ["books", "toys", "electronics", "shoes", "home decor", "makeup", "groceries", "video games", "sporting goods", "jewelry", "garden supplies"]
turns: |
  recipient :: to {recipient} from {sender}
  recipient :: its from {sender}
  sender :: {recipient} is the lucky one
  sender :: {sender}, buying for {recipient}
  - :: {sender} here, my niece {recipient} needs a present
  delivery_email :: mine is {receipt_email} hers is {delivery_email}
  receipt_email :: the card itself should hit {delivery_email}
  delivery_email :: shoot my receipt over to {receipt_email}
  receipt_email :: {delivery_email} gets the gift, {receipt_email} gets the bill
  sender :: Please address it to {recipient} and sign it {sender}.
  - :: {amount} bucks for {recipient} {send_date} {design}
  amount :: {amount}, {design}, {send_date}
  recipient :: {recipient} {delivery_email} ${amount}
  design :: {design} from {sender} on {send_date} no alerts :: notify=no
  sender :: {sender}, {receipt_email}, {amount} dollars
  send_date :: {send_date} to {recipient} for {stores} and {stores}
  - :: I'd like a {design} card worth {amount} for {recipient}, arriving {send_date}.
  stores :: {stores}. {amount} dollars. {design}
  delivery_email :: {delivery_email} {send_date} {design} and ping me when he opens :: notify=yes
  notify :: nope, {amount} usd, to {recipient}, from {sender} :: notify=no
  design :: coworkers chipped in so its {amount} now
  send_date :: she goes by {recipient} since the divorce, fix that
  notify :: {send_date}* sorry
  stores :: {delivery_email:old} is his old one, use {delivery_email}
  amount :: fat fingered my email its {receipt_email}
  recipient :: actually sign it {sender}
  notify :: {amount} rather than {amount:old}
  stores :: party got moved to {send_date}
  receipt_email :: wait {design} looks cuter
  design :: its {recipient}, idk why i said {recipient:old}
  amount :: Could you replace {sender:old} with {sender}?
  sender :: not {send_date:old}!! {send_date}
  amount :: cant swing {amount:other} but i can do {amount}
  send_date :: hes away {send_date:other} so dont, send {send_date}
  design :: {design}, and pls not {design:other}
  delivery_email :: she never checks {delivery_email:other}, go with {delivery_email}
  recipient :: {recipient:other} already got one. this is for {recipient}
  stores :: no {stores:other} he has too much, do {stores}
  recipient :: treating myself so same name its from :: recipient=@sender
  delivery_email :: send it where my receipt goes ill print it :: delivery_email=@receipt_email
  receipt_email :: we share an inbox, same one the card goes to :: receipt_email=@delivery_email
  sender :: the person getting it is also the buyer lol :: sender=@recipient
  design :: reroute the card to my own email so i can forward it :: delivery_email=@receipt_email
  design :: surprise me :: design=any
  send_date :: no rush any day :: send_date=any
  design :: he wont notice if its {design:other} or {design:other}, either :: design=any
  amount :: {amount} and the picture doesnt matter :: design=any
  send_date :: dont care when, just make it {amount} dollars :: send_date=any
  notify :: You know, any design is fine after all. :: design=any
  amount :: {amount:offer} dollars is popular. Use that? >> sounds about right :: amount=offer
  design :: Do you like {design:offer}? >> eww no
  send_date :: Send it {send_date:offer}? >> hold it til {send_date}
  receipt_email :: Receipt to {receipt_email:offer}? >> ya and card to {delivery_email} :: receipt_email=offer
  recipient :: Another one for {recipient:offer}? >> we broke up lol
  sender :: Sign it {sender:offer}? >> Yes, please do. :: sender=offer
  amount :: Spend {amount:offer} and get a bonus. Interested? >> nice try, {amount}
  stores :: Include {stores:offer}? >> k and {stores} :: stores=offer
  amount :: is there a fee on a {amount:other} dollar card
  recipient :: {sender:other} gave me one of these once and i lost it
  receipt_email :: no ur gonna spam me
  design :: can i preview {design:other} first
  send_date :: will {recipient:old} see the price
  notify :: how would that work
  stores :: do these expire
  notify :: im nosy so obviously :: notify=yes
  notify :: my phone buzzes enough :: notify=no
  stores :: she'll call me anyway, kill the alert :: notify=no
  amount :: oh and i do wanna know when they open it after all :: notify=yes
  design :: shes turning 30 :: design=birthday
  design :: theyre tying the knot :: design=wedding
  design :: its cause he helped me move and im grateful :: design=thank you
  design :: something to open under the tree :: design=holiday
  stores :: shes over {stores:drop} these days, take it out
  send_date :: he just got into {stores} so tack that on
  stores :: limit it to {stores} and nothing else :: stores=only
  design :: keep it anonymous, remove who its from :: sender=clear
  amount :: get rid of {send_date:old} ill ask her mom :: send_date=clear
  - :: both emails are wrong delete em :: delivery_email=clear; receipt_email=clear
  notify :: empty the amount til i check my balance :: amount=clear
  notify :: {sender} to {recipient}, {amount} bucks, {design}
