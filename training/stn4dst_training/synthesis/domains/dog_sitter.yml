requests: ["need someone to mind the dog", "can anyone have my pup", "I'm looking for a dog sitter.", "going away and cant take the hound", "doggy care?"]
slots:
  dog_name:
    holds: other
    names: ["dog's name", "name of the dog"]
    questions: ["What is your dog called?", "Who will we be looking after?"]
    mentions: ["hes called {}", "dogs name is {}", "she answers to {}", "my dog {}", "minding {}", "pup is {}"]
    values: ["Biscuit", "Luna", "Sir Barksalot", "Milo", "Peggy Sue", "Rolo", "Mr Pickles", "Nala", "Bramble", "Big Dave", "Ziggy", "Tilly", "Captain", "Pip", "Winston", "Lady Marmalade"]
  drop_time:
    holds: time
    names: ["handover time", "start of the sit"]
    questions: ["What time does the sitter take over?", "When should the sit begin?"]
    mentions: ["handing him over at {}", "sitter from {}", "i head out at {}", "take over at {}", "sit starts {}", "{} handover"]
    references: ["when i hand him over", "the time the sit starts"]
  return_time:
    holds: time
    names: ["return time", "end of the sit"]
    questions: ["What time will you be back?", "When does the sit end?"]
    mentions: ["back at {}", "home by {}", "ill reclaim her {}", "sit ends {}", "keep him until {}", "returning {}"]
    references: ["when i get back", "the time the sit ends"]
  walks:
    type: float
    holds: count
    range: [1, 5]
    names: ["number of walks", "walk count"]
    questions: ["How many walks a day?", "How often does your dog go out?"]
    mentions: ["{} walks", "walkies {} times", "out {} times a day", "{} trips to the park", "walk him {} times", "{} outings"]
    references: ["the walks", "how often he goes out"]
  meals:
    type: float
    holds: count
    range: [1, 5]
    names: ["number of meals", "feeds"]
    questions: ["How many meals a day?", "How often is your dog fed?"]
    mentions: ["{} meals", "fed {} times", "{} bowls a day", "{} feeds", "eats {} times daily", "{} dinners"]
    references: ["the meals", "how often she eats"]
  size:
    type: categorical
    names: ["size", "dog's size"]
    questions: ["Small, medium or large dog?", "How big is your dog?"]
    mentions: ["hes {}", "a {} dog", "shes on the {} side", "{} breed", "size wise {}", "counts as {}"]
    values: {"small": ["tiny", "dinky", "titchy"], "medium": ["mid sized", "average", "middling"], "large": ["huge", "massive", "giant"]}
  care:
    type: list
    names: ["extra care", "add-ons"]
    questions: ["Any extra care needed?", "Which add-ons would you like?"]
    mentions: ["also needs {}", "throw in {}", "could do with {}", "book {}", "{} as an extra", "sitter to do {}"]
    values: ["brushing", "a bath", "nail trim", "ear drops", "photo updates", "teeth cleaning", "recall training", "flea treatment", "paw wipes", "puzzle games", "evening tablets"]
  other_dogs:
    type: bool
    names: ["mixing with other dogs", "group play"]
    questions: ["Can your dog mix with other dogs?", "Is group play OK?"]
    agree: ["fine with other dogs", "let him join the pack", "she loves doggy company", "group play is ok", "happy for him to mix"]
    decline: ["keep him away from other dogs", "no group play", "she must be the only dog", "no mixing", "hes dog reactive so solo"]
  habits:
    holds: free_text
    names: ["habits", "sitter's notes"]
    questions: ["Any habits the sitter should know about?", "Tell us about your dog's quirks."]
    values: ["eats socks, hide them", "terrified of the hoover", "He will bolt if the gate is left open.", "barks at men in hats", "rolls in fox poo given half a chance", "wont settle without the radio on", "nicks food off the worktop", "deaf in one ear so use hand signals", "pulls like a train for the first 5 mins", "not allowed on the sofa whatever she tells you"]
