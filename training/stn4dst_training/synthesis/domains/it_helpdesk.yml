requests: ["need to log a ticket", "is this IT", "Good morning, I need some technical help.", "somethings broken again", "halp"]
slots:
  reporter:
    holds: username
    names: ["reporter", "reporter's login", "person raising it"]
    questions: ["Which login is raising this ticket?", "Who is reporting it? Username, please."]
    mentions: ["raised by {}", "{} is reporting", "log it from {}", "reporter {}", "ticket opened by {}", "{} flagged it"]
    references: ["whoever raised it", "the login that opened the ticket"]
  affected_user:
    holds: username
    names: ["affected user", "affected account"]
    questions: ["Whose account is affected?", "What's the username of the person with the problem?"]
    mentions: ["{} is the one stuck", "its hitting {}", "on behalf of {}", "affects {}", "{} cant work", "broken for {}"]
    references: ["the one with the problem", "whos affected"]
  urgency:
    type: categorical
    values: {"low": ["minor", "minimal", "slight"], "medium": ["moderate", "middling", "average"], "high": ["severe", "critical", "major"]}
    names: ["urgency", "urgency level"]
    questions: ["How urgent is it: low, medium or high?", "What urgency should I set?"]
    mentions: ["{} urgency", "urgency is {}", "time pressure is {}", "rate the urgency {}", "{} on urgency", "the rush is {}"]
    references: ["how urgent it is", "the urgency rating"]
  impact:
    type: categorical
    values: {"low": ["minor", "minimal", "slight"], "medium": ["moderate", "middling", "average"], "high": ["severe", "critical", "major"]}
    names: ["impact", "business impact"]
    questions: ["How big is the impact on the business?", "Is the impact low, medium or high?"]
    mentions: ["{} impact", "disruption is {}", "impact wise {}", "{} effect on the team", "mark impact {}", "knock-on is {}"]
    references: ["how disruptive it is", "the impact rating"]
  asset_tag:
    holds: code
    names: ["asset tag", "device ID"]
    questions: ["What's the asset tag on the device?", "Can you read me the device ID?"]
    mentions: ["tag {}", "sticker reads {}", "machine {}", "asset no {}", "the laptop is {}", "device id {}"]
  restarts:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of restarts", "reboot count"]
    questions: ["How many times have you restarted it?", "How many reboots so far?"]
    mentions: ["rebooted {} times", "{} restarts", "off and on {} times", "{} reboots in", "power cycled it {} times", "restart count {}"]
  apps:
    type: list
    values: ["Outlook", "Teams", "Excel", "the VPN", "Slack", "Chrome", "SAP", "Zoom", "OneDrive", "Jira", "Adobe Reader", "Salesforce"]
    names: ["affected apps", "app list"]
    questions: ["Which applications are affected?", "What software is playing up?"]
    mentions: ["{} wont open", "trouble with {}", "{} crashing", "cant get into {}", "errors in {}", "{} froze"]
  remote_access:
    type: bool
    names: ["remote access", "remote session"]
    questions: ["May a technician connect remotely?", "Are you OK with us taking over the screen?"]
    agree: ["feel free to remote in", "u can take over my screen", "remote session is ok", "connect whenever", "happy to share control"]
    decline: ["no remoting in", "stay off my screen", "in person only", "i dont consent to remote access", "dont connect to it"]
  issue:
    holds: free_text
    names: ["issue description", "summary"]
    questions: ["Describe the problem in a sentence.", "What exactly is happening?"]
    values: ["blue screen as soon as i dock it", "keeps asking for my password over and over", "printer spits out blank pages", "The second monitor flickers every few seconds.", "wifi drops whenever i go in the meeting room", "fan sounds like a jet then it dies", "spilt tea on it and half the keys are dead", "stuck on update 3 of 7 since 9am", "I can hear others on calls but they cannot hear me.", "shared drive has vanished"]
