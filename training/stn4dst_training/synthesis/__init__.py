"""Training turns made from a description of a bot and the phrases of its language."""
