requests: ["want a new sim deal", "my contracts up", "I'm thinking of switching networks.", "paying way too much for my mobile", "show me plans"]
slots:
  number_to_keep:
    holds: phone
    names: ["number to keep", "number being ported"]
    questions: ["Which number are you bringing over?", "What number do you want to keep?"]
    mentions: ["port {}", "keeping {}", "bring {} across", "the sim should have {}", "transfer in {}", "{} moves over with me"]
    references: ["the one im porting", "the number im keeping"]
  contact_number:
    holds: phone
    names: ["contact number", "callback number"]
    questions: ["What number can we reach you on meanwhile?", "Best number for a callback?"]
    mentions: ["ring me on {}", "reach me at {}", "callbacks to {}", "contact no {}", "ill pick up on {}", "any problems call {}"]
    references: ["the one you ring me on", "my callback number"]
  monthly_budget:
    type: float
    holds: money
    range: [8, 90]
    names: ["monthly budget", "monthly spend"]
    questions: ["What's your budget per month?", "How much do you want to pay monthly?"]
    mentions: ["{} a month", "{} pm tops", "monthly max {}", "bills under {}", "{} per month", "can do {} monthly"]
    references: ["what i pay each month", "one monthly bill"]
  upfront:
    type: float
    holds: money
    range: [10, 300]
    names: ["upfront payment", "deposit"]
    questions: ["How much can you pay upfront?", "What deposit would you like to put down?"]
    mentions: ["{} upfront", "{} down", "deposit of {}", "{} on day one", "one off payment {}", "ill put {} towards it now"]
    references: ["what im putting down", "the bit i pay on day one"]
  data_gb:
    type: float
    holds: number
    range: [2, 200]
    names: ["data allowance", "data"]
    questions: ["How many GB do you need?", "How much data a month?"]
    mentions: ["{} gb", "{} gigs", "{} gig of data", "data {}", "i burn thru {} gb", "allowance of {} gigabytes"]
  contract:
    type: categorical
    values: {"rolling": ["month to month", "no commitment", "30 day"], "annual": ["12 month", "one year", "yearly"], "two year": ["24 month", "2 yr", "the long one"]}
    names: ["contract", "contract length", "term"]
    questions: ["Rolling, annual or two year?", "What kind of contract?"]
    mentions: ["{} contract", "on a {} deal", "{} term", "sign me up {}", "{} tariff", "tie in {}"]
  handset:
    holds: other
    values: ["iPhone 15", "Pixel 8a", "Galaxy S24", "Fairphone 5", "Nokia 3310", "Moto G54", "iphone se", "OnePlus 12", "Galaxy Z Flip", "Xperia 10", "Redmi Note 13", "Nothing Phone 2", "refurbished iPhone 12", "Honor 90", "Doro flip phone"]
    names: ["handset", "phone model"]
    questions: ["Which handset would you like?", "What phone do you want with it?"]
    mentions: ["with the {}", "got my eye on the {}", "{} as the phone", "handset {}", "upgrade to a {}", "bundle a {}"]
  esim:
    type: bool
    names: ["eSIM", "eSIM option"]
    questions: ["Would you like an eSIM?", "Shall I issue it as an eSIM?"]
    agree: ["esim pls", "make it a digital sim", "just email the qr code", "go esim", "no plastic, esim"]
    decline: ["physical sim", "no esim", "post me a real sim card", "i want the plastic one", "not doing esim"]
  bolt_ons:
    type: list
    values: ["EU roaming", "voicemail", "Spotify", "international minutes", "hotspot", "screen cover", "5G boost", "Netflix", "spam blocker", "cloud backup", "watch pairing"]
    names: ["bolt-ons", "add-ons"]
    questions: ["Any bolt-ons?", "Which perks do you want on the plan?"]
    mentions: ["{} bolted on", "must have {}", "with {} thrown in", "enable {}", "{} as a perk", "needs {} included"]
