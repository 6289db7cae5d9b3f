version: "3.1"

stories:
- story: umzug only
  steps:
  - intent: greet
  - action: utter_greet
  - intent: request_quote
  - action: umzug_form
  - active_loop: umzug_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_umzug_summary
  - action: utter_anything_else
  - intent: deny
  - action: utter_goodbye

- story: lager only
  steps:
  - intent: greet
  - action: utter_greet
  - intent: rent_storage
  - action: lager_form
  - active_loop: lager_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_lager_summary
  - action: utter_anything_else
  - intent: deny
  - action: utter_goodbye

- story: umzug then lager
  steps:
  - intent: request_quote
  - action: umzug_form
  - active_loop: umzug_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_umzug_summary
  - action: utter_anything_else
  - intent: rent_storage
  - action: lager_form
  - active_loop: lager_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_lager_summary
  - action: utter_anything_else
  - intent: thanks
  - action: utter_welcome
