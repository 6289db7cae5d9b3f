"""The way people really type: little punctuation, any case, and slips."""

import random
import re

from stn4dst_training.dialogues import Utterance


def misspell(text: str, rng: random.Random) -> str:
    """Drop, double or swap one letter, never the first."""
    inner = [i for i in range(1, len(text) - 1) if text[i - 1 : i + 2].isalpha()]
    if len(text) < 5 or not inner:
        return text
    at = rng.choice(inner)
    slip = rng.choice((text[at + 1], text[at] * 2 + text[at + 1], text[at + 1] + text[at]))
    return text[:at] + slip + text[at + 2 :]


def roughen(said: Utterance, rng: random.Random) -> Utterance:
    """Values keep their spelling, so the turn's state stays true."""
    if rng.random() < 0.2:
        for match in reversed(_outside_values(said, r"[,.?!](?= |$)|'")):
            said = said.replace(*match.span(), "")
    if rng.random() < 0.12 and (words := _outside_values(said, r"[^\W\d]{5,}")):
        word = rng.choice(words)
        said = said.replace(*word.span(), misspell(word[0], rng))
    text, style = said.text, rng.random()
    if style < 0.5:
        text = text.lower()
    elif style < 0.52:
        text = text.upper()
    elif style < 0.75:
        text = text[:1].upper() + text[1:]
    if len(text) != len(said.text):  # "ß" becomes "SS", which would move the spans
        text = said.text
    if text[-1:].isalnum() and rng.random() < 0.15:
        text += rng.choice((".", ".", ".", "!", "!!", "...", " :)", " 👍"))
    return Utterance(text, said.mentions)


def _outside_values(said: Utterance, pattern: str) -> list[re.Match[str]]:
    return [
        match
        for match in re.finditer(pattern, said.text)
        if all(match.end() <= m.start or m.end <= match.start() for m in said.mentions)
    ]
