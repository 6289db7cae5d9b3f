# The paper's recipe in the time that one core has: its schedule of 100 epochs, shrunk.
extends: paper
epochs: 14
dev_dialogues: 40
# What the figures in docs/benchmarks.md were measured with.
tagging_weight: 1
datasets:
  sim-m: {layout: {history: 1}}
