requests: ["need to borrow some money", "can i apply for a loan here", "I would like to enquire about personal finance.", "howzit, looking for credit", "what can u lend me"]
slots:
  amount:
    type: float
    holds: money
    range: [500, 60000]
    names: ["loan amount", "amount to borrow"]
    questions: ["How much would you like to borrow?", "What size of loan do you need?"]
    mentions: ["borrowing {}", "a loan of {}", "lend me {}", "{} is what im asking for", "need {} upfront", "applying for {}"]
    references: ["what im borrowing", "the sum i asked for"]
  income:
    type: float
    holds: money
    range: [12000, 140000]
    names: ["annual income", "salary"]
    questions: ["What is your yearly income?", "How much do you earn a year before tax?"]
    mentions: ["i earn {}", "on {} a year", "salary {}", "{} gross", "pulling in {} annually", "wages come to {}"]
    references: ["what i earn in a year", "my yearly pay"]
  term:
    holds: duration
    names: ["term", "repayment period"]
    questions: ["Over how long will you repay?", "What term would suit you?"]
    mentions: ["over {}", "paid off in {}", "term of {}", "{} to repay", "spread across {}", "cleared within {}"]
  purpose:
    type: categorical
    names: ["purpose", "reason for the loan"]
    questions: ["What is the loan for?", "Is it for a car, home improvement, debt consolidation or a wedding?"]
    mentions: ["its for {}", "to pay for {}", "money goes on {}", "purpose is {}", "funding {}", "putting it towards {}"]
    values: {"car": ["a new motor", "a vehicle", "a second hand ute"], "home improvement": ["renos", "doing up the house", "an extension"], "debt consolidation": ["clearing my cards", "merging my debts", "refinancing what i owe"], "wedding": ["getting married", "our big day", "tying the knot"]}
  employer:
    holds: company
    names: ["employer", "company I work for"]
    questions: ["Who is your employer?", "Where do you work?"]
    mentions: ["i work at {}", "employed by {}", "{} pays my wages", "on staff with {}", "job is with {}", "employer {}"]
  account_holder:
    holds: person
    names: ["payout account holder", "name on the bank account"]
    questions: ["Whose bank account should receive the money?", "What name is on the payout account?"]
    mentions: ["pay it out to {}", "funds go to {}", "bank account belongs to {}", "{} receives the money", "payee {}", "transfer it to {}"]
    references: ["the person getting the funds", "whoever owns the bank account"]
  borrower:
    holds: person
    names: ["borrower", "applicant's name"]
    questions: ["Who is taking out the loan?", "What is the applicant's full name?"]
    mentions: ["applicant is {}", "loan in the name of {}", "{} is borrowing", "borrower {}", "{} will be repaying", "agreement goes under {}"]
    references: ["the person applying", "whoever signs the agreement"]
  homeowner:
    type: bool
    names: ["homeowner status", "home ownership"]
    questions: ["Do you own your home?", "Are you a homeowner?"]
    agree: ["i own my house", "homeowner here", "got my own place with a mortgage", "flat is mine outright", "owner occupier"]
    decline: ["i rent", "not a homeowner", "living at my parents", "im a tenant", "dont own property"]
  existing_debts:
    type: list
    names: ["existing debts", "other borrowing"]
    questions: ["What other borrowing do you have?", "Any existing credit to declare?"]
    mentions: ["still paying off {}", "i owe on {}", "{} outstanding", "declaring {}", "other debts are {}", "got a balance on {}"]
    values: ["overdraft", "credit card", "student loan", "store card", "phone contract", "payday loan", "catalogue account", "tax bill", "klarna", "bike finance", "credit union loan", "medical bill"]
turns: |
  amount :: quotes came in around {amount} so that much
  income :: with overtime it works out {income}, not amazing
  term :: id like it gone in {term} tbh
  purpose :: bit boring really, {purpose}
  employer :: been with {employer} since i left school
  borrower :: My full legal name is {borrower}.
  account_holder :: card says {account_holder} on it
  existing_debts :: ugh theres the {existing_debts} hanging over me
  amount :: {amount} on a salary of {income}
  amount :: i make {income} so hoping for {amount}
  income :: {income}, and the loan would be {amount}
  amount :: my pay is {income}, you tell me
  income :: first off its {amount} i want to borrow
  borrower :: {borrower} signs, {account_holder} gets the cash
  account_holder :: {account_holder}, though the debt is in {borrower}'s name
  borrower :: money should land with {account_holder}
  amount :: {amount}, {term}, {purpose}
  - :: {borrower} applying, {income} pa at {employer}
  employer :: {employer} and they pay me {income}
  - :: any chance of {amount} for {purpose}, im a homeowner :: homeowner=yes
  term :: {term}. renting btw :: homeowner=no
  employer :: thinking about it {amount:old} wont be right, loan should be {amount}
  homeowner :: quoted u last years salary, currently {income}
  existing_debts :: redo the sums with {term} as the term
  income :: {employer:old} got bought out so technically i work for {employer}
  term :: plans changed, the cash is for {purpose} now
  purpose :: nothing to do with {purpose:other}, {purpose}
  term :: {term:other} doesnt work for me, {term} does
  employer :: quit {employer:other}, im at {employer}
  existing_debts :: never had the {existing_debts:other} thing, its {existing_debts} i owe on
  account_holder :: the applicants own :: account_holder=@borrower
  borrower :: whoever i named for the payout is also taking it out :: borrower=@account_holder
  amount :: exactly a years pay :: amount=@income
  income :: funnily enough identical to what im borrowing :: income=@amount
  term :: long or short, im easy :: term=any
  amount :: ill take any amount youll approve :: amount=any
  purpose :: {purpose}, repayment length is ur call :: term=any
  amount :: You're pre-approved for {amount:offer}. >> lekker, ill have it :: amount=offer
  amount :: We could lend {amount:offer}. >> thats not what i need, {amount} or nothing
  term :: The best rate is over {term:offer}. >> lock that in and pay it to {account_holder} :: term=offer
  term :: Would {term:offer} be manageable? >> not on my wages
  income :: Our records show {income:offer} a year. Still right? >> sadly hasnt budged :: income=offer
  employer :: Are you still with {employer:offer}? >> they let me go
  existing_debts :: Your file shows {existing_debts:offer}. Should I list it? >> oh yeah forgot that, do :: existing_debts=offer
  amount :: what would the apr be on say {amount:other}, hypothetically
  income :: does child benefit count
  employer :: will u be contacting them??
  term :: my brother took {term:other} to pay his and hated it
  borrower :: is this a hard credit check
  purpose :: I hardly think that is any of your business.
  income :: bloke next to me gets {income:other} for the same job, joke
  homeowner :: me and the bank do :: homeowner=yes
  homeowner :: in this economy? lol :: homeowner=no
  homeowner :: landlord does :: homeowner=no
  employer :: update, we completed on the house so i do own now :: homeowner=yes
  purpose :: she said yes and venues arent cheap :: purpose=wedding
  purpose :: roof leaks and the kitchens falling apart :: purpose=home improvement
  purpose :: want one repayment instead of loads :: purpose=debt consolidation
  purpose :: my corolla died, need another :: purpose=car
  term :: should come clean about the {existing_debts} and {existing_debts}
  - :: settled the {existing_debts:drop} this morning woohoo
  existing_debts :: moved the {existing_debts:drop} balance onto {existing_debts} and closed it
  existing_debts :: paid off everything bar the {existing_debts} :: existing_debts=only
  homeowner :: void the salary figure until ive found a payslip :: income=clear
  - :: dont keep my employer on the form :: employer=clear
