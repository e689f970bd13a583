"""From a log to a state, by the rules alone. Nothing here runs the physics."""
