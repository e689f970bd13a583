"""The master's judgement of a position, which `scripts/fit_master.py` fits to games."""
