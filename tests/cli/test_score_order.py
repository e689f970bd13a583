"""`polarity score` under an edition, and where a score depends on who began."""

import pytest
from support.command import run

ROWS = ("Philippe,4 white,0", "Isabelle,6 black,5", "Chloé,5 white,3")
STARTS = ("--rule", "start_2=1", "--rule", "start_3=7")


@pytest.fixture
def score(tmp_path, capsys):
    def score(*options, order=None, title=""):
        cells = [f",{cell}" for cell in order] if order else [""] * 4
        lines = map(str.__add__, ("name,bet,hand", *ROWS), cells)
        (tmp_path / "sheet.csv").write_text("\n".join([title, *lines]), "utf-8")
        sheet = (tmp_path / "sheet.csv", "--white", 11, "--black", 9)
        return run(capsys, "score", *sheet, "--json", *options)

    return score


def scores(scored):
    return [player["score"] for player in scored.json()["players"]]


@pytest.mark.parametrize("name", ["Chloé", "chloe", " CHLOÉ "])
def test_the_first_player_is_named(score, name):
    assert scores(score(*STARTS, "--first", name)) == [63, 51, 58]


@pytest.mark.parametrize(
    "order",
    [("order", 3, 2, 1), ("Ordre de jeu", "3e", "2e", "1er"), ("Turn order", "3.0", " 2", "1st")],
)
def test_a_column_gives_the_order_however_the_rows_are_sorted(score, order):
    scored = score(*STARTS, order=order)
    assert (scores(scored), scored.stderr) == ([69, 45, 58], "")


def test_without_starting_points_the_column_is_not_read(score):
    scored = score(order=("order", "tea", "", "coffee"))
    assert scores(scored) == [62, 44, 58]
    assert "were not read" in scored.stderr


@pytest.mark.parametrize(
    ("options", "order", "message"),
    [
        ((), None, "give --first NAME"),
        ((), ("order", "", "", ""), "give --first NAME"),
        (("--first", "Zoe"), None, "--first must be one of"),
        ((), ("order", 1, 2, 2), "must number the players from 1 to 3"),
        ((), ("order", "yes", 2, 3), "must number the players from 1 to 3"),
        ((), ("order", 1, "", "third?"), "must number the players from 1 to 3"),
        (("--first", "Isabelle"), ("order", 1, 2, 3), "row 3: the sheet says that this player"),
    ],
)
def test_an_unknown_or_impossible_order_is_refused(score, options, order, message):
    assert message in score(*STARTS, *options, order=order).refusal()


def test_a_preset_comes_from_the_command_or_the_title_and_they_must_agree(score):
    first, title = ("--first", "Philippe"), "Polarity: --rule preset=balanced"
    balanced = scores(score("--rule", "preset=balanced", *first))
    assert scores(score(*first, title=title)) == balanced != [62, 44, 58]
    assert "preset=balanced" in score("--rule", "preset=clean", title=title).refusal()
    assert scores(score("--rule", "preset=clean", title="Polarity: --rule hand_cost=0"))[1] == 54
