requests: ["id like to register for the conference", "tickets still on sale?", "Dear organisers, I wish to attend this year.", "boss says i have to sign up for the summit", "need a delegate pass"]
slots:
  delegate:
    holds: person
    names: ["delegate name", "name on the badge"]
    questions: ["What name should go on the badge?", "Who is attending?"]
    mentions: ["badge should read {}", "attendee {}", "{} is attending", "register {}", "my name is {}", "delegate is {}"]
  affiliation:
    holds: company
    names: ["affiliation", "organisation on the badge"]
    questions: ["Which organisation do you represent?", "What affiliation should we print?"]
    mentions: ["representing {}", "im with {}", "affiliation {}", "{} under my name", "here for {}", "i work for {}"]
    references: ["the firm i represent", "the org on my badge"]
  payer:
    holds: company
    names: ["paying organisation", "company to invoice"]
    questions: ["Which organisation is paying?", "Who should the invoice be made out to?"]
    mentions: ["bill {}", "{} is paying", "funded by {}", "invoice made out to {}", "charge it to {}", "{} covers the fee"]
    references: ["whoever is footing the bill", "the company being invoiced"]
  ticket_email:
    holds: email
    names: ["ticket email", "address for the ticket"]
    questions: ["Where should we email the ticket?", "Which address should get the QR code?"]
    mentions: ["ticket to {}", "qr code goes to {}", "send my pass to {}", "{} for the eticket", "entry code to {}", "mail the ticket at {}"]
    references: ["where the ticket goes", "the inbox getting the qr code"]
  receipt_email:
    holds: email
    names: ["receipt email", "billing email"]
    questions: ["Where should the receipt be sent?", "What's the email for billing?"]
    mentions: ["receipt to {}", "accounts are on {}", "{} for billing", "finance inbox is {}", "proof of payment to {}", "vat receipt via {}"]
    references: ["where the receipt goes", "the billing inbox"]
  pass_type:
    type: categorical
    names: ["pass", "ticket type"]
    questions: ["Full, day, student or virtual pass?", "Which pass would you like?"]
    mentions: ["{} pass", "a {} ticket", "{} registration", "at the {} rate", "{} tier", "going {}"]
    values: {"full": ["all access", "whole event", "complete"], "day": ["single day", "one-day", "daily"], "student": ["phd", "postgrad", "undergrad"], "virtual": ["online", "remote", "livestream"]}
  dinner_seats:
    type: float
    holds: count
    range: [1, 10]
    names: ["number of dinner seats", "gala seats"]
    questions: ["How many seats at the gala dinner?", "How many banquet places shall I reserve?"]
    mentions: ["{} for the gala", "{} dinner seats", "banquet x{}", "{} places at dinner", "{} of us dining", "gala table for {}"]
  workshops:
    type: list
    names: ["workshops", "tutorials"]
    questions: ["Which workshops will you join?", "Any tutorials to add?"]
    mentions: ["sitting in on {}", "workshop wise {}", "enrol me in {}", "keen on {}", "{} for tutorials", "a seat in {}"]
    values: ["grant writing", "data ethics", "public speaking", "intro to bayes", "design sprints", "open source licensing", "mentoring", "accessibility", "storytelling", "negotiation", "peer review", "leading remote teams"]
  access_needs:
    holds: free_text
    names: ["access requirements", "access note"]
    questions: ["Describe any access requirements.", "What can we do to make the venue work for you?"]
    values: ["front row seat so i can lip read", "step free route between halls pls", "I would appreciate slides in large print.", "somewhere private to pump and a fridge", "bringing my guide dog", "cant stand for long so a chair in the poster hall", "quiet room if it gets too much", "no strobe lights, epileptic", "live captions for the keynotes", "a place to pray at midday"]
