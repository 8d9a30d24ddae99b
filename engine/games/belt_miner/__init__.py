"""Belt Miner: a hex game of drifting asteroids and hidden ore cards."""

from engine.i18n import N_

TITLE = N_("Belt Miner")
PLAYERS = range(2, 7)
