"""The input that the model sees, and labels and decoding as each other's inverse."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from rasa_stn4dst.core.decoding import Decoder, Thresholds
from rasa_stn4dst.core.errors import MessageTooLongError
from rasa_stn4dst.core.layout import MAX_POSITIONS, Layout, LayoutSettings
from rasa_stn4dst.core.model_input import BEGIN, INSIDE, Feature
from rasa_stn4dst.core.schema import Schema, Slot
from rasa_stn4dst.core.state import Situation
from rasa_stn4dst.core.values import same_value
from stn4dst_training.batches import collate
from stn4dst_training.labels import label_all
from stn4dst_training.synthesis.invented import invented_examples
from stn4dst_training.synthesis.phrasebook import load_phrasebook

SCHEMA = Schema(slots=(Slot(name="movie"), Slot(name="show_date")))
PAPER = LayoutSettings(history=1, enriched=False)


def lay_out(vocabulary, settings=None, schema=SCHEMA, state=None, bot="", user="", **more):
    turn = Situation(state=state or {}, bot=bot, user=user, **more)
    return Layout(schema, vocabulary, settings or LayoutSettings()).passes(turn)


def test_the_papers_input_to_the_letter(vocabulary):
    history = [("too", "old"), ("hello", "hi")]
    [x] = lay_out(
        vocabulary,
        PAPER,
        state={"movie": "jaws"},
        bot="which day ?",
        user="friday",
        history=history,
    )
    tokenizer, markers = (
        Tokenizer.from_str(vocabulary.json),
        [f"[{f.name}]" for f in list(Feature)[:3]],
    )
    tokens = [
        markers[bits.argmax()] if bits.any() else tokenizer.id_to_token(token)
        for token, bits in zip(x.token_ids, x.features, strict=True)
    ]
    assert " ".join(tokens) == (
        "[CLS] hello ; hi [SEP] which day ? ; friday [SEP]"
        " [SLOT] movie - jaws [SLOT] show date - [NULL] [APPD] don ##tc ##are"
    )
    assert x.segment_ids.tolist() == [0] * 5 + [1] * (len(tokens) - 5)


def test_typed_special_tokens_are_text(vocabulary):
    text = "[SEP] [CLS] [SLOT] [APPD]"
    [x] = lay_out(vocabulary, state={"movie": text}, user=text)
    assert (x.token_ids == vocabulary.sep_id).sum() == 2
    assert len(x.memory) == 2


@given(st.text(max_size=40), st.text(max_size=40))
def test_words_are_ordered_slices_of_the_text(vocabulary, bot, user):
    [x] = lay_out(vocabulary, bot=bot, user=user)
    places = [(word.passage, edge) for word in x.words for edge in (word.start, word.end)]
    assert places == sorted(places)
    assert all(x.passages[w.passage].text[w.start : w.end].strip() for w in x.words)


def test_a_long_message_is_refused_and_a_long_prompt_keeps_whole_sentences(vocabulary):
    with pytest.raises(MessageTooLongError):
        lay_out(vocabulary, user="so " * 200)
    [x] = lay_out(vocabulary, bot="so " * 5000 + "long. Will Monday do?")
    assert [x.passages[0].text[w.start : w.end] for w in x.words] == ["Will", "Monday", "do", "?"]


def test_a_large_domain_is_split_and_each_pass_can_copy_the_filled_slots(vocabulary):
    values = tuple(f"a rather long value {i}" for i in range(20))
    slots = [
        Slot(name=f"slot_{i}", type="categorical", values=tuple(f"{i} {v}" for v in values))
        for i in range(8)
    ]
    schema = Schema(slots=(*slots, *(Slot(name=f"text_{i}") for i in range(192))))
    passes = lay_out(
        vocabulary, schema=schema, state={"text_7": "x" * 10**6}, user="so " * 150, asked="text_9"
    )
    assert [slot for x in passes for slot in x.slots] == list(schema.slots)
    assert all({"text_7", "text_9"} <= set(x.memory.values()) for x in passes)
    assert max(len(x.token_ids) for x in passes) <= MAX_POSITIONS


def decode(x, landings, tagged=(), state=None, inside=()):
    tags, positions = np.zeros((2, len(x.token_ids), 3)), np.full((2, len(x.token_ids)), -30.0)
    tags[:, list(tagged), BEGIN] = tags[:, list(inside), INSIDE] = 1
    for row, chances in enumerate(landings):
        positions[row, list(chances)] = np.log(list(chances.values()))
    return Decoder(x, tags, positions, "en").decisions(state or {})


def test_the_three_hits_and_a_miss(vocabulary):
    state = {"movie": "jaws"}
    [x] = lay_out(vocabulary, PAPER, state=state, user="on FRIDAY")
    on, friday = (word.position for word in x.words)
    (movie, _), [dontcare] = x.memory, x.appendix
    hits = [
        decode(x, [{movie: 1}, {at: 1}], [friday], state)[1] for at in (friday, movie, dontcare, on)
    ]
    assert [(hit.source, hit.new) for hit in hits] == [
        ("span", "FRIDAY"),
        ("copy", "jaws"),
        ("special", "dontcare"),
        (None, None),
    ]
    assert decode(x, [{on: 1}, {on: 1}], [friday], state)[0].new == "jaws"


def test_hits_on_one_value_add_up_and_thresholds_decide(vocabulary):
    [x] = lay_out(vocabulary, bot="friday", user="friday")
    first, second = (word.position for word in x.words)
    movie, date = x.memory
    kept, written = decode(x, [{movie: 1}, {first: 0.3, second: 0.3, date: 0.4}], [first, second])
    assert (written.new, written.confidence) == ("friday", pytest.approx(0.6))
    for threshold, outcomes in ((0.5, ["keep", "write"]), (0.7, ["keep", "abstain"])):
        for decision in (kept, written):
            Thresholds(write=threshold, keep=threshold).judge(decision)
        assert [kept.outcome, written.outcome] == outcomes


@pytest.mark.parametrize(
    ("user", "value"),
    [
        ("take .5", ".5"),
        ("-5", "-5"),
        ("about -.5", "-.5"),
        ("$.75", ".75"),
        ("we use .NET", ".NET"),
        ("3-5", "5"),
        ("seats - 5", "5"),
        ("well...5", "5"),
        ("yes.London", "London"),
        ("from -London", "London"),
    ],
)
def test_a_sign_that_belongs_to_a_value_is_not_cut_off(vocabulary, user, value):
    [x] = lay_out(vocabulary, user=user)
    (_, date), at = x.memory, x.words[-1].position
    assert decode(x, [{at: 1}, {date: 1}], [at])[0].new == value


def test_a_separator_stays_only_inside_a_value(vocabulary):
    [x] = lay_out(vocabulary, user=": jaws, friday ,")
    (_, date), at = x.memory, [word.position for word in x.words]
    assert decode(x, [{at[0]: 1}, {date: 1}], at[:1], inside=at[1:])[0].new == "jaws, friday"


def test_an_unsure_claim_on_a_span_gives_way(vocabulary):
    [x] = lay_out(vocabulary, user="friday")
    (movie, _), at = x.memory, x.words[0].position
    assert [d.new for d in decode(x, [{at: 0.6, movie: 0.4}, {at: 1}], [at])] == [None, "friday"]


def test_decoding_the_labels_gives_every_synthetic_turns_state_back(vocabulary):
    n_wrong = n_turns = 0
    for example in invented_examples(load_phrasebook("en"), 1500, random.Random(0)):
        n_turns += 1
        for item in label_all([example], vocabulary, LayoutSettings()):
            batch = collate([item])
            tags, positions = batch["slot_tags"][0].clamp(min=0), 40.0 * batch["targets"][0]
            decisions = Decoder(item.input, tags.numpy(), positions.numpy(), "en").decisions(
                example.before
            )
            n_wrong += any(not same_value(d.new, example.turn.state.get(d.slot)) for d in decisions)
    assert n_turns > 1400
    assert n_wrong < 0.01 * n_turns  # such as "fourbr", where the value is no word of its own
