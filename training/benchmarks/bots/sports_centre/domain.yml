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
  - book_court:
      use_entities: []
  - join:
      use_entities: []
  - inform:
      use_entities: []

entities:
  - sport
  - site:
      roles:
        - court
        - home
  - date:
      roles:
        - booking
        - membership
  - time
  - number:
      roles:
        - players
        - months
  - equipment
  - person
  - email

slots:
  sport:
    type: categorical
    values:
      - badminton
      - squash
      - tennis
      - padel
      - table tennis
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: sport
  court_site:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: site
        role: court
      - type: from_entity
        entity: site
        conditions:
          - active_loop: court_form
            requested_slot: court_site
  booking_date:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: date
        role: booking
      - type: from_entity
        entity: date
        conditions:
          - active_loop: court_form
            requested_slot: booking_date
  start_time:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: time
  players:
    type: float
    min_value: 1
    max_value: 16
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: number
        role: players
      - type: from_entity
        entity: number
        conditions:
          - active_loop: court_form
            requested_slot: players
  equipment:
    type: list
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: equipment
      - type: from_intent
        intent: deny
        value: none
        conditions:
          - active_loop: court_form
            requested_slot: equipment
  member_name:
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
          - book_court
          - join
        conditions:
          - active_loop: membership_form
            requested_slot: member_name
  home_site:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: site
        role: home
      - type: from_entity
        entity: site
        conditions:
          - active_loop: membership_form
            requested_slot: home_site
  membership_start:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: date
        role: membership
      - type: from_entity
        entity: date
        conditions:
          - active_loop: membership_form
            requested_slot: membership_start
  trm_len:
    type: float
    min_value: 1
    max_value: 36
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: number
        role: months
      - type: from_entity
        entity: number
        conditions:
          - active_loop: membership_form
            requested_slot: trm_len
  locker:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - active_loop: membership_form
            requested_slot: locker
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - active_loop: membership_form
            requested_slot: locker
  contact_email:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: email

forms:
  court_form:
    ignored_intents:
      - chitchat
      - ask_question
      - stop
    required_slots:
      - sport
      - court_site
      - booking_date
      - start_time
      - players
      - equipment
  membership_form:
    ignored_intents:
      - chitchat
      - ask_question
      - stop
    required_slots:
      - member_name
      - home_site
      - membership_start
      - trm_len
      - locker
      - contact_email

responses:
  utter_ask_sport:
    - text: Which sport are you playing?
  utter_ask_court_site:
    - text: Which of our centres do you want to play at?
  utter_ask_booking_date:
    - text: What day is the court for?
  utter_ask_start_time:
    - text: What time would you like to start?
  utter_ask_players:
    - text: How many players will there be?
  utter_ask_equipment:
    - text: Do you need to hire any equipment?
  utter_ask_member_name:
    - text: Who is the membership for? Full name, please.
  utter_ask_home_site:
    - text: Which centre will be your home club?
  utter_ask_membership_start:
    - text: When should the membership begin?
  utter_ask_trm_len:
    - text: How many months are you signing up for?
  utter_ask_locker:
    - text: Do you want to rent a locker?
  utter_ask_contact_email:
    - text: Which email should the welcome pack go to?
  utter_greet:
    - text: Welcome to Active Leisure. I can book a court or set up a membership.
  utter_goodbye:
    - text: See you on court.
  utter_welcome:
    - text: Happy to help.
  utter_chitchat:
    - text: Courts and memberships are all I know about.
  utter_see_help:
    - text: Reception can answer that, or see the FAQ on our website.
  utter_stopped:
    - text: Right, I have left it there.
  utter_default:
    - text: I missed that. Can you put it another way?
  utter_court_summary:
    - text: 'Your {sport} court at {court_site} is held for {booking_date} at {start_time}, {players} playing. Hire: {equipment}.'
  utter_membership_summary:
    - text: '{member_name} joins {home_site} from {membership_start} for {trm_len} month(s). Locker: {locker}. Details are on their way to {contact_email}.'
  utter_anything_else:
    - text: Need anything more today?

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
