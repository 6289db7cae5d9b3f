import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.values import read_copy, read_span

NUMBER = Slot(name="n", type="float", synonyms={"a couple": "2", "dozen": "12", "k": "1000"})
SIZE = Slot(
    name="size",
    type="categorical",
    values=("Small", "Large", "Larger", "Extra Large", "Type 2"),
    synonyms={"tiny": "Small", "huge": "Giant"},
)


@pytest.mark.parametrize(
    ("text", "language", "number"),
    [
        ("twenty five", "en", 25),
        ("a hundred", "en", 100),
        ("A couple", "en", 2),
        ("2 dozen", "en", 24),
        ("5k", "en", 5000),
        ("$1,200.50", "en", 1200.5),
        ("1.200,50", "de", 1200.5),
        ("fünfundzwanzig", "de", 25),
        ("-3", "en", -3),
        ("0", "en", 0),
        ("x5", "en", 5),
        (".5", "en", 0.5),
        ("$.75", "en", 0.75),
        (",5", "de", 0.5),
        (",5", "en", None),
        ("p.5", "en", None),
        ("n.5", "it", None),
        ("a .5", "en", 0.5),
        ("2.5", "ja", 2.5),
        ("two and a half", "en", None),
        ("minus 5", "en", None),
        ("3 or 4", "en", None),
        ("3,5", "en", None),
        ("10:30", "en", None),
        ("1" * 20, "en", None),
        ("lots", "en", None),
    ],
)
def test_numbers(text, language, number):
    value = read_span(NUMBER, text, language)
    assert (value, type(value)) == (number, type(number))


@given(st.integers(0, 99_999), st.sampled_from(["en", "de"]))
def test_a_spelt_number_is_read_rightly_or_not_at_all(number, language):
    assert read_span(NUMBER, num2words(number, lang=language), language) in (number, None)


def test_a_number_outside_the_owners_bounds_does_not_fit():
    slot = Slot(name="n", type="float", min_value=1, max_value=9)
    assert [read_span(slot, text, "en") for text in ("0", "9", "10")] == [None, 9, None]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("SMALL", "Small"),
        ("tiny", "Small"),
        ("smal", "Small"),
        ("extra-large", "Extra Large"),
        ("type two", "Type 2"),
        ("type 3", None),
        ("largr", None),  # as near to Large as to Larger
        ("mall", None),
        ("huge", None),  # a synonym of something that the slot does not accept
    ],
)
def test_categorical_values(text, value):
    assert read_span(SIZE, text, "en") == value


def test_a_name_is_never_respelt():
    assert read_span(Slot(name="who", synonyms={"Johnny": "John"}), "Johnni", "en") == "Johnni"


@pytest.mark.parametrize("value", [True, ["2"], {"n": 2}, "dontcare", "Oslo", None])
def test_a_copy_must_fit(value):
    assert read_copy(NUMBER, value, "en") is None
