from polarity.analysis.turning_points import MOST_SWINGS, turning_points


def found(*scores):
    return [tuple(dict(point).values()) for point in turning_points(scores, routine=2)]


def test_clean_turns_are_no_turning_points_though_the_lead_goes_round():
    assert found((0, 0, 0), (2, 0, 0), (2, 2, 0), (2, 2, 2), (2, 4, 2)) == []


def test_a_swing_is_told_from_a_change_of_leader():
    assert found((9, 0, 1), (9, 4, 0), (10, 12, 1), (20, 22, 11)) == [
        (1, "swing", 1, 2, 5),
        (2, "lead", 1, 0, 7),
    ]


def test_an_elimination_is_told_once_for_a_team():
    assert found((0, 1, 0, 1), (0, None, 0, None)) == [(1, "out", 1, None, 0)]


def test_only_the_widest_swings_are_kept_and_a_new_leader_comes_first():
    scores = [(0, 1), (3, 1), *((3 + 5 * n * n, 1) for n in range(1, 9))]
    assert [point[0] for point in found(*scores)] == [1, *range(11 - MOST_SWINGS, 10)]
