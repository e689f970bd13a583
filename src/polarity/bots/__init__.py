"""Players that turn their own view into an action."""
