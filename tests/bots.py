"""Training and talking to real Rasa bots, with a stand-in for the model."""

import asyncio
import os
import shutil
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from ruamel.yaml import YAML

from rasa_stn4dst.core.state import Decision, Result, Span
from rasa_stn4dst.core.tracker import Tracker

UNSURE = object()
_NEED_MORE_THAN_RASA = ("DucklingEntityExtractor", "SpacyNLP", "SpacyEntityExtractor")
_LOOP = asyncio.new_event_loop()
run = _LOOP.run_until_complete


@contextmanager
def inside(folder):
    earlier = Path.cwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(earlier)


@contextmanager
def editing(path):
    yaml = YAML()
    yaml.preserve_quotes = True
    content = yaml.load(path)
    yield content
    yaml.dump(content, path)


def filler_entry(config):
    return next(step for step in config["pipeline"] if "SlotFiller" in step["name"])


def lighten(config):
    """A classifier that trains in a second, in DIET's place."""
    slow = ("DIETClassifier", "ResponseSelector", "FallbackClassifier", *_NEED_MORE_THAN_RASA)
    steps = [step for step in config["pipeline"] if step["name"] not in slow]
    config["pipeline"] = [
        *steps,
        {"name": "LogisticRegressionClassifier"},
        {"name": "CRFEntityExtractor"},
    ]
    config["policies"] = [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}]


def copy_project(source, target, **options):
    shutil.copytree(
        source,
        target,
        copy_function=shutil.copyfile,
        ignore=shutil.ignore_patterns("models", "results"),
    )
    for folder in (target, *(path for path in target.rglob("*") if path.is_dir())):
        folder.chmod(0o755)
    if options:
        with editing(target / "config.yml") as config:
            filler_entry(config).update(
                {k: str(v) if isinstance(v, Path) else v for k, v in options.items()}
            )
    return target


def train(project, name="bot", domain="domain.yml", **arguments):
    import rasa

    with inside(project):
        asyncio.set_event_loop(_LOOP)
        rasa.train(domain, "config.yml", ["data"], "models", fixed_model_name=name, **arguments)
    return project / "models" / f"{name}.tar.gz"


def load_agent(project, name="bot", action_endpoint=None):
    from rasa.core.agent import Agent

    from rasa_stn4dst.plugin.bot import NoActionServer

    return Agent.load(
        project / "models" / f"{name}.tar.gz", action_endpoint=action_endpoint or NoActionServer()
    )


def stand_in(answers):
    """A model that is sure of `answers(user)`, and sure that nothing else changes."""

    def update(self, state, bot, user, **_):
        known = answers(user)
        return Result(
            state={},
            decisions=[_decision(s.name, state, bot, user, known) for s in self.schema.slots],
        )

    return patch.object(Tracker, "update", update)


def _decision(slot, state, bot, user, known):
    old = state.get(slot)
    if known.get(slot, UNSURE) is UNSURE:
        return Decision(
            slot=slot,
            old=old,
            new=old,
            confidence=0.5,
            outcome="abstain" if slot in known else "keep",
        )
    new = known[slot]
    found = [(who, text.find(str(new))) for who, text in (("user", user), ("bot", bot))]
    spans = tuple(Span(who, at, at + len(str(new)), str(new)) for who, at in found if at >= 0)[:1]
    source = "span" if spans else "special"
    return Decision(
        slot=slot, old=old, new=new, confidence=0.99, outcome="write", source=source, spans=spans
    )


class Chat:
    def __init__(self, agent):
        self.agent, self.sender, self.replies = agent, uuid.uuid4().hex, []

    def say(self, text, **answers):
        with stand_in(lambda _: answers):
            return self.send(text)

    def send(self, text):
        self.replies = [r["text"] for r in run(self.agent.handle_text(text, sender_id=self.sender))]
        return self

    def at(self, asked, start="ship"):
        """Answer the form's questions by payload until it asks for this slot."""
        answers = {
            "origin": '/inform{"city": "Lima"}',
            "destination": '/inform{"city": "Cairo"}',
            "recipient": "/inform",
            "parcels": '/inform{"number": 2}',
            "speed": '/inform{"speed": "Standard"}',
            "extras": '/inform{"extra": "tracking"}',
            "insured": "/deny",
            "amount": '/inform{"number": 49.5}',
        }
        self.say(start)
        for _ in answers:
            if self.asked != asked:
                self.say(answers[self.asked])
        assert self.asked == asked
        return self

    @property
    def tracker(self):
        return run(self.agent.tracker_store.retrieve(self.sender))

    @property
    def asked(self):
        return self.tracker.get_slot("requested_slot")

    @property
    def report(self):
        # Not `latest_message`: a stored tracker forgets the turns inside a form.
        said = [event for event in self.tracker.events if event.type_name == "user"]
        return {report["slot"]: report for report in said[-1].parse_data["stn4dst"]["slots"]}

    def __getitem__(self, slot):
        return self.tracker.get_slot(slot)


def rasa_command(*arguments, without=()):
    """Rasa's command line in a fresh process, in which the modules `without` cannot be imported."""
    code = f"import sys; sys.modules.update(dict.fromkeys({without!r}))"
    code += "; from rasa.__main__ import main; main()"
    return [sys.executable, "-c", code, *map(str, arguments)]
