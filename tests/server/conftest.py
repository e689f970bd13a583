import pytest
from starlette.testclient import TestClient

from polarity.server.app import create_app


@pytest.fixture
def client():
    with TestClient(create_app(seed=1), base_url="http://localhost") as client:
        yield client
