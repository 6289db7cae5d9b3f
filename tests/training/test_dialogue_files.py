import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_stn4dst import Stn4dstError
from rasa_stn4dst.core.schema import Schema, Slot
from stn4dst_training.corpora import load_corpus
from stn4dst_training.corpora.dialogue_files import as_written, dialogues_yaml, read_dialogues
from stn4dst_training.dialogues import Dialogue, Turn, Utterance

SCHEMA = Schema(
    slots=(
        *(Slot(name=name) for name in ("code", "day", "country")),
        Slot(name="guests", type="float"),
        Slot(name="vegan", type="bool"),
        Slot(name="size", type="categorical", values=("Small", "Large")),
        Slot(name="sides", type="list"),
    )
)
FILE = """\
dialogues:
  - name: dinner
    turns:
      - user: no
        set: {code: 007, day: 2027-01-05, country: no, guests: 010, vegan: No,
          size: small, sides: rösti}
      - bot: 12:30
        before:
        user: yes
        set:
          code:
          vegan: yes
          guests: dontcare
"""


def read(tmp_path, content):
    (tmp_path / "mine.yml").write_bytes(content)
    return read_dialogues(tmp_path / "mine.yml", SCHEMA)


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode(),
        FILE.encode("utf-8-sig"),
        FILE.replace("\n", "\r\n").encode(),
        FILE.encode("utf-16"),
    ],
    ids=["clean", "bom", "crlf", "utf-16"],
)
def test_a_file_means_what_its_author_meant(tmp_path, content):
    first, second = read(tmp_path, content)[0].turns
    common = {"day": "2027-01-05", "country": "no", "size": "Small", "sides": ["rösti"]}
    assert first.state == common | {"code": "007", "guests": 10, "vegan": False}
    assert second.state == common | {"guests": "dontcare", "vegan": True}
    assert (first.user.text, second.bot.text, second.user.text) == ("no", "12:30", "yes")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "vegan: yes",
            "vegn: yes",
            "mine.yml, dinner, turn 2: Unknown slot 'vegn'. Did you mean 'vegan'",
        ),
        ("small", "medium", "turn 1: 'medium' does not fit the categorical slot 'size'"),
        ("010", "nan", "turn 1: 'nan' does not fit the float slot"),
        ("user: yes", "usr: yes", r"Did you mean 'user'\? \(at dialogues\[0\].turns\[1\]\)"),
        ("      - bot", "     - bot", "mine.yml, line 7"),
        ("vegan: yes", "guests: 3", "mine.yml, line 13.*duplicate"),
    ],
)
def test_a_malformed_file_is_named_with_the_place(tmp_path, old, new, message):
    with pytest.raises(Stn4dstError, match=message):
        read(tmp_path, FILE.replace(old, new).encode())


@given(st.text(), st.text(min_size=1))
def test_what_is_written_is_read_back(tmp_path_factory, text, value):
    turn = Turn(
        bot=Utterance(text), user=Utterance(text), before={}, state={"code": value, "guests": 2.5}
    )
    written = dialogues_yaml([as_written(Dialogue("one", [turn]))])
    assert read(tmp_path_factory.getbasetemp(), written.encode())[0].turns == [turn]


def test_a_folder_of_dialogue_files_is_a_corpus(tmp_path):
    turns = "dialogues: [{turns: [{user: four, set: {guests: four}}]}]\n"
    (tmp_path / "train.yml").write_text("slots: {guests: {type: float}}\n" + turns)
    (tmp_path / "test.yml").write_text(turns)
    assert load_corpus("dialogues", tmp_path, "test").dialogues[0].turns[0].state == {"guests": 4}
