import pytest
from support.browser_host import tab


@pytest.fixture
def site():
    with tab() as opened:
        yield opened
