requests: ["my place is a wreck", "need a cleaner", "I'd like to arrange a house cleaning.", "do u guys do apartments", "can somebody come clean"]
slots:
  home:
    holds: address
    names: ["service address", "place to clean"]
    questions: ["Which address are we cleaning?", "Where should the crew go?"]
    mentions: ["clean {}", "house is at {}", "send the crew to {}", "the mess is at {}", "come to {}", "job is at {}"]
    references: ["the place ur cleaning", "where the crew goes"]
  billing:
    holds: address
    names: ["billing address", "invoice address"]
    questions: ["What's the billing address?", "Where do we send the invoice?"]
    mentions: ["bill goes to {}", "invoice {}", "billing is {}", "card is registered at {}", "mail the bill to {}", "{} for billing"]
    references: ["where the bill goes", "the address on my card"]
  bedrooms:
    type: float
    holds: count
    range: [1, 7]
    names: ["bedroom count", "number of bedrooms"]
    questions: ["How many bedrooms?", "How many bedrooms need doing?"]
    mentions: ["{} bed", "{} bedrooms", "its a {} br", "{} rooms we sleep in", "got {} bdrms", "bedrooms {}"]
    references: ["the bedroom count", "however many bedrooms i said"]
  bathrooms:
    type: float
    holds: count
    range: [1, 5]
    names: ["bathroom count", "number of bathrooms"]
    questions: ["How many bathrooms?", "And the number of baths?"]
    mentions: ["{} bath", "{} bathrooms", "{} ba", "{} restrooms to scrub", "theres {} full baths", "bathrooms {}"]
    references: ["the bathroom count", "however many baths i said"]
  visit:
    holds: date
    names: ["cleaning day", "visit date"]
    questions: ["What day should we come?", "When is the first visit?"]
    mentions: ["come by {}", "do it {}", "first visit {}", "schedule it {}", "im home {}", "need them here {}"]
  frequency:
    type: categorical
    values: {"once": ["one time", "as a one off", "a single visit"], "weekly": ["every week", "each week", "every 7 days"], "biweekly": ["every other week", "every two weeks", "twice a month"], "monthly": ["every month", "each month", "every four weeks"]}
    names: ["frequency", "schedule"]
    questions: ["How often would you like us?", "Once, weekly, biweekly or monthly?"]
    mentions: ["cleaned {}", "{} service", "have them come {}", "thinking {}", "set it up {}", "{} is enough"]
  pets:
    type: bool
    names: ["pets", "pet note"]
    questions: ["Any pets in the home?", "Will there be animals there?"]
    agree: ["we have a dog", "theres cats", "pets in the house", "mind the puppy", "a parrot lives here"]
    decline: ["no pets", "animal free home", "no critters here", "we dont keep animals", "zero fur babies"]
  tasks:
    type: list
    values: ["oven", "fridge", "windows", "baseboards", "laundry", "blinds", "garage", "ceiling fans", "grout", "patio", "dishes", "cabinets"]
    names: ["extra tasks", "extras"]
    questions: ["Any extra tasks?", "What needs special attention?"]
    mentions: ["do the {}", "hit the {} too", "focus on the {}", "dont miss the {}", "tackle the {}", "the {} as extras"]
  entry:
    holds: free_text
    names: ["entry instructions", "access note"]
    questions: ["How will the crew get in?", "Any instructions for entry?"]
    values: ["key is under the frog statue", "ill be home just knock loud", "doorman will let u up", "Please use the side gate, as the front sticks.", "lockbox on the railing, ill text the code", "neighbor across the hall has a spare", "back door is never locked", "call when ur outside the buzzer is busted", "my teenager will open up if hes awake", "go thru the carport and its the door on the left"]
