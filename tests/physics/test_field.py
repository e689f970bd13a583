"""Our own elliptic integral and constant, against SciPy's."""

import platform

import numpy as np
import pytest
from scipy.constants import mu_0
from scipy.special import elliprf, elliprj

from polarity.physics import field
from polarity.physics.disc_set import DiscSet
from polarity.physics.elliptic import cel
from polarity.physics.field import MU_0


def from_carlsons_forms(kc, p, s):
    return elliprf(0, kc**2, 1) + (s - p) / 3 * elliprj(0, kc**2, 1, p)


def test_the_elliptic_integral_is_scipys_from_a_magnets_rim_to_its_axis():
    near_zero = np.logspace(-9, 0, 40)
    kc, gamma = np.meshgrid(near_zero, [*near_zero, *-near_zero[:-1]])
    for p, s in ((1.0, -1.0), (gamma**2, gamma)):
        assert cel(kc, p, s) == pytest.approx(from_carlsons_forms(kc, p, s), rel=1e-12, abs=1e-13)


def test_the_permeability_of_the_vacuum_is_scipys():
    assert pytest.approx(mu_0, rel=1e-9) == MU_0  # SciPy follows each revision of CODATA.


def ours_and_scipys(disc_set, monkeypatch):
    _, ours = field.prepare(disc_set)
    monkeypatch.setattr(field, "cel", from_carlsons_forms)
    monkeypatch.setattr(field, "_round_as_released", lambda terms: None)
    return ours, field.prepare.__wrapped__(disc_set)[1]


@pytest.mark.parametrize("disc_set", [DiscSet(), DiscSet(magnet_diameter=12, magnet_thickness=5)])
def test_the_table_is_the_one_that_scipy_gives(disc_set, monkeypatch):
    ours, scipys = ours_and_scipys(disc_set, monkeypatch)
    # Beside the axis the table divides by nearly zero, which leaves both with about six digits.
    assert np.all(np.abs(ours - scipys) <= 1e-5 * np.abs(scipys).max(axis=(0, 1)))


@pytest.mark.skipif(
    (platform.system(), platform.machine()) != ("Linux", "x86_64"),
    reason="SciPy itself rounds differently elsewhere",
)
def test_the_default_table_is_the_releases_to_the_last_bit(monkeypatch):
    assert np.array_equal(*ours_and_scipys(DiscSet(), monkeypatch))
