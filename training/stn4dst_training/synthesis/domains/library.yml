requests: ["id like to reserve something", "can u put a book aside for me", "Hello, may I place a hold?", "looking to borrow smth", "need a thing from the catalogue"]
slots:
  title:
    holds: title
    names: ["title", "book"]
    questions: ["Which title are you after?", "What's the book called?"]
    mentions: ["im after {}", "a copy of {}", "its called {}", "wanna read {}", "hold {} for me", "the title is {}"]
  card_number:
    holds: code
    names: ["card number", "library card"]
    questions: ["What's your library card number?", "Could I have the number on your card?"]
    mentions: ["card {}", "my membership is {}", "borrower no {}", "on card {}", "{} is my card", "member id {}"]
  collect_branch:
    holds: other
    values: ["Central", "Elm Park", "Northgate", "the mobile library", "Old Town", "Riverside", "St Anne's", "Carnegie Hall Road", "West End", "Kingsmead", "the university branch", "Harbour Street", "Millfield", "Upper Norwood", "Beacon Hill", "Market Square"]
    names: ["collection branch", "pickup branch"]
    questions: ["Which branch will you collect from?", "Where would you like to pick it up?"]
    mentions: ["collecting at {}", "ill fetch it from {}", "have it waiting at {}", "pick up {}", "borrow it from {}", "checking it out at {}"]
    references: ["where i pick it up", "the branch i get it from"]
  return_branch:
    holds: other
    values: ["Central", "Elm Park", "Northgate", "the mobile library", "Old Town", "Riverside", "St Anne's", "Carnegie Hall Road", "West End", "Kingsmead", "the university branch", "Harbour Street", "Millfield", "Upper Norwood", "Beacon Hill", "Market Square"]
    names: ["return branch", "drop-off branch"]
    questions: ["Where will you return it?", "Which branch will it go back to?"]
    mentions: ["returning it to {}", "hand it back at {}", "drop box at {}", "back to {} after", "{} for the return", "giving it back in {}"]
    references: ["where i hand it back", "the branch i return it to"]
  format:
    type: categorical
    values: {"hardback": ["hardcover", "hard cover", "clothbound"], "paperback": ["softcover", "soft back", "pbk"], "large print": ["big print", "big text", "large type"], "audiobook": ["audio", "on cd", "talking book"]}
    names: ["format", "edition"]
    questions: ["Which format would you like?", "Hardback, paperback, large print or audiobook?"]
    mentions: ["in {}", "the {} edition", "{} version", "{} if u have it", "as {}", "{} format"]
  copies:
    type: float
    holds: count
    range: [1, 12]
    names: ["number of copies", "copy count"]
    questions: ["How many copies?", "How many copies should I reserve?"]
    mentions: ["{} copies", "a set of {}", "{} of them", "qty {}", "enough for {} readers", "reserve {} copies"]
  loan_length:
    holds: duration
    names: ["loan length", "loan period"]
    questions: ["How long do you need it for?", "What loan period would you like?"]
    mentions: ["keeping it {}", "on loan for {}", "ill need {} with it", "borrow for {}", "due back in {}", "{} to read it"]
  auto_renew:
    type: bool
    names: ["auto-renewal", "automatic renewal"]
    questions: ["Should it renew automatically?", "Turn on auto-renew?"]
    agree: ["auto renew on", "let it roll over", "renew it for me automatically", "keep extending it", "self renewing pls"]
    decline: ["no auto renew", "ill renew by hand", "dont roll it over", "renewals off", "no extensions"]
  interests:
    type: list
    values: ["crime", "poetry", "local history", "sci-fi", "gardening", "biography", "manga", "cookery", "travel writing", "romance", "popular science", "folk tales"]
    names: ["reading interests", "newsletter topics"]
    questions: ["Which subjects should we send recommendations for?", "What genres do you enjoy?"]
    mentions: ["im into {}", "recs for {}", "big fan of {}", "keep me posted on {}", "i mostly read {}", "suggest me {}"]
