import os
import random

import pytest

from rasa_stn4dst import Stn4dstError
from rasa_stn4dst.core.schema import Slot
from stn4dst_training.bot_data import BotData
from stn4dst_training.corpora.dialogue_files import changes
from stn4dst_training.project import Project, ProjectSlot
from stn4dst_training.recipe import STARTER_FOLDER, load_recipe
from stn4dst_training.synthesis.invented import invented_domains, variant
from stn4dst_training.synthesis.phrasebook import load_phrasebook
from stn4dst_training.synthesis.profile import Placeholder, Script
from stn4dst_training.synthesis.profiling import profile_of
from stn4dst_training.synthesis.scripts import scripted
from stn4dst_training.synthesis.synthesiser import Synthesiser
from tests.toys import python


def project(language="en"):
    slots = [
        ProjectSlot(slot=Slot(name="pt_ref"), questions=["What is the patient's name?"]),
        ProjectSlot(
            slot=Slot(name="home_site"), values=["Oakfield", "Westpark"], entities=["site"]
        ),
        ProjectSlot(slot=Slot(name="ticket"), regexes=[r"TK-\d{4}"]),
        ProjectSlot(slot=Slot(name="slot_1"), values=["next Monday", "3 May", "tomorrow"]),
        ProjectSlot(slot=Slot(name="stay_length"), values=["3", "four"]),
        ProjectSlot(slot=Slot(name="story"), questions=["When was it?"], takes_whole_text=True),
    ]
    script = Script(user=("we train at ", Placeholder("home_site")), asked_freely=True)
    return Project(
        language=language, slots=slots, forms=[[s.slot.name for s in slots]], scripts=[script]
    )


def test_what_a_slot_holds_is_told_from_its_name_question_and_values():
    slots = profile_of(project(), load_phrasebook("en")).slots
    assert [slot.kind for slot in slots] == [
        "person",
        "other",
        "other",
        "date",
        "count",
        "free_text",
    ]
    assert slots[0].slot.label == "patient's name"
    assert "train at {}" in slots[1].mentions


@pytest.mark.parametrize("language", ["en", "de"])
def test_synthesis_is_seeded_varied_and_uses_the_project(language):
    data = BotData(project(language), None, 16)
    first, again = (list(data.synthesised(400, random.Random(1))) for _ in range(2))
    assert first == again
    assert len({example.turn.user.text for example in first}) > 350
    written = [value for e in first for value in changes(e.before, e.turn.state).values()]
    assert {None, "dontcare", "Oakfield"} <= set(written)
    assert any(str(value).startswith("TK-") for value in written)


def test_a_seed_gives_the_same_values_in_every_process():
    """Or else each `rasa train` would see new examples, and fit DIET again."""
    code = """
import random
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.phrasebook import load_phrasebook
for phrases in map(load_phrasebook, ("en", "de")):
    maker = ValueMaker(phrases, random.Random(0))
    print(ascii([maker.make(kind) for kind in phrases.kinds for _ in range(300)]))
"""
    one, other = (python(code, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12")
    assert one.stdout and hash(one.stdout) == hash(other.stdout)


def test_a_language_without_phrases_learns_from_the_owners_examples_and_says_so(capsys):
    turns = [e.turn for e in BotData(project("fi"), None, 16).examples(100, random.Random(0))]
    assert "no phrase file for 'fi'" in capsys.readouterr().err
    assert any(turn.user.text.lower().startswith("we train at") for turn in turns)
    assert "multilingual" in load_recipe("bot").encoder_for("fi")


def test_an_owner_can_add_a_language(tmp_path):
    path = tmp_path / "nl.yml"
    path.write_text(
        "locale: nl_NL\nuser:\n  any: [maakt niet uit]\n  answer: ['doe maar {value}']\n"
    )
    texts = {
        e.turn.user.text.lower()
        for e in BotData(project("nl"), path, 16).examples(200, random.Random(0))
    }
    assert "maakt niet uit" in texts
    path.write_text("user:\n  answer: ['doe maar {waarde}']\n")
    with pytest.raises(Stn4dstError, match=r"nl.yml, user.answer: .* should have \{value\}"):
        load_phrasebook("nl", path)


def test_a_language_without_remarks_has_no_turn_that_agrees_with_nothing(tmp_path):
    path = tmp_path / "nl.yml"
    path.write_text("bot:\n  idle: [zegt u het maar]\nuser:\n  accept: [prima]\n")
    turns = [e.turn for e in BotData(project("nl"), path, 16).examples(600, random.Random(0))]
    agreed_with = [turn.bot.text.strip() for turn in turns if "prima" in turn.user.text.lower()]
    assert agreed_with
    assert all(agreed_with)


def test_no_training_sees_the_phrases_that_calibrate():
    book = load_phrasebook("en")
    trained, held_out = (set(book.part(held_out=side).user["correct"]) for side in (False, True))
    assert held_out and trained.isdisjoint(held_out)


def test_every_invented_domain_plays():
    phrases, rng = load_phrasebook("en"), random.Random(0)
    for domain in invented_domains():
        synthesiser = Synthesiser(variant(domain, phrases, rng), phrases, rng, scripted_share=0.5)
        assert len(list(synthesiser.examples(100, only=scripted))) == 100


def test_the_starter_is_small_enough_to_ship():
    assert sum(path.stat().st_size for path in STARTER_FOLDER.iterdir()) <= 40_000_000
