requests: ["need to set up an interview", "can u get a candidate booked in", "I'd like to arrange an interview, please.", "weve shortlisted someone", "interview slot needed"]
slots:
  candidate:
    holds: person
    names: ["candidate", "applicant"]
    questions: ["Who is the candidate?", "Who is being interviewed?"]
    mentions: ["candidate is {}", "were seeing {}", "{} applied", "applicant {}", "{} is up for the job", "invite {} to interview"]
  interviewer:
    holds: person
    names: ["interviewer", "panel chair"]
    questions: ["Who will run the interview?", "Who is chairing?"]
    mentions: ["{} is chairing", "led by {}", "interviewer {}", "{} asks the questions", "run by {}", "{} conducting"]
    references: ["the person chairing", "whoever runs the interview"]
  organiser:
    holds: person
    names: ["organiser", "contact person"]
    questions: ["Who is the contact for arrangements?", "Who is organising this?"]
    mentions: ["{} is organising", "queries to {}", "contact is {}", "arranged by {}", "{} does the admin", "{} coordinating"]
    references: ["the organiser", "whoever handles the arrangements"]
  first_choice_date:
    holds: date
    names: ["preferred date", "first choice"]
    questions: ["Which date would you prefer?", "What is your first choice of day?"]
    mentions: ["ideally {}", "first choice {}", "aim for {}", "{} preferably", "best day is {}", "plan a is {}"]
    references: ["my first choice", "the preferred day"]
  backup_date:
    holds: date
    names: ["backup date", "fallback day"]
    questions: ["And a backup date?", "Which day if that falls through?"]
    mentions: ["failing that {}", "backup {}", "{} in reserve", "fallback is {}", "{} as second choice", "plan b {}"]
    references: ["the backup", "the reserve day"]
  panel_size:
    type: float
    holds: count
    range: [1, 6]
    names: ["panel size", "number on the panel"]
    questions: ["How many on the panel?", "How many people will be assessing?"]
    mentions: ["panel of {}", "{} assessors", "{} on our side", "{} panellists", "{} of us assessing", "{} on the panel"]
  format:
    type: categorical
    names: ["format", "type of interview"]
    questions: ["Video, phone or in person?", "What format will it take?"]
    mentions: ["do it {}", "{} interview", "make it {}", "{} works best", "itll be {}", "going with {}"]
    values: {"video": ["on zoom", "over teams", "webcam"], "phone": ["voice only", "telephone", "by landline"], "in person": ["face to face", "on site", "at the office"]}
  expenses:
    type: bool
    names: ["travel expenses option", "reimbursement"]
    questions: ["Will you cover travel expenses?", "Can the candidate claim costs?"]
    agree: ["well pay their fare", "expenses covered", "travel is on us", "they can claim costs", "reimburse the train"]
    decline: ["no expenses", "they pay their own way", "travel not covered", "we dont reimburse", "no claiming fares"]
  documents:
    type: list
    names: ["documents", "paperwork"]
    questions: ["What should they provide?", "Which documents do you need?"]
    mentions: ["ask for {}", "they should bring {}", "we need {}", "request {}", "{} required", "must show {}"]
    values: ["passport", "cv", "portfolio", "references", "driving licence", "degree certificate", "proof of address", "dbs check", "writing sample", "slides", "cover letter"]
