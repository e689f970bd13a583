"""A server's first seconds of work, done once in the process that servers are forked from."""

import gc

import polarity.cli.hosting  # noqa: F401
from polarity.analysis.set_trials import handling_of
from polarity.cli.main import main
from polarity.game.referee.bases import check_set
from polarity.physics.named_sets import NAMED_SETS
from polarity.physics.warm_up import warm_up
from polarity.rooms import limits
from polarity.server.routing import api_routes
from polarity.server.store.database import IN_MEMORY, open_database

for disc_set in NAMED_SETS.values():
    warm_up(disc_set)
    check_set(disc_set)
    handling_of(disc_set)
api_routes()
with open_database(IN_MEMORY):
    pass
gc.freeze()  # Or each server's first collection copies all of this memory.


def serve(arguments, changed_limits):
    vars(limits).update(changed_limits)
    main(arguments)
