"""Polarity on simulated magnets."""
