version: "3.1"

rules:
- rule: Greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: Say goodbye
  steps:
  - intent: goodbye
  - action: utter_goodbye

- rule: Reply to thanks
  steps:
  - intent: thanks
  - action: utter_welcome

- rule: Chitchat
  steps:
  - intent: chitchat
  - action: utter_chitchat

- rule: General question
  steps:
  - intent: ask_question
  - action: utter_see_help

- rule: Low NLU confidence
  steps:
  - intent: nlu_fallback
  - action: utter_default

- rule: Activate court form
  steps:
  - intent: book_court
  - action: court_form
  - active_loop: court_form

- rule: Submit court form
  condition:
  - active_loop: court_form
  steps:
  - action: court_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_court_summary
  - action: utter_anything_else

- rule: Chitchat during court form
  condition:
  - active_loop: court_form
  steps:
  - intent: chitchat
  - action: utter_chitchat
  - action: court_form
  - active_loop: court_form

- rule: Question during court form
  condition:
  - active_loop: court_form
  steps:
  - intent: ask_question
  - action: utter_see_help
  - action: court_form
  - active_loop: court_form

- rule: Low NLU confidence during court form
  condition:
  - active_loop: court_form
  steps:
  - intent: nlu_fallback
  - action: utter_default
  - action: court_form
  - active_loop: court_form

- rule: Stop court form
  condition:
  - active_loop: court_form
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: utter_stopped

- rule: Activate membership form
  steps:
  - intent: join
  - action: membership_form
  - active_loop: membership_form

- rule: Submit membership form
  condition:
  - active_loop: membership_form
  steps:
  - action: membership_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_membership_summary
  - action: utter_anything_else

- rule: Chitchat during membership form
  condition:
  - active_loop: membership_form
  steps:
  - intent: chitchat
  - action: utter_chitchat
  - action: membership_form
  - active_loop: membership_form

- rule: Question during membership form
  condition:
  - active_loop: membership_form
  steps:
  - intent: ask_question
  - action: utter_see_help
  - action: membership_form
  - active_loop: membership_form

- rule: Low NLU confidence during membership form
  condition:
  - active_loop: membership_form
  steps:
  - intent: nlu_fallback
  - action: utter_default
  - action: membership_form
  - active_loop: membership_form

- rule: Stop membership form
  condition:
  - active_loop: membership_form
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: utter_stopped
