requests: ["my cats not right", "need to see a vet", "Could I book my dog in, please?", "any appointments going", "pet needs looking at"]
slots:
  pet_name:
    holds: first_name
    names: ["pet's name", "animal's name"]
    questions: ["What is your pet called?", "And the patient's name?"]
    mentions: ["pets called {}", "the patient is {}", "animals name is {}", "answers to {}", "our pet {}", "{} is the poorly one"]
  owner:
    holds: person
    names: ["owner", "registered keeper"]
    questions: ["Who is the registered owner?", "Whose name is the pet under?"]
    mentions: ["owner is {}", "belongs to {}", "registered to {}", "{} owns her", "owned by {}", "keeper {}"]
    references: ["the owner", "whoever hes registered to"]
  brought_by:
    holds: person
    names: ["person bringing the pet", "person attending"]
    questions: ["Who will bring the pet in?", "Who should we expect on the day?"]
    mentions: ["{} is bringing him", "coming in with {}", "{} will attend", "brought by {}", "expect {} at reception", "{} takes her in"]
    references: ["whoevers bringing her", "the person coming in"]
  visit_date:
    holds: date
    names: ["appointment date", "first visit"]
    questions: ["Which day for the appointment?", "When would you like to come in?"]
    mentions: ["appointment {}", "first visit {}", "get her seen {}", "book him in {}", "{} for the consult", "initial visit {}"]
    references: ["the first appointment", "the day of the consult"]
  recheck_date:
    holds: date
    names: ["recheck date", "follow-up"]
    questions: ["When shall we do the recheck?", "Which day for the follow-up?"]
    mentions: ["recheck {}", "follow up {}", "back again {}", "second visit {}", "{} for the review", "checked over again {}"]
    references: ["the follow up", "the day of the recheck"]
  animals:
    type: float
    holds: count
    range: [1, 5]
    names: ["number of animals", "number of pets"]
    questions: ["How many animals are coming?", "How many pets shall I book for?"]
    mentions: ["{} animals", "{} pets", "bringing {} in", "{} to be seen", "{} patients", "slots for {}"]
  species:
    type: categorical
    names: ["species", "kind of animal"]
    questions: ["What kind of animal is it?", "Dog, cat, rabbit or bird?"]
    mentions: ["its a {}", "for my {}", "shes a {}", "our {}", "ive got a {}", "about the {}"]
    values: {"dog": ["puppy", "terrier", "greyhound", "pooch"], "cat": ["kitten", "moggy", "tabby"], "rabbit": ["bunny", "lop", "bun"], "bird": ["budgie", "parrot", "cockatiel"]}
  insured:
    type: bool
    names: ["insurance", "insurance status"]
    questions: ["Is your pet insured?", "Do you have pet insurance?"]
    agree: ["shes insured", "we have a policy", "covered by insurance", "insurer is paying", "got pet cover"]
    decline: ["not insured", "no policy", "hes uninsured", "we dont have cover", "no insurance sadly"]
  treatments:
    type: list
    names: ["treatments", "procedures"]
    questions: ["What needs doing?", "Which treatments shall I note?"]
    mentions: ["needs {}", "due {}", "in for {}", "also do {}", "{} while were there", "sort out {}"]
    values: ["booster", "worming", "microchip", "nail trim", "flea treatment", "blood test", "dental check", "x ray", "ear clean", "weigh in", "eye drops"]
