"""Playing a written turn with new values in its placeholders."""

from typing import Any

from rasa_stn4dst.core.state import NO_PREFERENCE
from rasa_stn4dst.core.values import read_copy
from stn4dst_training.dialogues import Utterance
from stn4dst_training.synthesis.profile import FREE_TEXT, Placeholder, SlotProfile
from stn4dst_training.synthesis.scene import SCALARS, Scene, UnplayableError, Value

_FIXED_EFFECTS: dict[str, Any] = {"any": NO_PREFERENCE, "clear": None, "yes": True, "no": False}


def scripted(scene: Scene) -> Utterance:
    script = scene.pick(scene.bot.scripts)
    placeholders = [part for part in script.user if isinstance(part, Placeholder)]
    involved = {script.asked, *(part.slot for part in placeholders)}
    if forms := [form for form in scene.bot.forms if involved.intersection(form)]:
        scene.form = [scene.slots[name] for name in scene.rng.choice(forms)]
    if script.asked_freely and scene.chance(0.6):
        # A bare yes or no, or any words at all, would answer the other types.
        scene.ask(scene.slot(SCALARS, lambda slot: slot.type != FREE_TEXT))
    else:
        scene.ask(scene.slots[script.asked] if script.asked else None)
    if script.asked_freely and scene.chance(0.7):
        scene.empty(scene.slots[part.slot] for part in placeholders)

    for name, effect in script.effects.items():
        if effect in ("clear", "only"):
            scene.held(scene.slots[name])
            scene.changes[name] = None
    offers: dict[str, Value] = {}
    if script.bot:
        scene.bot_says = _speak(scene, script.bot, offers)
    said = _speak(scene, script.user, offers)
    for name, effect in script.effects.items():
        _apply(scene, scene.slots[name], effect, offers)
    scene.takes_fillers, scene.unlabelled = scene.chance(0.3), script.unlabelled
    return said


def _speak(
    scene: Scene, parts: tuple[str | Placeholder, ...], offers: dict[str, Value]
) -> Utterance:
    said = Utterance("")
    for part in parts:
        said += Utterance(part) if isinstance(part, str) else _value(scene, part, offers)
    return said


def _value(scene: Scene, part: Placeholder, offers: dict[str, Value]) -> Utterance:
    slot = scene.slots[part.slot]
    if part.role == "old":
        return scene.old(slot).said
    if part.role == "drop":
        return scene.drop(slot)
    if part.role == "offer":
        if slot.name not in offers:
            offers[slot.name] = scene.fresh(slot)
        return offers[slot.name].said
    value = scene.fresh(slot, part.original if scene.chance(0.3) else None)
    return scene.take(slot, value) if part.role == "new" else value.said


def _apply(scene: Scene, slot: SlotProfile, effect: str, offers: dict[str, Value]) -> None:
    if effect in slot.wordings:
        scene.changes[slot.name] = effect
    elif effect in _FIXED_EFFECTS:
        scene.changes[slot.name] = _FIXED_EFFECTS[effect]
    elif effect == "offer":
        scene.take(slot, offers[slot.name])
    elif effect.startswith("@"):
        source = effect[1:]
        value = scene.changes.get(source) or scene.held(scene.slots[source])
        scene.changes[slot.name] = read_copy(slot.slot, value, scene.bot.language)
        if scene.changes[slot.name] is None or source in scene.changes:
            raise UnplayableError  # no pointer reaches a value that the same message gives
    elif effect != "only":
        scene.changes[slot.name] = int(effect)
