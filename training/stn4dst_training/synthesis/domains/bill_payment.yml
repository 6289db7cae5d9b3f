requests: ["got a bill to pay", "need to settle up", "I'd like to make a payment, please.", "had a red letter", "can i pay on here"]
slots:
  payee:
    holds: company
    names: ["payee", "company"]
    questions: ["Who are you paying?", "Which company sent the bill?"]
    mentions: ["to {}", "paying {}", "bills from {}", "i owe {}", "{} want their money", "payee {}"]
  account_holder:
    holds: person
    names: ["account holder", "name on the bill"]
    questions: ["Whose name is on the bill?", "Who holds the account?"]
    mentions: ["bill is addressed to {}", "account holder {}", "on behalf of {}", "{} is the customer", "account belongs to {}", "{} got the bill"]
    references: ["the name on the bill", "whoever holds the account"]
  payer:
    holds: person
    names: ["payer", "person paying"]
    questions: ["Who is making the payment?", "Whose money is it coming from?"]
    mentions: ["{} is paying", "paid by {}", "{} is covering it", "payer {}", "money comes from {}", "{} foots it"]
    references: ["the person paying", "whoevers covering it"]
  due_date:
    holds: date
    names: ["due date", "deadline"]
    questions: ["When is the bill due?", "What deadline does it show?"]
    mentions: ["due {}", "deadline {}", "they want it by {}", "overdue after {}", "falls due {}", "{} is the last day"]
    references: ["the day its due", "the deadline"]
  payment_date:
    holds: date
    names: ["payment date", "day it goes out"]
    questions: ["When should the money go?", "Which day shall I send it?"]
    mentions: ["send it {}", "pay {}", "take it {}", "going out {}", "schedule for {}", "put it through {}"]
    references: ["the day it goes out", "when im paying"]
  amount:
    type: float
    holds: money
    range: [10, 900]
    names: ["amount", "sum"]
    questions: ["How much are you paying?", "What amount?"]
    mentions: ["£{}", "{} quid", "comes to {}", "{} pounds", "amount is {}", "total of {}"]
  method:
    type: categorical
    names: ["payment method", "way of paying"]
    questions: ["How will you pay?", "Card, transfer or cheque?"]
    mentions: ["by {}", "via {}", "using {}", "{} is easiest", "do it with {}", "ill use {}"]
    values: {"card": ["visa", "plastic", "mastercard"], "transfer": ["bacs", "online banking", "faster payment"], "cheque": ["check", "my chequebook", "a paper cheque"]}
  recurring:
    type: bool
    names: ["repeat payment", "monthly repeat"]
    questions: ["Should this repeat monthly?", "Make it a recurring payment?"]
    agree: ["every month", "set it to repeat", "make it regular", "recurring pls", "keep it going monthly"]
    decline: ["one off", "just this once", "dont repeat it", "not recurring", "single payment"]
  charges:
    type: list
    names: ["charges", "things it covers"]
    questions: ["Which charges does this cover?", "What is the payment for?"]
    mentions: ["for {}", "covering {}", "its the {}", "towards {}", "clearing {}", "include {}"]
    values: ["gas", "electric", "water", "broadband", "line rental", "late fee", "ground rent", "service charge", "arrears", "boiler cover", "call out fee"]
