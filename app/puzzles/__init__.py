"""The puzzles page, and solving a puzzle on the table."""
