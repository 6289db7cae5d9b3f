requests: ["need to send a referral", "gp said i should see a specialist", "I am ringing about getting referred.", "how do i get on the outpatient list", "referral for my dad pls"]
slots:
  patient:
    holds: person
    names: ["patient's name", "patient"]
    questions: ["Who is the patient?", "Who is being referred?"]
    mentions: ["patient is {}", "referring {}", "{} needs seeing", "appointment is for {}", "pt {}", "{} is the one whos poorly"]
    references: ["the patient", "the person being seen"]
  contact_person:
    holds: person
    names: ["contact person", "person to ring"]
    questions: ["Who should we contact about the appointment?", "Who is our point of contact?"]
    mentions: ["ring {} about it", "contact is {}", "{} handles the calls", "go through {}", "ask for {} when u phone", "updates to {}"]
    references: ["the one you phone", "whoever gets the updates"]
  referring_site:
    holds: other
    names: ["referring clinic", "clinic sending it"]
    questions: ["Which clinic is making the referral?", "Where is the referral coming from?"]
    mentions: ["referred by {}", "sent over from {}", "{} wrote the letter", "coming from {}", "{} is referring", "referrer {}"]
    values: ["Elm Road Surgery", "St Brigid's", "Harbourside Medical", "Northgate Health Centre", "the Royal", "Kauri Clinic", "Mercy General", "Lakeview Family Practice", "Queen Mary's", "Parkside", "Apollo Polyclinic", "the county infirmary", "Dunmore Medical Group", "Holy Cross", "Westfield Community Hospital", "Riverbank"]
    references: ["the place that referred us", "the clinic that wrote the letter"]
  receiving_site:
    holds: other
    names: ["receiving clinic", "clinic to attend"]
    questions: ["Which clinic should see the patient?", "Where should the referral go?"]
    mentions: ["to be seen at {}", "send it to {}", "{} for the consult", "attending {}", "refer on to {}", "specialist at {}"]
    values: ["Elm Road Surgery", "St Brigid's", "Harbourside Medical", "Southmoor Hospital", "the Royal", "Totara Specialist Centre", "Mercy General", "Cedar Outpatients", "Queen Mary's", "Parkside", "City Teaching Hospital", "the county infirmary", "Beacon Day Unit", "Holy Cross", "King Edward Memorial", "Hillcrest"]
    references: ["where the consult is", "the clinic its being sent to"]
  department:
    type: categorical
    names: ["department", "specialty"]
    questions: ["Which specialty is needed?", "Which department is this for?"]
    mentions: ["its for {}", "needs {}", "{} referral", "under {}", "wants to see {}", "specialty is {}"]
    values: {"cardiology": ["cardio", "the heart team", "a cardiologist"], "dermatology": ["derm", "a skin doctor", "the skin people"], "orthopaedics": ["ortho", "the bone doctor", "a joint surgeon"], "neurology": ["neuro", "a brain specialist", "the nerve doctor"], "ent": ["ear nose and throat", "an ear specialist", "otolaryngology"]}
  weeks_unwell:
    type: float
    holds: count
    range: [1, 30]
    names: ["number of weeks", "symptom length"]
    questions: ["For how many weeks has this been going on?", "How many weeks since it began?"]
    mentions: ["going on {} weeks", "started {} weeks ago", "{} wks of symptoms", "unwell for {} weeks", "{} week history", "had it {} weeks"]
  interpreter:
    type: bool
    names: ["interpreter", "translator"]
    questions: ["Is an interpreter needed?", "Shall we book an interpreter?"]
    agree: ["book an interpreter", "needs a translator", "someone will have to interpret", "interpreter required", "get a sign language person in"]
    decline: ["no interpreter", "english is fine", "wont need translating", "translator not required", "manages without an interpreter"]
  tests_done:
    type: list
    names: ["tests done", "results on file"]
    questions: ["Which tests have been done already?", "Any results to attach?"]
    mentions: ["already had {}", "{} done", "attach the {}", "results back for {}", "theyve run {}", "worked up with {}"]
    values: ["bloods", "ecg", "chest x-ray", "mri", "ultrasound", "ct scan", "biopsy", "hearing test", "urine sample", "thyroid panel", "swab", "bone density scan"]
  complaint:
    holds: free_text
    names: ["reason for referral", "complaint"]
    questions: ["What is the reason for the referral?", "Describe the problem in your own words."]
    values: ["knee gives way on stairs", "a mole thats changed shape and itches", "heart races when im just sat there", "Persistent ringing in the left ear.", "pins and needles down one arm most nights", "migraines and the tablets arent touching them", "gets puffed walking to the letterbox", "rash wont shift even with steroid cream", "cant lift his shoulder since the fall", "blocked sinuses forever, no sense of smell"]
