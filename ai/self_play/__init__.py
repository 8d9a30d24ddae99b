"""The compiled part of training: games of the policy against itself, and their records."""