turns: |
  home :: {home}, the one w the dead lawn lol
  billing :: statements still go to my folks at {billing}
  bedrooms :: {bedrooms} if u count the junk room which u should
  bathrooms :: {bathrooms} and i apologize in advance
  visit :: in laws are about to descend so {visit}
  frequency :: with these kids? {frequency}
  tasks :: pls god the {tasks}
  bedrooms :: {bedrooms}br {bathrooms}ba
  - :: place has {bathrooms} toilets and {bedrooms} bedrooms
  bedrooms :: baths i can tell u, {bathrooms}
  bathrooms :: did i mention its {bedrooms} bedrooms
  home :: its my rental at {home}, i get billed at {billing}
  billing :: Invoice me at {billing}, though the house itself is {home}.
  home :: paperwork should go to {billing}
  billing :: the cleaners need to show up at {home} fyi
  - :: {home}, {bedrooms} bed, {visit}
  visit :: {visit} then {frequency} after that
  bathrooms :: {bathrooms}, big hairy dog, {tasks} needs doing :: pets=yes
  - :: {frequency} cleaning at {home} incl {tasks} and {tasks}
  frequency :: {frequency}, {bathrooms} bath, beginning {visit}
  pets :: duh forgot the basement, {bathrooms} bathrooms
  entry :: plumbers here {visit:old} so come {visit}
  frequency :: gave u my old place by habit, crew should go to {home}
  tasks :: looked at my budget, lets go {frequency} rather than {frequency:old}
  visit :: billing isnt {billing:old} anymore its {billing}
  frequency :: {frequency:other} isnt right for us, {frequency} is
  visit :: please not {visit:other}. {visit} im around
  tasks :: leave the {tasks:other} alone but do get the {tasks}
  bedrooms :: listing said {bedrooms:other} but thats a lie, {bedrooms}
  billing :: just send it to the house ur cleaning :: billing=@home
  bathrooms :: every bedroom has its own and thats all of em :: bathrooms=@bedrooms
  home :: i live where the invoice goes :: home=@billing
  pets :: none. and billing = service address :: pets=no; billing=@home
  visit :: i wfh so whatever day has a gap :: visit=any
  frequency :: ur the pros, however often u think :: frequency=any
  tasks :: the date isnt important anymore, party got canceled :: visit=any
  visit :: A crew is in your area {visit:offer}. Shall they stop by? >> ur a lifesaver yes :: visit=offer
  frequency :: Most clients choose {frequency:offer}. Same for you? >> hm not for us
  billing :: Should I bill {billing:offer}? >> moved outta there, {billing}
  tasks :: We can do the {tasks:offer} for free this month. >> cant say no to free :: tasks=offer
  bedrooms :: Records show {bedrooms:offer} bedrooms. Right? >> right, and {bathrooms} baths :: bedrooms=offer
  home :: Is the job at {home:offer}? >> Correct, and {visit} would be ideal. :: home=offer
  visit :: Our next opening is {visit:offer}. >> too far out for me, no
  frequency :: Shall I set it to {frequency:offer}? >> lets try {frequency} and see
  frequency :: is it cheaper if i went {frequency:other}
  tasks :: last lady scratched up the {tasks:other} so im nervous
  entry :: r they background checked
  bathrooms :: what do u count a half bath as
  pets :: why, is someone allergic
  billing :: id rather give that over the phone
  - :: grew up in a {bedrooms:other} bedroom and mom cleaned it all herself
  bedrooms :: only the master :: bedrooms=1
  bathrooms :: upstairs one and downstairs one :: bathrooms=2
  pets :: youll see the fur trust me :: pets=yes
  pets :: landlord wont allow em :: pets=no
  visit :: {visit}! oh we just adopted a kitten too :: pets=yes
  billing :: my ex took the dog so u can mark no animals :: pets=no
  frequency :: its a move out so never again after this :: frequency=once
  frequency :: one week on one week off :: frequency=biweekly
  - :: did the {tasks:drop} myself last night so skip
  pets :: spend the time on the {tasks} instead of the {tasks:drop}
  bedrooms :: just looked at the {tasks}, yikes, add that
  tasks :: Cancel the other extras; I only want the {tasks}. :: tasks=only
  entry :: take us off that date, ill reschedule later :: visit=clear
  - :: that billing address is wrong just delete it :: billing=clear
