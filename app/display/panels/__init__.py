"""The panels round a table. None of them lies over the board."""
