version: "3.1"

nlu:
- intent: greet
  examples: |
    - hi there
    - hello! anybody about
    - hey
    - morning
    - good afternoon
    - evening all
    - heya

- intent: goodbye
  examples: |
    - bye for now
    - see ya
    - ok I'm off
    - catch you later
    - all done, bye
    - good night

- intent: thanks
  examples: |
    - thank you
    - thanks a lot
    - ta very much
    - brilliant, thank you
    - nice one
    - that's really helpful

- intent: affirm
  examples: |
    - yes I do
    - yeah please
    - yup
    - go ahead
    - that's right
    - definitely
    - ok then
    - yes, a locker please
    - I'll take a locker
    - please do
    - sure thing

- intent: deny
  examples: |
    - no I don't
    - no thank you
    - nope, not for me
    - not needed
    - no locker
    - I don't want a locker
    - nothing thanks
    - we have our own
    - not this time
    - nah you're alright

- intent: stop
  examples: |
    - cancel this
    - stop the sign up
    - I've changed my mind about all this
    - exit
    - abandon the booking
    - I'll do it another time

- intent: chitchat
  examples: |
    - how's it going?
    - am I talking to a real person?
    - do you play any sport?
    - did you watch the match?
    - I'm so unfit
    - one moment
    - lol
    - what's your name?
    - lovely weather today

- intent: ask_question
  examples: |
    - how much is a court?
    - what time do you close?
    - is there a car park?
    - do you have showers?
    - can I freeze my membership?
    - is there a student discount?
    - what shoes should I wear?
    - how big are the lockers?
    - do you run coaching sessions?
    - which centres are there?
    - is there a joining fee?
    - can guests come along?

- intent: book_court
  examples: |
    - I'd like to book a court
    - court booking
    - any courts free?
    - can I reserve a court please
    - we want to come and play
    - book a [badminton](sport) court
    - I want to play [squash](sport) [on Saturday]{"entity": "date", "role": "booking"}
    - [tennis](sport) court at [Riverside]{"entity": "site", "role": "court"} please
    - can I get a [padel](sport) court for [Tuesday]{"entity": "date", "role": "booking"} at [7pm](time)
    - is there a court at [Oakfield]{"entity": "site", "role": "court"} for [4]{"entity": "number", "role": "players"} players
    - [table tennis](sport) for [two]{"entity": "number", "role": "players"} people at [6:30](time)
    - book [squash](sport) at [Northgate]{"entity": "site", "role": "court"} on [12 March]{"entity": "date", "role": "booking"}
    - need a court [today]{"entity": "date", "role": "booking"} around [5pm](time)
    - [ping pong](sport) at [Mill Lane]{"entity": "site", "role": "court"} on [Sunday]{"entity": "date", "role": "booking"}
    - reserve [badminton](sport) for [6]{"entity": "number", "role": "players"} with [rackets](equipment)
    - we'd like to play [tennis](sport) at [10am](time) and hire [balls](equipment)
    - court for [3]{"entity": "number", "role": "players"} at [westpark]{"entity": "site", "role": "court"} [next Wednesday]{"entity": "date", "role": "booking"}
    - a game of [padel](sport) at [Castle Hill]{"entity": "site", "role": "court"} at [noon](time)
    - [four]{"entity": "number", "role": "players"} of us want [badminton](sport) on [Thursday]{"entity": "date", "role": "booking"}

- intent: join
  examples: |
    - I want to become a member
    - how do I sign up
    - new membership please
    - I'd like to join
    - set up a membership for me
    - join [Riverside]{"entity": "site", "role": "home"}
    - I'd like a membership at [Oakfield]{"entity": "site", "role": "home"}
    - sign me up for [12]{"entity": "number", "role": "months"} months
    - membership starting [1 September]{"entity": "date", "role": "membership"}
    - a [6]{"entity": "number", "role": "months"} month membership at [Northgate]{"entity": "site", "role": "home"}
    - I'm [Laura Finch](person) and I want to join
    - can I join [mill lane]{"entity": "site", "role": "home"} from [next month]{"entity": "date", "role": "membership"}
    - register [David Osei](person) as a member
    - [three]{"entity": "number", "role": "months"} months membership beginning [Monday]{"entity": "date", "role": "membership"}
    - I want to join at [Westpark]{"entity": "site", "role": "home"} on [5th January]{"entity": "date", "role": "membership"} for [9]{"entity": "number", "role": "months"} months
    - make me a member of [Castle Hill]{"entity": "site", "role": "home"}, my email is [pete.h@example.com](email)

