"""Tables to learn on: the tutorial, the sandbox and practice."""
