"""The owner's NLU examples as written turns with placeholders."""

from collections.abc import Iterator

from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_stn4dst.plugin.guards import Entity, takes
from rasa_stn4dst.plugin.plan import Plan, as_list
from stn4dst_training.synthesis.profile import Placeholder, Script

SYNTHESISED = "stn4dst"  # marks, in an example's metadata, that the importer added it


def owners_examples(data: TrainingData) -> list[Message]:
    return [
        example
        for example in data.training_examples
        if example.get("text") and example.get("intent")
        if SYNTHESISED not in (example.get("metadata") or {})
    ]


def entities_of(example: Message) -> list[Entity]:
    return sorted(example.get("entities") or [], key=lambda entity: entity["start"])


def annotated_entities(data: TrainingData) -> set[str]:
    return {e["entity"] for example in owners_examples(data) for e in entities_of(example)}


def scripts_of(examples: list[Message], plan: Plan, bools: set[str]) -> list[Script]:
    """`bools` are the slots that the model reads as yes or no."""
    annotated = {entity["entity"] for example in examples for entity in entities_of(example)}
    # No example marks the values that Duckling or `from_text` finds, so none speaks of them.
    unlabelled = tuple(
        slot.name
        for slot in plan.managed
        if slot.name not in bools and slot.entities and annotated.isdisjoint(slot.entities)
    )
    answering = {example.get("intent") for example in examples if entities_of(example)}
    answering -= set(plan.request_intents)
    answering |= {plan.answer_intent, "inform"}
    yes_or_no: dict[str, list[tuple[str, str]]] = {}
    for slot in plan.slots.values():
        for mapping in slot.mappings:
            for intent in as_list(mapping.get("intent")):
                if mapping["type"] in ("from_text", "from_intent"):
                    answering.add(intent)
                if mapping["type"] == "from_intent" and slot.name in bools:
                    effect = "no" if mapping["value"] in (False, "no", "false") else "yes"
                    yes_or_no.setdefault(intent, []).append((slot.name, effect))

    scripts: list[Script] = []
    for example in examples:
        text, intent = example.get("text"), example.get("intent")
        if entities_of(example):
            scripts += _annotated_scripts(example, plan, unlabelled)
        elif intent not in answering:
            scripts.append(Script(user=(text,), asked_freely=True, unlabelled=unlabelled))
        else:
            answers = yes_or_no.get(intent, [])[:3]
            scripts += [Script(user=(text,), asked=s, effects={s: effect}) for s, effect in answers]
    return scripts


def _annotated_scripts(
    example: Message, plan: Plan, unlabelled: tuple[str, ...]
) -> Iterator[Script]:
    """One script; or, for an entity that only a question gives to a slot, one for each question."""
    text, intent, entities = example.get("text"), example.get("intent"), entities_of(example)
    takers = [_takers(entity, intent, plan) for entity in entities]
    undecided = [slots for slots in takers if len(slots) > 1]
    if len(undecided) > 1:
        return
    is_ignored = any(intent in form.ignored_intents for form in plan.forms.values())
    for asked in undecided[0][:8] if undecided else [None]:
        parts: list[str | Placeholder] = []
        position = 0
        for entity, slots in zip(entities, takers, strict=True):
            if slots and entity["start"] >= position:
                is_asked = asked is not None and len(slots) > 1
                placeholder = Placeholder(
                    slot=asked if asked and is_asked else slots[0],
                    role="other" if is_ignored and is_asked else "new",
                    original=text[entity["start"] : entity["end"]],
                )
                parts += [text[position : entity["start"]], placeholder]
                position = entity["end"]
        user = tuple(part for part in (*parts, text[position:]) if part)
        freely = asked is None and not is_ignored
        yield Script(user=user, asked=asked, asked_freely=freely, unlabelled=unlabelled)


def _takers(entity: Entity, intent: str, plan: Plan) -> list[str]:
    return [
        slot.name
        for slot in plan.managed
        if any(
            takes(mapping, entity)
            and intent not in as_list(mapping.get("not_intent"))
            and intent in (as_list(mapping.get("intent")) or [intent])
            for mapping in slot.mappings
        )
    ]
