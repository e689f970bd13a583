from pathlib import Path

from polarity.formats.record import game_of, read_record


def test_a_record_of_version_1_made_with_other_physics_opens():
    game = game_of(read_record(Path(__file__).parent / "records/version-1.json"))
    assert (game.state.turns, game.result.winners) == (13, ("Steady 2",))
    assert [player.score for player in game.result.players] == [-2, 0, -2]
    assert len(game.board) == 20
