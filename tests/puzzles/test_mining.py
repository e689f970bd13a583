import mine_puzzles
import pytest
from puzzle_mining.grading import grade_of
from puzzle_mining.selection import select, still_wanted

from polarity.puzzles.collection import read_puzzles, shipped
from polarity.puzzles.puzzle import GRADES


def like_the_first(kind, grade, number):
    puzzle = shipped()[0]
    position = puzzle.position.model_copy(update={"kind": kind})
    return puzzle.model_copy(
        update={"id": f"{kind}-{number}", "grade": grade, "position": position}
    )


def test_a_puzzle_is_easy_if_the_obvious_move_may_work_and_else_graded_by_the_rest():
    assert grade_of(1 / 12, obvious_may_work=True) == "easy"
    assert grade_of(4 / 12, obvious_may_work=False) == "medium"
    assert grade_of(3 / 12, obvious_may_work=False) == "hard"


def test_a_common_kind_or_grade_does_not_crowd_out_a_rare_one():
    found = [like_the_first("lean", "easy", number) for number in range(5)]
    found += [like_the_first("lean", "hard", 5), like_the_first("trap", "hard", 6)]
    assert [puzzle.id for puzzle in select(found, 4)] == ["lean-0", "trap-6", "lean-5", "lean-1"]


def test_a_sort_that_has_its_share_is_no_longer_looked_for():
    found = [like_the_first("trap", grade, 0) for grade in GRADES]
    wanted = still_wanted([*found, like_the_first("lean", "easy", 0)], 10)
    assert "trap" not in wanted
    assert (wanted["lean"], wanted["win"]) == (["medium", "hard"], ["easy", "medium", "hard"])


def test_mining_goes_on_where_it_was_stopped(monkeypatch, tmp_path):
    searched, out = [], tmp_path / "puzzles.jsonl"

    def search(seed, wanted):
        searched.append(seed)
        yield like_the_first("lean", "easy", seed)
        if searched == [1, 2]:
            raise KeyboardInterrupt

    monkeypatch.setattr(mine_puzzles, "puzzles_in_game", search)
    monkeypatch.setattr("sys.argv", ["mine", str(tmp_path), "--games", "3", "--out", str(out)])
    with pytest.raises(KeyboardInterrupt):
        mine_puzzles.main()
    assert not out.exists()
    mine_puzzles.main()
    assert searched == [1, 2, 2, 3]
    assert [puzzle.id for puzzle in read_puzzles(out)] == ["lean-1", "lean-2", "lean-3"]


@pytest.mark.full
def test_real_games_give_puzzles():
    wanted = {"convert": ["medium", "hard"]}
    found = (
        puzzle for seed in range(1, 4) for puzzle in mine_puzzles.puzzles_in_game(seed, wanted)
    )
    assert next(found).grade != "easy"