turns: |
  title :: everyone at work keeps banging on about {title}
  card_number :: its half rubbed off but looks like {card_number}
  collect_branch :: i walk past {collect_branch} daily so there
  return_branch :: prob {return_branch} on my way to swimming
  format :: {format}, im old fashioned like that
  copies :: its for book club, {copies}
  loan_length :: slow reader here, {loan_length}
  interests :: Chiefly {interests}, although I do dabble in {interests}.
  collect_branch :: get it at {collect_branch} give it back at {return_branch}
  return_branch :: {return_branch}, having picked it up in {collect_branch}
  collect_branch :: not sure, but itll be returned to {return_branch}
  return_branch :: havent said where im collecting yet, {collect_branch}
  - :: can i drop off at {return_branch} if i borrow at {collect_branch}? do that
  title :: {title}, {format}, {copies} copies
  card_number :: {card_number} and its {title} i want
  - :: {title} for {loan_length}, waiting at {collect_branch} pls
  copies :: {copies} in {format} for {loan_length}
  loan_length :: {loan_length} w renewals on, card {card_number} :: auto_renew=yes
  format :: ive already read {title:old} duh. get me {title}
  loan_length :: {collect_branch:old} is shut for repairs, ill collect at {collect_branch}
  auto_renew :: that was my daughters card, mines {card_number}
  interests :: more members joined so {copies} copies rather than {copies:old}
  card_number :: On reflection, {format} would be easier than {format:old}.
  copies :: move my drop off to {return_branch}
  title :: {title}, not to be confused with {title:other}
  format :: cant stand {format:other}, {format} for me
  collect_branch :: no parking at {collect_branch:other} so lets say {collect_branch}
  interests :: {interests} yes, {interests:other} never
  loan_length :: {loan_length:other} wont cut it, {loan_length}
  return_branch :: right where i got it :: return_branch=@collect_branch
  collect_branch :: the branch its going back to, keep it simple :: collect_branch=@return_branch
  format :: {format}. ill return it wherever i collect it :: return_branch=@collect_branch
  format :: same words either way innit :: format=any
  collect_branch :: whichever has it on the shelf :: collect_branch=any
  title :: {title} in any edition going :: format=any
  loan_length :: I have no particular period in mind. :: loan_length=any
  title :: Do you mean {title:offer}? >> YES thats it, was driving me mad :: title=offer
  format :: We only have it in {format:offer} today. Take that? >> ill wait thanks
  collect_branch :: There's one on the shelf at {collect_branch:offer}. Collect there? >> lovely, for {loan_length} :: collect_branch=offer
  loan_length :: The standard loan is {loan_length:offer}. Enough? >> could i have {loan_length}
  copies :: I can spare {copies:offer} copies. >> well manage with those :: copies=offer
  title :: You might like {title:offer}. Reserve it? >> read it, hated it
  return_branch :: Return it to {return_branch:offer}? >> suits me, and no rolling over :: return_branch=offer; auto_renew=no
  title :: who wrote {title:other} again
  collect_branch :: i used to do my homework at {collect_branch:other}, is it still there
  card_number :: cards in my other coat
  loan_length :: once kept one {loan_length:other} overdue, mortifying
  copies :: whats the max
  format :: is there a queue for the {format:other}
  auto_renew :: and {title:old} is definitely reserved?
  copies :: only my own :: copies=1
  copies :: one for me one for mum :: copies=2
  format :: something i can listen to while driving :: format=audiobook
  format :: eyes arent what they were, i need bigger letters :: format=large print
  auto_renew :: anything that saves me from fines :: auto_renew=yes
  auto_renew :: i need a deadline or ill never finish :: auto_renew=no
  interests :: others are waiting for it so stop it renewing itself :: auto_renew=no
  return_branch :: go back and tick auto renew would u :: auto_renew=yes
  loan_length :: lately got hooked on {interests}, send me those too
  - :: gone right off {interests:drop}
  auto_renew :: out with {interests:drop} and in with {interests} for my recs
  - :: narrow my topics to {interests} alone :: interests=only
  format :: forget that book, ill think of another :: title=clear
  - :: erase my interests i dont like being profiled :: interests=clear
  copies :: leave the return branch empty after all :: return_branch=clear
