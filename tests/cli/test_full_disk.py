import json
import os
import subprocess
import sys

import pytest
from support.command import run
from support.full_disk import room_for


def test_simulate_keeps_the_old_record_and_still_prints_the_result(capsys, tmp_path):
    out = tmp_path / "keep.json"
    command = ("simulate", "--players", 3, "--seed", 1, "--rule", "discs=9", "--json", "--out", out)
    result, record = run(capsys, *command).json(), out.read_bytes()
    with room_for(len(record) // 2):
        failed = run(capsys, *command)
    assert (failed.status, json.loads(failed.stdout), out.read_bytes()) == (2, result, record)
    assert "the record cannot be saved as" in failed.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize("option", ["--json", "--help"])
def test_output_that_cannot_be_written_gets_one_message(option):
    command = [sys.executable, "-m", "polarity", "deal", "--players", "3", option]
    buffered = {**os.environ, "PYTHONUNBUFFERED": ""}
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=buffered, text=True)
    [message] = done.stderr.splitlines()
    assert (done.returncode, message.endswith("No space left on device")) == (2, True)
