# The paper's recipe in two hours of two cores: its schedule of 100 epochs, shrunk.
extends: paper
epochs: 24
