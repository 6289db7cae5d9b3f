"""The kinds of turn that a filler must know. Each sets a scene and returns the user's words."""

from collections.abc import Callable

from rasa_stn4dst.core.state import NO_PREFERENCE
from rasa_stn4dst.core.values import read_copy
from stn4dst_training.dialogues import Utterance
from stn4dst_training.synthesis.phrasebook import choose_alternatives
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER, SlotProfile
from stn4dst_training.synthesis.scene import SCALARS, SPOKEN, Scene, UnplayableError

Skill = Callable[[Scene], Utterance]


def answer(scene: Scene) -> Utterance:
    return _answer(scene, scene.ask_for((*SPOKEN, "bool", FREE_TEXT)))


def several(scene: Scene) -> Utterance:
    """The answer with more besides, or values for slots that were not asked for."""
    scene.ask_anything(0.35)
    asked = scene.asked
    answers = asked is not None and asked.type != FREE_TEXT and scene.chance(0.8)
    parts = [_answer(scene, asked, brief=True)] if asked and answers else []
    rival = None
    if asked and scene.chance(0.4):
        rival = next((slot for slot in scene.siblings(asked) if slot in scene.form), None)
    for _ in range(scene.rng.choice((1, 1, 2, 2, 3))):
        slot = rival if rival and rival.type in SPOKEN else scene.slot((*SPOKEN, "bool"))
        rival = None
        scene.empty([slot] if scene.chance(0.85) else [])
        parts.append(_detail(scene, slot, may_be_bare=bool(parts)))
    if answers and scene.chance(0.15):
        scene.rng.shuffle(parts)
    said = join(scene, parts)
    if asked is None and scene.bot.requests and scene.chance(0.5):
        return join(scene, [scene.phrase(scene.bot.requests), said])
    return scene.user("volunteer", mention=said) if not answers and scene.chance(0.3) else said


def roles(scene: Scene) -> Utterance:
    """Two slots of one sort, in either order."""
    first = scene.slot(SCALARS, scene.siblings)
    second = scene.pick(slot for slot in scene.siblings(first) if slot.type in SCALARS)
    scene.ask(scene.rng.choice((first, second, None)))
    scene.empty([first, second] if scene.chance(0.85) else [])
    parts = [scene.mention(slot, scene.choose(slot)) for slot in (first, second)]
    return parts[0] + Utterance(" ") + parts[1] if scene.chance(0.4) else join(scene, parts)


def correction(scene: Scene) -> Utterance:
    scene.ask_anything()
    slot = scene.slot(SCALARS)
    old, value = scene.old(slot).said, scene.choose(slot)
    style = scene.rng.choice(("bare", "bare", "old", "named", "mention", "mention"))
    if style == "bare":
        scene.empty(scene.siblings(slot))  # or nothing would say which slot is meant
        if slot.kind == OTHER and slot.type == "text" and value.text not in slot.values:
            raise UnplayableError
        said = scene.user("correct", value=value)
    elif style == "old":
        said = scene.user("correct_old", value=value, old=old)
    elif style == "named":
        said = scene.user("correct_named", name=scene.name_of(slot), value=value, old=old)
    else:
        said = scene.user("correct_mention", mention=scene.mention(slot, value))
    if scene.asked and scene.asked.type != FREE_TEXT and scene.chance(0.2):
        return join(scene, [_answer(scene, scene.asked, brief=True), said])
    return said


def negation(scene: Scene) -> Utterance:
    slot = scene.ask_for(SPOKEN)
    return scene.user("negate", other=scene.fresh(slot).said, value=scene.choose(slot))


def same_as(scene: Scene) -> Utterance:
    slot = scene.slot(SCALARS, scene.siblings)
    source = scene.pick(other for other in scene.siblings(slot) if other.type in SCALARS)
    is_asked = scene.chance(0.75)
    scene.ask(slot if is_asked else None if scene.chance(0.5) else scene.slot((), slot.__ne__))
    scene.empty([slot])
    value = read_copy(slot.slot, scene.held(source), scene.bot.language)
    if value is None or source is scene.asked:
        raise UnplayableError
    scene.changes[slot.name] = value
    if is_asked and (same := scene.phrases.kind(slot.kind).same) and scene.chance(0.3):
        scene.empty(other for other in scene.siblings(slot) if other is not source)
        return scene.phrase(same)
    article = choose_alternatives(scene.phrases.definite_article, scene.rng)
    named = [f"{article} {name}".strip() for name in source.names]
    words = Utterance(scene.rng.choice(named + source.references))
    if is_asked:
        return scene.user("same_as", source=words)
    return scene.user("same_as_named", name=Utterance(scene.rng.choice(slot.names)), source=words)


def no_preference(scene: Scene) -> Utterance:
    if scene.chance(0.25):
        scene.ask_anything()
        slot = scene.slot((*SPOKEN, "bool"))
    else:
        slot = scene.ask_for((*SPOKEN, "bool"))
    scene.changes[slot.name] = NO_PREFERENCE
    if slot is not scene.asked or scene.chance(0.2):
        return scene.user("any_named", name=scene.name_of(slot))
    typical = scene.phrases.kind(slot.kind).any
    return scene.phrase(typical) if typical and scene.chance(0.3) else scene.user("any")


