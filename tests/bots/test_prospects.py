"""The functions that spare a playing bot from SciPy, against SciPy."""

import numpy as np
from scipy import special

from polarity.bots.prospects import QUANTILES, logistic


def test_the_logistic_function_agrees_with_scipy_and_never_overflows():
    x = np.concatenate([np.linspace(-50, 50, 1001), [-1e5, -700, 700, 1e5]])
    with np.errstate(over="raise", invalid="raise"):
        np.testing.assert_allclose(logistic(x), special.expit(x), rtol=0, atol=1e-300)


def test_the_quantiles_agree_with_scipy():
    shares = (np.arange(len(QUANTILES)) + 0.5) / len(QUANTILES)
    np.testing.assert_allclose(QUANTILES, special.ndtri(shares), atol=1e-14)
