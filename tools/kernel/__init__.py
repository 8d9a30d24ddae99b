"""Turns kernel files, which are plain Python, into the Cython sources of the compiled search."""
