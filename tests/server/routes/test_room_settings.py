import json

from support.apps import running
from support.project import ROOT
from support.rooms import Table, refused


def test_aids_are_on_unless_the_host_turns_them_off(client):
    assert Table(client).view()["aids"] is True
    table = Table(client, aids=False).seat()
    assert table.view()["aids"] is False
    assert refused(table.send(0, "configure", aids=True)) == (403, "host_only")
    assert table.act(None, "configure", clock=30)["aids"] is False
    assert table.act(None, "configure", aids=True)["aids"] is True
    table.bet()
    assert refused(table.send(None, "configure", aids=False)) == (409, "wrong_phase")


def test_settings_outlive_a_restart_and_a_rematch(tmp_path):
    url = f"sqlite:///{tmp_path}/games.db"
    with running(url) as client:
        table = Table(client).seat()
        table.act(None, "configure", aids=False)
        table.act(1, "set_tremor", tremor=0)
        table.act(None, "tune_seat", seat=2, tremor=2)
        table.start()
    with running(url) as client:
        for seat in (0, 1):
            table.on(client).act(seat, "resign")
        code = table.post("rematch", token=table.host).json()["code"]
        for view in (table.view(), client.get(f"/api/rooms/{code}").json()):
            assert view["aids"] is False
            assert [player["tremor"] for player in view["players"]] == [1, 0, 2]


def test_only_a_bots_seat_has_a_level(client):
    table = Table(client, players=5)
    table.tokens.append(table.post("seats", {"name": "Ada"}).json()["token"])
    table.post("seats", {"name": "Gauss", "bot": "steady", "tremor": 2}, table.host)
    before = table.view()
    assert refused(table.send(None, "tune_seat", seat=0, bot="steady")) == (409, "not_a_bot")
    assert refused(table.send(None, "tune_seat", seat=1, bot="nobody")) == (422, "no_such_bot")
    assert refused(table.send(None, "tune_seat", seat=4, tremor=0)) == (422, "no_such_seat")
    assert refused(table.send(0, "tune_seat", seat=1, tremor=4)) == (403, "host_only")
    assert table.view() == before
    bot = table.act(None, "tune_seat", seat=1, bot="expert")["players"][1]
    assert (bot["bot"], bot["tremor"]) == ("expert", 2)


def test_a_tremor_is_fixed_once_the_bets_are_in(client):
    table = Table(client).seat().bet()
    assert refused(table.send(0, "set_tremor", tremor=0)) == (409, "wrong_phase")


def test_a_record_from_before_the_setting_opens_with_aids(client):
    old = (ROOT / "tests/formats/records/version-1.json").read_bytes()
    assert "aids" not in json.loads(old)["setup"]
    code = client.post("/api/records", content=old).json()["code"]
    assert client.get(f"/api/rooms/{code}").json()["aids"] is True
