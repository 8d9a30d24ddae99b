"""Belt Miner: a hex game of drifting asteroids and hidden ore cards."""

from engine.i18n import N_

TITLE = N_("Belt Miner")
PLAYERS = range(2, 7)
TAGLINE = N_(
    "Scan, drill and haul ore out of a drifting asteroid belt, and raid those who get there first."
)
CREDIT = N_(
    "The board game's rulebook names no designer. Its statistical analysis is by Cynthia "
    "Miller. The board, and the rulings where the rulebook is silent, are ours."
)