turns: |
  dog_name :: {dog_name}, the kids chose it dont ask
  drop_time :: my shift means {drop_time} unfortunately
  return_time :: should roll in about {return_time} if the trains behave
  walks :: {walks} or he eats the skirting boards
  meals :: vets got her on {meals} little ones
  size :: {size} tho he thinks otherwise
  care :: hes well overdue {care}
  - :: have him from {drop_time} up to {return_time}, then im home
  drop_time :: wont be home before {return_time}, leaving at {drop_time}
  return_time :: not sure but u get her at {drop_time}
  drop_time :: the bit im sure of is im back {return_time}
  walks :: {meals} feeds {walks} walks
  meals :: She eats {meals} times and is walked {walks} times.
  walks :: food first, thats {meals} a day
  meals :: he goes out {walks} times, ill check the food bag
  dog_name :: {dog_name}, {size}, {walks} walks
  - :: {dog_name} needs minding from {drop_time}, {care} included
  size :: {size} and soft as butter with other dogs :: other_dogs=yes
  drop_time :: {drop_time} until {return_time}, {meals} meals
  care :: {care}, {care}, and hes {dog_name} btw
  size :: dinners been added on so i wont be back til {return_time}
  care :: his legs playing up, {walks} walks rather than {walks:old}
  other_dogs :: lol {dog_name:old} is the cat. dog is {dog_name}
  habits :: one sec, handover needs to be {drop_time}
  return_time :: other half says its {meals} meals, i was wrong
  meals :: hell act like its {meals:other} but its {meals}
  size :: breeder promised {size:other}, she came out {size}
  care :: dont attempt {care:other} he'll bite. {care} is fine
  return_time :: wont make it for {return_time:other}
  meals :: a bowl after every walk :: meals=@walks
  walks :: take her out each time shes fed :: walks=@meals
  return_time :: next day at the time i handed him over :: return_time=@drop_time
  drop_time :: its a full 24 hrs so it matches when i get back :: drop_time=@return_time
  walks :: many or few as the sitter fancies :: walks=any
  drop_time :: im in all day, suit yourselves :: drop_time=any
  dog_name :: {dog_name}. the sit can end whenever really :: return_time=any
  drop_time :: The sitter can start at {drop_time:offer}. Does that fit? >> ur a lifesaver :: drop_time=offer
  walks :: Our standard is {walks:offer} walks. OK? >> shes used to {walks}
  dog_name :: Is it {dog_name:offer} again? >> we lost him in spring sadly
  care :: Would you like {care:offer} added? >> he'd hate that
  meals :: Your profile says {meals:offer} meals. Still right? >> unchanged, n im home {return_time} :: meals=offer
  care :: We could do {care:offer} too. >> oh thatd be brill :: care=offer
  walks :: last sitter claimed {walks:other} but the tracker said otherwise
  size :: do {size:other} dogs cost more
  dog_name :: my mate uses u for her dog {dog_name:other}
  habits :: who reads this bit
  other_dogs :: how many would there be
  walks :: morning and night :: walks=2
  meals :: breakfast lunch and tea, spoilt thing :: meals=3
  walks :: one good long yomp :: walks=1
  other_dogs :: more the merrier as far as hes concerned :: other_dogs=yes
  other_dogs :: only if u want a bloodbath :: other_dogs=no
  meals :: shes come into season so keep her apart from the others :: other_dogs=no
  care :: trainer says he can socialise with the pack now :: other_dogs=yes
  size :: fits in a handbag :: size=small
  size :: great dane, basically a pony :: size=large
  return_time :: any chance of {care} while hes there? add it
  - :: groomer did {care:drop} yesterday so scratch it
  walks :: make it {care} and never mind {care:drop}
  other_dogs :: too pricey, {care} and nothing else :: care=only
  - :: We no longer require {care:drop}, though {care:old} should remain.
  size :: ditch the home time, flights delayed and i dunno :: return_time=clear
  - :: scrub what i wrote about his habits :: habits=clear
  meals :: take every add on back off :: care=clear
  drop_time :: unsay the walks number, vets seeing him first :: walks=clear
