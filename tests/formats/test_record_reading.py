"""A record is read entry by entry, and comes out as if it had been parsed whole."""

import gzip
import io
import json
import tracemalloc
from pathlib import Path

import pytest

from polarity.formats import json_stream
from polarity.formats.errors import FormatError
from polarity.formats.record import MOST_COMPANION_ENTRIES, Record, game_of, read_record
from polarity.game.door import KEPT_FOR_RESCUES, MOST_NON_MOVES
from polarity.game.model.companion_actions import NameWhite
from polarity.game.model.log import Entry, Setup
from polarity.rules.house_rules import MOST_TRIES
from polarity.rules.turns import TURN_LIMIT

DATA = json.loads((Path(__file__).parent / "records/version-1.json").read_text())
DATA["log"][0]["action"]["name"] = "Zoé Noël"
HEAD = '{"format":"polarity-record","version":1,'


@pytest.fixture
def small_window(monkeypatch):
    monkeypatch.setattr(json_stream, "LONGEST_VALUE", 15_000)
    monkeypatch.setattr(json_stream, "_READ_AHEAD", 333)


def read(text, encoding="utf-8"):
    return read_record(io.BytesIO(text.encode(encoding)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("layout", [{}, {"indent": 1, "sort_keys": True}])
def test_any_way_of_saving_it_gives_the_same_record(small_window, encoding, layout):
    text = json.dumps(DATA, ensure_ascii=False, **layout).replace("\n", "\r\n")
    assert read(text, encoding) == Record.model_validate(DATA)


@pytest.mark.parametrize("indent", [None, 1])
def test_a_cut_or_a_stray_character_is_placed_where_the_json_module_places_it(small_window, indent):
    text = json.dumps(DATA, indent=indent)
    cuts = [text[:at] for at in range(1, len(text), len(text) // 15)]
    last_comma = text.rindex(",")
    for broken in (*cuts, text + "x", text[:last_comma] + ";" + text[last_comma + 1 :]):
        with pytest.raises(json.JSONDecodeError) as expected:
            json.loads(broken)
        place = f"line {expected.value.lineno}, column {expected.value.colno}"
        with pytest.raises(FormatError, match=rf"not valid JSON: .*\({place}\)"):
            read(broken)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ("[1]", "not a game record"),
        ("[" * 100_000, "nested deeper"),
        (HEAD + '"version":1}', '"version" twice'),
        (HEAD + '"log":[{"seat":0,"seat":1}]}', '"seat" twice'),
        (HEAD + '"log":[{"action":{"type":"start"}},]}', "not valid JSON"),
        (HEAD + '"setup":{"players":3,"seed":1},"log":{}}', "log: should be a list"),
        (HEAD + '"log":[' + "1" * 5000 + "]}", "too many digits"),
        ('{"format":"polarity-record","version":2,"log":[{"new":1}]}', "upgrade it"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_no_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("opening", "item", "cause"),
    [
        ('"log":[', "{},", r"log\[0\].action: this is missing"),
        ('"log":[', '{"action":{"type":"start"}},', "more entries than the limit"),
        ('"log":[{"board":[', "[0,0,0,0],", r"log\[0\] is larger than the limit of 2 MB"),
        ('"log":[{"miss":"', "🧲", r"log\[0\] is larger than the limit of 2 MB"),
        ('"setup":{"rules":[', "0,", "setup is larger than the limit of 2 MB"),
    ],
)
def test_millions_of_items_are_refused_without_being_built(opening, item, cause):
    items = item.encode() * (15_000_000 // len(item.encode()))
    packed = gzip.compress((HEAD + opening).encode() + items, 1)
    tracemalloc.start()
    try:
        with pytest.raises(FormatError, match=cause):
            read_record(io.BytesIO(packed))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 100_000_000


def test_a_companions_record_is_refused_past_what_any_game_was_allowed():
    longest_game = MOST_NON_MOVES + KEPT_FOR_RESCUES + TURN_LIMIT * (MOST_TRIES + 4)
    assert longest_game < MOST_COMPANION_ENTRIES
    setup = Setup(players=2, mode="companion", seed=1)
    log = (Entry(action=NameWhite(seat=0)),) * (MOST_COMPANION_ENTRIES + 1)
    with pytest.raises(FormatError, match="more entries than the limit of 40000"):
        game_of(Record.model_construct(setup=setup, log=log))
