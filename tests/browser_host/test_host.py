"""What is particular to a browser: a late physics, a second worker, other tabs, and its storage."""

import asyncio
import json
import subprocess
import sys
from functools import partial

import pytest
from support.apps import begin
from support.browser_host import Uint8Array, tab
from support.project import ROOT
from support.rooms import MISS, Table, bearer

from polarity.bots.roster import make_bot
from polarity.browser.second_worker import TwoWorkers
from polarity.rooms.workers import Portable, Urgency
from polarity.rules.errors import BadValueError

A_COMPANION_WITHOUT_NUMPY = """
import sys
sys.modules["numpy"] = None
from support.browser_host import SAMPLE, tab
from support.rooms import Table

with tab() as site:
    site.page.has_physics.clear()
    table = Table(site, mode="companion", rules={"bases": 8}).seat()
    site.watch(table.code, table.host)
    table.bet().act(None, "place_red", face="+")
    table.act(None, "finish", white=10, black=8, hands=[0, 5, 3])
    site.hears(table.code, lambda message: message.get("view", {}).get("phase") == "over")
    for path in ("sheet", "record", "replay"):
        site.get(f"{table.path}/{path}").raise_for_status()
    site.post("/api/rules", json={"players": 3}).raise_for_status()
    backup = site.post("/api/backup", json={}).raise_for_status()
    site.put("/api/backup", content=backup.content).raise_for_status()
    assert site.put("/api/backup", content=SAMPLE.read_bytes()).json()["added"] == 2
"""


def is_view(message):
    return message["type"] == "view"


def asked(site, method, path, token=None):
    """A request that is under way."""

    async def ask():
        return asyncio.create_task(site.host.answer(method, path, token, Uint8Array()))

    task = site.run(ask())
    site.idle()
    return task


def test_a_companion_needs_no_numpy():
    command = [sys.executable, "-c", A_COMPANION_WITHOUT_NUMPY]
    subprocess.run(command, cwd=ROOT / "tests", check=True, timeout=120)


def test_all_else_waits_for_the_physics(site):
    table = Table(site).seat()
    with tab(site.database) as reloaded:
        reloaded.page.has_physics.clear()
        reloaded.watch(table.code)
        tasks = [asked(reloaded, "GET", table.path), asked(reloaded, "POST", "/api/tutorials")]
        assert not any(task.done() for task in tasks)
        assert not reloaded.page.heard
        reloaded.page.has_physics.set()
        assert reloaded.hears(table.code, is_view)["view"]["phase"] == "betting"
        answers, _ = reloaded.run(asyncio.wait(tasks))
        assert {answer.result().status for answer in answers} == {200, 201}


def test_so_does_a_companions_review(site):
    table = Table(site, mode="companion").seat().bet()
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    with tab(site.database) as reloaded:
        reloaded.page.has_physics.clear()
        review = asked(reloaded, "GET", f"{table.path}/review")
        assert reloaded.get(f"{table.path}/replay").status_code == 200
        assert not review.done()
        reloaded.page.has_physics.set()
        [answer], _ = reloaded.run(asyncio.wait([review]))
        assert answer.result().status == 200


def test_the_fingers_move_while_the_second_worker_is_busy(site):
    table = Table(site).seat().start()
    view = table.view()
    token = table.tokens[view["turn"]["seat"]]
    site.second.may_answer.clear()
    hint = asked(site, "GET", f"{table.path}/hint", token)
    site.watch(table.code, token)
    site.host.say(table.code, json.dumps(begin(view)))
    for _ in range(3):
        site.hears(table.code, lambda message: message["type"] == "live")
    assert (site.second.jobs, hint.done()) == (1, False)
    site.second.may_answer.set()
    site.run(asyncio.wait([hint]))
    assert json.loads(hint.result().body)["kind"]


def test_bots_do_not_wait_for_the_second_worker_to_start_and_outlive_it(site):
    site.second.may_start.clear()
    table = Table(site).seat(people=1).start()
    assert site.second.jobs == 0
    site.second.may_start.set()
    site.idle()
    site.second.is_dead = True
    assert site.get(f"{table.path}/aids/field").json()["lines"]
    assert site.second.jobs >= 1


def test_a_refusal_comes_back_from_the_second_worker_as_the_same_kind(site):
    job = Portable(lambda: partial(make_bot, "nobody"))
    with pytest.raises(BadValueError, match="there is no bot 'nobody'") as refusal:
        site.run(TwoWorkers(site.second).run(Urgency.EXTRA, job))
    assert (refusal.value.code, site.second.jobs) == ("no_such_bot", 1)


def test_bots_play_the_same_game_in_either_worker():
    logs = []
    for has_second in (True, False):
        with tab() as site:
            site.second.is_dead = not has_second
            table = Table(site, rules={"discs": 12}).seat(people=0)
            table.wait_for(lambda view: site.idle() or view["phase"] == "over")
            logs.append(site.database.logs[table.code])
    assert logs[0] == logs[1]


def test_the_second_of_two_tabs_to_move_is_refused_and_then_sees_the_first_move(site):
    table = Table(site).seat().start()
    seat = table.view()["turn"]["seat"]
    with tab(site.database) as other:
        table.on(other).view()
        moved = table.on(site).act(seat, "play", **MISS)
        assert table.on(other).send(seat, "pass").json()["error"]["code"] == "conflict"
        assert len(site.database.logs[table.code]) == moved["version"]
        assert table.act(seat, "pass")["version"] == moved["version"] + 1


def test_a_tab_follows_another_until_that_closes_the_game(site):
    table = Table(site, mode="companion").seat()
    with tab(site.database) as other:
        other.watch(table.code)
        other.hears(table.code, is_view)
        version = table.bet().view()["version"]
        other.run(other.host.changed_elsewhere(table.code))
        assert other.hears(table.code, is_view)["view"]["version"] == version
        site.delete(table.path, headers=bearer(table.host))
        other.run(other.host.changed_elsewhere(table.code))
        assert other.hears(table.code, lambda m: "error" in m)["error"]["code"] == "room_closed"
        other.idle()
        assert other.page.goodbyes == {table.code: "for_good"}


@pytest.mark.parametrize("trouble", ["storage_full", "storage_refused", "storage_lost"])
def test_an_action_that_cannot_be_saved_is_refused_by_name_and_never_shown(site, trouble):
    table = Table(site).seat()
    before, site.database.trouble = table.view(), trouble
    answer = table.send(0, "bet", colour="white", number=4)
    assert (answer.status_code, answer.json()["error"]["code"]) == (503, trouble)
    assert table.view() == before
    assert site.post("/api/tutorials").status_code == 201
    site.database.trouble = None
    assert table.act(0, "bet", colour="white", number=4)["version"] == before["version"] + 1


@pytest.mark.parametrize(
    ("stored", "code"), [('{"version": 2}', "storage_newer"), ("{", "damaged_room")]
)
def test_a_room_that_cannot_be_read_says_why_and_costs_no_other(site, stored, code):
    site.database.stored["BBBBBB"] = stored
    assert site.get("/api/rooms/BBBBBB").json()["error"]["code"] == code
    table = Table(site)
    assert site.delete(table.path, headers=bearer(table.host)).status_code == 204
    assert site.database.stored == {"BBBBBB": stored}
