from dataclasses import replace

import magpylib
import numpy as np
import pytest
from magpylib_reference import magnets
from scipy.integrate import solve_ivp
from support.scenes import SET, flat, leaner, stacks

from polarity.physics.field_lines import LINES_A_STACK, Field, field_lines

POSITION = stacks(flat(0, 0), leaner((0, 0)), flat(-55, 20, "black", size=3), flat(150, 0, "black"))
MAGNETS = [magnet for stack in POSITION for magnet in magnets(SET, stack)]


def reference(points):
    return magpylib.getB(MAGNETS, np.array(points) / 1000, sumup=True)


def test_the_field_is_magpylibs_near_and_far():
    points = np.random.default_rng(1).uniform((-150, -90, 0), (220, 90, 70), (400, 3))
    field = Field(SET, POSITION)
    points = points[~field.is_in_a_disc(points)]
    expected = reference(points)
    errors = np.linalg.norm(field.at(points) - expected, axis=1) / np.linalg.norm(expected, axis=1)
    assert np.median(errors) < 0.015
    assert np.quantile(errors, 0.95) < 0.05


@pytest.mark.parametrize("index", [1, 4, 11, 14, 17, 28])
def test_a_line_ends_where_magpylibs_field_leads(index):
    line = field_lines(SET, POSITION)[index]
    sense = np.sign(reference(line[0]) @ (line[1] - line[0]))
    length = np.linalg.norm(np.diff(line, axis=0), axis=1).sum()

    def along(_, point):
        b = reference(point)
        return sense * b / np.linalg.norm(b)

    end = solve_ivp(along, (0, length), line[0], rtol=1e-4, atol=1e-2).y[:, -1]
    assert length > 20
    assert np.linalg.norm(end - line[-1]) < 2.5


def test_lines_rise_from_every_stack_and_stay_above_the_mat():
    lines = field_lines(SET, POSITION)
    assert len(lines) == LINES_A_STACK * len(POSITION)
    assert all(line[1, 2] > line[0, 2] and line[:, 2].min() > -1e-9 for line in lines)


def test_there_are_no_lines_without_a_field():
    assert field_lines(SET, []) == field_lines(replace(SET, remanence=0), POSITION) == []
