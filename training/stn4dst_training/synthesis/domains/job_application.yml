requests: ["saw yall are hiring", "i wanna apply", "I am writing to apply for a position.", "looking for work", "how do i put in an application"]
slots:
  current_role:
    holds: job
    names: ["current job", "present title"]
    questions: ["What do you do at the moment?", "What's your current job title?"]
    mentions: ["currently working as {}", "my title now is {}", "day job is {}", "employed as {} rn", "coming from a {} job", "present role {}"]
    references: ["what i do now", "the job i already have"]
  wanted_role:
    holds: job
    names: ["role I'm applying for", "position wanted"]
    questions: ["Which position are you applying for?", "What role interests you?"]
    mentions: ["applying for {}", "the {} opening", "going for {}", "hire me as {}", "interested in the {} posting", "wanna move into the {} role"]
    references: ["the job im applying for", "the opening i picked"]
  current_pay:
    type: float
    holds: money
    range: [25000, 150000]
    names: ["current salary", "present pay"]
    questions: ["What do you earn now?", "What is your current salary?"]
    mentions: ["i make {}", "on {} right now", "current pay {}", "they pay me {}", "earning {} today", "pulling {} atm"]
    references: ["what i make now", "my pay today"]
  wanted_pay:
    type: float
    holds: money
    range: [30000, 180000]
    names: ["salary expectation", "target pay"]
    questions: ["What salary are you looking for?", "What are your pay expectations?"]
    mentions: ["asking {}", "hoping for {}", "id move for {}", "target is {}", "looking to get {}", "{} to sign"]
    references: ["what im asking for", "the pay i want"]
  email:
    holds: email
    names: ["email", "contact address"]
    questions: ["What email can we reach you at?", "Your email, please?"]
    mentions: ["email is {}", "reach me at {}", "write to {}", "replies to {}", "contact {}", "my inbox is {}"]
  setup:
    type: categorical
    values: {"remote": ["wfh", "from home", "fully virtual"], "hybrid": ["part home part office", "half and half", "a mix of both"], "onsite": ["in person", "in office", "on location"]}
    names: ["work setup", "work arrangement"]
    questions: ["Remote, hybrid or onsite?", "Which work arrangement do you want?"]
    mentions: ["id work {}", "{} ideally", "prefer {}", "setup should be {}", "seeking {}", "best for me is {}"]
  sponsorship:
    type: bool
    names: ["visa sponsorship", "sponsorship"]
    questions: ["Will you need visa sponsorship?", "Do you require us to sponsor a work visa?"]
    agree: ["id need a visa", "sponsorship required", "youd have to sponsor me", "need an h1b", "no work permit without a sponsor"]
    decline: ["im a citizen", "no sponsorship needed", "got my green card", "already authorized to work", "dont need a visa"]
  skills:
    type: list
    values: ["excel", "spanish", "python", "bookkeeping", "forklift", "cold calling", "photoshop", "cpr", "sql", "public speaking", "scheduling", "welding"]
    names: ["skills", "skill list"]
    questions: ["What skills should I list?", "What are your main skills?"]
    mentions: ["i know {}", "good at {}", "skilled in {}", "trained in {}", "solid with {}", "experience in {}"]
  motivation:
    holds: free_text
    names: ["reason for applying", "motivation"]
    questions: ["Why do you want to work here?", "What made you apply?"]
    values: ["honestly i need a shorter commute", "my friend works there and loves it", "I have admired your products for years.", "no room to grow where im at", "got laid off in the spring and ready to get back to it", "want to work on stuff that matters", "better hours so i can see my kids", "I am looking for a chance to lead a team.", "been a customer forever and think id be good at it", "moving to the area and u guys have great reviews"]
