"""The table of The Mining Game: a map of Finland, with the cards and the score beside it."""
