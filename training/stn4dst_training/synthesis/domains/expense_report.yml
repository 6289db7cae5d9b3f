requests: ["need to file expenses", "how do i get reimbursed", "I have some receipts to submit.", "company owes me money lol", "start an expense report"]
slots:
  spender:
    holds: person
    names: ["employee", "claimant", "person who paid"]
    questions: ["Whose expense is this?", "Who should be reimbursed?"]
    mentions: ["{} paid", "reimburse {}", "filing for {}", "{} fronted it", "claimant is {}", "money goes back to {}"]
    references: ["the person who paid", "whoever gets the money back"]
  approver:
    holds: person
    names: ["approver", "manager signing off"]
    questions: ["Who approves it?", "Which manager should sign off?"]
    mentions: ["{} signs off", "route it to {}", "approver is {}", "{} has to ok it", "approval from {}", "{} can approve"]
    references: ["the one signing off", "whoever approves it"]
  total:
    type: float
    holds: money
    range: [10, 2500]
    names: ["receipt total", "bill total"]
    questions: ["What's the total on the receipt?", "How much was the whole bill?"]
    mentions: ["bill was {}", "receipt says {}", "came to {} total", "{} all in", "grand total {}", "they charged {}"]
    references: ["the whole bill", "what the receipt says"]
  claimed:
    type: float
    holds: money
    range: [10, 2500]
    names: ["claim amount", "amount to reimburse"]
    questions: ["How much are you claiming?", "What amount should be paid back?"]
    mentions: ["claiming {}", "need {} back", "expensing {}", "put in for {}", "{} is reimbursable", "company owes {}"]
    references: ["what im claiming", "the amount i want back"]
  vendor:
    holds: company
    names: ["vendor", "merchant"]
    questions: ["Who was the merchant?", "Which vendor is on the receipt?"]
    mentions: ["bought from {}", "vendor was {}", "charge from {}", "spent at {}", "{} billed it", "its a {} receipt"]
  method:
    type: categorical
    values: {"cash": ["paper money", "bills", "actual cash"], "personal card": ["my own card", "my own visa", "my personal debit"], "corporate card": ["the company card", "the work amex", "corp card"]}
    names: ["payment method", "way it was paid"]
    questions: ["How was it paid?", "Cash, personal card or corporate card?"]
    mentions: ["paid with {}", "used {}", "via {}", "covered it w {}", "payment was {}", "settled using {}"]
  billable:
    type: bool
    names: ["client billing", "billable flag"]
    questions: ["Is this billable to a client?", "Should we rebill the client?"]
    agree: ["bill the client", "its billable", "customer is covering it", "pass it thru to the client", "mark as rebillable"]
    decline: ["non billable", "its internal", "dont charge the client", "we eat this cost", "straight overhead"]
  categories:
    type: list
    values: ["airfare", "lodging", "meals", "mileage", "parking", "tolls", "software", "office supplies", "conference fees", "rideshare", "postage", "rental car"]
    names: ["categories", "expense types"]
    questions: ["Which categories apply?", "What kinds of expense are on it?"]
    mentions: ["it covers {}", "file under {}", "tag {}", "for {}", "code it as {}", "theres {} on there"]
  purpose:
    holds: free_text
    names: ["business purpose", "justification"]
    questions: ["What was the business purpose?", "Briefly, why was this needed?"]
    values: ["took the new client out after the demo", "flight got canceled and i had to stay over", "team offsite planning", "my charger died right before the pitch", "Annual trade show, where I staffed our booth.", "recruiting trip to two campuses", "site visit for the warehouse audit", "we worked late on the release and ordered food", "needed a license to open the customers files", "training course my boss told me to take"]
turns: |
  spender :: thatd be {spender}, im just the assistant doing the paperwork
  approver :: since the reorg i think its {approver}
  total :: hold on its all crumpled... {total}
  claimed :: minus my beers its {claimed}
  vendor :: some outfit called {vendor} according to my bank app
  method :: pretty sure i whipped out {method}
  categories :: mostly {categories} and a lil {categories}
  - :: {spender} spent it and {approver} needs to bless it
  spender :: goes to {approver} for signature, on behalf of {spender}
  spender :: well the approving manager is {approver}
  approver :: fyi the one getting paid back is {spender}
  total :: {total} but only {claimed} of it was work
  claimed :: asking for {claimed} out of a {total} tab
  total :: cant find the total, i just want {claimed} reimbursed
  claimed :: The invoice itself was {total}; I still have to work out my share.
  vendor :: {vendor}, {total} total, {method}
  - :: {categories} at {vendor}, {spender} is owed {claimed}
  method :: {method} / approver {approver} / billable :: billable=yes
  - :: Please log {categories} and {categories} for {spender}.
  total :: {total} from {vendor} for {categories}
  approver :: misread the receipt, {total} not {total:old}
  billable :: {approver:old} is on pto, reroute to {approver}
  categories :: my b, merchant shouldve been {vendor}
  vendor :: bump my claim up, new figure {claimed}
  purpose :: before that, fix the payment method, it was {method}
  method :: wasnt {method:other}, that didnt go thru. {method}
  approver :: i dont report to {approver:other} anymore, its {approver}
  total :: ignore the {total:other} subtotal, real number is {total}
  categories :: it isnt {categories:other} its {categories}
  claimed :: every penny of the bill :: claimed=@total
  approver :: they own the company so the claimant approves their own :: approver=@spender
  total :: matches what im asking back exactly :: total=@claimed
  spender :: that same manager whos signing paid for it :: spender=@approver
  approver :: whichever manager answers their email :: approver=any
  categories :: code it however finance likes :: categories=any
  total :: {total}. doesnt matter who signs btw :: approver=any
  total :: The scan shows a total of {total:offer}. Correct? >> spot on :: total=offer
  vendor :: Is this the charge from {vendor:offer}? >> different one
  approver :: Send it to {approver:offer}? >> god no, {approver}
  claimed :: Policy caps this at {claimed:offer}. Claim that? >> ugh fine, and have {approver} sign it :: claimed=offer
  categories :: Should I tag it {categories:offer}? >> yea that and {categories} :: categories=offer
  method :: Was it paid with {method:offer}? >> I don't believe so.
  spender :: Filing for {spender:offer}? >> mhm :: spender=offer
  total :: I read the total as {total:offer}. >> ur ocr is drunk its {total}
  claimed :: would {claimed:other} trigger an audit? just curious
  approver :: {approver:other} sat on my last one for a month
  categories :: are we even allowed to expense {categories:other}
  purpose :: why do u need to know that
  vendor :: inks totally faded cant tell
  billable :: whats billable mean
  - :: a guy on my team tried to claim {claimed:other} for karaoke lol
  billable :: their contract covers travel so send em the tab :: billable=yes
  billable :: was just our own team :: billable=no
  vendor :: {vendor}. oh and turns out we can charge this to the customer :: billable=yes
  method :: legal says we cant rebill this one actually :: billable=no
  method :: handed the guy some twenties :: method=cash
  method :: the plastic finance issued me :: method=corporate card
  method :: its sitting on my own credit statement :: method=personal card
  - :: {categories:drop} got reimbursed already, pull it
  total :: recode {categories:drop} as {categories}
  billable :: forgot there was {categories} too
  categories :: should be {categories} and nothing else :: categories=only
  method :: delete the claim amount i gotta redo the math :: claimed=clear
  - :: Kindly leave the approver empty for the time being. :: approver=clear
  purpose :: wrong receipt, take that vendor out :: vendor=clear
