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

- rule: Activate service form
  steps:
  - intent: book_service
  - action: service_form
  - active_loop: service_form

- rule: Submit service form
  condition:
  - active_loop: service_form
  steps:
  - action: service_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_service_summary
  - action: utter_anything_else

- rule: Chitchat during service form
  condition:
  - active_loop: service_form
  steps:
  - intent: chitchat
  - action: utter_chitchat
  - action: service_form
  - active_loop: service_form

- rule: Question during service form
  condition:
  - active_loop: service_form
  steps:
  - intent: ask_question
  - action: utter_see_help
  - action: service_form
  - active_loop: service_form

- rule: Low NLU confidence during service form
  condition:
  - active_loop: service_form
  steps:
  - intent: nlu_fallback
  - action: utter_default
  - action: service_form
  - active_loop: service_form

- rule: Stop service form
  condition:
  - active_loop: service_form
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: utter_stopped

- rule: Activate recovery form
  steps:
  - intent: request_recovery
  - action: recovery_form
  - active_loop: recovery_form

- rule: Submit recovery form
  condition:
  - active_loop: recovery_form
  steps:
  - action: recovery_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_recovery_summary
  - action: utter_anything_else

- rule: Chitchat during recovery form
  condition:
  - active_loop: recovery_form
  steps:
  - intent: chitchat
  - action: utter_chitchat
  - action: recovery_form
  - active_loop: recovery_form

- rule: Question during recovery form
  condition:
  - active_loop: recovery_form
  steps:
  - intent: ask_question
  - action: utter_see_help
  - action: recovery_form
  - active_loop: recovery_form

- rule: Low NLU confidence during recovery form
  condition:
  - active_loop: recovery_form
  steps:
  - intent: nlu_fallback
  - action: utter_default
  - action: recovery_form
  - active_loop: recovery_form

- rule: Stop recovery form
  condition:
  - active_loop: recovery_form
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: utter_stopped
