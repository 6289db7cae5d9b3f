requests: ["i need to move some money", "wanna make a payment", "Could you help me set up a transfer?", "gotta pay someone back", "transfer pls"]
slots:
  from_account:
    type: categorical
    values: {"checking": ["current", "everyday", "day to day"], "savings": ["rainy day", "saver", "nest egg"], "business": ["company", "work", "trading"], "joint": ["shared", "household", "couples"]}
    names: ["source account", "paying account", "account it comes out of"]
    questions: ["Which account should the money come from?", "Pay from checking, savings, business or joint?"]
    mentions: ["out of {}", "from my {} account", "debit the {} one", "take it off {}", "draw on {}", "funded from {}"]
    references: ["the type its coming out of", "the one im paying from"]
  to_account:
    type: categorical
    values: {"checking": ["current", "everyday", "day to day"], "savings": ["rainy day", "saver", "nest egg"], "business": ["company", "work", "trading"], "joint": ["shared", "household", "couples"]}
    names: ["receiving account", "destination account"]
    questions: ["What type of account is it going into?", "Which account receives the money?"]
    mentions: ["into {}", "to their {} account", "credit the {} one", "should land in {}", "top up {}", "over to {}"]
    references: ["the type its going into", "the one receiving it"]
  amount:
    type: float
    holds: money
    range: [5, 5000]
    names: ["amount", "sum"]
    questions: ["How much would you like to send?", "What amount?"]
    mentions: ["send {}", "{} quid", "a payment of {}", "{} bucks", "i owe {}", "{} in total"]
  payee:
    holds: person
    names: ["payee", "beneficiary", "account holder"]
    questions: ["Who are you paying?", "What's the name on the receiving account?"]
    mentions: ["paying {}", "payable to {}", "{} gets it", "payee is {}", "money goes to {}", "in favour of {}"]
  send_date:
    holds: date
    names: ["send date", "payment date", "first payment date"]
    questions: ["When should it go out?", "What date for the first payment?"]
    mentions: ["send it {}", "going out {}", "first payment {}", "release it {}", "beginning {}", "schedule it for {}"]
    references: ["the day it goes out", "when the first one leaves"]
  end_date:
    holds: date
    names: ["end date", "final payment date"]
    questions: ["When should the payments stop?", "What date is the last payment?"]
    mentions: ["last payment {}", "stop after {}", "until {}", "ending {}", "nothing past {}", "final one on {}"]
    references: ["the day the payments stop", "when the last one goes"]
  reference:
    holds: code
    names: ["reference", "payment ref"]
    questions: ["What reference should I put on it?", "Do you have a payment reference?"]
    mentions: ["ref {}", "quote {}", "reference it {}", "invoice no {}", "tag it {}", "{} as the ref"]
  text_receipt:
    type: bool
    names: ["text receipt", "SMS confirmation"]
    questions: ["Would you like a text when it clears?", "Shall I send an SMS receipt?"]
    agree: ["text me when it clears", "sms receipt pls", "ping my phone once its gone", "i want the confirmation text", "send a receipt by text"]
    decline: ["dont text me", "no sms", "i can live without the receipt", "keep the alerts off", "no confirmation text thanks"]
turns: |
  amount :: my half of the gas bill came to {amount} sadly
  payee :: {payee}, guy who did our fence
  send_date :: payday is {send_date} so then
  end_date :: lease runs out {end_date}, cut it off there
  reference :: invoice says {reference} at the top
  from_account :: only {from_account} has anything left in it haha
  to_account :: pretty sure she said its her {to_account}
  amount :: I should like to transfer {amount}, thank you.
  from_account :: {from_account} into {to_account}
  - :: feed the {to_account} account using whats in {from_account}
  from_account :: it needs to arrive in {to_account}, i know that much
  to_account :: make sure its my {from_account} that gets debited
  send_date :: run it {send_date} thru {end_date}
  end_date :: last one {end_date}, first one {send_date}
  send_date :: dunno yet but it must finish by {end_date}
  payee :: {payee}, {amount}, {send_date}
  - :: wire {payee} {amount} off my {from_account}
  amount :: {amount} w ref {reference}
  - :: {amount} to {payee} on {send_date} and sms me after :: text_receipt=yes
  reference :: {reference}. its their {to_account} acct, name of {payee}
  reference :: fat fingers, {amount} not {amount:old}
  text_receipt :: {send_date:old} is before i get paid, push it to {send_date}
  amount :: wrong cousin!! i mean {payee}
  payee :: leave my {from_account:old} alone actually, pull it from {from_account}
  to_account :: keep the payments running longer, up to {end_date}
  from_account :: dont touch {from_account:other}, use {from_account}
  amount :: he says {amount:other} but hes only getting {amount}
  send_date :: {send_date}, definitely no good {send_date:other}
  reference :: {reference:other} was last months one. {reference}
  end_date :: its a one off so it ends the day it goes out :: end_date=@send_date
  to_account :: theirs is the same kind as the one im paying with :: to_account=@from_account
  send_date :: just one payment, on that final date i told u :: send_date=@end_date
  from_account :: Match it to the type of account that receives it. :: from_account=@to_account
  from_account :: its all my money, pick one :: from_account=any
  send_date :: no deadline, whenevers convenient :: send_date=any
  amount :: {amount}, the ref can be anything :: reference=any
  text_receipt :: which account it comes out of is immaterial tbh :: from_account=any
  payee :: Did you mean {payee:offer} from your saved payees? >> thats him :: payee=offer
  amount :: You usually send {amount:offer}. Repeat that? >> rents gone up, {amount}
  send_date :: The earliest it can leave is {send_date:offer}. OK? >> guess itll have to be :: send_date=offer
  from_account :: Shall I take it from {from_account:offer}? >> god no
  reference :: Reuse the reference {reference:offer}? >> ya and the sum is {amount} :: reference=offer
  end_date :: I can end it on {end_date:offer}. >> too soon
  to_account :: Is that to their {to_account:offer} account? >> correct, release it {send_date} :: to_account=offer
  payee :: Paying {payee:offer}, is that right? >> never heard of them, i want {payee}
  amount :: is there a fee once u go over {amount:other}
  payee :: got a scam call from some {payee:other} last week so im a bit jumpy
  reference :: whats a reference
  send_date :: are banks shut {send_date:other}?
  from_account :: whats my balance in {from_account:other}
  amount :: I would rather not say until I know this chat is secure.
  text_receipt :: so thats {amount:old} to {payee:old}, right
  text_receipt :: ill only worry otherwise :: text_receipt=yes
  text_receipt :: my phone buzzes enough as it is :: text_receipt=no
  reference :: oh and cancel that text, its a surprise and she sees my phone :: text_receipt=no
  end_date :: could i get an sms when it lands after all :: text_receipt=yes
  from_account :: the one me and my wife both use :: from_account=joint
  to_account :: the pot that earns interest :: to_account=savings
  from_account :: its an expense for the firm so the firms one :: from_account=business
  amount :: one measly pound as a test :: amount=1
  amount :: a couple of dollars is all :: amount=2
  text_receipt :: The reference has a typo; it ought to be {reference}.
  amount :: remove the end date :: end_date=clear
  - :: wipe that ref, it was off the wrong bill :: reference=clear
  send_date :: unset the payee, i need to check who actually paid :: payee=clear
