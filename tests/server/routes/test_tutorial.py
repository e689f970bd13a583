"""Each lesson is passed by doing it, and by nothing else."""

import pytest
from support.rooms import refused
from support.solo import Solo, converting, laying, leaning, pieces


@pytest.fixture
def tutorial(client):
    return Solo(client, "tutorials")


def begin(tutorial, lesson, **more):
    assert tutorial.call("PUT", "/lesson", json={"lesson": lesson, **more})["stage"] == "trying"


def standing(tutorial):
    progress = tutorial.call("GET")
    assert progress["version"] == tutorial.view()["version"]
    return progress["stage"], progress["cause"]


def test_a_lean_too_far_may_be_tried_again_at_once(tutorial):
    tutorial.play(leaning(tutorial.view(), pivot=70))
    assert standing(tutorial) == ("trying", "flat")
    assert refused(tutorial.send("POST", "/retry")) == (409, "nothing_to_undo")
    tutorial.play(leaning(tutorial.view()))
    assert standing(tutorial) == ("passed", "leaned")


def test_a_lean_too_near_stops_the_table_until_it_is_taken_back(tutorial):
    before = tutorial.view()
    tutorial.play(leaning(before, pivot=32))
    assert standing(tutorial) in (("failed", "touched"), ("failed", "snapped"))
    assert refused(tutorial.act(leaning(before).model_dump())) == (409, "not_your_turn")
    tutorial.call("POST", "/retry")
    after = tutorial.view()
    assert (after["board"], after["turn"], after["last"]) == (before["board"], before["turn"], None)
    tutorial.play(leaning(after))
    assert standing(tutorial) == ("passed", "leaned")


@pytest.mark.parametrize("edition", ["original", "clean"])
def test_a_lesson_is_played_in_the_edition_asked_for(tutorial, edition):
    begin(tutorial, "snap", preset=edition)
    assert tutorial.view()["edition"] == edition
    tutorial.play(leaning(tutorial.view(), pivot=32))
    assert standing(tutorial)[0] == "passed"


def test_a_good_lean_does_not_pass_the_lesson_on_snapping(tutorial):
    begin(tutorial, "snap")
    tutorial.play(leaning(tutorial.view()))
    assert standing(tutorial) == ("failed", "leaned")
    tutorial.call("POST", "/retry")
    tutorial.play(leaning(tutorial.view(), pivot=32))
    assert standing(tutorial)[0] == "passed"


def test_a_conversion_makes_a_second_base(tutorial):
    begin(tutorial, "convert")
    tutorial.play(leaning(tutorial.view(), pivot=32, bearing=180))
    assert standing(tutorial)[0] == "failed"
    tutorial.call("POST", "/retry")
    view = tutorial.play(converting(tutorial.view()))
    assert standing(tutorial) == ("passed", "fell")
    assert len(pieces(view, "base", "white")) == 2


def test_a_failed_capture_is_retried_with_the_tower_in_hand(tutorial):
    begin(tutorial, "capture")
    tutorial.lift()
    assert standing(tutorial) == ("trying", None)
    tutorial.play(laying(0, 95))
    assert standing(tutorial)[0] == "failed"
    tutorial.call("POST", "/retry")
    view = tutorial.play(laying(-120, -60))
    assert standing(tutorial) == ("passed", None)
    assert view["towers"] == {"white": 2, "black": 0}
    assert view["turn"]["seat"] not in view["you"]["seats"]


def test_only_disturbing_the_red_disc_passes_its_lesson(tutorial):
    begin(tutorial, "red")
    tutorial.play(laying(0, -150))
    assert standing(tutorial) == ("failed", "laid")
    tutorial.call("POST", "/retry")
    view = tutorial.play(laying(0, -25))
    assert standing(tutorial) == ("passed", "red")
    assert view["players"][0]["eliminated"]


@pytest.mark.parametrize(("colour", "number", "score"), [("white", 4, 32), ("black", 6, 36)])
def test_the_last_turn_is_scored_by_the_bet(tutorial, colour, number, score):
    begin(tutorial, "score", bet={"colour": colour, "number": number})
    tutorial.lift()
    view = tutorial.play(laying(0, -150))
    assert standing(tutorial)[0] == "trying"
    view = tutorial.play(leaning(view, bearing=270))
    assert standing(tutorial) == ("passed", "leaned")
    assert view["result"]["players"][0]["score"] == score
    begin(tutorial, "lean")
    assert tutorial.view()["phase"] == "playing"


@pytest.mark.parametrize(
    "body",
    [
        {"lesson": "score"},
        {"lesson": "score", "bet": {"colour": "white", "number": 7}},
        {"lesson": "red", "bet": {"colour": "white", "number": 4}},
        {"lesson": "juggling"},
    ],
)
def test_a_refused_lesson_changes_nothing(tutorial, body):
    before = tutorial.view()
    assert refused(tutorial.send("PUT", "/lesson", json=body))[0] == 422
    assert tutorial.view() == before


def test_nobody_else_can_sit_down(client, tutorial):
    answer = client.post(f"{tutorial.path}/seats", json={"name": "Ada"})
    assert refused(answer) == (409, "room_full")
