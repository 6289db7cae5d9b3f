# The paper's recipe on a schedule that one core can finish: its warm-up alone is ten epochs.
extends: paper
epochs: 8
