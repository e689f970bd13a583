import pytest

from polarity.rules.errors import RuleError
from polarity.rules.names import clean_name, stored_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Jean \u00a0Luc\n", "Jean Luc"), ("Zoe\u0301", "Zoé"), ("x" * 40, "x" * 40)],
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" ", "empty"),
        ("\u200b \u200b", "empty"),
        ("x" * 41, "at most 40"),
        ("\x1b[2J", "control"),
        ("\ud800", "control"),
        ("ADA", "two players"),
        *((blank, "empty") for blank in ("\u3164", "\u2800", "\uffa0 \u115f", "\ufe0f")),
        *((f"A{hidden}da", "two players") for hidden in "\u200b\ufeff\u200d\xad\u034f\u3164"),
        ("Ada\u2800", "two players"),
        ("Ada\U000e0061", "two players"),
    ],
)
def test_bad_names_are_refused(typed, message):
    with pytest.raises(RuleError, match=message):
        clean_name(typed, taken=["Ada"])


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@pytest.mark.parametrize("name", ["👩\u200d🔬", "علی\u200cرضا", "❤\ufe0f", flag("gbsct")])
def test_joiners_and_selectors_stay_in_a_name(name):
    assert clean_name(name, taken=["Ada", "👩", flag("gbeng")]) == name


def test_a_blank_between_two_words_counts_as_a_space():
    with pytest.raises(RuleError, match="two players"):
        clean_name("Jean\u2800Luc", taken=["Jean Luc"])


@pytest.mark.parametrize("name", ["\u3164", "A\u200bda"])
def test_a_stored_name_loads_though_a_new_one_would_be_refused(name):
    assert stored_name(name, taken=["Ada"]) == name
