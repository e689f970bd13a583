"""Generated requests and messages, which must neither crash the server nor corrupt a room."""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.apps import running, socket_of, until
from support.forked_server import ForkedServer
from support.rooms import Table

from polarity.rooms import limits

CLOSE_ROOM = "close_room_api_rooms__code__delete"


def schemathesis(server, folder, thorough, code=None, token=None):
    """With a `code`, every route is tried on that room rather than on made-up ones."""
    config = f'[parameters]\n"path.code" = "{code}"\n' if code else ""
    (folder / "schemathesis.toml").write_text(config)
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", "not_a_server_error", "--seed", "1", "--generation-database", "none"]
    command += ["--suppress-health-check", "too_slow"]  # It goes by the clock, on a busy machine.
    command += ["--phases", "coverage,fuzzing" if thorough else "fuzzing"]
    command += ["--max-examples", "30" if thorough else "6"]
    command += ["--header", f"Authorization: Bearer {token}"] if token else []
    if code:  # Closing the room would leave nothing for the later requests to try.
        command += ["--include-path-regex", "code", "--exclude-operation-id", CLOSE_ROOM]
    elif thorough:  # A made-up code is refused before the rest is read: the short run covers it.
        command += ["--exclude-path-regex", "code"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("thorough", [False, pytest.param(True, marks=pytest.mark.full)])
def test_schemathesis_finds_no_server_error(tmp_path, thorough):
    with (
        ForkedServer("--seed", 1) as server,
        server.client() as client,
    ):
        client.get("/openapi.json")  # Slow to make the first time, and the fuzzer waits only 10 s.
        digital, companion = Table(client).seat(), Table(client, mode="companion").seat().bet()
        # One token that both hosts and holds the seat whose turn it is.
        seat = digital.start().view()["turn"]["seat"]
        for table in (digital, companion):
            table.act(None, "hand_over", seat=seat)
            version = table.view()["version"]
            schemathesis(server, tmp_path, thorough, table.code, table.tokens[seat])
            # The short run may not hit on a legal action.
            assert table.view(table.tokens[seat])["version"] >= version + thorough
        schemathesis(server, tmp_path, thorough)


small = st.integers(-1, 6)
colours = st.sampled_from(["white", "black"])
places = st.floats(-250, 250)
aims = {
    "x": places,
    "y": places,
    "height": st.sampled_from([0, 20]),
    "tilt": st.floats(0, 90),
    "heading": st.floats(0, 360),
}
heaps = st.fixed_dictionaries(
    {}, optional={"singles": small, "towers": st.lists(small), "groups": st.lists(small)}
)
FIELDS = {
    **{name: {} for name in ("approve", "start", "resign", "leave", "take_back")},
    **{name: {} for name in ("pass", "claim_host", "agree_finish")},
    **{name: {} for name in ("place_red", "next", "leaned", "captured", "undo")},
    **{name: {"seat": small} for name in ("unseat", "hand_over", "stand_in", "name_white")},
    "bet": {"colour": colours, "number": st.integers(3, 6)},
    "choose_colour": {"colour": colours},
    "move_base": {"disc": small, "x": places, "y": places},
    "lift": {"disc": small},
    "play": {"path": st.lists(st.tuples(st.integers(1, 30), *aims.values()), max_size=2)},
    "reorder": {"order": st.permutations(range(3))},
    "configure": {"players": small},
    "rename": {"seat": small, "name": st.text(max_size=3)},
    "track": {"level": st.sampled_from(["none", "faults"])},
    "fault": {
        "faults": st.lists(st.sampled_from(["fell", "touched", "red"]), max_size=2),
        "played": st.sampled_from(["in_hand", "leaning", "in_group", "on_red"]),
        "touching": st.lists(heaps, max_size=2),
        "to_hand": heaps,
    },
    "finish": {"white": small, "black": small, "hands": st.lists(small, min_size=3, max_size=3)},
}
MESSAGES = {
    "begin": {"version": st.just("current"), **aims},
    "aim": aims,
    "release": {},
    "withdraw": {},
    "hello": {},
    "seen": {"version": small},
}


def typed(kinds):
    return st.one_of(
        st.fixed_dictionaries({"type": st.just(kind), **fields}) for kind, fields in kinds.items()
    )


junk = st.recursive(st.none() | small | st.text(max_size=5), st.lists, max_leaves=3)
steps = st.tuples(st.just("http"), st.integers(0, 3), typed(FIELDS)) | st.tuples(
    st.just("socket"), st.integers(0, 3), typed(MESSAGES) | junk
)


@pytest.fixture(scope="module")
def shared_client():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "NEW_ROOMS", (10**6, 1))
        with running() as client:
            yield client


def table_at(client, mode, stage):
    table = Table(client, mode=mode, rules={"discs": 15, "tries": 2}).seat()
    if stage > 0:
        table.bet()
    if stage > 1:
        table.act(None, "start" if mode == "digital" else "place_red")
    return table


@pytest.mark.parametrize("examples", [30, pytest.param(200, marks=pytest.mark.full)])
def test_random_actions_and_messages_leave_a_room_that_its_saved_log_explains(
    shared_client, examples
):
    @settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.sampled_from(["digital", "companion"]),
        st.sampled_from([2, 2, 2, 1, 0]),
        st.lists(steps, min_size=15, max_size=40),
    )
    def check(mode, stage, steps):
        check_room_after(shared_client, mode, stage, steps)

    check()


def check_room_after(shared_client, mode, stage, steps):
    table, rooms = table_at(shared_client, mode, stage), shared_client.app.state.rooms
    tokens = [*table.tokens, table.host]
    room = shared_client.portal.call(rooms.open.find, table.code)
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket_of(table, token))[0] for token in tokens]
        for channel, who, body in steps:
            was_quiet, before = (
                not (room.fingers or any(p.stand_in for p in room.game.players)),
                room.game,
            )
            if channel == "http":
                status = table.post("actions", body, tokens[who]).status_code
                assert status == 200 or (
                    400 <= status < 500 and (room.game is before or not was_quiet)
                )
                continue
            text = json.dumps(body).replace('"current"', str(before.version))
            sockets[who].send_text(text)
            sockets[who].send_json({"type": "ping", "sync": 1})
            until(
                sockets[who], lambda message: "sync" in message.get("error", {}).get("message", "")
            )

    table.wait_for(lambda _: not room.is_busy)
    state = room.game.state
    assert sum(state.hands) + state.scoring_mat.discs + state.removed + state.unused == 15
    in_memory = [table.view(token) for token in tokens]
    shared_client.portal.call(rooms.open.sweep, 0)
    assert room not in rooms.open.all()
    assert [table.view(token) for token in tokens] == in_memory
