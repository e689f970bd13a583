"""Playtests between bots, their statistics and their report. Needs the `lab` extra."""
