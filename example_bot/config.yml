recipe: default.v1
assistant_id: bakery
language: en

importers:
  - name: rasa_stn4dst.Importer

pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 1
    max_ngram: 4
  - name: DIETClassifier
    epochs: 60
    random_seed: 1
    constrain_similarities: true
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.3
  - name: rasa_stn4dst.SlotFiller
    answer_intent: inform
    slots:
      flavour: {fill: in_form, no_preference: "baker's choice"}
      servings: {fill: in_form}
      ready_date: {fill: in_form}
      toppings: {fill: in_form}
      gluten_free: {fill: in_form}
      recipient: {fill: in_form}
      delivery_address: {fill: in_form}
      billing_address: {fill: in_form}

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
