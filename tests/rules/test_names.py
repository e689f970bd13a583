import pytest

from polarity.rules.errors import RuleError
from polarity.rules.names import clean_name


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
    ],
)
def test_bad_names_are_refused(typed, message):
    with pytest.raises(RuleError, match=message):
        clean_name(typed, taken=["Ada"])
