"""Names for the kinds of NumPy array that the physics hands out."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Records = NDArray[np.void]
"""Of one of the structures in `kernels.layout`."""
