"""The Rasa plugin: the only code that imports Rasa."""
