"""The screens round a real table turn the bets over together."""

import pytest
from support.apps import next_of, socket_of, until
from support.rooms import Table


@pytest.fixture
def table(client):
    return Table(client, mode="companion").seat().bet()


def finish(table):
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])


def revealed(table):
    return table.client.get(f"{table.path}/presence").json()["revealed"]


def test_a_watching_screen_follows_and_no_bet_is_hidden_again(table):
    finish(table)
    with socket_of(table) as (watching, _), socket_of(table, table.tokens[1]) as (player, _):
        for bets in (2, 1, 50):
            player.send_json({"type": "reveal", "bets": bets})
        until(watching, lambda message: message.get("revealed"))
        assert [next_of(watching, "presence")["revealed"] for _ in range(2)] == [2, 3]
    assert revealed(table) == 3


def test_only_a_player_reveals_and_only_at_the_end(table):
    with socket_of(table, table.host) as (host, _):
        host.send_json({"type": "reveal", "bets": 1})
        assert next_of(host, "error")["error"]["code"] == "wrong_phase"
    finish(table)
    with socket_of(table) as (watching, _):
        watching.send_json({"type": "reveal", "bets": 1})
        assert next_of(watching, "error")["error"]["code"] == "no_token"
    assert revealed(table) == 0
