version: "3.1"

intents:
  - greet
  - goodbye
  - thanks
  - affirm
  - deny
  - stop
  - ask_question
  - order_cake: {use_entities: []}
  - arrange_delivery: {use_entities: []}
  - inform: {use_entities: []}

entities:
  - flavour
  - number
  - date
  - topping
  - person
  - address:
      roles: [delivery, billing]

slots:
  flavour:
    type: categorical
    values: [chocolate, vanilla, lemon, carrot, red velvet]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: flavour}
  servings:
    type: float
    min_value: 1
    max_value: 80
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: number}
  ready_date:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: date}
  toppings:
    type: list
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: topping}
      - type: from_intent
        intent: deny
        value: none
        conditions: [{active_loop: cake_form, requested_slot: toppings}]
  gluten_free:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: cake_form, requested_slot: gluten_free}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: cake_form, requested_slot: gluten_free}]
  recipient:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: person}
      - type: from_text
        intent: inform
        conditions: [{active_loop: delivery_form, requested_slot: recipient}]
  delivery_address:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: address, role: delivery}
      - type: from_entity
        entity: address
        conditions: [{active_loop: delivery_form, requested_slot: delivery_address}]
  billing_address:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: address, role: billing}
      - type: from_entity
        entity: address
        conditions: [{active_loop: delivery_form, requested_slot: billing_address}]

forms:
  cake_form:
    ignored_intents: [ask_question, stop]
    required_slots: [flavour, servings, ready_date, toppings, gluten_free]
  delivery_form:
    ignored_intents: [ask_question, stop]
    required_slots: [recipient, delivery_address, billing_address]

responses:
  utter_greet:
    - text: Hello! I can take a cake order and arrange its delivery.
  utter_goodbye:
    - text: Goodbye, and enjoy the cake.
  utter_welcome:
    - text: You're welcome.
  utter_answer_question:
    - text: Prices, allergens and delivery areas are on our website.
  utter_stopped:
    - text: All right, I've stopped.
  utter_default:
    - text: Sorry, I didn't follow that.
  utter_ask_flavour:
    - text: Which flavour would you like?
  utter_ask_servings:
    - text: How many people should it serve?
  utter_ask_ready_date:
    - text: Which day do you need it?
  utter_ask_toppings:
    - text: Any toppings?
  utter_ask_gluten_free:
    - text: Should it be gluten free?
  utter_ask_recipient:
    - text: Who is the cake for?
  utter_ask_delivery_address:
    - text: Where should we deliver it?
  utter_ask_billing_address:
    - text: What is your billing address?
  utter_cake_ordered:
    - text: "One {flavour} cake for {servings}, ready {ready_date}. I can also arrange delivery."
  utter_delivery_arranged:
    - text: "It goes to {recipient} at {delivery_address}, and the bill to {billing_address}."

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
