"""Where the built site is, and how `pytest -n auto` shares the tests among processes."""

import gc
import os

import pytest
from support.project import ROOT

MOST_WORKERS = 8
SLOWEST_FOLDERS = ("browser", "server", "cli")


@pytest.fixture(scope="session")
def site_folder():
    """`make test` builds it first."""
    folder = ROOT / "site"
    assert (folder / "index.html").exists(), "Run `make site` first."
    return folder


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two for each core, as browser tests often wait for fingers that move in real time."""
    return min(2 * (os.cpu_count() or 1), MOST_WORKERS)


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

    def rank(item):
        folders = (item.path.is_relative_to(ROOT / "tests" / name) for name in SLOWEST_FOLDERS)
        return item.path not in long, [not is_inside for is_inside in folders]

    items.sort(key=rank)


def pytest_collection_finish():
    gc.freeze()  # Or each full collection of garbage walks every library that a test imports.
