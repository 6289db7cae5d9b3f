requests: ["need a visa slot", "I wish to book an appointment at the visa centre.", "pls help with visa interview booking", "any biometrics appointments going", "trying to sort my visa out"]
slots:
  passport_country:
    holds: country
    names: ["passport country", "country of citizenship"]
    questions: ["Which country issued your passport?", "Where are you a citizen?"]
    mentions: ["passport from {}", "citizen of {}", "{} issued my passport", "i hold a {} passport", "national of {}", "citizenship {}"]
    references: ["the country on my passport", "where im a citizen"]
  residence_country:
    holds: country
    names: ["country of residence", "country I live in"]
    questions: ["Which country do you live in?", "Where are you currently resident?"]
    mentions: ["living in {}", "resident of {}", "based in {}", "{} is where i stay", "settled in {}", "residence {}"]
    references: ["where i live", "the country im based in"]
  appointment_date:
    holds: date
    names: ["appointment date", "interview day"]
    questions: ["Which day can you attend the centre?", "When would you like the appointment?"]
    mentions: ["interview {}", "i can attend {}", "appointment on {}", "{} for biometrics", "coming to the centre {}", "a slot {}"]
    references: ["the day of my interview", "when i come to the centre"]
  travel_date:
    holds: date
    names: ["travel date", "day I fly"]
    questions: ["When do you intend to travel?", "What is your departure date?"]
    mentions: ["flying {}", "my flight is {}", "departing {}", "{} is when i travel", "trip begins {}", "ticket is for {}"]
    references: ["the day i fly", "when my trip begins"]
  visa_type:
    type: categorical
    names: ["visa type", "category"]
    questions: ["Tourist, student, work or transit visa?", "Which category are you applying for?"]
    mentions: ["{} visa", "applying under {}", "category {}", "its a {} application", "the {} kind", "need the {} permit"]
    values: {"tourist": ["holiday", "vacation", "sightseeing"], "student": ["study", "university", "education"], "work": ["employment", "skilled worker", "job"], "transit": ["stopover", "layover", "passing through"]}
  applicants:
    type: float
    holds: count
    range: [1, 8]
    names: ["number of applicants", "group size"]
    questions: ["How many people are applying?", "How many applicants will attend?"]
    mentions: ["{} applicants", "{} of us applying", "family of {}", "{} applications", "we are {} persons", "visas for {}"]
  reference:
    holds: code
    names: ["application reference", "form number"]
    questions: ["What's your application reference?", "Please give the number on your form."]
    mentions: ["ref {}", "form number {}", "my file is {}", "{} is the reference", "application id {}", "case no {}"]
  fast_track:
    type: bool
    names: ["fast track", "priority service"]
    questions: ["Do you want priority processing?", "Add the fast-track service?"]
    agree: ["fast track it", "ill pay for priority", "expedite please", "express processing", "rush it through"]
    decline: ["normal speed is ok", "no priority", "not paying for express", "regular queue", "without fast track"]
  documents:
    type: list
    names: ["supporting documents", "paperwork"]
    questions: ["Which supporting documents will you bring?", "What paperwork do you have ready?"]
    mentions: ["bringing {}", "i have {} ready", "{} in my folder", "will submit {}", "got {} printed", "enclosing {}"]
    values: ["bank statements", "payslips", "invitation letter", "hotel booking", "birth certificate", "travel insurance", "police clearance", "tax returns", "marriage certificate", "tb test", "tenancy agreement", "transcripts"]
