"""How time grows with the size of a project and the length of a conversation."""

import time
from pathlib import Path
from statistics import median
from typing import Any

from rasa.shared.core import events
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from ruamel.yaml import YAML

from benchmarks.projects import Project
from benchmarks.record import record
from rasa_stn4dst.plugin.bot import Bot

_SLOTS_IN_A_FORM, _LOOKUP_LINES_FOR_A_FORM = 5, 2500
_CONVERSATION_TURNS = (20, 2000)


def growth(tools: Path, work: Path) -> None:
    rows = []
    for n_forms in (4, 40):
        source = work / "generated" / f"forms-{n_forms}"
        write_project(source, n_forms, epochs=1)
        project = Project(source, work / "speed", tools)
        seconds = [project.train(name, f"{name}.yml", afresh=True) for name in ("stock", "config")]
        bot = Bot(project.archive("config"))
        turns = (f"{_filler_milliseconds(bot, n_turns):.1f}" for n_turns in _CONVERSATION_TURNS)
        size = f"{n_forms * _SLOTS_IN_A_FORM}, {n_forms}, {n_forms * _LOOKUP_LINES_FOR_A_FORM}"
        rows.append([size, *(f"{figure:.0f}" for figure in seconds), *turns])
    heading = ["slots, forms, lookup lines", "stock train s", "with the filler s"]
    heading += [f"filler ms at turn {n_turns}" for n_turns in _CONVERSATION_TURNS]
    record(work / "speed-growth.md", heading, rows)


def write_project(folder: Path, n_forms: int, **options: Any) -> None:
    """Forms of cities. `stock.yml` is its config without the filler, which gets `options`."""
    forms = {
        f"form_{form}": {"required_slots": [f"city_{form}_{n}" for n in range(_SLOTS_IN_A_FORM)]}
        for form in range(n_forms)
    }
    slots = {
        slot: _city_slot(form, slot)
        for form, spec in forms.items()
        for slot in spec["required_slots"]
    }
    intents = ["start", "inform"]
    steps = [{"intent": "start"}, {"action": "form_0"}, {"active_loop": "form_0"}]
    classifier, filler = {"name": "KeywordIntentClassifier"}, {"name": "rasa_stn4dst.SlotFiller"}
    stock = {"language": "en", "pipeline": [classifier], "policies": [{"name": "RulePolicy"}]}
    plugin = {"importers": [{"name": "rasa_stn4dst.Importer"}]}
    documents = {
        "domain": {"intents": intents, "entities": ["city"], "slots": slots, "forms": forms},
        "stock": stock,
        "config": stock | plugin | {"pipeline": [classifier, filler | options]},
        "data/rules": {"rules": [{"rule": "start", "steps": steps}]},
    }
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, content in documents.items():
        YAML().dump(content, folder / f"{name}.yml")
    examples = "".join(f"- intent: {name}\n  examples: |\n    - {name}\n" for name in intents)
    lookup = "".join(f"    - town {n}\n" for n in range(n_forms * _LOOKUP_LINES_FOR_A_FORM))
    nlu = f"nlu:\n{examples}- lookup: city\n  examples: |\n{lookup}"
    (folder / "data" / "nlu.yml").write_text(nlu, "utf-8")


def _city_slot(form: str, slot: str) -> dict[str, Any]:
    when_asked = [{"active_loop": form, "requested_slot": slot}]
    mapping = {"type": "from_entity", "entity": "city", "conditions": when_asked}
    return {"type": "text", "influence_conversation": False, "mappings": [mapping]}


def _filler_milliseconds(bot: Bot, n_turns: int) -> float:
    past = [events.ActiveLoop("form_0"), events.SlotSet("requested_slot", "city_0_0")]
    for _ in range(n_turns):
        past += [events.UserUttered("hm", {"name": "inform"}), events.ActionExecuted("form_0")]
        past += [events.BotUttered("Which city?"), events.ActionExecuted("action_listen")]
    tracker = DialogueStateTracker.from_events("long", past, bot.agent.domain.slots)
    times = []
    for number in range(100):
        message = Message({"text": f"make it town {number}", "intent": {"name": "inform"}})
        start = time.perf_counter()
        bot.component.process([message], tracker)
        times.append(1000 * (time.perf_counter() - start))
    return median(times)