turns: |
  candidate :: {interviewer} is interviewing {candidate}
  interviewer :: {candidate} will be grilled by {interviewer}
  candidate :: {organiser} is setting it all up
  interviewer :: the one applying is {candidate}
  organiser :: {interviewer} chairs, {organiser} sorts the logistics
  organiser :: got {interviewer} to lead the questions
  - :: {organiser} here, im arranging for {interviewer} to assess {candidate}
  first_choice_date :: {first_choice_date} or failing that {backup_date}
  first_choice_date :: {backup_date} at a push but {first_choice_date} is the one we want
  backup_date :: top pick is {first_choice_date}
  first_choice_date :: pencil {backup_date} as the spare
  backup_date :: Keep {backup_date} as a reserve in case {first_choice_date}, our preference, is taken.
  candidate :: {candidate}, {first_choice_date}, {format}
  - :: {format} {first_choice_date} panel of {panel_size} {documents}
  interviewer :: {interviewer} {format} {panel_size} assessors backup {backup_date}
  panel_size :: {panel_size}; {format}; {documents} & {documents}
  first_choice_date :: {first_choice_date} for applicant {candidate} with {interviewer} chairing
  format :: {format}, no expenses, {documents} :: expenses=no
  organiser :: {organiser}. ideally {first_choice_date}. {format}
  - :: book {candidate} in {first_choice_date} {format}, fares paid :: expenses=yes
  documents :: {documents}, {panel_size} on panel, contact {organiser}
  backup_date :: {backup_date} {format} {documents}
  format :: {interviewer:old} is off sick, {interviewer} takes over
  panel_size :: wrong applicant sorry, {candidate}
  documents :: board meeting clash, first choice becomes {first_choice_date}
  expenses :: *panel of {panel_size}
  organiser :: lets do it {format} instead
  candidate :: amend the fallback to {backup_date}
  backup_date :: thats {candidate}, i mistyped it as {candidate:old}
  expenses :: im on leave so make {organiser} the contact
  interviewer :: {first_choice_date:old} -> {first_choice_date}
  documents :: hr say it must be {panel_size} assessors not {panel_size:old}
  format :: different chair now: {interviewer}
  first_choice_date :: she cant get time off {first_choice_date:other}, can {first_choice_date}
  interviewer :: {interviewer}, since {interviewer:other} knows him and isnt allowed
  format :: {format:other} wont work for this role, {format}
  candidate :: we rejected {candidate:other}, its {candidate} going through
  backup_date :: avoid {backup_date:other}, use {backup_date}
  panel_size :: {panel_size:other} is wrong for this grade, have {panel_size}
  organiser :: chair is doing that too :: organiser=@interviewer
  interviewer :: whoever i put as the contact :: interviewer=@organiser
  first_choice_date :: promote the backup :: first_choice_date=@backup_date
  backup_date :: just repeat my first choice :: backup_date=@first_choice_date
  format :: {format}, and the organiser will chair it herself :: interviewer=@organiser
  interviewer :: any manager whos free :: interviewer=any
  backup_date :: no preference there :: backup_date=any
  format :: {format:other} is fine, so is {format:other}, let them pick :: format=any
  first_choice_date :: diarys wide open but it must be {format} :: first_choice_date=any
  candidate :: {candidate}, panel size is immaterial :: panel_size=any
  interviewer :: {interviewer:other}, {interviewer:other}, anyone really :: interviewer=any
  interviewer :: {interviewer:offer} is available to chair. Assign them? >> good shout :: interviewer=offer
  first_choice_date :: Everyone is free {first_choice_date:offer}. Use that? >> do, with {backup_date} as cover :: first_choice_date=offer
  backup_date :: Shall I hold {backup_date:offer} too? >> thats our away day
  organiser :: Should I list {organiser:offer} as contact? >> she left, its {organiser}
  panel_size :: A panel of {panel_size:offer} is usual. Agreed? >> wed sooner have {panel_size}
  candidate :: Is this about {candidate:offer}? >> the very same :: candidate=offer
  format :: The last round was {format:offer}. Again? >> need to run that past my boss
  candidate :: did {candidate:other} ever get back to us
  interviewer :: apparently {interviewer:other} made someone cry once
  documents :: are we legally allowed to ask for {documents:other}
  first_choice_date :: advert only closed {first_choice_date:other}, bear with
  expenses :: whats the company policy
  panel_size :: {candidate:old} looks great on paper
  panel_size :: myself and the head of sales :: panel_size=2
  panel_size :: chair on their own :: panel_size=1
  expenses :: only fair, hes coming a long way :: expenses=yes
  expenses :: budgets frozen :: expenses=no
  documents :: finance signed off the fares after all :: expenses=yes
  format :: get them into the building so we can shake hands :: format=in person
  format :: well just ring her mobile :: format=phone
  expenses :: already seen the {documents:drop} so dont ask again
  backup_date :: compliance want {documents} adding
  documents :: Only {documents} and {documents}; disregard my earlier list. :: documents=only
  format :: {candidate:old} withdrew, take the name off :: candidate=clear
  expenses :: release the reserve day :: backup_date=clear
  documents :: restructure happening so blank the chair and the contact :: interviewer=clear; organiser=clear
  panel_size :: {first_choice_date:old} and {backup_date:old} both need removing :: first_choice_date=clear; backup_date=clear
  organiser :: put the format back to undecided :: format=clear
  candidate :: internal one, {candidate} from accounts
  organiser :: my pa {organiser} deals with all that
