import pytest
from support.browser_seats import impatient_server


@pytest.fixture(scope="module")
def server():
    with impatient_server() as running:
        yield running
