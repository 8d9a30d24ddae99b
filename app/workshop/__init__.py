"""The workshop, in which a designer makes a variant of a game."""