turns: |
  account_holder :: bill went to {account_holder} but {payer} is stumping up
  account_holder :: {payer} paying for {account_holder}
  payer :: addressed to {account_holder}, settled by {payer}
  payer :: the letter has {account_holder} at the top
  account_holder :: moneys coming from {payer} anyway
  due_date :: {due_date} so send it {payment_date}
  due_date :: pay {payment_date}, its not due til {due_date}
  payment_date :: says here payable by {due_date}
  due_date :: i want it leaving my bank {payment_date}
  payment_date :: deadlines {due_date} and id like it gone {payment_date}
  - :: I am {payer} and wish to pay the account of my late aunt, {account_holder}.
  payee :: {payee} £{amount} {method} send {payment_date}
  amount :: {amount} to {payee} by {method}
  - :: {charges}, {payee}, {amount} quid, due {due_date}
  payment_date :: {payment_date}, {method}, one off :: recurring=no
  account_holder :: {account_holder} / {payee} / {charges}
  method :: {method} {amount} monthly :: recurring=yes
  charges :: {charges} + {charges}, {amount} all in, to {payee}
  payer :: {payer} via {method} going {payment_date}
  - :: bung {payee} {amount} for {charges} {payment_date}
  due_date :: {due_date}, {amount} pounds, {payee}
  method :: misread it, {amount} not {amount:old}
  recurring :: wages are late so hold the payment til {payment_date}
  amount :: {payee}*
  charges :: looked again and the deadline is really {due_date}
  due_date :: {payer} offered to pay in place of {payer:old}
  payment_date :: they got taken over, its {payee} now
  recurring :: switch me to {method}
  payee :: name on the bill is actually {account_holder} my bad
  charges :: ugh {payment_date:old} should say {payment_date}
  payer :: forgot the vat, £{amount}
  method :: Apologies, I gave {account_holder:old} when it is {account_holder}.
  payment_date :: nothing in the bank {payment_date:other}, fine {payment_date}
  method :: havent got {method:other} so {method} it is
  amount :: im not paying {amount:other}, they can have {amount}
  payee :: {payee}, we left {payee:other} ages ago
  payer :: {payer:other} refuses so its down to {payer}
  charges :: isnt {charges:other} its {charges}
  payment_date :: on the deadline itself :: payment_date=@due_date
  payer :: the person its addressed to :: payer=@account_holder
  account_holder :: no different from whos paying :: account_holder=@payer
  due_date :: the very day im sending it :: due_date=@payment_date
  amount :: {amount}, and let it go the day its due :: payment_date=@due_date
  method :: whichever you lot prefer :: method=any
  payment_date :: moneys there so any time :: payment_date=any
  method :: could do {method:other} could do {method:other}, not bothered :: method=any
  amount :: {amount}, dont care what day it goes :: payment_date=any
  payer :: joint account so either name, its for {charges} :: payer=any
  recurring :: neednt be {method:old} btw, im open to any method :: method=any
  amount :: The balance is {amount:offer}. Pay it in full? >> yeah get it over with :: amount=offer
  amount :: The minimum is {amount:offer}. Pay that? >> i can manage {amount}
  payee :: Do you mean {payee:offer}? >> never heard of them
  payment_date :: I can send it {payment_date:offer}. OK? >> fine, by {method} :: payment_date=offer
  account_holder :: Is the account in the name of {account_holder:offer}? >> It is indeed. :: account_holder=offer
  due_date :: I show it as due {due_date:offer}. Correct? >> mine says {due_date}
  method :: Use {method:offer} like last month? >> please dont
  amount :: it was only {amount:other} last winter, daylight robbery
  payee :: are {payee:other} any cheaper do u know
  method :: is there a fee for {method:other}
  payer :: {payer:other} told me this could be a scam
  payment_date :: are banks shut {payment_date:other}?
  recurring :: you did get the {amount:old} bit yeah
  account_holder :: not telling a robot that
  recurring :: saves me remembering :: recurring=yes
  recurring :: were moving out so theres no point :: recurring=no
  charges :: actually do have it go out each month :: recurring=yes
  payer :: stop the repeat thing, id rather do it by hand :: recurring=no
  method :: ill give u the long number and expiry :: method=card
  method :: send me your sort code and ill ping it over :: method=transfer
  amount :: im disputing the {charges:drop} so leave it out
  recurring :: theres {charges} on page two as well
  charges :: should be {charges} where youve got {charges:drop}
  method :: unset the amount, waiting on a new reading :: amount=clear
  recurring :: {payer:old} backed out so remove them :: payer=clear
  charges :: was looking at the wrong bill, clear the company and the deadline :: payee=clear; due_date=clear
  amount :: dont schedule a day yet, undo that :: payment_date=clear
  - :: strike out both names :: account_holder=clear; payer=clear
  due_date :: {due_date}, and forget {method:old} til ive checked :: method=clear
  payee :: those crooks at {payee}
  amount :: an eye watering {amount}