turns: |
  patient :: its my mam, {patient}, shes no good with phones
  contact_person :: best try {contact_person}, always picks up
  referring_site :: saw a locum at {referring_site} and he started all this
  receiving_site :: {receiving_site} is on our bus route so there ideally
  department :: doctors handwriting is awful but it says {department}
  weeks_unwell :: must be {weeks_unwell} by now, dragging on
  tests_done :: They did the {tests_done} at the last visit, I believe.
  patient :: {patient}, im the carer {contact_person} so call me
  patient :: speak to {contact_person} regarding {patient}
  contact_person :: {contact_person}, daughter of the patient {patient}
  contact_person :: the one whos actually ill is {patient}
  referring_site :: {referring_site} > {receiving_site}
  referring_site :: its going to {receiving_site}, i know that much
  receiving_site :: {receiving_site}, at the request of {referring_site}
  - :: transfer to {receiving_site} from {referring_site} please
  patient :: {patient}, {department}, {weeks_unwell} wks
  - :: {referring_site} here, sending {patient} for {department}
  department :: {department} over at {receiving_site}
  weeks_unwell :: {weeks_unwell}, had {tests_done} n {tests_done} in that time
  - :: re {patient}. {tests_done} attached, interpreter needed :: interpreter=yes
  department :: records have her as {patient} by the way, not {patient:old}
  interpreter :: checked my diary and its been {weeks_unwell} weeks really
  tests_done :: waits at {receiving_site:old} are mad, redirect to {receiving_site}
  weeks_unwell :: {contact_person:old} is overseas so phone {contact_person}
  receiving_site :: nurse rang, its {department} they want now
  receiving_site :: he refuses to set foot in {receiving_site:other}. {receiving_site}
  department :: {department:other} already discharged her, this ones {department}
  tests_done :: {tests_done} yes, {tests_done:other} not yet
  contact_person :: please dont bother {contact_person:other} with it, {contact_person} instead
  contact_person :: talk to the patient directly :: contact_person=@patient
  patient :: its for myself, the contact i gave :: patient=@contact_person
  receiving_site :: keep it in house, where the letter was written :: receiving_site=@referring_site
  referring_site :: internal referral, the hospital thats seeing him raised it :: referring_site=@receiving_site
  receiving_site :: ill travel anywhere at this point :: receiving_site=any
  department :: whichever team triage thinks, no view :: department=any
  weeks_unwell :: {weeks_unwell}. not fussy which hospital sees me :: receiving_site=any
  contact_person :: anyone in the family, makes no difference :: contact_person=any
  receiving_site :: {receiving_site:offer} has the shortest list. >> shorter the better, send it :: receiving_site=offer
  receiving_site :: Would {receiving_site:offer} be acceptable? >> parkings impossible there, try {receiving_site}
  department :: I'd route this to {department:offer}. >> makes sense, at {receiving_site} if u can :: department=offer
  referring_site :: Is it from {referring_site:offer}? >> we deregistered from them
  contact_person :: Next of kin is {contact_person:offer}. Contact them? >> That would be best, thank you. :: contact_person=offer
  patient :: Is this about {patient:offer}? >> wrong person sorry
  tests_done :: I can see {tests_done:offer} on the system. Attach it? >> pls do :: tests_done=offer
  receiving_site :: is {receiving_site:other} any good? mixed reviews
  department :: my uncle waited forever for {department:other}
  tests_done :: will they make me have the {tests_done:other}, im scared
  weeks_unwell :: honestly couldnt tell you
  patient :: is this chat confidential
  complaint :: id sooner tell the doctor in person
  interpreter :: which languages have you got
  weeks_unwell :: a fortnight :: weeks_unwell=2
  weeks_unwell :: since this time last week :: weeks_unwell=1
  interpreter :: she only has cantonese :: interpreter=yes
  interpreter :: he taught english for a living :: interpreter=no
  tests_done :: one thing, dad wont follow any of it without a translator :: interpreter=yes
  department :: stand the interpreter down, not needed :: interpreter=no
  department :: whoever deals with eczema :: department=dermatology
  department :: its for a hip replacement :: department=orthopaedics
  department :: tonsils :: department=ent
  contact_person :: {tests_done} results just came thru, tack those on
  tests_done :: it was {tests_done} she had, i wrongly said {tests_done:drop}
  - :: lab lost the {tests_done:drop} so dont list it
  interpreter :: i dont want any contact person recorded, remove them :: contact_person=clear
  - :: withdraw my hospital choice while i read up :: receiving_site=clear
