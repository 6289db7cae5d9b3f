requests: ["id like to donate", "how can i give", "I wish to make a contribution.", "saw ur fundraiser wanna help", "take my money lol"]
slots:
  donor:
    holds: person
    names: ["donor name", "giver"]
    questions: ["Who is the gift from?", "What's the donor's name?"]
    mentions: ["from {}", "donor is {}", "{} is giving", "tax receipt to {}", "credit the gift to {}", "given by {}"]
    references: ["the person giving", "who its from"]
  honoree:
    holds: person
    names: ["honoree", "dedication name"]
    questions: ["Who is the gift in honor of?", "Whom would you like to dedicate it to?"]
    mentions: ["in honor of {}", "in memory of {}", "dedicated to {}", "as a tribute to {}", "honoring {}", "to celebrate {}"]
    references: ["the person being honored", "who its dedicated to"]
  gift_now:
    type: float
    holds: money
    range: [5, 2000]
    names: ["one-time gift", "amount today"]
    questions: ["How much would you like to give today?", "What's your one-time gift?"]
    mentions: ["{} today", "{} up front", "one time gift of {}", "{} right now", "a lump {}", "{} to start"]
    references: ["what im giving today", "the upfront amount"]
  gift_monthly:
    type: float
    holds: money
    range: [5, 300]
    names: ["monthly gift", "recurring amount"]
    questions: ["How much each month?", "What would you like to pledge monthly?"]
    mentions: ["{} a month", "{} monthly", "recurring {}", "{} per mo", "ongoing pledge of {}", "{} on autopay"]
    references: ["what i give each month", "my recurring pledge"]
  causes:
    type: list
    values: ["clean water", "school lunches", "disaster relief", "animal rescue", "cancer research", "scholarships", "veterans", "reforestation", "winter shelters", "literacy", "elder care"]
    names: ["causes", "programs"]
    questions: ["Which programs should it support?", "Where should the money go?"]
    mentions: ["toward {}", "supporting {}", "earmarked for {}", "to fund {}", "spend it on {}", "helping with {}"]
  payment:
    type: categorical
    values: {"card": ["visa", "credit card", "debit", "mastercard"], "bank transfer": ["ach", "wire", "direct debit"], "check": ["cheque", "paper check", "personal check"], "paypal": ["pay pal", "my paypal balance", "paypal account"]}
    names: ["payment method", "way I pay"]
    questions: ["How would you like to pay?", "Card, bank transfer, check or PayPal?"]
    mentions: ["paying by {}", "thru {}", "ill use {}", "{} for payment", "sending it by {}", "take it via {}"]
  anonymous:
    type: bool
    names: ["anonymous option", "anonymity"]
    questions: ["Would you like to stay anonymous?", "Should we keep your name off the donor wall?"]
    agree: ["keep it anonymous", "dont publish my name", "no public credit", "anon pls", "leave me off the donor wall"]
    decline: ["u can list my name", "not anonymous", "put me on the donor wall", "happy to be named", "show its from me"]
  employer:
    holds: company
    names: ["employer", "matching company"]
    questions: ["Which employer will match your gift?", "Who do you work for, for the gift match?"]
    mentions: ["{} matches", "i work at {}", "match thru {}", "employer is {}", "{} will double it", "my company is {}"]
  note:
    holds: free_text
    names: ["card message", "note"]
    questions: ["What should the card say?", "Any message to go with the gift?"]
    values: ["miss u every day grandpa", "happy birthday to the person who has everything", "Thank you for all that you do.", "keep fighting the good fight", "congrats you two, heres to many more", "With deepest sympathy from all of us.", "u always said give back so here it is", "best teacher i ever had", "wish it could be more", "thinking of your family this season"]
