requests: ["need some holiday money", "can u change cash", "I would like to order foreign currency.", "got notes to swap", "travel money pls"]
slots:
  sell_currency:
    type: categorical
    names: ["currency I'm selling", "source currency"]
    questions: ["Which currency do you have?", "What are you paying in?"]
    mentions: ["ive got {}", "paying in {}", "from {}", "selling {}", "getting rid of {}", "handing over {}"]
    references: ["what im paying in", "the money i hand over"]
    values: {"pounds": ["sterling", "gbp", "british money"], "euros": ["eur", "euro notes", "eurozone cash"], "dollars": ["usd", "bucks", "american money"], "yen": ["jpy", "japanese money", "japanese notes"], "francs": ["chf", "swiss money", "swissies"]}
  buy_currency:
    type: categorical
    names: ["currency I'm buying", "target currency"]
    questions: ["Which currency do you want?", "What shall we change it into?"]
    mentions: ["into {}", "buying {}", "i want {} back", "to {}", "pay me out in {}", "after some {}"]
    references: ["what im buying", "the money i get back"]
    values: {"pounds": ["sterling", "gbp", "british money"], "euros": ["eur", "euro notes", "eurozone cash"], "dollars": ["usd", "bucks", "american money"], "yen": ["jpy", "japanese money", "japanese notes"], "francs": ["chf", "swiss money", "swissies"]}
  amount:
    type: float
    holds: money
    range: [20, 5000]
    names: ["amount", "sum"]
    questions: ["How much are you changing?", "What amount?"]
    mentions: ["changing {}", "{} worth", "amount {}", "about {} in all", "convert {}", "{} to exchange"]
  order_branch:
    holds: city
    names: ["paying branch", "branch I pay at"]
    questions: ["In which city will you pay?", "Which branch will you pay in at?"]
    mentions: ["paying at {}", "ill settle up in {}", "cash goes in at {}", "depositing in {}", "{} branch to pay", "payment in {}"]
    references: ["where i pay", "the branch i put the money in at"]
  collect_branch:
    holds: city
    names: ["collection branch", "pickup branch"]
    questions: ["In which city will you collect?", "Which branch should have the notes ready?"]
    mentions: ["collect in {}", "picking up at {}", "have it waiting in {}", "{} for collection", "ill fetch it from {}", "notes sent to {}"]
    references: ["where i collect", "the branch i get the notes from"]
  collect_date:
    holds: date
    names: ["collection day", "pickup date"]
    questions: ["When will you collect?", "Which day do you want the money?"]
    mentions: ["grabbing it {}", "wanted for {}", "ill call in {}", "ready {}", "in my hand by {}", "{} collection"]
  buyback:
    type: bool
    names: ["buyback guarantee", "buyback"]
    questions: ["Add our buyback guarantee?", "Would you like buyback on leftover notes?"]
    agree: ["with buyback", "add the guarantee", "ill have the buy back thing", "cover my leftovers", "buyback yes"]
    decline: ["no buyback", "dont add the guarantee", "pass on the buy back", "leftovers dont need covering", "sans buyback"]
  mobile:
    holds: phone
    names: ["mobile number", "contact number"]
    questions: ["What is your mobile number?", "Which number can the branch ring?"]
    mentions: ["ring {}", "mob {}", "my numbers {}", "reach me on {}", "tel {}", "call {} if theres a problem"]
