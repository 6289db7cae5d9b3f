version: "3.1"

stories:
- story: court only
  steps:
  - intent: greet
  - action: utter_greet
  - intent: book_court
  - action: court_form
  - active_loop: court_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_court_summary
  - action: utter_anything_else
  - intent: deny
  - action: utter_goodbye

- story: membership only
  steps:
  - intent: greet
  - action: utter_greet
  - intent: join
  - action: membership_form
  - active_loop: membership_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_membership_summary
  - action: utter_anything_else
  - intent: deny
  - action: utter_goodbye

- story: court then membership
  steps:
  - intent: book_court
  - action: court_form
  - active_loop: court_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_court_summary
  - action: utter_anything_else
  - intent: join
  - action: membership_form
  - active_loop: membership_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_membership_summary
  - action: utter_anything_else
  - intent: thanks
  - action: utter_welcome
