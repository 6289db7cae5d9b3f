requests: ["need a locksmith", "can someone look at my locks", "I require a locksmith, please.", "having bother with a lock", "u lot do locks?"]
slots:
  job_address:
    holds: address
    names: ["job address", "property address"]
    questions: ["Where is the lock?", "What address should the locksmith go to?"]
    mentions: ["come to {}", "the doors at {}", "job is at {}", "property is {}", "send him to {}", "work needed at {}"]
    references: ["where the job is", "the place hes coming to"]
  billing_address:
    holds: address
    names: ["billing address", "invoice address"]
    questions: ["Where do we send the bill?", "What's the billing address?"]
    mentions: ["bill to {}", "invoice goes to {}", "cards registered at {}", "post the receipt to {}", "{} for billing", "paperwork to {}"]
    references: ["where the bill goes", "the address on the invoice"]
  visit_time:
    holds: time
    names: ["visit time", "arrival time"]
    questions: ["What time should we come?", "When will someone be there?"]
    mentions: ["at {}", "come round {}", "ill be there {}", "{} visit", "get here for {}", "about {}"]
  phone:
    holds: phone
    names: ["phone number", "contact number"]
    questions: ["What number can we reach you on?", "Your phone number?"]
    mentions: ["ring {}", "im on {}", "mobile {}", "text {}", "call me on {}", "{} is my number"]
  locks:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of locks", "lock count"]
    questions: ["How many locks?", "How many locks need work?"]
    mentions: ["{} locks", "{} cylinders", "{} locks to do", "work on {} locks", "{} barrels", "locks: {}"]
    references: ["the number of locks", "how many locks ur doing"]
  spare_keys:
    type: float
    holds: count
    range: [1, 10]
    names: ["number of spare keys", "key count"]
    questions: ["How many spare keys?", "How many keys shall we cut?"]
    mentions: ["{} keys", "{} spares", "cut {} copies", "{} extra keys", "{} duplicates", "keys for {} people"]
    references: ["the number of keys", "how many spares im getting"]
  job:
    type: categorical
    names: ["type of job", "service"]
    questions: ["Is it a lockout, a repair or a replacement?", "What kind of job is it?"]
    mentions: ["its a {}", "{} job", "book a {}", "need a {}", "put it down as a {}", "{} required"]
    values: {"lockout": ["lock out", "door opening", "let-me-in"], "repair": ["fix", "mend", "patch up"], "replacement": ["lock change", "swap", "new fitting"]}
  owner:
    type: bool
    names: ["ownership", "homeowner box"]
    questions: ["Do you own the property?", "Are you the owner?"]
    agree: ["i own the place", "its my own house", "im the homeowner", "deeds are in my name", "im the landlord"]
    decline: ["im a tenant", "we rent", "not the owner", "its a council flat", "house belongs to my landlord"]
  add_ons:
    type: list
    names: ["add-ons", "security extras"]
    questions: ["Any security extras?", "Anything else fitted while we're there?"]
    mentions: ["fit {}", "also install {}", "{} while hes here", "put in {}", "bring {}", "{} as extras"]
    values: ["door chain", "spyhole", "key safe", "letterbox guard", "hinge bolts", "sash jammers", "door closer", "video doorbell", "strike plate", "window restrictors", "gate latch"]
