import pytest
from support.apps import running
from support.postgres import Postgres


@pytest.fixture
def client():
    with running() as client:
        yield client


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/new folder/games.db"
    return request.getfixturevalue("postgres").new_database()
