"""Synthesised examples for `answer_intent`, so that answers are not taken for small talk."""

import random
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_stn4dst.core.extras import require_extra
from rasa_stn4dst.core.words import comparable
from rasa_stn4dst.plugin.nlu import SYNTHESISED, annotated_entities, owners_examples
from rasa_stn4dst.plugin.options import Options
from rasa_stn4dst.plugin.plan import Plan
from rasa_stn4dst.plugin.project import read_project
from stn4dst_training.dialogues import Turn

# An export reads brackets as entities, and signs teach a classifier nothing.
_UNWANTED_SIGNS = re.compile(r"[*+()[\]{}\\|]|^\W|\?\?")


def with_answers(
    nlu: TrainingData, domain: Mapping[str, Any], plan: Plan, options: Options, language: str
) -> TrainingData:
    require_extra("train")
    from stn4dst_training.synthesis.answers import answer_turns

    # Without stories, so that editing one never retrains the intent classifier.
    project = read_project(domain, nlu, StoryGraph([]), plan, options, language)
    phrases = Path(options.phrases) if options.phrases else None
    taken = {comparable(example.get("text")) for example in owners_examples(nlu)}
    annotated = annotated_entities(nlu)
    messages = []
    for turn in answer_turns(project, phrases, random.Random(options.seed)):
        entities = _entities(turn, plan, annotated)
        is_new = comparable(turn.user.text) not in taken
        if entities is not None and is_new and not _UNWANTED_SIGNS.search(turn.user.text):
            taken.add(comparable(turn.user.text))
            message = Message.build(turn.user.text, plan.answer_intent, entities)
            message.set("metadata", {SYNTHESISED: True})
            messages.append(message)
    return nlu.merge(TrainingData(messages))


def _entities(turn: Turn, plan: Plan, annotated: set[str]) -> list[dict[str, Any]] | None:
    """Annotated as the owner would, or DIET would unlearn the entities. None if it cannot be."""
    text, entities = turn.user.text, []
    for mention in turn.user.mentions:
        wording, slot = text[mention.start : mention.end], plan.slots[mention.slot]
        before, after = text[: mention.start][-1:], text[mention.end :][:2]
        edges_are_tokens = before in ("", " ") and after.strip(",.!?")[:1] in ("", " ")
        if not (edges_are_tokens and wording[0].isalnum() and wording[-1].isalnum()):
            return None
        mappings = [m for m in slot.mappings_of("from_entity") if m["entity"] in annotated]
        if mappings:
            # An answer to the question needs no role.
            mapping = min(mappings, key=lambda m: ("role" in m) == (slot.name == turn.asked))
            labels: dict[str, str] = {
                key: mapping[key] for key in ("entity", "role", "group") if key in mapping
            }
            entities.append(
                {"start": mention.start, "end": mention.end, "value": wording, **labels}
            )
    return entities
