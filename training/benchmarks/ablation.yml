# The paper's recipe on the small encoder, which needs a higher rate and fewer epochs.
extends: paper
encoder: sentence-transformers/all-MiniLM-L6-v2
epochs: 12
learning_rate: 2.0e-4
new_weights_boost: 5
freeze_words: true
# What the figures in docs/benchmarks.md were measured with.
tagging_weight: 1
datasets:
  sim-m: {layout: {history: 1}}
