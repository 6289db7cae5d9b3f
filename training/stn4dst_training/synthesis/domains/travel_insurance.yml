requests: ["need trip insurance", "quote for my vacation", "I would like to insure an upcoming trip.", "do u cover travel", "want coverage before i fly"]
slots:
  home:
    holds: country
    names: ["home country", "country of residence"]
    questions: ["Which country do you live in?", "Where is home?"]
    mentions: ["living in {}", "from {}", "resident of {}", "based in {}", "home is {}", "flying out of {}"]
    references: ["where i live", "my home country"]
  visiting:
    holds: country
    names: ["destination", "country I'm visiting"]
    questions: ["Where are you traveling?", "Which country is the trip to?"]
    mentions: ["to {}", "visiting {}", "vacation in {}", "touring {}", "off to {}", "trip is in {}"]
    references: ["where im traveling", "the country im going to"]
  start:
    holds: date
    names: ["start date", "first day of coverage"]
    questions: ["When should coverage start?", "What day does the trip begin?"]
    mentions: ["starting {}", "from {}", "fly out {}", "effective {}", "begins {}", "{} departure"]
    references: ["the day it starts", "when i fly out"]
  end:
    holds: date
    names: ["end date", "last day of coverage"]
    questions: ["When does the trip end?", "Covered through what date?"]
    mentions: ["until {}", "thru {}", "back {}", "ending {}", "home on {}", "{} return"]
    references: ["the day it ends", "when i fly home"]
  travelers:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of travelers", "headcount"]
    questions: ["How many travelers?", "How many people are we covering?"]
    mentions: ["{} travelers", "for {} people", "{} of us", "covering {}", "family of {}", "{} adults"]
  trip_cost:
    holds: money
    names: ["trip cost", "value of the trip"]
    questions: ["What did the trip cost?", "How much have you prepaid?"]
    mentions: ["worth {}", "paid {}", "{} total", "cost us {}", "{} prepaid", "spent {}"]
  plan:
    type: categorical
    names: ["plan", "coverage level"]
    questions: ["Basic, standard or premium?", "Which plan would you like?"]
    mentions: ["{} plan", "{} coverage", "the {} policy", "{} tier", "go {}", "at the {} level"]
    values: {"basic": ["budget", "bare bones", "entry"], "standard": ["middle", "regular", "mid range"], "premium": ["top", "deluxe", "highest"]}
  rental_car:
    type: bool
    names: ["rental car coverage", "car add-on"]
    questions: ["Add rental car coverage?", "Should we cover a rental car?"]
    agree: ["cover the rental car", "with car coverage", "add the car thing", "insure my rental too", "car protection yes"]
    decline: ["no car coverage", "not renting a car", "skip the car part", "without the rental add on", "we wont be driving"]
  activities:
    type: list
    names: ["activity list", "activities"]
    questions: ["Any risky activities planned?", "Which sports should be covered?"]
    mentions: ["doing {}", "cover {}", "including {}", "gonna try {}", "{} planned", "with some {}"]
    values: ["skiing", "scuba diving", "surfing", "hiking", "rock climbing", "ziplining", "rafting", "horseback riding", "skydiving", "mountain biking", "kayaking"]