turns: |
  current_role :: technically {current_role} but i do everybodys job
  wanted_role :: the {wanted_role} one caught my eye on indeed
  current_pay :: embarrassing but {current_pay}
  wanted_pay :: Given my experience, I feel {wanted_pay} is fair.
  email :: dont judge i made it in middle school, {email}
  setup :: i get the most done {setup} tbh
  skills :: id say {skills}, {skills}, and im decent at {skills}
  - :: {current_role} here trying to become {wanted_role}
  current_role :: im after the {wanted_role} spot, been {current_role} up to now
  current_role :: id rather start w the job i want, {wanted_role}
  wanted_role :: for context my job today is {current_role}
  current_pay :: making {current_pay} want {wanted_pay}
  wanted_pay :: {wanted_pay}, up from {current_pay}
  current_pay :: not sharing that but my ask is {wanted_pay}
  wanted_pay :: well i get {current_pay} where i am, havent thought past that
  wanted_role :: {wanted_role}, {setup}, {wanted_pay}
  - :: {email} - applying as {wanted_role} - us citizen :: sponsorship=no
  current_role :: {current_role} at {current_pay} a yr, lots of {skills}
  email :: It's {email}, and I am hoping to work {setup}.
  skills :: {skills} mainly. expecting {wanted_pay} btw
  setup :: typo in my email!! {email}
  skills :: lowballed myself w {wanted_pay:old}, put {wanted_pay}
  motivation :: sorry can u move my app over to the {wanted_role} listing
  sponsorship :: forgot my raise, im at {current_pay} these days
  email :: thought about it and {setup} beats {setup:old}
  wanted_role :: {wanted_role}. not the {wanted_role:other} one, they look alike
  email :: dont use {email:other} my boss reads it. {email}
  setup :: done with {setup:other} for good, {setup} only
  current_role :: havent been {current_role:other} in years, im {current_role}
  wanted_role :: exactly what im doing now just for u guys :: wanted_role=@current_role
  wanted_pay :: match my paycheck and im in :: wanted_pay=@current_pay
  current_pay :: already earning the number i asked for :: current_pay=@wanted_pay
  current_role :: I already hold the title I'm applying for. :: current_role=@wanted_role
  wanted_role :: ill take literally anything :: wanted_role=any
  setup :: down for all three :: setup=any
  skills :: also pay isnt a factor for me, put open :: wanted_pay=any
  email :: {email}, flexible on home vs office :: setup=any
  wanted_role :: We have an opening for {wanted_role:offer}. Apply for it? >> sign me up :: wanted_role=offer
  wanted_pay :: The role pays {wanted_pay:offer}. Acceptable? >> oof thats a no from me
  wanted_pay :: Shall I put {wanted_pay:offer} as your expectation? >> id need {wanted_pay}
  setup :: This team works {setup:offer}. Is that OK? >> suits me, heads up id need a visa tho :: setup=offer; sponsorship=yes
  email :: Your resume lists {email:offer}. Use it? >> Yes, that one is current. :: email=offer
  current_role :: Your profile says {current_role:offer}. Still right? >> outdated
  skills :: Should I list {skills:offer}? >> yeah and stick {skills} next to it :: skills=offer
  wanted_role :: You might fit {wanted_role:offer}. Interested? >> flattered but im set on {wanted_role}
  wanted_pay :: glassdoor said {wanted_pay:other}, that legit?
  current_pay :: is it even legal to ask that
  wanted_role :: my sister interviewed for {wanted_role:other} and got ghosted
  skills :: do i have to know {skills:other}
  motivation :: can we come back to this one
  setup :: how many of ur people are {setup:other}
  sponsorship :: Would that affect my chances?
  sponsorship :: born and raised in ohio :: sponsorship=no
  sponsorship :: my student visa runs out soon so id have to :: sponsorship=yes
  current_pay :: {current_pay}. oh my green card came so no sponsor needed now :: sponsorship=no
  setup :: never wanna see a cubicle again, couch all week :: setup=remote
  setup :: couple days at a desk there, rest at my place :: setup=hybrid
  setup :: i like coming in every day :: setup=onsite
  - :: ok {skills:drop} was a stretch, unlist it
  email :: where it says {skills:drop} write {skills}
  wanted_pay :: does it help that i do {skills}? add it
  skills :: trim it down to only {skills} :: skills=only
  setup :: id like my current salary off the record pls :: current_pay=clear
  - :: Please strike my pay expectation until we have spoken. :: wanted_pay=clear
  motivation :: remove that email, im making a new one :: email=clear
