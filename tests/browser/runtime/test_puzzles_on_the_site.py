"""The WebAssembly kernels round differently, so each puzzle is rehearsed with them too."""

import pytest
from puzzle_mining.rehearsal import successes
from support.puzzles import FRESH_TREMORS, MOST_OF_THEM, each_puzzle
from support.site_runtime import Worker, write_bare_site
from support.static_host import StaticHost


@pytest.fixture(scope="module")
def worker(browser, site_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_bare_site(site_folder, folder)
    with StaticHost(folder) as host, browser.new_page() as page:
        page.goto(host.url)
        yield Worker(page).start("physics")


@each_puzzle(quick=())
def test_the_solution_works_and_a_harder_puzzles_obvious_move_fails(worker, puzzle):
    assert worker.call(successes, puzzle.position, puzzle.solution, FRESH_TREMORS) >= MOST_OF_THEM
    if puzzle.grade != "easy":
        assert worker.call(successes, puzzle.position, puzzle.obvious, FRESH_TREMORS) <= 1