- intent: inform
  examples: |
    - [badminton](sport)
    - [squash](sport) please
    - [tennis](sport)
    - we're playing [padel](sport)
    - [table tennis](sport)
    - [ping pong](sport)
    - it's for [badders](sport)
    - [padel tennis](sport)
    - [Riverside](site)
    - [oakfield](site)
    - [Northgate](site) please
    - the [Mill Lane](site) one
    - [Westpark](site) centre
    - [castle hill](site)
    - [Kingsmead](site) I guess
    - at [Southbank](site)
    - we'll play at [Kingsmead]{"entity": "site", "role": "court"}
    - the court should be at [Southbank]{"entity": "site", "role": "court"}
    - my home club is [Kingsmead]{"entity": "site", "role": "home"}
    - I'll mostly train at [Riverside]{"entity": "site", "role": "home"}
    - change the court to [Northgate]{"entity": "site", "role": "court"}
    - home centre [southbank]{"entity": "site", "role": "home"}
    - [Saturday](date)
    - [today](date)
    - [next Tuesday](date)
    - [18 October](date)
    - on the [21st](date)
    - [June 6th](date)
    - [this Thursday](date) please
    - [04/11](date)
    - [the day after tomorrow](date)
    - court on [Wednesday]{"entity": "date", "role": "booking"}
    - move the game to [Sunday]{"entity": "date", "role": "booking"}
    - start my membership on [1st February]{"entity": "date", "role": "membership"}
    - membership from [10 May]{"entity": "date", "role": "membership"}
    - [7pm](time)
    - [6:30](time)
    - at [9am](time)
    - [18:00](time)
    - about [8 o'clock](time)
    - [half past five](time)
    - [11.15](time) if possible
    - make it [4pm](time)
    - [midday](time)
    - [2](number)
    - [four](number)
    - [12](number)
    - [six](number) please
    - just [1](number)
    - [8](number) I think
    - [twelve](number)
    - [4]{"entity": "number", "role": "players"} players
    - there are [three]{"entity": "number", "role": "players"} of us
    - [2]{"entity": "number", "role": "players"} people playing
    - we'll be [5]{"entity": "number", "role": "players"}
    - [6]{"entity": "number", "role": "months"} months
    - for [18]{"entity": "number", "role": "months"} months
    - just [one]{"entity": "number", "role": "months"} month
    - a [24]{"entity": "number", "role": "months"} month contract
    - [rackets](equipment)
    - [balls](equipment) please
    - [rackets](equipment) and [shuttlecocks](equipment)
    - we need [bats](equipment) and [balls](equipment)
    - some [shuttles](equipment)
    - can I hire [goggles](equipment)
    - [racquets](equipment), [towels](equipment) and [balls](equipment)
    - just [towels](equipment)
    - add a [ball machine](equipment)
    - [Sophie Turnbull](person)
    - my name is [Amir Khalil](person)
    - it's for [Ben Carter](person)
    - [priya shah](person)
    - put it under [Karen O'Neill](person)
    - I'm [Marek Nowak](person)
    - [Chloe Adams](person) is the name
    - this is [Joe Whitfield](person)
    - [sophie.t@example.com](email)
    - my email is [amir88@example.org](email)
    - send it to [bcarter@example.net](email)
    - it's [p_shah@example.com](email)
    - use [karen.oneill@example.org](email) please
    - [Oakfield]{"entity": "site", "role": "court"} on [Saturday]{"entity": "date", "role": "booking"} at [2pm](time)
    - [squash](sport) for [2]{"entity": "number", "role": "players"} players
    - [Westpark]{"entity": "site", "role": "home"} for [12]{"entity": "number", "role": "months"} months
    - [Monday]{"entity": "date", "role": "booking"} at [8pm](time)
    - [Ellie Ross](person), [ellie@example.com](email)

- synonym: table tennis
  examples: |
    - ping pong

- synonym: badminton
  examples: |
    - badders

- synonym: padel
  examples: |
    - padel tennis

- synonym: rackets
  examples: |
    - racquets

- synonym: shuttlecocks
  examples: |
    - shuttles

- regex: email
  examples: |
    - \S+@\S+\.[a-z]{2,}

- regex: time
  examples: |
    - \b\d{1,2}([:.]\d{2})?\s?(am|pm)\b

- lookup: site
  examples: |
    - Riverside
    - Oakfield
    - Northgate
    - Mill Lane
    - Westpark
    - Castle Hill
    - Kingsmead
    - Southbank
    - Elm Road
    - Harbour View
    - Priory Fields
    - Greenacre
