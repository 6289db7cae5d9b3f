version: "3.1"

stories:
  - story: an order that starts with two values
    steps:
      - user: |
          hello
        intent: greet
      - action: utter_greet
      - user: |
          one [vanilla](flavour) cake for [8](number) people please
        intent: order_cake
      - action: cake_form
      - active_loop: cake_form
