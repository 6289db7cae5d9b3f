version: "3.1"

stories:
  - story: a cake, delivered
    steps:
      - intent: greet
      - action: utter_greet
      - intent: order_cake
      - action: cake_form
      - active_loop: cake_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_cake_ordered
      - intent: arrange_delivery
      - action: delivery_form
      - active_loop: delivery_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_delivery_arranged