turns: |
  delegate :: {delegate}, no title necessary
  affiliation :: just joined {affiliation} so put them
  payer :: mercifully {payer} is picking up the tab
  ticket_email :: work filters eat everything, use {ticket_email}
  receipt_email :: our bookkeeper is at {receipt_email} and she'll chase u
  pass_type :: budget got signed off for {pass_type}
  dinner_seats :: teams keen for a feed so {dinner_seats}
  workshops :: I have heard excellent things about {workshops}, so that one.
  affiliation :: {affiliation}, sponsored by {payer}
  affiliation :: {payer} pays but im there as {affiliation}
  payer :: {payer}. badge still says {affiliation} tho
  affiliation :: the invoice needs to say {payer}, thats the main thing
  ticket_email :: {ticket_email} and cc the receipt only to {receipt_email}
  ticket_email :: billing stuff {receipt_email}, actual ticket {ticket_email}
  receipt_email :: the qr should come to {ticket_email}
  - :: pass -> {ticket_email} receipt -> {receipt_email}
  delegate :: {delegate}, {affiliation}, {pass_type}
  - :: {delegate} of {affiliation} would like a {pass_type} pass and {dinner_seats} gala seats.
  pass_type :: {pass_type} incl {workshops} & {workshops}
  payer :: {payer} c/o {receipt_email}
  dinner_seats :: {dinner_seats}, on {payer}'s dime
  workshops :: {delegate:old} is off sick, {delegate} is going in their place
  dinner_seats :: ticket bounced from {ticket_email:old}? resend to {ticket_email}
  receipt_email :: procurement says bill {payer}, no longer {payer:old}
  delegate :: convert my pass to {pass_type} first
  workshops :: gala numbers went from {dinner_seats:old} to {dinner_seats}
  pass_type :: cant justify {pass_type:other}. {pass_type}
  affiliation :: linkedin says {affiliation:other} but thats stale, {affiliation}
  receipt_email :: nobody reads {receipt_email:other}, go with {receipt_email}
  workshops :: did {workshops:other} last time so skipping it, {workshops} this year
  payer :: my own outfit, as printed on the badge :: payer=@affiliation
  affiliation :: the people paying for me :: affiliation=@payer
  receipt_email :: bundle it with the ticket, one inbox :: receipt_email=@ticket_email
  ticket_email :: wherever ur sending the receipt :: ticket_email=@receipt_email
  pass_type :: {pass_type}, and invoice the org i represent :: payer=@affiliation
  pass_type :: any tier that isnt sold out :: pass_type=any
  workshops :: all look decent, assign me at random :: workshops=any
  delegate :: {delegate}. indifferent about the type of pass :: pass_type=any
  pass_type :: Early-bird pricing still applies to the {pass_type:offer} pass. >> snap that up for me :: pass_type=offer
  ticket_email :: Send it to {ticket_email:offer}? >> perfect, receipt separately to {receipt_email} :: ticket_email=offer
  affiliation :: Last year you came with {affiliation:offer}. Again? >> jumped ship, {affiliation}
  workshops :: A place has come free in {workshops:offer}. >> clashes with my talk
  dinner_seats :: I can hold {dinner_seats:offer} seats at the gala. >> Splendid, please hold them. :: dinner_seats=offer
  payer :: Shall I invoice {payer:offer}? >> god no theyd never approve it
  workshops :: You might enjoy {workshops:offer}. >> count me in, {workshops} too :: workshops=offer
  pass_type :: does {pass_type:other} include lunch
  delegate :: is {delegate:other} still doing the keynote
  payer :: waiting on a PO number, bear with
  affiliation :: saw {affiliation:other} had a massive booth last year
  workshops :: will {workshops:other} be recorded
  access_needs :: who reads this answer?
  dinner_seats :: is it black tie
  dinner_seats :: me and a plus one :: dinner_seats=2
  dinner_seats :: flying solo :: dinner_seats=1
  receipt_email :: both cofounders are joining me at the banquet :: dinner_seats=3
  pass_type :: ill be watching from my couch :: pass_type=virtual
  pass_type :: still doing my degree, got the id to prove it :: pass_type=student
  pass_type :: in person from opening to closing :: pass_type=full
  pass_type :: only popping in for the tuesday :: pass_type=day
  payer :: squeeze {workshops} into my schedule as well
  - :: give my {workshops:drop} seat to someone else
  dinner_seats :: bail me out of {workshops:drop} and into {workshops}
  workshops :: too ambitious, cut it down to {workshops} on its own :: workshops=only
  ticket_email :: print no affiliation on the badge, take it off :: affiliation=clear
  - :: funding fell over so blank out whos paying :: payer=clear
