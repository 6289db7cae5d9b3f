requests: ["moving house need to sort the electric", "want to take my account with me", "I am moving and need to give final readings.", "home move pls", "leaving my flat what do i do about bills"]
slots:
  old_postcode:
    holds: postcode
    names: ["old postcode", "current postcode"]
    questions: ["What is the postcode you are leaving?", "Postcode of your old home?"]
    mentions: ["moving out of {}", "old place is {}", "currently at {}", "leaving {}", "from {}", "vacating {}"]
    references: ["the place im leaving", "my old house"]
  new_postcode:
    holds: postcode
    names: ["new postcode", "postcode of the new place"]
    questions: ["What is the new postcode?", "Which postcode are you moving to?"]
    mentions: ["moving to {}", "new gaff is {}", "into {}", "ill be living at {}", "relocating to {}", "{} is the new one"]
    references: ["where im moving to", "the new house"]
  day_reading:
    type: float
    holds: number
    range: [1000, 90000]
    names: ["day reading", "peak reading"]
    questions: ["What is the day reading?", "What does the peak register show?"]
    mentions: ["day {}", "peak reads {}", "{} on the day dial", "daytime one is {}", "day rate shows {}", "{} for peak"]
    references: ["the daytime figure", "what the peak dial says"]
  night_reading:
    type: float
    holds: number
    range: [1000, 90000]
    names: ["night reading", "off-peak reading"]
    questions: ["And the night reading?", "What does the off-peak register show?"]
    mentions: ["night {}", "off peak reads {}", "{} on the night dial", "overnight one is {}", "night rate shows {}", "{} for off peak"]
    references: ["the overnight figure", "what the off peak dial says"]
  move_date:
    holds: date
    names: ["moving date", "move day"]
    questions: ["When do you move?", "What is your moving date?"]
    mentions: ["moving {}", "get the keys {}", "we complete {}", "vans booked {}", "switch it over {}", "tenancy starts {}"]
  tariff:
    type: categorical
    names: ["tariff", "plan"]
    questions: ["Which tariff would you like?", "Fixed, variable or green?"]
    mentions: ["put me on {}", "{} tariff", "going with {}", "the {} deal", "sign me up to {}", "{} plan at the new place"]
    values: {"fixed": ["locked in", "price freeze", "set rate"], "variable": ["flexible", "tracker", "rolling"], "green": ["eco", "renewable", "zero carbon"]}
  paperless:
    type: bool
    names: ["paperless billing", "online billing"]
    questions: ["Would you like paperless bills?", "Happy to get bills online only?"]
    agree: ["go paperless", "email my bills", "no more paper", "bills in the app", "online statements only"]
    decline: ["i want paper bills", "post my statements", "not paperless", "bills thru the letterbox", "printed bills please"]
  account:
    holds: code
    names: ["account number", "customer number"]
    questions: ["What is your account number?", "Can you give me the customer number on your bill?"]
    mentions: ["account {}", "acc no {}", "customer ref {}", "bill has {} on it", "my accounts {}", "{} is the account"]
turns: |
  old_postcode :: {old_postcode} and good riddance
  new_postcode :: estate agents blurb has it as {new_postcode}
  day_reading :: got me head in the cupboard, looks like {day_reading}
  night_reading :: {night_reading} ignoring the red digit
  move_date :: solicitor swears its {move_date}
  account :: Top right of the letter it reads {account}.
  tariff :: bloke on telly said get {tariff} so that
  - :: swapping {old_postcode} for {new_postcode}
  - :: bought a place in {new_postcode}, selling up in {old_postcode}
  old_postcode :: where were going is {new_postcode}
  new_postcode :: {new_postcode} (old one was {old_postcode})
  new_postcode :: can only remember the one im leaving, {old_postcode}
  day_reading :: night {night_reading} day {day_reading}
  day_reading :: {day_reading} then {night_reading} for nights
  day_reading :: screens stuck on off peak which is {night_reading}
  night_reading :: its showing me the day one, {day_reading}
  - :: Readings are {day_reading} (peak) and {night_reading} (off-peak).
  account :: {account}, {move_date}, {tariff}
  - :: acc {account} off to {new_postcode} on {move_date}
  move_date :: {move_date}, out of {old_postcode} into {new_postcode}
  tariff :: {tariff} + ebills :: paperless=yes
  night_reading :: {night_reading} and we hand the keys back {move_date}
  tariff :: had a torch on it and day is {day_reading} not {day_reading:old}
  paperless :: chains slipped, were looking at {move_date}
  account :: that house fell through, going to {new_postcode} now
  move_date :: fat fingers, night shouldve been {night_reading}
  day_reading :: been thinking, take me off {tariff:old} and onto {tariff}
  night_reading :: the postcode im leaving is actually {old_postcode}
  day_reading :: nowhere near your estimate of {day_reading:other}, its {day_reading}
  tariff :: got stung on {tariff:other} never again. {tariff}
  new_postcode :: satnav says {new_postcode:other} but thats wrong its {new_postcode}
  move_date :: well it aint {move_date:other} any more
  new_postcode :: only moving to the flat upstairs so it doesnt change :: new_postcode=@old_postcode
  old_postcode :: same street, so whatever i gave for the new house :: old_postcode=@new_postcode
  night_reading :: weirdly both dials show the same :: night_reading=@day_reading
  day_reading :: copy the overnight number :: day_reading=@night_reading
  tariff :: theyre all a rip off, stick me on any :: tariff=any
  paperless :: No strong feelings on that. :: paperless=any
  account :: {account}. tariff i honestly dont mind :: tariff=any
  move_date :: both places are empty so switch it whenever :: move_date=any
  day_reading :: Your smart meter sent {day_reading:offer}. Use that? >> matches mine yep :: day_reading=offer
  night_reading :: We estimate {night_reading:offer}. Accept? >> ur having a laugh
  night_reading :: Is it about {night_reading:offer}? >> meter says {night_reading}
  old_postcode :: Are you leaving {old_postcode:offer}? >> we are, for {new_postcode} :: old_postcode=offer
  tariff :: You would save most on {tariff:offer}. Switch? >> sold. keep posting the bills tho :: tariff=offer; paperless=no
  account :: I found account {account:offer}. Yours? >> Indeed it is. :: account=offer
  move_date :: Close the old supply {move_date:offer}? >> lemme ask the landlord first
  tariff :: any exit fee on {tariff:other}?
  new_postcode :: my sister in {new_postcode:other} pays half what i do
  day_reading :: a year ago it was {day_reading:other}, will check later
  night_reading :: which button do i press
  account :: bills are all packed in boxes
  move_date :: does {day_reading:old} sound high to you
  paperless :: save the trees :: paperless=yes
  paperless :: i dont trust computers :: paperless=no
  paperless :: never open the envelopes anyway so yeah :: paperless=yes
  move_date :: mum needs her bills printed and posted btw :: paperless=no
  new_postcode :: while im here quit sending me paper :: paperless=yes
  tariff :: one where the price cant go up :: tariff=fixed
  tariff :: wind and solar only for me :: tariff=green
  tariff :: ill ride the market up and down :: tariff=variable
  tariff :: void both readings that was next doors meter :: day_reading=clear; night_reading=clear
  - :: we got gazumped, take the new postcode off :: new_postcode=clear
  account :: pull the moving date, nothings signed :: move_date=clear
  paperless :: unpick my tariff choice i wanna compare first :: tariff=clear
