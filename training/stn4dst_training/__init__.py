"""Fits STN4DST on a corpus or on dialogues made from a bot. It never imports Rasa."""
