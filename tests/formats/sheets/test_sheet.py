import io
from dataclasses import replace

import pytest

from polarity.formats.errors import FormatError
from polarity.formats.sheets.sheet import read_sheet, score_sheet
from polarity.rules.bets import Bet
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher

HEADER = "name,bet,hand,eliminated\n"
PLAYERS = "Philippe,4 white,0,\nIsabelle,6 black,5,\nZoé,5 white,3,\n"
PLAIN = HEADER + PLAYERS
ZOE = Finisher("Zoé", 3, Bet("white", 5))
EXPECTED = (Finisher("Philippe", 0, Bet("white", 4)), Finisher("Isabelle", 5, Bet("black", 6)), ZOE)


def read(text, encoding="utf-8"):
    return read_sheet(io.BytesIO(text.encode(encoding)))


def scored(text):
    return score_sheet(read(text), ByColour(11, 9))


def with_last_row(bet="5 white", hand="3", eliminated=""):
    return "\n".join([*PLAIN.replace(",", ";").splitlines()[:3], f"Zoé;{bet};{hand};{eliminated}"])


FORMS = {
    "plain": PLAIN,
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.rstrip(),
    "stray spaces": PLAIN.replace(",", " , "),
    "non-breaking spaces": PLAIN.replace(" ", "\u00a0").replace(",", "\u202f,"),
    "empty rows": "\n,,,\n" + PLAIN.replace("\n", "\n\n , ,,\n"),
    "title": 'Polarity, "the final"; 3 May\nPlayers,3\n\n' + PLAIN.replace(",", ";"),
    "towers in the title": "Towers,11 white,9 black\n" + PLAIN,
    "total": PLAIN + "Total,,8,\n",
    "margin": "".join(f",{line},,\n" for line in PLAIN.splitlines()),
    "many empty columns": PLAIN.replace("\n", "," * 2000 + "\n"),
    "row numbers": ",name,bet,hand\n0,Philippe,4 white,0\n1,Isabelle,6 black,5\n2,Zoé,5 white,3",
    "quoted": "".join('"' + line.replace(",", '", "') + '"\n' for line in PLAIN.splitlines()),
    "French": "Joueur,PARI,Main,Éliminé(e) ?\n" + PLAYERS,
    "longer headings": "Player_Name,Bet (secret),Discs in hand,Out\n" + PLAYERS,
    "other order": "main;nom;pari\n0;Philippe;4 blanc\n5;Isabelle;6 noirs\n3;Zoé;Blanc 5",
    "split bet": "nom;couleur;nombre;main\nPhilippe;blanc;4;0\nIsabelle;noir;6;5\nZoé;blanc;5;3",
    "bet and colour": "name,bet,color,hand\nPhilippe,4,w,0\nIsabelle,6.0,black,5\nZoé,5,white,3",
    "Markdown": "```\n" + (HEADER + "---,---,---,---\n" + PLAYERS).replace(",", "|") + "```",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(form):
    sheet = read(FORMS[form])
    assert (sheet.finishers, sheet.ignored) == (EXPECTED, ())


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_reads_the_same(encoding):
    assert read(FORMS["French"], encoding).finishers == EXPECTED


@pytest.mark.parametrize(
    "bet",
    ["BLANC 5", "« 5 blanc »", "5 blanches", "5white", "white-5", "5,0 blanc", "cinq sur blanc"],
)
def test_ways_to_write_a_bet(bet):
    assert read(with_last_row(bet=bet)).finishers[2] == ZOE


@pytest.mark.parametrize("hand", ["3.0", "3,00", "03", "+3", "'3", "3 disques", "3E+00", "３"])
def test_ways_to_write_a_hand(hand):
    assert read(with_last_row(hand=hand)).finishers[2] == ZOE


@pytest.mark.parametrize(
    ("cell", "out"),
    [(cell, 0) for cell in ("oui", "YES", "x", "VRAI", "1", "1.0", "Éliminée", "1er")]
    + [(cell, None) for cell in ("non", "No", "FALSE", "0", "-", "n/a", "ｎｏｎ")],
)
def test_ways_to_mark_the_eliminated(cell, out):
    assert read(with_last_row(eliminated=cell)).finishers[2] == replace(ZOE, out=out)


def test_the_eliminated_need_no_bet_and_no_hand():
    assert read(with_last_row("", "", "oui")).finishers[2] == Finisher("Zoé", 0, out=0)


@pytest.mark.parametrize(
    ("marks", "ranks"),
    [(("yes", "yes"), [1, 2, 2]), (("1", "1"), [1, 2, 2]), (("2nd", "1"), [1, 2, 3])],
)
def test_the_eliminated_share_a_rank_unless_they_are_numbered(marks, ranks):
    text = HEADER + "A,4 white,2,\nB,4 white,1,{}\nC,4 white,1,{}".format(*marks)
    assert [player.rank for player in scored(text).players] == ranks


def test_unknown_columns_are_reported_if_they_hold_anything():
    sheet = read('name,colour,notes,hand,date\nAda,white,"won;\nwell, just",0,\nBen,black,,2,')
    assert ([finisher.hand for finisher in sheet.finishers], sheet.ignored) == ([0, 2], ("notes",))


def test_a_quoted_name_may_hold_the_separator():
    assert read(PLAIN.replace("Zoé", '"Roy, ""Zoé"""')).finishers[2].name == 'Roy, "Zoé"'


def test_the_base_game_takes_a_colour_for_a_bet():
    result = scored("name,bet,hand\nAda,white,0\nBen,noir,3")
    assert [(p.bet, p.score, p.rank) for p in result.players] == [(None, 11, 1), (None, 6, 2)]


def test_a_teams_hand_is_written_once_or_repeated():
    result = scored("nom;couleur;main\nA;noir;\nB;noir;3\nC;blanc;0\nD;blanc;0")
    assert [(p.hand, p.score, p.rank) for p in result.players] == [(3, 6, 2)] * 2 + [(0, 11, 1)] * 2


def test_one_eliminated_team_mate_loses_for_the_side():
    assert scored(HEADER + "A,white,2,\nB,black,9,\nC,white,2,yes\nD,black,9,").winners == (
        "B",
        "D",
    )


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"bet": "7 white"}, "4, 5 or 6, not 7"),
        ({"bet": "-5 white"}, "4, 5 or 6, not -5"),
        ({"bet": "5 b"}, "black or blanc"),
        ({"bet": "5 red"}, "not a bet"),
        ({"bet": "4.5 white"}, "not a bet"),
        ({"bet": ".5 white"}, "not a bet"),
        ({"bet": "5 white?"}, "not a bet"),
        ({"bet": "4-5 white"}, "more than one bet"),
        ({"bet": "5 blanc/noir"}, "more than one bet"),
        ({"bet": "white"}, "needs a number and a colour"),
        ({"bet": "5"}, "needs a number and a colour"),
        ({"bet": ""}, "needs a number and a colour"),
        ({"hand": ""}, "is missing"),
        ({"hand": "−3"}, "cannot be negative"),
        *(
            ({"hand": hand}, "whole number")
            for hand in ("2,5", "1,000", "1 2", "3²", "inf", "1e99", "2.5e0", "9" * 5000)
        ),
        ({"eliminated": "maybe"}, "yes, no or empty"),
        ({"eliminated": "2"}, "number them from 1"),
        ({"eliminated": ";oui"}, "column 5, which has no heading"),
        ({"eliminated": '"oui'}, "never closed"),
        ({"eliminated": "x" * 200_000}, "too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_cell_is_refused_with_its_row(cells, message):
    with pytest.raises(FormatError, match=f"^row 4: .*{message}") as refusal:
        scored(with_last_row(**cells))
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        (PLAYERS, "no header"),
        ("Players,3\n" + "\n" * 999 + PLAIN, "within the limit of its first 1000 rows"),
        (HEADER, "row 1: no player"),
        (HEADER + "Ada,4 white,0,", "row 1: only one player"),
        (HEADER + "".join(f"P{i},4 white,{i},\n" for i in range(9)), "row 8: a seventh player"),
        ("Title\nname;bet\nAda;4 white", "row 2: the header has no hand column"),
        ("nom,joueur,pari,main\n", "row 1: both 'nom' and 'joueur'"),
        (PLAIN.replace("eliminated", "eliminted"), "row 1: is 'eliminted' the eliminated"),
        (PLAIN.replace("eliminated", "non éliminé"), "row 1: is 'non éliminé'"),
        ("name,bet,hand,status\nA,white,0,\nB,black,2,out", "row 3: 'out' counts only"),
        ("name,bet,hand\nA,white,0\nB,black,2,oui", "row 3: 'oui' is in column 4"),
        ("name,bet,colour,hand\nA,4 white,black,0", "row 2: the bet's columns disagree"),
        ("Ada,4 white,1\nBen,4 white,2\n" + PLAIN, "row 1: this looks like a player"),
        (PLAIN + PLAIN, "row 5: a second header"),
        (PLAIN + "Good game", "row 5: 'Good game' has no bet and no hand"),
        (PLAIN.replace("Zoé", "PHILIPPE"), "row 4: two players are called"),
        (PLAIN.replace("Zoé", ""), "row 4: a name cannot be empty"),
        (PLAIN.replace("Zoé", "z" * 41), "row 4: a name has at most 40"),
        (PLAIN + "Ada,4 black,2,", "row 2: 'Philippe' bets 4, but the sheet has 4 players"),
        (PLAIN.replace(",\n", ",oui\n"), "rows 2, 3 and 4: everyone is eliminated"),
        ("\n\n" + PLAIN.replace("3", "0"), "rows 4 and 6: Philippe and Zoé have empty hands"),
        (HEADER + "A,4 w,0,\nB,4 w,1,yes\nC,4 w,1,2", "rows 3 and 4: mark all the eliminated"),
        (HEADER + "A,white,0,\nB,,3,", "row 3: 'B' needs a colour"),
        (HEADER + "A,white,0,\nB,white,3,", "rows 2 and 3: 2 of the 2 players are white"),
        (HEADER + "A,w,0,\nB,n,3,\nC,w,0,\nD,n,4,", "rows 3 and 5: the black team shares one hand"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_sheet_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        scored(text)