turns: |
  passport_country :: {passport_country}, just renewed it thankfully
  residence_country :: been in {residence_country} since uni
  appointment_date :: oga gave me leave for {appointment_date} so that day
  travel_date :: God willing we leave {travel_date}.
  visa_type :: agent told me to select {visa_type}
  applicants :: we are {applicants} only
  reference :: one sec.. ok email says {reference}
  documents :: so far ive managed to get {documents} and {documents}
  passport_country :: {passport_country} but i live in {residence_country}
  passport_country :: i reside in {residence_country} on a {passport_country} passport
  residence_country :: {residence_country}, expat, still a {passport_country} national
  residence_country :: nationality wise its {passport_country}
  appointment_date :: {appointment_date} since i fly {travel_date}
  appointment_date :: well my plane leaves {travel_date}
  travel_date :: see you people {appointment_date}, jet off {travel_date}
  - :: Travel is {travel_date}, hence requesting an interview {appointment_date}.
  reference :: {reference}, {visa_type}, {applicants} applicants
  - :: {passport_country} citizen needing {visa_type} visa appt {appointment_date}
  visa_type :: {visa_type} for {applicants} ppl, express :: fast_track=yes
  applicants :: {applicants}, all staying in {residence_country} at present
  - :: file {reference} here, kindly do the needful for a slot {appointment_date}
  documents :: airline rebooked me, flight is now {travel_date}
  fast_track :: i copied the ref wrongly. {reference}
  travel_date :: pls prepone my interview from {appointment_date:old} to {appointment_date}
  reference :: ive dual nationality, will use the {passport_country} passport and not {passport_country:old}
  appointment_date :: category shouldve been {visa_type} my bad
  residence_country :: left {residence_country:other} ages ago, {residence_country} now
  visa_type :: no its not {visa_type:other} its {visa_type}
  passport_country :: born in {passport_country:other} but never had their passport, mine is {passport_country}
  documents :: couldnt get {documents:other}, do have {documents}
  residence_country :: never left the country that issued my passport :: residence_country=@passport_country
  passport_country :: im a citizen of where i live :: passport_country=@residence_country
  travel_date :: straight to the airport after the interview :: travel_date=@appointment_date
  appointment_date :: it'll have to be the very day i fly :: appointment_date=@travel_date
  appointment_date :: abeg any date at all :: appointment_date=any
  travel_date :: open ticket, doesnt matter when :: travel_date=any
  reference :: {reference}. i can attend whichever day you give :: appointment_date=any
  fast_track :: no preference on that :: fast_track=any
  appointment_date :: A cancellation has opened up {appointment_date:offer}. >> yes yes before it goes :: appointment_date=offer
  appointment_date :: The next free day is {appointment_date:offer}. >> i have exam that day
  appointment_date :: Can you come {appointment_date:offer}? >> Regrettably not. I could manage {appointment_date}.
  visa_type :: It sounds like you need a {visa_type:offer} visa. >> correct, for {applicants} of us :: visa_type=offer
  residence_country :: Your number suggests you live in {residence_country:offer}. Right? >> thats an old sim
  reference :: I found application {reference:offer}. Is it yours? >> same one ji :: reference=offer
  documents :: Can you also bring {documents:offer}? >> can lah :: documents=offer
  passport_country :: do people from {passport_country:other} get longer visas
  visa_type :: my cousin got refused for {visa_type:other} and im nervous
  reference :: where do i find it
  appointment_date :: is {appointment_date:other} a public holiday for you
  documents :: must {documents:other} be translated?
  travel_date :: wont buy tickets until its approved
  applicants :: myself alone :: applicants=1
  applicants :: me, hubby and our son :: applicants=3
  - :: my wife is applying with me so both of us :: applicants=2
  fast_track :: i cannot afford to wait :: fast_track=yes
  fast_track :: for that fee? ill queue :: fast_track=no
  documents :: trip isnt urgent anymore so downgrade from priority :: fast_track=no
  visa_type :: got admitted for a masters :: visa_type=student
  visa_type :: only changing planes there :: visa_type=transit
  visa_type :: a hospital there hired me :: visa_type=work
  applicants :: {documents} came in the post, note that down
  documents :: misplaced my {documents:drop}, will carry {documents} in lieu
  - :: strike {documents:drop} from what im submitting
  fast_track :: flight got cancelled so no travel date anymore :: travel_date=clear
  visa_type :: that ref was somebody elses, pls remove :: reference=clear
