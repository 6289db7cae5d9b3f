# Section 4.3 of the paper.
encoder: google-bert/bert-base-uncased
multilingual_encoder: google-bert/bert-base-multilingual-cased
heads: paper
layout:
  history: 1
  max_tokens: 128
  slots_per_pass: 1000  # each slot has its own weights, so all are in one pass
  enriched: false
epochs: 100
patience: 15
batch_size: 16
learning_rate: 4.0e-5
warmup: 0.1
tagging_weight: 16  # the authors' code sums this loss over a batch, and averages the pointers'
dropout: 0.1
word_dropout: 0.1

datasets:
  # The paper allows a history of 0 or 1. Its code defaults to 0, which is enough for these two.
  sim-m: {value_dropout: 0.4, layout: {history: 0}}
  sim-r: {layout: {history: 0}}
  woz: {layout: {max_tokens: 150}}
  multiwoz: {layout: {max_tokens: 280}}
