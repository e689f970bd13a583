"""The compiled inner loops, in SI units. They allocate nothing and release the GIL."""
