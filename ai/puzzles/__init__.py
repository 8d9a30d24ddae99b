"""Judging the moves of a puzzle, from what the seat knows."""