turns: |
  reporter :: i log in as {reporter}, yes i know its a daft name
  affected_user :: new starter, {affected_user}, poor guy its his first day
  asset_tag :: crawling under the desk.. {asset_tag}
  urgency :: id call it {urgency} but im biased
  impact :: manager says to put {impact}
  restarts :: {restarts} and before u ask yes its plugged in
  apps :: mainly {apps} tho {apps} is acting weird too
  asset_tag :: The label on the underside shows {asset_tag}.
  reporter :: {reporter} here, writing in for {affected_user}
  - :: {affected_user} is locked out so {reporter} is filing this
  reporter :: its {affected_user} whos got the fault
  affected_user :: note that the ticket comes from {reporter}
  urgency :: {urgency}, impact {impact}
  urgency :: cant judge that but the disruption is {impact}
  - :: {impact} impact yet {urgency} urgency
  impact :: what i can tell u is urgency = {urgency}
  asset_tag :: {asset_tag}, {apps}, {restarts} reboots already
  - :: {apps} dead on {asset_tag} for user {affected_user}
  affected_user :: {affected_user}; {urgency} urgency; remote in if u want :: remote_access=yes
  restarts :: {restarts}x and still no {apps}
  apps :: misread the sticker its {asset_tag}
  remote_access :: change urgency, {urgency:old} was wrong, {urgency}
  impact :: its not {affected_user:old} with the problem its {affected_user}, my bad
  urgency :: tried again so were at {restarts} restarts
  issue :: one sec, reporter should be {reporter}
  urgency :: hardly {urgency:other}. {urgency}
  apps :: {apps:other} is fine, its {apps} thats borked
  asset_tag :: ignore the {asset_tag:other} one thats the monitor, pc is {asset_tag}
  affected_user :: {affected_user} (not {affected_user:other}, people confuse them)
  affected_user :: same muppet who raised it :: affected_user=@reporter
  impact :: mirror what i put for how urgent :: impact=@urgency
  reporter :: file it under the account thats broken :: reporter=@affected_user
  urgency :: on a par with the impact :: urgency=@impact
  urgency :: triage it however u like :: urgency=any
  impact :: no opinion, ur call :: impact=any
  asset_tag :: {asset_tag}. remote or not, either suits :: remote_access=any
  restarts :: i honestly dont mind what urgency it gets :: urgency=any
  asset_tag :: Is it the laptop tagged {asset_tag:offer}? >> bingo :: asset_tag=offer
  urgency :: I'd log the urgency as {urgency:offer}. Agreed? >> are u joking, {urgency}
  reporter :: You're signed in as {reporter:offer}. Raise it from that? >> affirmative, tag is {asset_tag} :: reporter=offer
  affected_user :: Is {affected_user:offer} the affected account? >> nope theirs works
  impact :: This looks like {impact:offer} impact. >> fair assessment :: impact=offer
  restarts :: The logs show {restarts:offer} restarts. Right? >> if the logs say so. {apps} just went too :: restarts=offer
  asset_tag :: We have {asset_tag:offer} assigned to you. That one? >> handed that back months ago
  asset_tag :: where would i find that
  urgency :: whats the sla on {urgency:other}
  apps :: remember when {apps:other} went down last xmas, good times
  issue :: cant i just phone someone
  remote_access :: would they be able to see my emails
  reporter :: is {reporter:other} still working on the helpdesk?
  restarts :: once :: restarts=1
  restarts :: twice now :: restarts=2
  restarts :: before lunch and again after :: restarts=2
  urgency :: board meeting in ten mins, drop everything :: urgency=high
  impact :: barely slows anyone down :: impact=low
  remote_access :: be my guest :: remote_access=yes
  remote_access :: theres payroll stuff open so better not :: remote_access=no
  apps :: second thoughts i dont want anyone on my screen :: remote_access=no
  impact :: {impact}, and fine they can dial in to it :: remote_access=yes
  urgency :: great now {apps} has joined in
  - :: {apps:drop} came back to life, strike it
  restarts :: i typed {apps:drop} but meant {apps}
  - :: everything recovered bar {apps} :: apps=only
  impact :: null the asset tag, that was someone elses machine :: asset_tag=clear
  - :: reset the impact field pls :: impact=clear