def no_change(scene: Scene) -> Utterance:
    scene.ask_anything(0.2)
    asked, style = scene.asked, scene.rng.random()
    if asked and asked.type == FREE_TEXT:
        raise UnplayableError  # anything could be its answer
    if style < 0.3:
        return scene.user("stall")
    if style < 0.38 and not (asked and asked.type in ("bool", "list")):
        return scene.user(scene.rng.choice(("accept", "refuse")))  # with nothing on offer
    slot = asked if asked and asked.type in SPOKEN and scene.chance(0.7) else scene.slot(SPOKEN)
    if style < 0.48 and slot is not asked:
        return scene.user("aside_old", old=scene.old(slot).said)
    typical, other = scene.phrases.kind(slot.kind).asides, scene.fresh(slot).said
    if typical and scene.chance(0.4):
        return scene.phrase(typical, other=other)
    return scene.user("aside", other=other)


def answer_with_aside(scene: Scene) -> Utterance:
    slot = scene.ask_for(SPOKEN)
    other = scene.fresh(scene.pick(other for other in scene.form if other.type in SPOKEN))
    return join(scene, [_answer(scene, slot), scene.user("aside", other=other.said)])


def yes_or_no(scene: Scene) -> Utterance:
    slot = scene.slot(("bool",))
    if scene.chance(0.6):
        scene.ask(slot)
        return _answer(scene, slot)
    scene.ask(None if scene.chance(0.3) else scene.slot((), slot.__ne__))
    said = _detail(scene, slot)
    if scene.chance(0.6):
        scene.before[slot.name] = not scene.changes[slot.name]
        return scene.user("correct_mention", mention=said)
    return said


def implied_number(scene: Scene) -> Utterance:
    slot = scene.slot(("float",), lambda slot: slot.kind == "count")
    scene.ask(slot)
    scene.changes[slot.name] = number = scene.pick(scene.phrases.implied_counts)
    return scene.phrase(scene.phrases.implied_counts[number])


def edit_list(scene: Scene) -> Utterance:
    slot = scene.slot(("list",))
    scene.ask(scene.rng.choice((slot, None, scene.pick(scene.form))))
    scene.held(slot)
    edit = scene.rng.choice(("add", "add", "remove", "remove", "swap", "swap", "only"))
    if edit == "only":
        scene.changes[slot.name] = []
    parts = {"old": scene.drop(slot)} if edit in ("remove", "swap") else {}
    if edit == "remove" and scene.chance(0.3):
        return scene.user("clear_old", **parts)
    return scene.user(edit, **parts, **({} if edit == "remove" else {"value": scene.choose(slot)}))


def clear(scene: Scene) -> Utterance:
    scene.ask_anything()
    slot = scene.slot((*SPOKEN, FREE_TEXT))
    old, name = scene.old(slot).said, scene.name_of(slot)
    scene.changes[slot.name] = None
    if slot.type in SCALARS and scene.chance(0.4):
        return scene.user("clear_old", old=old)
    if scene.chance(0.1):
        second = scene.slot(SPOKEN)
        scene.held(second)
        scene.changes[second.name] = None
        name = scene.listed([name, scene.name_of(second)])
    return scene.user("clear_named", name=name)


def join(scene: Scene, parts: list[Utterance]) -> Utterance:
    joiners = scene.phrases.user.get("joiner", []) + [", "] * 5
    said = parts[0]
    for part in parts[1:]:
        said += Utterance(scene.rng.choice(joiners)) + part
    return said


def _answer(scene: Scene, slot: SlotProfile, *, brief: bool = False) -> Utterance:
    if slot.type == "bool":
        scene.changes[slot.name] = wanted = scene.chance(0.5)
        said = scene.user("agree" if wanted else "decline")
        if scene.chance(0.2):
            detail = _bool_detail(scene, slot, wanted)
            return detail if scene.chance(0.5) else join(scene, [said, detail])
        return said
    value, style = scene.choose(slot), scene.rng.random()
    scene.takes_fillers = slot.type != FREE_TEXT
    if slot.type == FREE_TEXT or style < (0.6 if brief else 0.3) or not scene.phrases.user:
        return value
    if (typical := scene.phrases.kind(slot.kind).answers) and style < (0.7 if brief else 0.5):
        return scene.phrase(typical, value=value)
    return scene.user("answer", value=value) if style < 0.85 else scene.mention(slot, value)


def _detail(scene: Scene, slot: SlotProfile, *, may_be_bare: bool = False) -> Utterance:
    """Words for a slot that was not asked for."""
    if slot.type == "bool":
        scene.changes[slot.name] = wanted = scene.chance(0.5)
        return _bool_detail(scene, slot, wanted)
    if scene.chance(0.05):
        scene.changes[slot.name] = NO_PREFERENCE
        return scene.user("any_named", name=scene.name_of(slot))
    value = scene.choose(slot)
    has_rival = any(other in scene.form for other in scene.siblings(slot))
    speaks_for_itself = slot.type in ("categorical", "list") or slot.kind not in (OTHER, "count")
    if may_be_bare and speaks_for_itself and not has_rival and scene.chance(0.45):
        typical = scene.phrases.kind(slot.kind).answers[:4]
        return scene.phrase(typical, value=value) if typical and scene.chance(0.4) else value
    return scene.mention(slot, value)


def _bool_detail(scene: Scene, slot: SlotProfile, wanted: bool) -> Utterance:
    if (own := slot.agree if wanted else slot.decline) and scene.chance(0.7):
        return scene.phrase(own)
    return scene.user("agree_named" if wanted else "decline_named", name=scene.name_of(slot))
