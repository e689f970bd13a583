"""A real `polarity serve` that starts at once, for tests that are not about how it starts."""

import multiprocessing
import os
from importlib import import_module
from multiprocessing import forkserver
from pathlib import Path
from unittest.mock import patch

from support.server import Server

PRELOADED = "support.preloaded"


def _serve(*arguments):
    import_module(PRELOADED).serve(*arguments)


class ForkedServer(Server):
    """Keywords replace the limits of the same name in `polarity.rooms.limits`."""

    def __init__(self, *options, **changed_limits):
        super().__init__(*options, program=())
        self._changed_limits = changed_limits

    def kill(self):
        self.process.kill()
        self.process.join()

    def _launch(self, arguments):
        forkserver.set_forkserver_preload([PRELOADED])
        with patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[1])):
            forkserver.ensure_running()
        process = multiprocessing.get_context("forkserver").Process(
            target=_serve, args=(arguments, self._changed_limits), daemon=True
        )
        process.start()
        return process

    def _is_running(self):
        return self.process.is_alive()
