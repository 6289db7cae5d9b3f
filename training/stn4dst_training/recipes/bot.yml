# What `rasa train` runs: a short fit of the starter on turns made from the owner's project.
extends: default
layout:
  history: 0
epochs: 3
synthetic_turns: 1200
learning_rate: 1.0e-4
new_weights_boost: 2
word_dropout: 0.02
frozen_layers: 3  # of six: the starter needs little change, and this saves a third of the time
