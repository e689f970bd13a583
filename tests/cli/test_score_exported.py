"""`polarity score` on the sheets that the companion exports."""

import pytest
from support.command import run

from polarity.formats.sheets.export import write_sheet
from polarity.game.model.final_count import FinalCount
from polarity.rules.bets import Bet
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher
from polarity.texts import LANGUAGES

FINISHERS = (
    Finisher("Ada", 0, Bet("white", 4)),
    Finisher("Ben", 5, Bet("black", 6)),
    Finisher("Cleo", 3, Bet("white", 5), out=0),
)
RELEASED = (
    '\ufeff"Polarity: --white 11 --black 9 --discs 40"\r\n"nom";"pari";"main";"éliminé"\r\n'
    '"Ada";"4 blanc";"0";""\r\n"Ben";"6 noir";"5";""\r\n"Cleo";"5 blanc";"3";"oui"\r\n'
)


def exported(language="en", **rules):
    return write_sheet(
        FinalCount(FINISHERS, ByColour(11, 9), HouseRules(**rules)), language
    ).decode()


@pytest.fixture
def score(tmp_path, capsys):
    def score(text, *options):
        (tmp_path / "sheet.csv").write_bytes(text.encode())
        return run(capsys, "score", tmp_path / "sheet.csv", "--json", *options)

    return score


def scores(scored):
    return [player["score"] for player in scored.json()["players"]]


def test_the_export_holds_the_scores_and_ranks():
    assert exported("fr", hand_cost=20).replace('"', "").splitlines() == [
        "\ufeffPolarity: --white 11 --black 9 --rule hand_cost=20",
        "nom;pari;main;éliminé;score;rang",
        "Ada;4 blanc;0;;62;1",
        "Ben;6 noir;5;;-46;2",
        "Cleo;5 blanc;3;oui;;3",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [(), ("--white", 11, "--discs", 40, "--rule", "bases=2")])
def test_an_export_needs_no_option_and_takes_those_that_agree(score, language, options):
    scored = score(exported(language, discs=40, hand_cost=20), *options)
    assert (scores(scored), scored.stderr) == ([62, -46, None], "")


def test_a_released_export_is_read_and_takes_the_rules_that_it_could_not_name(score):
    assert scores(score(RELEASED)) == [62, 44, None]
    assert scores(score(RELEASED, "--black", 9, "--rule", "hand_cost=0")) == [62, 54, None]
    assert "discs=40, but the command says discs=52" in score(RELEASED, "--discs", 52).refusal()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--white", 9, "--black", 11), "--white 11, but the command says --white 9"),
        (("--rule", "hand_cost=2"), "hand_cost=3, but the command says hand_cost=2"),
        (("--discs", 40), "discs=52, but the command says discs=40"),
    ],
)
def test_an_option_that_contradicts_the_sheet_is_refused(score, options, message):
    assert message in score(exported(hand_cost=3), *options).refusal()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("--black nine", "'--black nine' is none of"),
        ("--black 9 --white 4", "--white is given two values"),
        ("--black 9 --rule colour=red", "row 1: in the title, there is no house rule"),
        ("", "give --black N"),
        ('--black 9"\n"Polarity: --white 2', "row 2: a second title"),
    ],
)
def test_a_spoilt_title_is_refused(score, typed, message):
    assert message in score(exported().replace("--black 9", typed)).refusal()


def test_a_corrected_hand_is_scored_and_its_stale_score_is_pointed_out(score):
    scored = score(exported().replace('"5",""', '"4",""'))
    assert scores(scored) == [62, 46, None]
    assert scored.stderr == "Warning: row 4: the score is 46, not '44'\n"
