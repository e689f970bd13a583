"""Rooms in SQLite or PostgreSQL, through one code path."""