turns: |
  number_to_keep :: had {number_to_keep} since i was 14, not losing it
  contact_number :: try the landline {contact_number}
  monthly_budget :: moneys tight rn so {monthly_budget}
  upfront :: got {upfront} of birthday cash for it
  data_gb :: tiktok addict so like {data_gb}
  contract :: leaning {contract}, yeah go with it
  handset :: My grandson recommends the {handset}, so that one.
  bolt_ons :: cant live without {bolt_ons}
  monthly_budget :: {monthly_budget} w {upfront} down
  - :: {upfront} now then {monthly_budget} every month
  upfront :: more bothered about the monthly, cap it at {monthly_budget}
  monthly_budget :: work it out from a {upfront} deposit
  number_to_keep :: {number_to_keep} but phone me on {contact_number} till it switches
  - :: get hold of me via {contact_number} about porting {number_to_keep}
  contact_number :: the one thats moving networks is {number_to_keep} btw
  data_gb :: {data_gb} gigs {contract} {monthly_budget} a month
  handset :: {handset}, {data_gb} gb, esim :: esim=yes
  - :: lf {handset} under {monthly_budget} pm incl {bolt_ons}
  contract :: {contract} and port {number_to_keep} over
  esim :: checked my usage, {data_gb:old} is off, need {data_gb} gb
  bolt_ons :: just watched a review, {handset} over the {handset:old}
  data_gb :: did the sums again n monthly has to be {monthly_budget}
  handset :: digits were jumbled on the callback no, {contact_number}
  contact_number :: Please amend the deposit to {upfront}.
  upfront :: cold feet about {contract:old}, go {contract}
  handset :: done with the {handset:other}, want a {handset}
  data_gb :: i dont need {data_gb:other} whatever ur script says, {data_gb}
  contract :: {contract}. no way am i signing {contract:other}
  contact_number :: {contact_number} as {contact_number:other} got cut off
  contact_number :: the very number im bringing over :: contact_number=@number_to_keep
  number_to_keep :: its the one i said to ring me on :: number_to_keep=@contact_number
  upfront :: equal to one months bill :: upfront=@monthly_budget
  handset :: a phones a phone, whatevers in stock :: handset=any
  monthly_budget :: works paying so sky's the limit :: monthly_budget=any
  data_gb :: {data_gb}, term length is whatever :: contract=any
  bolt_ons :: fyi any amount of data is ok im always on wifi :: data_gb=any
  data_gb :: I can give you {data_gb:offer} GB at no extra cost. >> id be daft not to :: data_gb=offer
  monthly_budget :: How does {monthly_budget:offer} a month sound? >> {monthly_budget} or i walk
  handset :: The {handset:offer} is on promotion. Tempted? >> not even slightly
  contract :: Most people go {contract:offer}. Same for you? >> sure why not, w {bolt_ons} :: contract=offer
  upfront :: It needs {upfront:offer} upfront. Manageable? >> ouch. ok :: upfront=offer
  contact_number :: Can we call you on {contact_number:offer}? >> u can, and i want {data_gb} gigs :: contact_number=offer
  contract :: I could set it up as {contract:offer}. >> lemme sleep on it
  monthly_budget :: my old lot were charging me {monthly_budget:other}, daylight robbery
  handset :: is the {handset:other} waterproof
  contact_number :: no ta ull only spam me
  data_gb :: how much streaming is {data_gb:other} gb roughly
  esim :: no clue what that is
  upfront :: do i get that back at the end
  contract :: need to be able to leave any time :: contract=rolling
  contract :: lock me in for as long as possible :: contract=two year
  contract :: til this time next year :: contract=annual
  data_gb :: a gig is plenty :: data_gb=1
  data_gb :: couple gigs :: data_gb=2
  esim :: my phone hasnt even got a tray so itd have to be :: esim=yes
  esim :: i swap the card between phones so that wouldnt work :: esim=no
  handset :: {handset}, and mail me a proper sim instead :: esim=no
  upfront :: switch me to esim i cant wait for the post :: esim=yes
  contract :: whack {bolt_ons} and {bolt_ons} on there
  - :: already get {bolt_ons:drop} elsewhere so axe it
  esim :: {bolt_ons:drop} off {bolt_ons} on
  - :: strip the perks back to {bolt_ons} :: bolt_ons=only
  data_gb :: going sim only, delete the phone from the order :: handset=clear
  - :: cancel the port, take that number off :: number_to_keep=clear
  bolt_ons :: disregard my monthly figure for now :: monthly_budget=clear
