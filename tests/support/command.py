"""Running the `polarity` command in the test's own process."""

import json
from dataclasses import dataclass

import pytest

from polarity.cli.main import main


@dataclass(frozen=True)
class Run:
    status: int
    stdout: str
    stderr: str

    def json(self):
        assert self.status == 0, self.stderr
        return json.loads(self.stdout)

    def refusal(self):
        """The message, once it is known to be one line, alone, with status 2."""
        assert (self.status, self.stdout) == (2, "")
        [message] = self.stderr.splitlines()
        return message


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return Run(stopped.value.code, *capsys.readouterr())
