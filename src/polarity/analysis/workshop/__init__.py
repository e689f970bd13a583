"""Scoring bot games again under other rules, with the standard library alone."""
