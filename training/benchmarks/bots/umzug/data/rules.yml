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

- rule: Activate umzug form
  steps:
  - intent: request_quote
  - action: umzug_form
  - active_loop: umzug_form

- rule: Submit umzug form
  condition:
  - active_loop: umzug_form
  steps:
  - action: umzug_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_umzug_summary
  - action: utter_anything_else

- rule: Chitchat during umzug form
  condition:
  - active_loop: umzug_form
  steps:
  - intent: chitchat
  - action: utter_chitchat
  - action: umzug_form
  - active_loop: umzug_form

- rule: Question during umzug form
  condition:
  - active_loop: umzug_form
  steps:
  - intent: ask_question
  - action: utter_see_help
  - action: umzug_form
  - active_loop: umzug_form

- rule: Low NLU confidence during umzug form
  condition:
  - active_loop: umzug_form
  steps:
  - intent: nlu_fallback
  - action: utter_default
  - action: umzug_form
  - active_loop: umzug_form

- rule: Stop umzug form
  condition:
  - active_loop: umzug_form
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: utter_stopped

- rule: Activate lager form
  steps:
  - intent: rent_storage
  - action: lager_form
  - active_loop: lager_form

- rule: Submit lager form
  condition:
  - active_loop: lager_form
  steps:
  - action: lager_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_lager_summary
  - action: utter_anything_else

- rule: Chitchat during lager form
  condition:
  - active_loop: lager_form
  steps:
  - intent: chitchat
  - action: utter_chitchat
  - action: lager_form
  - active_loop: lager_form

- rule: Question during lager form
  condition:
  - active_loop: lager_form
  steps:
  - intent: ask_question
  - action: utter_see_help
  - action: lager_form
  - active_loop: lager_form

- rule: Low NLU confidence during lager form
  condition:
  - active_loop: lager_form
  steps:
  - intent: nlu_fallback
  - action: utter_default
  - action: lager_form
  - active_loop: lager_form

- rule: Stop lager form
  condition:
  - active_loop: lager_form
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: utter_stopped
