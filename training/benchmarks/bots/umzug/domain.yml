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
  - request_quote:
      use_entities: []
  - rent_storage:
      use_entities: []
  - inform:
      use_entities: []

entities:
  - ort:
      roles:
        - auszug
        - einzug
        - lager
  - datum:
      roles:
        - umzug
        - lager
  - zahl:
      roles:
        - zimmer
        - flaeche
  - leistung
  - person
  - lagerart
  - email

slots:
  auszugsort:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: ort
        role: auszug
      - type: from_entity
        entity: ort
        conditions:
          - active_loop: umzug_form
            requested_slot: auszugsort
  einzugsort:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: ort
        role: einzug
      - type: from_entity
        entity: ort
        conditions:
          - active_loop: umzug_form
            requested_slot: einzugsort
  umzugstermin:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: datum
        role: umzug
      - type: from_entity
        entity: datum
        conditions:
          - active_loop: umzug_form
            requested_slot: umzugstermin
  zimmer:
    type: float
    min_value: 1
    max_value: 15
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: zahl
        role: zimmer
      - type: from_entity
        entity: zahl
        conditions:
          - active_loop: umzug_form
            requested_slot: zimmer
  halteverbot:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - active_loop: umzug_form
            requested_slot: halteverbot
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - active_loop: umzug_form
            requested_slot: halteverbot
  zusatzleistungen:
    type: list
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: leistung
      - type: from_intent
        intent: deny
        value: none
        conditions:
          - active_loop: umzug_form
            requested_slot: zusatzleistungen
  kundenname:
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
          - request_quote
          - rent_storage
        conditions:
          - active_loop: umzug_form
            requested_slot: kundenname
  lagerort:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: ort
        role: lager
      - type: from_entity
        entity: ort
        conditions:
          - active_loop: lager_form
            requested_slot: lagerort
  lagerbeginn:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: datum
        role: lager
      - type: from_entity
        entity: datum
        conditions:
          - active_loop: lager_form
            requested_slot: lagerbeginn
  nfl:
    type: float
    min_value: 1
    max_value: 100
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: zahl
        role: flaeche
      - type: from_entity
        entity: zahl
        conditions:
          - active_loop: lager_form
            requested_slot: nfl
  lagerart:
    type: categorical
    values:
      - box
      - container
      - garage
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: lagerart
  mailadresse:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: email

forms:
  umzug_form:
    ignored_intents:
      - chitchat
      - ask_question
      - stop
    required_slots:
      - auszugsort
      - einzugsort
      - umzugstermin
      - zimmer
      - halteverbot
      - zusatzleistungen
      - kundenname
  lager_form:
    ignored_intents:
      - chitchat
      - ask_question
      - stop
    required_slots:
      - lagerort
      - lagerbeginn
      - nfl
      - lagerart
      - mailadresse

responses:
  utter_ask_auszugsort:
    - text: Von wo ziehen Sie weg?
  utter_ask_einzugsort:
    - text: Wohin geht der Umzug?
  utter_ask_umzugstermin:
    - text: Wann soll der Umzug stattfinden?
  utter_ask_zimmer:
    - text: Wie viele Zimmer hat die Wohnung?
  utter_ask_halteverbot:
    - text: Sollen wir eine Halteverbotszone einrichten?
  utter_ask_zusatzleistungen:
    - text: Wünschen Sie Zusatzleistungen?
  utter_ask_kundenname:
    - text: Auf welchen Namen dürfen wir das Angebot ausstellen?
  utter_ask_lagerort:
    - text: In welcher Stadt möchten Sie einlagern?
  utter_ask_lagerbeginn:
    - text: Ab wann brauchen Sie das Lager?
  utter_ask_nfl:
    - text: Wie viele Quadratmeter brauchen Sie?
  utter_ask_lagerart:
    - text: Box, Container oder Garage?
  utter_ask_mailadresse:
    - text: An welche E-Mail-Adresse geht der Mietvertrag?
  utter_greet:
    - text: Willkommen bei Umzüge Brandt. Geht es um einen Umzug oder um Lagerraum?
  utter_goodbye:
    - text: Auf Wiedersehen.
  utter_welcome:
    - text: Gern geschehen.
  utter_chitchat:
    - text: Ich kenne mich leider nur mit Umzügen und Lagern aus.
  utter_see_help:
    - text: Das beantwortet Ihnen gern unser Büro.
  utter_stopped:
    - text: In Ordnung, ich habe die Anfrage abgebrochen.
  utter_default:
    - text: Das habe ich nicht verstanden. Können Sie es anders sagen?
  utter_umzug_summary:
    - text: 'Angebot für {kundenname}: {zimmer} Zimmer von {auszugsort} nach {einzugsort}, Termin {umzugstermin}. Halteverbot: {halteverbot}. Zusatzleistungen: {zusatzleistungen}.'
  utter_lager_summary:
    - text: 'Reserviert: {lagerart} mit {nfl} m² in {lagerort} ab {lagerbeginn}. Der Vertrag geht an {mailadresse}.'
  utter_anything_else:
    - text: Kann ich sonst noch etwas für Sie tun?

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