turns: |
  visiting :: {visiting}, coming from {home}
  home :: trips to {visiting}
  visiting :: fyi i reside in {home}
  home :: im in {home} normally, {visiting} is the vacation
  start :: between {start} and {end}
  end :: it kicks off {start}
  start :: needs to run out {end} and begin {start}
  - :: {home} resident headed to {visiting}
  start :: Our flight home is {end}.
  end :: gone {start} back {end}
  - :: {visiting} {start} to {end} {travelers} adults
  travelers :: {travelers}, {trip_cost}, {plan}
  visiting :: {visiting} for {activities}, {travelers} ppl, til {end}
  plan :: {plan} no car {trip_cost} trip :: rental_car=no
  home :: {home}. to {visiting}. from {start}. {plan}
  trip_cost :: {trip_cost} for {travelers} people {activities} and {activities}
  - :: Please quote {plan} for {travelers} travelers visiting {visiting} from {start}.
  start :: {start} {plan} me n my husband :: travelers=2
  activities :: {activities} in {visiting} thru {end}
  end :: {end}, {trip_cost}, {travelers} of us, car too :: rental_car=yes
  plan :: airline bumped us, we get home {end}
  rental_car :: forgot the hotel, total is really {trip_cost}
  activities :: {travelers} people sorry, not {travelers:old}
  trip_cost :: we ditched {visiting:old} for {visiting}
  travelers :: er i mean {plan}
  plan :: where i wrote {start:old} put {start}
  end :: hold up legally i live in {home}
  rental_car :: typo!! {trip_cost} not {trip_cost:old}
  activities :: I misread my itinerary; coverage should begin {start}.
  start :: cruise got rerouted to {visiting}
  trip_cost :: {end:old} was wrong its {end}
  home :: switch me over to {plan} after reading the fine print
  plan :: cant afford {plan:other}, {plan} it is
  home :: born in {home:other} but dont live there, {home}
  visiting :: {visiting}. {visiting:other} is only a layover so not that
  start :: dont start it {start:other}, start it {start}
  activities :: {activities} yes {activities:other} heck no
  travelers :: not all {travelers:other}, only insuring {travelers}
  visiting :: its domestic, same country i live in :: visiting=@home
  end :: one day policy so ends the day it starts :: end=@start
  home :: i already live in the country im touring :: home=@visiting
  plan :: we're staying in our own country now so change the destination to that :: visiting=@home
  start :: Same date as my last day of coverage. :: start=@end
  plan :: u pick, i trust u :: plan=any
  visiting :: could be anywhere, leave it open to all countries :: visiting=any
  plan :: fine w {plan:other} or {plan:other} or whichever :: plan=any
  end :: any end date works as long as it starts {start} :: end=any
  trip_cost :: {trip_cost}, no preference on tier :: plan=any
  start :: whenever honestly :: start=any
  plan :: I'd suggest {plan:offer}. Go ahead? >> sold :: plan=offer
  home :: Still living in {home:offer}? >> yup, going to {visiting} :: home=offer
  start :: Start it {start:offer}? >> too late id already be gone
  end :: Should it run to {end:offer}? >> make that {end} to be safe
  trip_cost :: Can I estimate {trip_cost:offer}? >> ha no it was {trip_cost}
  activities :: Many people add {activities:offer}. You too? >> oh good call :: activities=offer
  travelers :: {travelers:offer} travelers like last year? >> not this time
  plan :: How about {plan:offer}? >> No, thank you. I don't think {plan:offer} suits us.
  visiting :: is {visiting:other} under a travel warning
  plan :: does {plan:other} pay for lost bags
  trip_cost :: why does that matter
  activities :: my uncle broke his leg {activities:other} lmao
  rental_car :: doesnt my credit card do that already?
  end :: so im good from {start:old} right
  travelers :: my last claim was {trip_cost:other} and took forever
  travelers :: nobody but me :: travelers=1
  travelers :: us two and the baby :: travelers=3
  rental_car :: taking trains the whole time :: rental_car=no
  rental_car :: with how i drive? better :: rental_car=yes
  activities :: turns out its a road trip so put car coverage on :: rental_car=yes
  plan :: least expensive thing u sell :: plan=basic
  plan :: i want absolutely everything covered :: plan=premium
  activities :: doc said no {activities:drop} so remove it
  plan :: kids talked me into {activities} also
  - :: chickened out of {activities:drop}, doing {activities}
  activities :: scrap the others just {activities} :: activities=only
  plan :: pull {trip_cost:old} out, i need to find receipts :: trip_cost=clear
  travelers :: flights got canceled so clear start and end :: start=clear; end=clear
  rental_car :: unset where we're going :: visiting=clear
  - :: undo my plan choice i wanna compare :: plan=clear
  plan :: grandma paid so its {trip_cost} and {travelers} going
