"""Turns in which the bot names values, and the user takes them or not."""

from stn4dst_training.dialogues import Utterance
from stn4dst_training.synthesis.scene import SCALARS, SPOKEN, Scene
from stn4dst_training.synthesis.skills import join


def offer(scene: Scene) -> Utterance:
    slot = scene.slot(SPOKEN)
    is_asked = scene.chance(0.75)
    scene.ask(slot if is_asked else None)
    offered, style = scene.fresh(slot), scene.rng.random()
    if style < 0.15 and slot.type != "list":
        scene.bot_says = scene.says("offer_instead", old=scene.old(slot).said, value=offered.said)
    elif style < 0.4 or (not is_asked and scene.siblings(slot)):
        scene.bot_says = scene.says("offer_named", name=scene.name_of(slot), value=offered.said)
    else:
        scene.bot_says = scene.says("offer", value=offered.said)
    if not is_asked or scene.chance(0.15):
        n_remarks = scene.rng.randint(0, 2) if "remark" in scene.phrases.bot else 0
        parts = [scene.bot_says, *(_remark(scene) for _ in range(n_remarks))]
        scene.bot_says = _spaced(scene.rng.sample(parts, len(parts)))

    reply = scene.rng.random()
    if reply < 0.12:
        return scene.user("refuse")
    if reply < 0.2:
        return scene.user("stall")
    if reply < 0.37:
        return scene.user("counter", value=scene.choose(slot), other=offered.said)
    scene.take(slot, offered)
    said = scene.user("accept_value", value=offered.said) if reply < 0.45 else scene.user("accept")
    if scene.chance(0.15):
        other = scene.slot(SPOKEN)
        return join(scene, [said, scene.mention(other, scene.choose(other))])
    return said


def statement(scene: Scene) -> Utterance:
    """The bot gives facts and figures. Agreeing with them sets nothing."""
    scene.ask(None)
    scene.bot_says = _spaced([_remark(scene) for _ in range(scene.rng.randint(1, 2))])
    said = scene.user(scene.rng.choice(("accept", "accept", "accept", "stall", "refuse")))
    if scene.chance(0.3):
        slot = scene.slot(SPOKEN)
        return join(scene, [said, scene.mention(slot, scene.choose(slot))])
    return said


def choice(scene: Scene) -> Utterance:
    slot = scene.ask_for(SCALARS)
    first, second = scene.fresh(slot), scene.fresh(slot)
    scene.bot_says = scene.says("offer_two", value=first.said, other=second.said)
    key, picked = scene.rng.choice((("pick_first", first), ("pick_second", second)))
    said = scene.take(slot, picked)
    return scene.user(key) if scene.chance(0.5) else scene.user("answer", value=said)


def read_back(scene: Scene) -> Utterance:
    """A summary to confirm. Values that the bot supplied in it are set by a yes."""
    scene.ask(None)
    candidates = [slot for slot in scene.form if slot.type in SCALARS] or [scene.slot(SCALARS)]
    slots = scene.rng.sample(candidates, min(len(candidates), scene.rng.randint(2, 5)))
    is_done = scene.chance(0.15)
    supplied = {slot.name: scene.fresh(slot) for slot in slots if not is_done and scene.chance(0.3)}
    scene.empty(slot for slot in slots if slot.name in supplied)
    parts = [
        scene.mention(slot, (supplied.get(slot.name) or scene.old(slot)).said) for slot in slots
    ]
    scene.bot_says = scene.says("done" if is_done else "confirm", summary=scene.listed(parts))

    reply = scene.rng.random()
    if is_done or reply < 0.1:
        return scene.user("stall" if is_done else "refuse")
    if reply < 0.4:
        wrong = scene.pick(slots)
        return scene.user("counter_mention", mention=scene.mention(wrong, scene.choose(wrong)))
    scene.changes |= {name: value.value for name, value in supplied.items()}
    said = scene.user("accept")
    return join(scene, [said, scene.user("stall")]) if scene.chance(0.15) else said


def _remark(scene: Scene) -> Utterance:
    """Its figures are no slot's."""
    number, price = str(scene.rng.choice((0, 1, 1, 2, 2, 3, 4, 7))), scene.maker.make("money")
    return scene.says("remark", number=Utterance(number), price=Utterance(price))


def _spaced(parts: list[Utterance]) -> Utterance:
    return sum((Utterance(" ") + part for part in parts[1:]), parts[0])
