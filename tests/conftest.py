"""Where the built site is, and how `pytest -n auto` shares the tests among processes."""

import os

import pytest
from support.project import ROOT

MOST_WORKERS = 8


@pytest.fixture(scope="session")
def site_folder():
    """`make test` builds it first."""
    folder = ROOT / "site"
    assert (folder / "index.html").exists(), "Run `make site` first."
    return folder


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as browser tests mostly wait for fingers that move in real time."""
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """Compile the kernels once, or every worker and every server would at the same time."""
    from polarity.physics.disc_set import DiscSet
    from polarity.physics.warm_up import warm_up

    warm_up(DiscSet())


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files with long tests go first, or one worker would be left alone with the last of them."""
    long = {item.path for item in items if item.get_closest_marker("full")}
    items.sort(key=lambda item: item.path not in long)
