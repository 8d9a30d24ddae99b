"""Trains Belt Miner's evaluation by self-play. Run `python -m tools.training --help`."""
