"""Training any game's net by self-play. docs/training.md describes the method."""
