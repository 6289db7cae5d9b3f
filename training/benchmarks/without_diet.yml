# The pipeline of docs/production.md, to which the filler is added.
- name: WhitespaceTokenizer
- name: CountVectorsFeaturizer
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 1
  max_ngram: 4
- name: LogisticRegressionClassifier
  max_iter: 300
- name: FallbackClassifier
  threshold: 0.3
