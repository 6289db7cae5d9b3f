version: "3.1"

stories:
- story: service only
  steps:
  - intent: greet
  - action: utter_greet
  - intent: book_service
  - action: service_form
  - active_loop: service_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_service_summary
  - action: utter_anything_else
  - intent: deny
  - action: utter_goodbye

- story: recovery only
  steps:
  - intent: greet
  - action: utter_greet
  - intent: request_recovery
  - action: recovery_form
  - active_loop: recovery_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_recovery_summary
  - action: utter_anything_else
  - intent: deny
  - action: utter_goodbye

- story: service then recovery
  steps:
  - intent: book_service
  - action: service_form
  - active_loop: service_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_service_summary
  - action: utter_anything_else
  - intent: request_recovery
  - action: recovery_form
  - active_loop: recovery_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_recovery_summary
  - action: utter_anything_else
  - intent: thanks
  - action: utter_welcome
