import sys

import pytest
from support.server import Server

IMPATIENT = """
from polarity.rooms import limits
limits.ABSENT_SECONDS = 1
from polarity.cli.main import main
main()
"""


@pytest.fixture(scope="module")
def server():
    """It takes a player for absent after one second."""
    with Server("--seed", 1986, program=(sys.executable, "-c", IMPATIENT)) as running:
        yield running
