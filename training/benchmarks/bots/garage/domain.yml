version: "3.1"

intents:
  - greet
  - goodbye
  - thanks
  - affirm
  - deny
  - stop
  - chitchat
  - ask_question
  - book_service:
      use_entities: []
  - request_recovery:
      use_entities: []
  - inform:
      use_entities: []

entities:
  - registration
  - service
  - day:
      roles:
        - drop_off
        - collection
  - number:
      roles:
        - mileage
        - people
  - job
  - place:
      roles:
        - breakdown
        - tow_to
  - car
  - person

slots:
  vrm:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: registration
  service_type:
    type: categorical
    values:
      - interim
      - full
      - major
      - mot
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: service
  drop_off_day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
        role: drop_off
      - type: from_entity
        entity: day
        conditions:
          - active_loop: service_form
            requested_slot: drop_off_day
  collection_day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
        role: collection
      - type: from_entity
        entity: day
        conditions:
          - active_loop: service_form
            requested_slot: collection_day
  mileage:
    type: float
    min_value: 0
    max_value: 500000
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: number
        role: mileage
      - type: from_entity
        entity: number
        conditions:
          - active_loop: service_form
            requested_slot: mileage
  courtesy_car:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - active_loop: service_form
            requested_slot: courtesy_car
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - active_loop: service_form
            requested_slot: courtesy_car
  extra_jobs:
    type: list
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: job
      - type: from_intent
        intent: deny
        value: none
        conditions:
          - active_loop: service_form
            requested_slot: extra_jobs
  breakdown_location:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: place
        role: breakdown
      - type: from_entity
        entity: place
        conditions:
          - active_loop: recovery_form
            requested_slot: breakdown_location
  tow_destination:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: place
        role: tow_to
      - type: from_entity
        entity: place
        conditions:
          - active_loop: recovery_form
            requested_slot: tow_destination
  car_model:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: car
  people_to_carry:
    type: float
    min_value: 0
    max_value: 8
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: number
        role: people
      - type: from_entity
        entity: number
        conditions:
          - active_loop: recovery_form
            requested_slot: people_to_carry
  customer_name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: person
      - type: from_text
        not_intent:
          - greet
          - goodbye
          - thanks
          - affirm
          - deny
          - book_service
          - request_recovery
        conditions:
          - active_loop: recovery_form
            requested_slot: customer_name

forms:
  service_form:
    ignored_intents:
      - chitchat
      - ask_question
      - stop
    required_slots:
      - vrm
      - service_type
      - drop_off_day
      - collection_day
      - mileage
      - courtesy_car
      - extra_jobs
  recovery_form:
    ignored_intents:
      - chitchat
      - ask_question
      - stop
    required_slots:
      - breakdown_location
      - tow_destination
      - car_model
      - people_to_carry
      - customer_name

responses:
  utter_ask_vrm:
    - text: What is the registration number?
  utter_ask_service_type:
    - text: Is it an interim, full or major service, or an MOT?
  utter_ask_drop_off_day:
    - text: Which day will you bring the car in?
  utter_ask_collection_day:
    - text: And which day will you collect it?
  utter_ask_mileage:
    - text: Roughly how many miles has it done?
  utter_ask_courtesy_car:
    - text: Will you need a courtesy car?
  utter_ask_extra_jobs:
    - text: Anything else you want us to look at while it is in?
  utter_ask_breakdown_location:
    - text: Where is the vehicle now?
  utter_ask_tow_destination:
    - text: Where should we take it?
  utter_ask_car_model:
    - text: What make and model is it?
  utter_ask_people_to_carry:
    - text: How many people need a lift in the truck?
  utter_ask_customer_name:
    - text: Who should our driver ask for?
  utter_greet:
    - text: Hartley's Garage here. Do you need a service or a recovery?
  utter_goodbye:
    - text: Drive carefully.
  utter_welcome:
    - text: No trouble at all.
  utter_chitchat:
    - text: I only do services and breakdowns, sorry.
  utter_see_help:
    - text: The workshop can tell you that if you give them a ring.
  utter_stopped:
    - text: OK, nothing has been booked.
  utter_default:
    - text: I didn't follow. Try different words?
  utter_service_summary:
    - text: '{vrm} ({mileage} miles) is booked for: {service_type}. In on {drop_off_day}, out on {collection_day}. Courtesy car: {courtesy_car}. Also checking: {extra_jobs}.'
  utter_recovery_summary:
    - text: A truck is on its way to {breakdown_location} to take the {car_model} and {people_to_carry} of you to {tow_destination}. The driver will ask for {customer_name}.
  utter_anything_else:
    - text: Can we help with anything more?

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
