"""Rooms in a web worker, for the static site. It answers as the server does."""
