# A small pre-trained encoder under heads that serve any slots.
encoder: starter
multilingual_encoder: starter+sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
heads: computed
layout:
  history: 1
  enriched: true
epochs: 6
batch_size: 16
learning_rate: 1.5e-4
new_weights_boost: 3
warmup: 0.05
dropout: 0.0  # on a CPU it costs a quarter of the time, and swapped values regularise better
word_dropout: 0.03
value_swap: 0.5
state_noise: 0.3
freeze_words: true
dev_dialogues: 200

# The length of training differs between corpora. Most values of the two simulated ones and of
# MultiWOZ come from a closed database.
datasets:
  sim-m: {epochs: 20, idle_turns: 0.4, value_swap: 0.2}
  woz: {epochs: 8, idle_turns: 0.5}
  sim-r: {epochs: 7, idle_turns: 0.4, known_values: true}
  multiwoz: &multiwoz {epochs: 2, idle_turns: 0.4, value_swap: 0.15, known_values: true}
  multiwoz-all: {<<: *multiwoz, layout: {slots_per_pass: 30}}
  sgd: {epochs: 1}
