"""Rooms over HTTP and a socket."""
