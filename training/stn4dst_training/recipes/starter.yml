# Pre-training for the model that ships in the package. Each epoch is a fresh sample.
extends: default
encoder: sentence-transformers/all-MiniLM-L6-v2
epochs: 17
batch_size: 32
learning_rate: 3.0e-4
warmup: 0.02
hold: 0.45
word_dropout: 0.02
value_swap: 0.25
synthetic_turns: 6600
