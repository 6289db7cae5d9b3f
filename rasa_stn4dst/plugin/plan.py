"""Which slots the filler manages, and which of the owner's mappings let it."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct

from rasa_stn4dst.core.errors import DataError, SettingsError, unknown_name
from rasa_stn4dst.plugin.options import Fill, Options

SlotMapping = dict[str, Any]
RASAS_OWN_SLOTS = ("requested_slot", "session_started_metadata")
_KNOWN_TYPES = ("text", "any", "float", "bool", "categorical", "list")


class Form(Struct, frozen=True):
    required_slots: list[str]
    ignored_intents: list[str]


class SlotPlan(Struct, frozen=True, kw_only=True):
    name: str
    rasa_type: str
    forms: list[str]  # that require it
    mappings: list[SlotMapping]  # the owner's
    eligible: list[SlotMapping]  # those whose guards the filler takes over
    fill: Fill
    reason: str
    no_preference: Any = None
    observed: bool = False

    @property
    def managed(self) -> bool:
        return self.fill != "never"

    @property
    def writable(self) -> bool:
        return self.managed and not self.observed

    def mappings_of(self, kind: str) -> list[SlotMapping]:
        return [mapping for mapping in self.mappings if mapping["type"] == kind]

    @property
    def entities(self) -> list[str]:
        return list(dict.fromkeys(mapping["entity"] for mapping in self.mappings_of("from_entity")))


class Plan(Struct, kw_only=True):
    slots: dict[str, SlotPlan]
    forms: dict[str, Form]
    answer_intent: str | None = None
    has_answer_rule: bool = False  # the importer added one
    # Intents that a story or rule reacts to, with the entities that their examples annotate.
    request_intents: dict[str, list[str]] = {}

    @property
    def managed(self) -> list[SlotPlan]:
        return [slot for slot in self.slots.values() if slot.managed]

    def check_has_work(self) -> None:
        if not self.managed:
            reasons = "".join(f"\n  {slot.name}: {slot.reason}" for slot in self.slots.values())
            raise DataError(
                "The slot filler has nothing to learn: no slot is mapped from_entity or, in a form,"
                f" from_text. Map one, or open one with `fill:`.{reasons}"
            )


def make_plan(domain: Mapping[str, Any], annotated: Collection[str], options: Options) -> Plan:
    """`domain` is the owner's, as a dict; `annotated` are the entities in the NLU examples."""
    forms = {
        name: Form(
            as_list((form or {}).get("required_slots")),
            as_list((form or {}).get("ignored_intents")),
        )
        for name, form in (domain.get("forms") or {}).items()
    }
    declared = {
        n: slot for n, slot in (domain.get("slots") or {}).items() if n not in RASAS_OWN_SLOTS
    }
    for name in options.slots:
        if name not in declared:
            raise SettingsError(f"Options of SlotFiller: {unknown_name('slot', name, declared)}")
    intents = declared_names(domain.get("intents"))
    if options.answer_intent and options.answer_intent not in intents:
        problem = unknown_name("answer_intent", options.answer_intent, intents)
        raise SettingsError(f"Options of SlotFiller: {problem}")
    entities = declared_names(domain.get("entities"))
    slots = {
        name: _plan_slot(name, slot, forms, entities, annotated, options)
        for name, slot in declared.items()
    }
    any_writable = any(slot.writable for slot in slots.values())
    answer_intent = options.answer_intent if any_writable else None
    return Plan(slots=slots, forms=forms, answer_intent=answer_intent)


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list) else [value]


def declared_names(items: Any) -> list[str]:
    """Of a domain's intents or entities, each of which is a name or a dict of one name."""
    return [next(iter(item)) if isinstance(item, dict) else item for item in items or []]


def _plan_slot(
    name: str,
    declared: Mapping[str, Any],
    forms: dict[str, Form],
    entities: list[str],
    annotated: Collection[str],
    options: Options,
) -> SlotPlan:
    own = options.of_slot(name)
    mappings = list(declared.get("mappings") or [])
    kinds = list(dict.fromkeys(mapping["type"] for mapping in mappings))
    required_by = [form for form, spec in forms.items() if name in spec.required_slots]
    # A form's validation can ask for more slots than it lists; their conditions give them away.
    conditions = [c for mapping in mappings for c in mapping.get("conditions") or []]
    in_form = bool(required_by) or any(c.get("active_loop") in forms for c in conditions)

    def is_eligible(mapping: SlotMapping) -> bool:
        if mapping["type"] == "from_entity":
            return mapping["entity"] in entities and (in_form or mapping["entity"] in annotated)
        return mapping["type"] == "from_text" and in_form and "from_intent" not in kinds

    eligible = [mapping for mapping in mappings if is_eligible(mapping)]
    fill = own.fill or "as_mapped"
    if fill == "in_form" and not required_by:
        raise SettingsError(f"The slot '{name}' has `fill: in_form`, but no form requires it.")
    if own.fill not in (None, "as_mapped"):
        reason = f"config.yml says `fill: {fill}`"
    elif declared.get("type") not in _KNOWN_TYPES:
        fill, reason = "never", "it has a custom type"
    elif eligible:
        reason = "mapped " + " and ".join(dict.fromkeys(m["type"] for m in eligible))
    elif "from_entity" in kinds:
        fill, reason = "never", "no form asks for it, and no NLU example annotates its entity"
    elif "from_text" in kinds and not in_form:
        fill, reason = "never", "mapped from_text outside a form"
    else:
        fill, reason = (
            "never",
            f"mapped only by {' and '.join(kinds)}" if kinds else "it has no mapping",
        )
    return SlotPlan(
        name=name,
        rasa_type=declared.get("type", "any"),
        forms=required_by,
        mappings=mappings,
        eligible=eligible if fill != "never" else [],
        fill=fill,
        reason=reason,
        no_preference=own.no_preference,
        observed=options.observe if own.observe is None else own.observe,
    )
