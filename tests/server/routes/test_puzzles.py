from puzzle_mining.rehearsal import gesture_of
from support.puzzles import FIRST_OF_KIND
from support.rooms import refused
from support.solo import Solo, laying, pieces

from polarity.game.model.actions import Play
from polarity.puzzles.collection import shipped


def test_the_list_gives_no_solution_and_moves_on_each_day(client):
    today, tomorrow = (client.get(f"/api/puzzles?day={day}").json() for day in (20_000, 20_001))
    assert [each["id"] for each in today["puzzles"]] == [puzzle.id for puzzle in shipped()]
    assert set(today["puzzles"][0]) == {"id", "kind", "grade"}
    assert today["daily"] != tomorrow["daily"]


def test_a_puzzle_is_failed_tried_again_and_solved_by_its_clue(client):
    puzzle = FIRST_OF_KIND["capture"]
    table = Solo(client, "puzzles", id=puzzle.id)
    board = table.view()["board"]
    assert table.call("GET")["clue"] is None
    table.play(laying(*pieces(table.lift(), "base")[0]["stacks"][0]["centre"][:2]))
    assert table.call("GET")["stage"] == "failed"

    assert table.call("POST", "/retry")["stage"] == "trying"
    assert table.view()["board"] == board
    table.lift()
    assert table.call("GET")["clue"] == puzzle.solution[0].model_dump()
    table.play(Play.of(gesture_of(puzzle.solution[0])))
    assert table.call("GET")["stage"] == "passed"
    assert refused(table.act(laying(0, 200).model_dump()))[1] == "not_your_turn"


def test_an_unknown_puzzle_and_another_kind_of_room_are_refused(client):
    assert refused(client.post("/api/puzzles", json={"id": "lean-0"})) == (404, "no_such_puzzle")
    sandbox = Solo(client, "sandboxes")
    sandbox.own_path = f"/api/puzzles/{sandbox.code}"
    assert refused(sandbox.send("GET")) == (409, "wrong_mode")