turns: |
  phone :: mines inside the flat, use the neighbours {phone}
  job_address :: work at {job_address}, bill at {billing_address}
  billing_address :: charge it to {billing_address} although the door is at {job_address}
  job_address :: invoices always go to {billing_address}, ill dig out the tenants address
  billing_address :: never mind the bill yet, get someone to {job_address}
  - :: Send the account to {billing_address} and the locksmith to {job_address}.
  locks :: {spare_keys} keys {locks} locks
  spare_keys :: {locks} locks and id want {spare_keys} of those
  locks :: what i do know is i want {spare_keys} spares
  spare_keys :: should mention theres {locks} locks
  job_address :: {job_address} {visit_time} {phone}
  - :: {job}, {locks} locks, {visit_time}, {phone}
  job :: {job} at {job_address} by {visit_time}
  locks :: {locks} with {spare_keys} keys n {add_ons}, {visit_time}
  phone :: {phone} - tenant - {job} - {visit_time} :: owner=no
  visit_time :: {visit_time}... {locks} cylinders... {spare_keys} copies
  owner :: yep. {job_address}. {phone} :: owner=yes
  add_ons :: {add_ons}, {spare_keys} spares, tel {phone}
  - :: Kindly attend {job_address} at {visit_time} for a {job}.
  locks :: stuck at work, {visit_time} is more realistic
  add_ons :: digits were muddled, its {phone}
  owner :: {job_address:old} is my old house duh. the doors at {job_address}
  phone :: walked round and checked, {locks} locks not {locks:old}
  visit_time :: on reflection its a {job}
  job :: *{spare_keys} keys
  spare_keys :: accountant says the bill must go to {billing_address} instead
  billing_address :: {phone:old} is about to die, switch to {phone}
  job_address :: replace {visit_time:old} w {visit_time}
  add_ons :: Forgive me, I miscalculated the spares. Make them {spare_keys}.
  visit_time :: nobody home at {visit_time:other}, somebody is at {visit_time}
  job :: dont think its a {job:other}, more a {job}
  phone :: dont ring {phone:other} it wont get answered, {phone} will
  billing_address :: {billing_address}. nothing to {job_address:old} pls
  spare_keys :: {spare_keys:other} is the wrong amount for us, do {spare_keys}
  billing_address :: the house hes coming to :: billing_address=@job_address
  job_address :: its the one on the invoice :: job_address=@billing_address
  spare_keys :: a spare per lock :: spare_keys=@locks
  locks :: matches the number of keys :: locks=@spare_keys
  phone :: {phone} and post the bill to where the work is :: billing_address=@job_address
  visit_time :: im in all day so suit urself :: visit_time=any
  spare_keys :: however many come in the box, no preference :: spare_keys=any
  visit_time :: before {visit_time:other}, after, i really dont care when :: visit_time=any
  locks :: {locks}, he can turn up at any hour :: visit_time=any
  job :: fix it or swap it, either is ok by me :: job=any
  visit_time :: We can be there at {visit_time:offer}. >> thank god yes :: visit_time=offer
  visit_time :: The next slot is {visit_time:offer}. Book it? >> ill have frozen by then, no
  spare_keys :: We normally cut {spare_keys:offer}. Enough? >> id prefer exactly {spare_keys}
  phone :: Is {phone:offer} still your number? >> it is, come at {visit_time} :: phone=offer
  add_ons :: Want {add_ons:offer} fitted too? >> stop upselling me
  job :: That sounds like a {job:offer}. Shall I log it so? >> ur the expert, do that :: job=offer
  billing_address :: Bill {billing_address:offer}? >> sold that yrs ago. {billing_address}
  job_address :: I have {job_address:offer} on file. Is it there? >> That is the very one. :: job_address=offer
  job :: ballpark for a {job:other}?
  visit_time :: is it a higher rate after {visit_time:other}
  job_address :: {job_address:other} got burgled last month, whole streets jumpy
  phone :: i dont give my number to bots
  owner :: what difference does that make
  add_ons :: does {add_ons:other} lower the insurance at all
  spare_keys :: my nan once lost {spare_keys:other} keys in a year
  locks :: and hes definitely got {phone:old} to call?
  locks :: front and back :: locks=2
  locks :: the one on the shed :: locks=1
  spare_keys :: one for me, one for mum, one for the cleaner :: spare_keys=3
  spare_keys :: a pair :: spare_keys=2
  owner :: paid off the mortgage last spring :: owner=yes
  owner :: i wish, just lodging here :: owner=no
  visit_time :: i said i owned it but technically its my dads :: owner=no
  job :: door slammed with my keys on the kitchen table :: job=lockout
  job :: ex still has a key so i want brand new ones put in :: job=replacement
  job :: its only sticking, keep the old one and get it working :: job=repair
  phone :: landlord wont allow {add_ons:drop}, knock it off
  billing_address :: id sleep better with {add_ons}, include it
  add_ons :: {add_ons:drop} was a mistake, i wanted {add_ons}
  - :: of the extras do {add_ons} alone :: add_ons=only
  owner :: erase my number, dont want it stored :: phone=clear
  add_ons :: {visit_time:old} wont happen now, leave the time unfilled :: visit_time=clear
  - :: drop the lock and key counts, he can see for himself :: locks=clear; spare_keys=clear
  locks :: not sure whos paying so strip out where the bill goes :: billing_address=clear
  job :: Please discard the two addresses I gave. :: job_address=clear; billing_address=clear
  owner :: renting, and its gone up to {locks} locks :: owner=no
