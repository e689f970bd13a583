import json
import os
import subprocess
import sys

import pytest
from support.command import run

from polarity.cli.output import print_result
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, rank
from polarity.rules.scoring import scoring_of

SHEET = "name,bet,hand,eliminated\nPhilippe,4 white,0,\nIsabelle,6 black,5,\nClaude,5 white,3,\n"
TOWERS = ("--white", "11", "--black", "9")
FROM_STDIN = ("score", "-", *TOWERS)


@pytest.fixture
def score(tmp_path, capsys):
    def score(text, *options):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        return run(capsys, "score", tmp_path / "sheet.csv", *options)

    return score


def in_new_process(*arguments, sheet=SHEET, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-c", "from polarity.cli.main import main; main()", *arguments],
        input=sheet.encode(),
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, **environment},
        check=False,
    )


def test_the_authors_example(score):
    def player(name, colour, number, hand, points, place):
        return {
            "name": name,
            "bet": {"colour": colour, "number": number},
            "hand": hand,
            "eliminated": False,
            "score": points,
            "rank": place,
        }

    scored = score(SHEET, *TOWERS, "--json")
    assert scored.stderr == ""
    assert scored.json() == {
        "towers": {"white": 11, "black": 9},
        "players": [
            player("Philippe", "white", 4, 0, 62, 1),
            player("Isabelle", "black", 6, 5, 44, 3),
            player("Claude", "white", 5, 3, 58, 2),
        ],
        "winners": ["Philippe"],
    }


def test_the_table_for_people(score):
    lines = score(SHEET.replace("5,\n", "5,oui\n"), *TOWERS).stdout.splitlines()
    assert [" ".join(line.split()) for line in lines[3:]] == [
        "1 Philippe 4 white 0 62",
        "3 Isabelle 6 black 5 eliminated",
        "2 Claude 5 white 3 58",
        "Winner: Philippe",
    ]


def test_the_base_game_has_null_bets(score):
    scored = score("name,colour,hand\nAda,white,0\nBen,black,3", *TOWERS, "--json")
    players = scored.json()["players"]
    assert [(player["bet"], player["score"]) for player in players] == [(None, 11), (None, 6)]


def test_a_game_with_no_empty_hand_is_scored_with_a_warning(score):
    scored = score(SHEET.replace(",0,", ",1,"), *TOWERS, "--json")
    assert scored.json()["players"][0]["score"] == 60
    assert "empty hand" in scored.stderr


def test_the_last_player_left_needs_no_empty_hand(score):
    scored = score(SHEET.replace("0,\n", "0,yes\n").replace("5,\n", "5,yes\n"), *TOWERS, "--json")
    assert (scored.json()["winners"], scored.stderr) == (["Claude"], "")


def test_a_column_that_was_not_read_gets_a_warning(score):
    scored = score("name,colour,hand,penalty\nAda,white,0,2\nBen,black,3,", *TOWERS)
    assert (scored.status, "'penalty'" in scored.stderr) == (0, True)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (SHEET.replace("6 black", "7 black"), TOWERS, "row 3: a bet's number"),
        (SHEET, ("--white", 1, "--black", 9), "white cannot have exactly 1"),
        (SHEET, ("--white", 11, "--black", -9), "black towers cannot be negative"),
        (SHEET, ("--white", 35, "--black", 9), "make 53, and the set has only 52"),
        (SHEET, (*TOWERS, "--discs", 27), "the set has only 27"),
        (SHEET, ("--white", "nan", "--black", 9), "--white"),
        (SHEET, ("--white", 11), "--black"),
        (SHEET + "\n" * 1_000_000, TOWERS, "limit of 1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_message(score, text, options, message):
    assert message in score(text, *options, "--json").refusal()


def test_a_missing_file_is_named(capsys, tmp_path):
    assert "none.csv' does not" in run(capsys, "score", tmp_path / "none.csv", *TOWERS).refusal()


def test_names_stay_text(capsys):
    names = {"white": "[bold]:smile:[/x]", "black": "\x1b[2J\u202e"}
    finishers = [Finisher(name, 0, colour=colour) for colour, name in names.items()]
    print_result(rank(finishers, ByColour(), scoring_of(2)))
    shown = capsys.readouterr().out
    assert shown.count("[bold]:smile:[/x]") == shown.count(r"\x1b[2J\u202e") == 2


def test_stdin_and_an_ascii_stdout():
    sheet = SHEET.replace("Philippe", "Zoé")
    table = in_new_process(*FROM_STDIN, sheet=sheet, PYTHONIOENCODING="ascii")
    assert (table.returncode, table.stdout.splitlines()[-1]) == (0, rb"Winner: Zo\xe9")
    data = in_new_process(*FROM_STDIN, "--json", sheet=sheet, PYTHONIOENCODING="ascii")
    assert json.loads(data.stdout)["winners"] == ["Zoé"]


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe another way")
def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        finished = in_new_process(*FROM_STDIN, stdout=pipe)
    assert (finished.returncode, finished.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", [FROM_STDIN, ("deal", "--players", "3"), ("--help",)])
def test_light_commands_import_no_heavy_library(arguments):
    finished = in_new_process(*arguments, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.decode().splitlines()}
    assert (finished.returncode, "typer" in imported) == (0, True)
    assert not imported & {"numba", "numpy", "fastapi", "openpyxl"}


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252", "utf-8", "utf-16"])
def test_a_sheet_that_is_not_unicode_is_read_with_a_warning(capsys, tmp_path, encoding):
    text = "Nom;Pari;Main\rZoé;4 blanc;0\rRené;6 noir;5\rLéon;5 blanc;3\r"
    (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    scored = run(capsys, "score", tmp_path / "sheet.csv", *TOWERS, "--json")
    assert scored.json()["winners"] == ["Zoé"]
    assert ("CSV UTF-8" in scored.stderr) == (not encoding.startswith("utf"))


def test_a_house_rule_changes_the_scores(score):
    scored = score(SHEET, *TOWERS, "--rule", "hand_cost=0", "--json").json()
    assert [player["score"] for player in scored["players"]] == [62, 54, 64]
