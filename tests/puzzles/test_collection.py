"""Each shipped puzzle is sound, under tremors that it was not chosen with."""

import zlib

from puzzle_mining.clue import gauge_agrees
from puzzle_mining.rehearsal import successes
from support.puzzles import FIRST_OF_KIND, FRESH_TREMORS, MOST_OF_THEM, each_puzzle

from polarity.game.model.board import census, check_board
from polarity.puzzles.collection import PUZZLES_FILE, puzzle_of_day, shipped
from polarity.puzzles.puzzle import KINDS
from polarity.rules.house_rules import FULL_SET


@each_puzzle()
def test_the_solution_works_along_the_pages_own_paths(puzzle):
    assert successes(puzzle.position, puzzle.solution, FRESH_TREMORS) >= MOST_OF_THEM


@each_puzzle(lambda puzzle: puzzle.solution[-1].kind == "lean")
def test_the_gauge_bears_out_the_clue(puzzle):
    agreed = sum(gauge_agrees(puzzle.position, puzzle.solution, seed) for seed in FRESH_TREMORS)
    assert agreed >= MOST_OF_THEM


@each_puzzle(lambda puzzle: puzzle.grade != "easy")
def test_the_obvious_move_fails_in_a_harder_puzzle(puzzle):
    assert successes(puzzle.position, puzzle.obvious, FRESH_TREMORS) <= 1


def test_every_kind_is_there_with_a_sound_board_and_an_id_of_its_own():
    assert set(FIRST_OF_KIND) == set(KINDS)
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped())
    for puzzle in shipped():
        board = puzzle.position.board
        check_board(board, census(board), FULL_SET, has_red=True)


def test_no_puzzle_is_the_days_twice_before_all_have_been():
    days = range(20_000, 20_000 + len(shipped()))
    assert {puzzle_of_day(day).id for day in days} == {puzzle.id for puzzle in shipped()}


def test_the_file_is_a_small_download():
    assert len(zlib.compress(PUZZLES_FILE.read_bytes())) < 150_000
