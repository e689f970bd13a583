import os
import sys

# `python -m` looks first in the current folder, where a bot may have been saved as `random.py`.
if sys.path[0] == os.getcwd():  # noqa: PTH109 (pathlib would be imported from there too)
    sys.path.append(sys.path.pop(0))

from polarity.cli.main import main

main()
