"""From a gesture to an outcome, whether it is played live or handed over whole."""