turns: |
  sell_currency :: found a wad of {sell_currency} in an old coat
  buy_currency :: {buy_currency} for the stag do
  amount :: the jar came to {amount} would u believe
  order_branch :: i work in {order_branch} so there
  collect_branch :: {collect_branch} is handiest, its on the way
  collect_date :: day before the flight which is {collect_date}
  mobile :: You may telephone me on {mobile} after lunch.
  - :: {sell_currency} > {buy_currency}
  - :: id like {buy_currency} for my {sell_currency}
  sell_currency :: what i need to end up with is {buy_currency}
  buy_currency :: well its {sell_currency} im holding
  buy_currency :: {buy_currency} to me, {sell_currency} to you
  sell_currency :: {sell_currency} and turn em into {buy_currency}
  order_branch :: pick up {collect_branch} pay {order_branch}
  collect_branch :: the paying ill do in {order_branch}
  - :: Can I hand the money over in {order_branch} and have my notes in {collect_branch}? Do that please.
  amount :: {amount} {sell_currency} to {buy_currency}
  collect_branch :: {collect_branch}, {collect_date}, {mobile}
  - :: sort us {buy_currency} for {collect_date} with the buyback :: buyback=yes
  mobile :: {mobile} and its {amount} im changing
  collect_date :: recounted, {amount}
  mobile :: duh they dont use {buy_currency:old} there. {buy_currency}
  buyback :: flying from {collect_branch} now so send the notes there
  amount :: ill be paying with {sell_currency} after all
  order_branch :: {mobile:old} is my dead phone, new ones {mobile}
  sell_currency :: bring collection round to {collect_date} would ya
  buy_currency :: dont need {buy_currency:other} this trip just {buy_currency}
  amount :: {amount}, not the whole {amount:other}
  collect_branch :: parkings a nightmare in {collect_branch:other}, {collect_branch} instead
  sell_currency :: its not {sell_currency:other} whatever it is
  collect_branch :: the counter where i pay :: collect_branch=@order_branch
  order_branch :: ill pay wherever it is im collecting :: order_branch=@collect_branch
  buy_currency :: only breaking big notes so what i give you :: buy_currency=@sell_currency
  mobile :: cant be doing two trips, move pickup to the paying branch :: collect_branch=@order_branch
  collect_branch :: im a trucker, anywhere goes :: collect_branch=any
  collect_date :: trips months off so no particular day :: collect_date=any
  amount :: {amount}, happy to pay at any of your branches :: order_branch=any
  collect_branch :: {collect_branch:offer} has those notes in stock. Collect there? >> sound :: collect_branch=offer
  amount :: The rate improves at {amount:offer}. Change that much? >> im not made of money, {amount}
  collect_date :: Is {collect_date:offer} soon enough? >> ill be on the beach by then pal
  sell_currency :: Paying in {sell_currency:offer}? >> correct, {amount} of them :: sell_currency=offer
  mobile :: Still on {mobile:offer}? >> never changed it :: mobile=offer
  buy_currency :: {buy_currency:offer} again? >> different trip, {buy_currency}
  order_branch :: Your nearest is {order_branch:offer}. Pay there? >> thats 2 buses, no ta
  buy_currency :: hows the rate on {buy_currency:other} looking
  amount :: would i need id for {amount:other}
  collect_branch :: got my wallet pinched in {collect_branch:other} once
  sell_currency :: do u take coins or only notes
  mobile :: I'd sooner not share it.
  collect_date :: so thats {amount:old} at todays rate is it
  buyback :: whats that when its at home
  buyback :: there wont be a penny left trust me :: buyback=no
  buyback :: always come home with loads so worth it :: buyback=yes
  buyback :: sounds like a con :: buyback=no
  collect_date :: wife says get the guarantee :: buyback=yes
  order_branch :: {order_branch}. and i dont want that buyback malarkey after all :: buyback=no
  buy_currency :: whatever they spend in tokyo :: buy_currency=yen
  buy_currency :: off to new york :: buy_currency=dollars
  sell_currency :: leftovers from zurich :: sell_currency=francs
  sell_currency :: the ones with the king on, bank of england :: sell_currency=pounds
  - :: need spends for portugal :: buy_currency=euros
  collect_date :: nix the amount, need to see whats in the bank :: amount=clear
  - :: get my number off your system :: mobile=clear
  buyback :: no pickup branch for now, rub it off the form :: collect_branch=clear
  amount :: holidays not settled, deselect what im buying :: buy_currency=clear
