"""The lesson for a whole table."""

import pytest


@pytest.mark.parametrize(
    ("players", "rules", "hand"),
    [(3, {}, 3), (5, {"hand_cost": 4}, 3), (4, {}, 3), (5, {"discs": 21}, 2)],
)
def test_the_practice_game_is_short_and_forgiving_and_can_be_opened(client, players, rules, hand):
    lesson = client.post("/api/lesson", json={"players": players, "rules": rules}).json()
    table, practice = lesson["table"], lesson["practice"]
    assert (table["rules"]["red"], practice["rules"]["red"]) == ("strict", "forgiving")
    assert practice["deal"] == {"bases": table["deal"]["bases"], "hand": hand, "unused": 0}
    assert practice["scoring"] == table["scoring"]
    room = {"players": players, "rules": practice["rules"], "mode": "companion"}
    assert client.post("/api/rooms", json=room).status_code == 201


def test_a_demonstration_is_filmed(client):
    [leaned] = client.post("/api/lesson/lean", json={"players": 3}).json()["tries"]
    assert leaned["verdict"] == "leaned"
    assert len(leaned["frames"]) > 25


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/dance", {"players": 3}, "name"),
        ("/lean", {"players": 9}, "players"),
        ("/lean", {"players": 3, "rules": {"red": []}}, "red"),
        ("", {"players": 5, "rules": {"discs": 3}}, "discs"),
    ],
)
def test_a_refusal_names_its_cause(client, path, body, cause):
    answer = client.post(f"/api/lesson{path}", json=body)
    assert answer.is_client_error
    assert cause in answer.json()["error"]["message"]
