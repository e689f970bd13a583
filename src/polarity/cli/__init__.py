"""The `polarity` command: one thin module for each subcommand."""
