"""A final count that was typed wrong."""

import io
import json

import pytest
from support.evenings import Evening
from support.rooms import Table, refused

from polarity.analysis.verify import first_difference
from polarity.formats.record import read_record
from polarity.rooms.errors import StorageError


def three_games(client):
    """Ada has won the first two, and the third is being played."""
    evening, codes = Evening(client), []
    for _ in range(2):
        evening.play("Ada", "Bo")
        codes.append(evening.code)
        evening.next_game()
    return evening, [*codes, evening.code]


def winners_of_game_one(client, codes):
    views = [client.get(f"/api/rooms/{code}").json() for code in codes]
    return [view["evening"]["games"][0]["result"]["winners"] for view in views]


@pytest.mark.parametrize("sent_to", [0, 2])
def test_every_room_and_file_follows_a_correction(client, sent_to):
    evening, codes = three_games(client)
    first = f"/api/rooms/{codes[0]}"
    assert client.get(f"{first}/replay").json()["steps"][-1]["hands"] == [0, 1, 2]
    answer = evening.correct([2, 1, 0], at=codes[sent_to], **({"game": 1} if sent_to else {}))
    assert answer.status_code == 200, answer.text
    assert winners_of_game_one(client, codes) == [["Cy"]] * 3
    assert evening.points == {"Ada": 4, "Bo": 4, "Cy": 4}
    assert [player["wins"] for player in evening.view()["players"]] == [1, 0, 1]
    assert evening.evening["games"][0]["corrected_from"]["winners"] == ["Ada"]
    assert client.get(first).json()["companion"]["corrected_from"]["winners"] == ["Ada"]
    assert [step["hands"] for step in client.get(f"{first}/replay").json()["steps"]] == [[2, 1, 0]]
    assert b'"Cy","6 white","0"' in client.get(f"{first}/sheet").content
    for code in codes[:2]:
        record = read_record(io.BytesIO(client.get(f"/api/rooms/{code}/record").content))
        assert first_difference(record.setup, record.log) is None


def test_a_refused_correction_changes_nothing(client):
    evening, codes = three_games(client)
    before = [client.get(f"/api/rooms/{code}").json() for code in codes]
    for fields, refusal in [
        ({"hands": [0, 0, 1]}, (422, "bad_count_two_empty")),
        ({"hands": [0, 1]}, (422, "bad_count_hands")),
        ({"white": 52}, (422, "bad_count_total")),
        ({"eliminated": [4]}, (422, "no_such_seat")),
        ({"game": 3}, (409, "wrong_phase")),
        ({"token": evening.keys["Bo"]}, (403, "host_only")),
    ]:
        assert refused(evening.correct(**{"hands": [2, 1, 0], "game": 1, **fields})) == refusal
    assert [client.get(f"/api/rooms/{code}").json() for code in codes] == before
    evening.act(None, "hand_over", seat=1)
    assert refused(evening.correct([2, 1, 0], at=codes[0])) == (403, "host_only")


def test_sending_it_again_finishes_a_correction_that_the_store_cut_short(client, monkeypatch):
    evening, codes = three_games(client)
    store = client.app.state.rooms.services.store
    append = store.append

    async def failing(code, *arguments):
        if code == codes[1]:
            raise StorageError("full")
        await append(code, *arguments)

    monkeypatch.setattr(store, "append", failing)
    assert evening.correct([2, 1, 0], game=1, id=7).status_code == 503
    monkeypatch.undo()
    assert evening.correct([2, 1, 0], game=1, id=7).status_code == 200
    assert winners_of_game_one(client, codes) == [["Cy"]] * 3
    assert evening.evening["games"][0]["corrected_from"]["winners"] == ["Ada"]


def test_the_order_of_eliminations_stays_while_it_is_known(client):
    evening = Evening(client, 5)
    evening.bet().act(None, "place_red")
    for seat in (3, 1):
        evening.act(seat, "resign")
    evening.act(None, "finish", white=0, black=0, hands=[0, 0, 1, 0, 2])

    def points(hands, **fields):
        return evening.correct(hands, **fields).json()["evening"]["games"][0]["points"]

    assert points([2, 0, 1, 0, 0]) == [2, 1, 3, 0, 4]
    assert points([2, 0, 1, 3, 0], eliminated=[1]) == [2, 0, 3, 1, 4]
    assert points([2, 0, 0, 3, 0], eliminated=[1, 2]) == [3, 0.5, 0.5, 2, 4]


def test_a_single_game_is_corrected_until_its_rematch(client):
    table = Table(client, mode="companion").seat().bet()
    count = {"white": 0, "black": 0, "hands": [1, 0, 2]}
    assert refused(table.post("correction", count, table.host)) == (409, "wrong_phase")
    table.act(None, "finish", **count | {"hands": [0, 1, 2]})
    assert table.post("correction", count, table.host).json()["result"]["winners"] == ["Bo"]
    code = table.post("rematch", token=table.host).json()["code"]
    assert [p["wins"] for p in client.get(f"/api/rooms/{code}").json()["players"]] == [0, 1, 0]
    assert refused(table.post("correction", count, table.host)) == (409, "moved_on")


def test_a_game_on_the_screen_has_no_count_to_correct(client):
    evening = Evening(client, mode="digital")
    assert refused(evening.correct([0, 1, 2])) == (409, "wrong_mode")


def test_a_count_with_no_empty_hand_can_ask_first(client):
    table = Table(client, mode="companion").seat().bet()
    count = {"white": 0, "black": 0, "hands": [1, 2, 3]}
    assert refused(table.send(None, "finish", **count, unless_early=True)) == (409, "no_empty_hand")
    last_one_in = table.act(None, "finish", **count, eliminated=[0, 1], unless_early=True)
    assert last_one_in["ending"] == "last_player"


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game.update(first=4),
        lambda game: game["count"].update(finishers=[]),
        lambda game: game["count"]["finishers"].pop(),
        lambda game: game["count"]["finishers"][0].pop("bet"),
    ],
)
def test_a_record_whose_earlier_games_make_no_sense_is_refused(client, damage):
    _, codes = three_games(client)
    record = client.get(f"/api/rooms/{codes[1]}/record").json()
    reopened = client.post("/api/records", content=json.dumps(record)).json()["code"]
    answer = client.post(f"/api/rooms/{reopened}/evening/people", json={"name": "Di"})
    assert refused(answer) == (403, "not_kept")
    damage(record["log"][0]["action"]["earlier"][0])
    answer = client.post("/api/records", content=json.dumps(record))
    assert refused(answer) == (422, "bad_record")
