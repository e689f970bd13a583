"""A server's first seconds of work, done once in the process that servers are forked from."""

import polarity.cli.hosting  # noqa: F401
from polarity.cli.main import main
from polarity.physics.named_sets import NAMED_SETS
from polarity.physics.warm_up import warm_up
from polarity.rooms import limits

for disc_set in NAMED_SETS.values():
    warm_up(disc_set)


def serve(arguments, changed_limits):
    vars(limits).update(changed_limits)
    main(arguments)