turns: |
  donor :: oh thats me, {donor}, hi
  honoree :: my aunt {honoree}, she volunteered w u for years
  gift_now :: tax refund hit so {gift_now}
  gift_monthly :: its not much but i can manage {gift_monthly}
  causes :: that video about {causes} wrecked me so that
  payment :: I suppose {payment} is simplest.
  employer :: {employer}, might as well make em pay up
  donor :: {donor}, remembering {honoree}
  - :: its a tribute for {honoree} and the giver is {donor}
  donor :: first, the dedication goes to {honoree}
  honoree :: make sure the receipt shows {donor} as who gave
  gift_now :: {gift_now} now then {gift_monthly} every month
  - :: sign me up for {gift_monthly}/mo plus an extra {gift_now} just this once
  gift_now :: was thinking more like a subscription, {gift_monthly} each month
  gift_monthly :: lets settle todays first, {gift_now}
  - :: {gift_now} one time, {causes}, {payment}
  donor :: {donor} of {employer}, they do matching
  gift_monthly :: {gift_monthly} by {payment}, keep my name private :: anonymous=yes
  causes :: Please divide it between {causes} and {causes}, in {honoree}'s memory.
  payment :: {payment}, from {donor}, {gift_now} today
  payment :: ykw make todays gift {gift_now}, forget {gift_now:old}
  note :: hang on the honoree is supposed to be {honoree}
  anonymous :: got carried away on the monthly, {gift_monthly} is realistic
  causes :: i left {employer:old} duh, im with {employer}
  employer :: run it on {payment} rather, {payment:old} might not clear
  payment :: i dont trust {payment:other} so {payment}
  donor :: it shouldnt say {donor:other}, thats my spouse. {donor}
  causes :: {causes:other} gets plenty already, give mine to {causes}
  gift_now :: wish i could do {gift_now:other} but its gotta be {gift_now}
  gift_monthly :: repeat todays amount every month :: gift_monthly=@gift_now
  honoree :: is it weird to dedicate it to the donor? do it anyway :: honoree=@donor
  gift_now :: one months worth of my pledge :: gift_now=@gift_monthly
  donor :: list the person were honoring as the giver too :: donor=@honoree
  causes :: wherever its needed most :: causes=any
  payment :: all the same to me, whichever costs u less :: payment=any
  gift_now :: {gift_now}, no strings on which program :: causes=any
  note :: btw i can pay any way u want :: payment=any
  gift_now :: A gift of {gift_now:offer} today feeds a family. Can you help? >> aw ok count me in :: gift_now=offer
  gift_monthly :: Would you pledge {gift_monthly:offer} a month? >> cant commit to that sorry
  gift_monthly :: Many supporters give {gift_monthly:offer} monthly. Join them? >> ill do u {gift_monthly}
  causes :: Our most urgent need is {causes:offer}. Direct it there? >> By all means, and dedicate it to {honoree}. :: causes=offer
  payment :: Use {payment:offer} as you did last year? >> if it aint broke :: payment=offer
  employer :: Are you still with {employer:offer}? >> nope laid off, thx for the reminder
  honoree :: Dedicate it to {honoree:offer} again? >> this years is for {honoree}
  donor :: Is this gift from {donor:offer}? >> it is, {gift_now} one time :: donor=offer
  gift_now :: hypothetically would {gift_now:other} be deductible
  causes :: how much of the {causes:other} budget is overhead
  employer :: a friend at {employer:other} said matching took forever
  note :: is there a character limit
  anonymous :: who would see it
  honoree :: gimme a minute, this is hard
  - :: my nana gave {gift_monthly:other} a month til the day she died
  gift_monthly :: a buck :: gift_monthly=1
  anonymous :: id hate for anyone to know it was me :: anonymous=yes
  anonymous :: heck no i want the credit :: anonymous=no
  payment :: changed my mind go ahead and show my name :: anonymous=no
  employer :: {employer}. and hide my name from the public list :: anonymous=yes
  payment :: ill write one out and mail it :: payment=check
  payment :: pull it straight from my account, i have the routing number :: payment=bank transfer
  - :: move my {causes:drop} share over to {causes}
  anonymous :: id like to stop funding {causes:drop}
  gift_monthly :: can some go to {causes} also
  causes :: put 100 percent on {causes}, none of the earlier ones :: causes=only
  note :: family asked for privacy so remove the dedication :: honoree=clear
  - :: take the monthly amount back off, gotta think :: gift_monthly=clear
