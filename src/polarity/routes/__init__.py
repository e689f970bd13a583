"""Thin routes: each turns a request into one operation of `polarity.rooms`, on any host."""
