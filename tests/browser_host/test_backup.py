"""Everything in one file, and back again without losing a game on either side."""

import gzip
import json
from copy import deepcopy

import pytest
from support.browser_host import SAMPLE, tab
from support.rooms import Table, bearer, refused

PAGE = {"rooms": [{"code": "Zoé"}]}
NOTHING = {"added": 0, "updated": 0, "unchanged": 0, "damaged": [], "copies": {}, "page": PAGE}


def saved(site):
    return site.post("/api/backup", json=PAGE).content


def restore(site, file):
    return site.put("/api/backup", content=file).raise_for_status().json()


def bet(table, seat, number=4):
    return table.act(seat, "bet", colour="white", number=number)


@pytest.fixture
def table(site):
    return Table(site, mode="companion").seat()


@pytest.mark.parametrize(
    "resave",
    [bytes, gzip.decompress, lambda file: b"\xef\xbb\xbf" + gzip.decompress(file) + b"\r\n"],
    ids=["gzipped", "unpacked", "edited"],
)
def test_an_erased_browser_gets_everything_back(site, table, resave):
    Table(site).seat().bet()
    with tab() as erased:
        assert restore(erased, resave(saved(site))) == {**NOTHING, "added": 2}
        assert vars(erased.database) == vars(site.database)
        assert bet(table.on(erased), 0)["players"][0]["bet"]
        assert restore(erased, saved(site)) == {**NOTHING, "unchanged": 2}


def test_the_longer_of_two_copies_of_a_game_is_kept_and_shown_at_once(site, table):
    early = saved(site)
    with tab(deepcopy(site.database)) as behind:
        behind.watch(table.code)
        version = bet(table, 0)["version"]
        assert restore(behind, saved(site)) == {**NOTHING, "updated": 1}
        behind.hears(table.code, lambda message: message.get("view", {}).get("version") == version)
    assert restore(site, early) == {**NOTHING, "unchanged": 1}
    assert table.view()["version"] == version


def test_a_game_that_went_two_ways_is_kept_twice_however_often_it_is_restored(site, table):
    with tab(deepcopy(site.database)) as other:
        bet(table.on(other), 0, 5)
        file = saved(other)
    bet(table.on(site), 0, 6)
    first, again = restore(site, file), restore(site, file)
    copy = first["copies"][table.code]
    assert (first["added"], again) == (1, {**NOTHING, "unchanged": 1, "copies": first["copies"]})
    for table.path, number in ((table.path, 6), (f"/api/rooms/{copy}", 5)):  # noqa: B020
        assert table.view(table.tokens[0])["players"][0]["bet"]["number"] == number


@pytest.mark.parametrize("damage", ["entry", "room", "missing entry"])
def test_a_damaged_game_is_named_and_the_others_come_back(site, table, damage):
    sound, database = Table(site, mode="companion"), site.database
    if damage == "room":
        database.stored[table.code] = "{"
    else:
        database.logs[table.code][-1:] = ['{"action": 1}'] if damage == "entry" else []
    with tab() as erased:
        assert restore(erased, saved(site)) == {**NOTHING, "added": 1, "damaged": [table.code]}
        assert list(erased.database.stored) == [sound.code]


def without_its_last_line(file):
    return b"".join(gzip.decompress(file).splitlines(keepends=True)[:-1])


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda file: b"", "bad_backup"),
        (lambda file: b"\x89PNG\r\n", "bad_backup"),
        (lambda file: b'{"format": "polarity-record"}', "bad_backup"),
        (lambda file: b"[" * 100_000, "bad_backup"),
        (lambda file: file[:-6], "bad_backup"),
        (without_its_last_line, "bad_backup"),
        (lambda _: json.dumps({"format": "polarity-backup", "version": 2}), "newer_backup"),
    ],
)
def test_a_file_that_is_not_a_whole_backup_changes_nothing(site, table, spoil, code):
    Table(site, mode="companion")
    with tab() as other:
        assert refused(other.put("/api/backup", content=spoil(saved(site)))) == (422, code)
        assert other.database.stored == {}


def test_the_first_versions_backup_comes_back_with_its_seats(site):
    restored = restore(site, SAMPLE.read_bytes())
    assert (restored["added"], restored["damaged"]) == (2, [])
    seen = []
    for room in restored["page"]["rooms"]:
        view = site.get(f"/api/rooms/{room['code']}", headers=bearer(room["tokens"][1])).json()
        me = view["players"][view["you"]["seats"][0]]
        seen.append((view["mode"], view["phase"], me["name"], bool(me["bet"])))
    assert seen == [("digital", "over", "Ada", False), ("companion", "playing", "Philippe", True)]
