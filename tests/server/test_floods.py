"""Refusing is cheap, for every list and object that the schemas declare."""

import gc
import json
import os
import subprocess
import sys

import pytest
from pydantic import BaseModel, ValidationError
from support.floods import floods_of
from support.project import ROOT
from support.rooms import refused

from polarity.formats.errors import FormatError
from polarity.formats.json_file import MOST_KEYS
from polarity.formats.json_stream import JsonStream
from polarity.lab.folder import JOURNAL, LONGEST_LINE, saved_games
from polarity.lab.rows import COLUMNS
from polarity.rooms.limits import LARGEST_SOCKET_MESSAGE

FEW_ERRORS = 25
SHORTEST_KEY = len('"a":0,')


@pytest.fixture(scope="module", params=[5000, pytest.param(300_000, marks=pytest.mark.full)])
def floods(request):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces the memory cap")
    command = [sys.executable, "-m", "support.flooding", str(request.param)]
    one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # Each reserves memory.
    printed = subprocess.check_output(command, cwd=ROOT / "tests", env=one_thread, timeout=1200)
    return [json.loads(line) for line in printed.splitlines()]


def test_each_flood_builds_only_a_few_errors(floods):
    def allowed(flood):
        # A socket's message is too short for its unknown keys to need a limit of their own.
        is_short = flood["door"] == "socket" and not flood["is_list"]
        return LARGEST_SOCKET_MESSAGE // SHORTEST_KEY if is_short else FEW_ERRORS

    assert [flood for flood in floods if flood["errors"] > allowed(flood)] == []


def test_each_refusal_is_short_and_about_the_flood_itself(floods):
    def is_clear(flood):
        refusal, names = flood["refusal"], [step for step in flood["path"] if type(step) is str]
        if flood["is_list"]:
            return f"{names[-1]}[" in refusal or "limit" in refusal
        return "no such key" in refusal or "limit" in refusal

    assert [flood for flood in floods if not is_clear(flood) or len(flood["refusal"]) > 300] == []


def test_the_floods_reach_every_kind_of_door(floods):
    assert {(flood["door"], *flood["path"]) for flood in floods} >= {
        ("/api/rooms/{code}/actions", "path"),
        ("/api/rooms", "rules"),
        ("socket", "tokens"),
        ("record", "log"),
        ("record", "log", 0, "board", 0, "stacks", 0, "discs"),
        ("scene", "gesture", "anchors"),
        ("set",),
        ("playtest", "bots"),
    }


def test_a_list_that_does_not_fail_fast_would_be_noticed():
    class Careless(BaseModel):
        rows: dict[int, list[float]] | None = None

    [flood] = [each for each in floods_of(Careless.model_json_schema()) if each.item]
    with pytest.raises(ValidationError) as failure:
        Careless.model_validate_json(flood.of(100))
    assert failure.value.error_count() == 100


def test_the_limit_on_keys_counts_no_text_and_hides_no_other_error(client):
    def refusal(body, media_type="application/json"):
        answer = client.post("/api/rooms", content=body, headers={"Content-Type": media_type})
        assert refused(answer) == (422, "bad_request")
        return answer.json()["error"]["message"]

    colons = ":" * 2 * MOST_KEYS
    assert "no such key" in refusal(json.dumps({"players": 3, "note": colons}))
    assert "not valid JSON" in refusal(colons)
    assert "send the body as JSON" in refusal(colons, "text/plain")
    many = json.dumps(dict.fromkeys(range(MOST_KEYS + 1)))
    assert f"limit of {MOST_KEYS}" in refusal(many.encode("utf-16"))


@pytest.mark.parametrize(
    ("rules", "named"), [({"tries": [[]] * 5000}, "tries must be"), ({"x" * 5000: 1}, "they are")]
)
def test_a_refusal_does_not_send_the_flood_back(client, rules, named):
    answer = client.post("/api/rooms", json={"players": 3, "rules": rules})
    assert refused(answer) == (422, "bad_rule")
    assert named in answer.text
    assert len(answer.text) < 1000


def test_a_playtests_journal_has_limits_too(tmp_path):
    row = json.dumps(dict.fromkeys(COLUMNS))
    for line in ("[" * 100_000, f"[{','.join([row] * (LONGEST_LINE // len(row) + 1))}]"):
        (tmp_path / JOURNAL).write_text(line + "\n")
        with pytest.raises(FormatError, match=r"line 1 of .* is damaged"):
            list(saved_games(tmp_path))


def test_a_refused_record_leaves_memory_without_waiting_for_a_collection(client):
    gc.collect()
    gc.disable()
    try:
        for _ in range(3):
            answer = client.post("/api/records", content=b'{"log": [{}]}')
        kept = [each for each in gc.get_objects() if type(each) is JsonStream]
    finally:
        gc.enable()
    assert refused(answer) == (422, "bad_record")
    assert len(kept) <= 1  # The worker may not have let go of the last one yet.
