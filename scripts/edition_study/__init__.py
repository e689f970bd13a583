"""The evidence for the editions. `scripts/study_editions.py` is the command."""
