"""A Rasa project's domain, NLU data and stories, read into the plain data that training takes."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.schema import Schema, Slot, SlotType
from rasa_stn4dst.plugin.nlu import entities_of, owners_examples, scripts_of
from rasa_stn4dst.plugin.options import DEFAULT_DIALOGUES, Options, base_language
from rasa_stn4dst.plugin.plan import Plan, SlotPlan
from rasa_stn4dst.plugin.stories import StoryFacts, response_texts, story_intents
from stn4dst_training.corpora.dialogue_files import dialogue_paths, read_dialogues
from stn4dst_training.dialogues import Dialogue
from stn4dst_training.project import Project, ProjectSlot

_MAX_VALUES = 2000  # of a lookup table: training could not visit more


def read_project(
    domain: Mapping[str, Any],
    nlu: TrainingData,
    stories: StoryGraph,
    plan: Plan,
    options: Options,
    language: str,
) -> Project:
    examples = owners_examples(nlu)
    facts = StoryFacts(stories, plan, domain.get("responses") or {})
    # A form's other slots are shown too, so that their answers go to no managed slot.
    shown = [slot for slot in plan.slots.values() if slot.managed or slot.forms]
    # Rasa applies a synonym to every entity. So does the filler, unless examples show its place.
    placed = {str(e["value"]).casefold() for example in examples for e in entities_of(example)}
    unplaced = {
        w: str(v) for w, v in nlu.entity_synonyms.items() if str(v).casefold() not in placed
    }
    slots = [_project_slot(slot, domain, nlu, facts, options, unplaced) for slot in shown]
    names = [slot.name for slot in shown]
    forms = [[n for n in form.required_slots if n in names] for form in plan.forms.values()]
    loose = [slot.name for slot in shown if not slot.forms]
    bools = {slot.slot.name for slot in slots if slot.slot.type == "bool"}
    return Project(
        language=base_language(language),
        slots=slots,
        forms=[group for group in (*forms, loose) if group],
        scripts=scripts_of(examples, plan, bools),
        dialogues=facts.dialogues,
    )


def request_intents(nlu: TrainingData, stories: StoryGraph, plan: Plan) -> dict[str, list[str]]:
    """The intents that a story or rule reacts to, with the entities that their examples have."""
    intents = story_intents(stories) - {None, plan.answer_intent, "nlu_fallback"}
    carried: dict[str, set[str]] = {intent: set() for intent in intents}
    for example in owners_examples(nlu):
        if example.get("intent") in carried:
            carried[example.get("intent")] |= {e["entity"] for e in entities_of(example)}
    return {intent: sorted(carried[intent]) for intent in sorted(carried)}


def owners_dialogues(place: Path, schema: Schema) -> list[Dialogue]:
    if not place.exists() and place.name != DEFAULT_DIALOGUES:
        raise DataError(f"The option `dialogues:` names {place}, which does not exist.")
    paths = dialogue_paths(place) if place.exists() else []
    return [dialogue for path in paths for dialogue in read_dialogues(path, schema)]


def domain_schema(domain: Mapping[str, Any], plan: Plan, language: str = "en") -> Schema:
    """Every slot of the domain, for reading dialogue files."""
    slots = (_typed_slot(slot, domain["slots"][slot.name]) for slot in plan.slots.values())
    return Schema(slots=tuple(slots), language=language)


def _typed_slot(slot: SlotPlan, declared: Mapping[str, Any]) -> Slot:
    values = [str(v) for v in declared.get("values") or [] if v not in (None, "__other__")]
    types: dict[str, SlotType] = {"float": "float", "bool": "bool", "list": "list"}
    return Slot(
        name=slot.name,
        type="categorical" if values else types.get(slot.rasa_type, "text"),
        values=tuple(values),
        # Rasa's own bounds of 0 and 1 only scale a feature; the owner's say what fits.
        min_value=declared.get("min_value"),
        max_value=declared.get("max_value"),
    )


def _project_slot(
    slot: SlotPlan,
    domain: Mapping[str, Any],
    nlu: TrainingData,
    facts: StoryFacts,
    options: Options,
    unplaced_synonyms: dict[str, str],
) -> ProjectSlot:
    responses = domain.get("responses") or {}
    asks = [f"utter_ask_{slot.name}", *(f"utter_ask_{form}_{slot.name}" for form in slot.forms)]
    questions = [text for name in asks for text in response_texts(responses, name)]
    typed = _typed_slot(slot, domain["slots"][slot.name])
    if not slot.managed and slot.mappings_of("from_intent"):
        typed = Slot(name=slot.name, type="bool")

    wordings = [
        (example.get("text")[entity["start"] : entity["end"]], str(entity["value"]))
        for example in owners_examples(nlu)
        for entity in entities_of(example)
        if entity["entity"] in slot.entities
    ]
    wordings += _button_wordings([v for name in asks for v in responses.get(name, [])], slot)
    named = (*slot.entities, slot.name)
    listed = [
        str(element)
        for table in nlu.lookup_tables
        if table["name"] in named and isinstance(table["elements"], list)
        for element in table["elements"][:: len(table["elements"]) // _MAX_VALUES + 1]
    ]
    values = dict.fromkeys([*(value for _, value in wordings), *facts.values[slot.name], *listed])
    known = {value.casefold() for value in (*values, *typed.values)}
    synonyms = {
        wording: str(value)
        for wording, value in [*nlu.entity_synonyms.items(), *wordings]
        if wording != value and str(value).casefold() in known
    }
    if slot.entities and typed.type != "categorical":
        synonyms = unplaced_synonyms | synonyms
    return ProjectSlot(
        slot=typed,
        holds=options.of_slot(slot.name).holds,
        questions=list(dict.fromkeys(questions or facts.questions[slot.name])),
        entities=slot.entities,
        roles=[mapping["role"] for mapping in slot.mappings if mapping.get("role")],
        values=list(values),
        synonyms=synonyms,
        regexes=[regex["pattern"] for regex in nlu.regex_features if regex["name"] in named],
        takes_whole_text=bool(slot.mappings_of("from_text")) and not slot.entities,
        managed=slot.managed,
    )


def _button_wordings(variants: list[dict[str, Any]], slot: SlotPlan) -> Iterator[tuple[str, str]]:
    """People type a button's title instead of pressing it."""
    for button in (button for variant in variants for button in variant.get("buttons") or []):
        title, payload = str(button.get("title", "")), str(button.get("payload", ""))
        # Responses double their braces, since they are format strings.
        arguments = re.search(r"\{[^{}]*\}", payload)
        try:
            entities = json.loads(arguments[0]) if arguments else {}
        except ValueError:
            continue
        yield from (
            (title, str(v)) for name, v in entities.items() if name in slot.entities and title
        )
