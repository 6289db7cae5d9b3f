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

  - rule: Answer a question
    steps:
      - intent: ask_question
      - action: utter_answer_question

  - rule: Admit confusion
    steps:
      - intent: nlu_fallback
      - action: utter_default

  - rule: Start the cake form
    steps:
      - intent: order_cake
      - action: cake_form
      - active_loop: cake_form

  - rule: Finish the cake form
    condition:
      - active_loop: cake_form
    steps:
      - action: cake_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_cake_ordered

  - rule: Answer a question in the cake form
    condition:
      - active_loop: cake_form
    steps:
      - intent: ask_question
      - action: utter_answer_question
      - action: cake_form
      - active_loop: cake_form

  - rule: Stop the cake form
    condition:
      - active_loop: cake_form
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped

  - rule: Start the delivery form
    steps:
      - intent: arrange_delivery
      - action: delivery_form
      - active_loop: delivery_form

  - rule: Finish the delivery form
    condition:
      - active_loop: delivery_form
    steps:
      - action: delivery_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_delivery_arranged

  - rule: Answer a question in the delivery form
    condition:
      - active_loop: delivery_form
    steps:
      - intent: ask_question
      - action: utter_answer_question
      - action: delivery_form
      - active_loop: delivery_form

  - rule: Stop the delivery form
    condition:
      - active_loop: delivery_form
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped
