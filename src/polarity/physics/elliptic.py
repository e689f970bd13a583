"""The one special function that a magnet's field needs."""

import math

import numpy as np

from polarity.physics.arrays import Floats

MOST_ROUNDS = 12  # Enough for any kc down to 1e-100, since each round doubles the correct digits.


def cel(kc: Floats, p: Floats | float, s: Floats | float) -> Floats:
    """Bulirsch's complete elliptic integral cel(kc, p, 1, s), for kc > 0 and p > 0.

    It integrates (cos² + s sin²) / ((cos² + p sin²) √(cos² + kc² sin²)) over a quarter turn.
    Each round replaces 1 and kc by their arithmetic and geometric means, until they meet.
    """
    root = np.sqrt(p)
    cosine, sine = np.ones_like(kc), s / root
    mean, product = np.ones_like(kc), kc
    for _ in range(MOST_ROUNDS):
        ratio = product / root
        cosine, sine = cosine + sine / root, 2 * (sine + cosine * ratio)
        root = root + ratio
        has_converged = np.all(np.abs(mean - kc) <= 1e-8 * mean)
        mean = mean + kc
        if has_converged:
            break
        kc = 2 * np.sqrt(product)
        product = kc * mean
    integral: Floats = math.pi / 2 * (sine + cosine * mean) / (mean * (mean + root))
    return integral