turns: |
  owner :: {owner} but {brought_by} will be the one bringing him
  owner :: {brought_by} is coming in on behalf of {owner}
  brought_by :: she belongs to {owner}, neighbour {brought_by} is doing the run
  brought_by :: the papers say {owner} as owner
  owner :: youll be seeing {brought_by} on the day
  pet_name :: {pet_name}, and im the owner {owner}
  visit_date :: {visit_date} then again {recheck_date}
  visit_date :: follow up {recheck_date} and the first one {visit_date}
  recheck_date :: lets get the main appt down first, {visit_date}
  visit_date :: the recheck has to land {recheck_date}
  recheck_date :: {recheck_date} assuming hes first seen {visit_date}
  - :: I am minding {pet_name} for {owner}; I'm {brought_by} and will attend.
  pet_name :: {pet_name}, {species}, {treatments}, {visit_date}
  - :: {species} {treatments} {visit_date} pls
  owner :: {owner}. {animals} pets. insured. {treatments} :: insured=yes
  species :: {species} named {pet_name} owned by {owner}
  visit_date :: {visit_date} for {treatments} and {treatments} with {brought_by} bringing her
  animals :: {animals}, {visit_date}, {treatments}
  treatments :: {treatments} for {pet_name} {visit_date}, recheck {recheck_date}
  - :: uninsured {species}, {pet_name}, keeper {owner} :: insured=no
  brought_by :: {brought_by} {visit_date} {animals} animals
  recheck_date :: {recheck_date} - {species} - {pet_name}
  species :: autocorrect!! {pet_name} not {pet_name:old}
  insured :: im stuck at work so {brought_by} will take her instead
  treatments :: shes got worse, can the first visit be {visit_date}
  animals :: owner should read {owner}
  pet_name :: {recheck_date} rather than {recheck_date:old} if thats ok
  insured :: {species}* sorry
  recheck_date :: oops thats {animals} pets, miscounted
  visit_date :: you have {owner:old} but hes been rehomed with {owner}
  owner :: shift the follow up to {recheck_date}
  treatments :: wrong pet, its {pet_name} thats ill
  animals :: {brought_by:old} has flu, {brought_by} stepping in
  visit_date :: no car {visit_date:other}, have it {visit_date} though
  brought_by :: wont be {brought_by:other}, itll be {brought_by}
  species :: not the {species:other} this time, the {species}
  recheck_date :: {recheck_date} ok {recheck_date:other} not ok
  treatments :: already had {treatments:other} so just {treatments}
  owner :: {owner}. nothing to do with {owner:other} any more
  brought_by :: the owner herself :: brought_by=@owner
  owner :: same fella whos bringing him :: owner=@brought_by
  recheck_date :: later on the day of the first appt :: recheck_date=@visit_date
  visit_date :: use the date i gave for the follow up :: visit_date=@recheck_date
  visit_date :: {visit_date}, and her keeper will come in person :: brought_by=@owner
  visit_date :: ill take any day going :: visit_date=any
  recheck_date :: {recheck_date:other}, {recheck_date:other}, honestly whenever :: recheck_date=any
  brought_by :: could be any of us, doesnt matter :: brought_by=any
  recheck_date :: up to the vet. she needs {treatments} too :: recheck_date=any
  pet_name :: {pet_name} and im easy on the appointment day :: visit_date=any
  insured :: no longer tied to {recheck_date:old}, any date is fine :: recheck_date=any
  visit_date :: We've had a cancellation {visit_date:offer}. Can you make it? >> well be there :: visit_date=offer
  recheck_date :: The nurse is in {recheck_date:offer}. Book that? >> were in spain then
  owner :: Is the owner still {owner:offer}? >> thats right, {brought_by} bringing him tho :: owner=offer
  pet_name :: Is this for {pet_name:offer}? >> no the other one, {pet_name}
  visit_date :: Would {visit_date:offer} suit? >> any chance of {visit_date} instead
  recheck_date :: I'd suggest a review {recheck_date:offer}. >> That sounds sensible, thank you. :: recheck_date=offer
  brought_by :: Will {brought_by:offer} bring her as usual? >> id have to ask
  treatments :: does {treatments:other} hurt them
  visit_date :: he was sick on the rug {visit_date:other}
  owner :: rather not give that over chat
  species :: next doors {species:other} keeps getting in our garden
  brought_by :: is {brought_by:other} still your receptionist
  insured :: poor {pet_name:old} hates the car
  animals :: the pair of them :: animals=2
  animals :: mum and both her pups :: animals=3; species=dog
  insured :: 40 quid a month so id hope so :: insured=yes
  insured :: ill be paying out of my own pocket :: insured=no
  treatments :: just checked and the policy lapsed :: insured=no
  species :: long ears, lives in a hutch :: species=rabbit
  species :: the sort that purrs :: species=cat
  insured :: skip {treatments:drop}, had it done elsewhere
  recheck_date :: may as well do {treatments} since shes overdue
  treatments :: cancel the follow up date, see how he goes :: recheck_date=clear
  animals :: cross {brought_by:old} out, dont know whos free :: brought_by=clear
  insured :: neither of those dates works now, take them off :: visit_date=clear; recheck_date=clear
  - :: Kindly erase the owner and the person attending. :: owner=clear; brought_by=clear
  species :: {visit_date:old} is off, ill get back to you with another :: visit_date=clear
  pet_name :: kids named him {pet_name} dont laugh
  animals :: was going to be {animals:other} but its {animals}
  treatments :: {treatments} and bin the number of pets i gave :: animals=clear
