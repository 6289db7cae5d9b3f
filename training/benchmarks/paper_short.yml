# The paper's recipe in the time that one core has: its schedule of 100 epochs, shrunk.
extends: paper
epochs: 14
dev_dialogues: 40
