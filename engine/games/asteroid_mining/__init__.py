"""Asteroid Mining: probe piles of hidden tiles, hire ships, and dig without running dry."""

from engine.i18n import N_

TITLE = N_("Asteroid Mining")
PLAYERS = range(2, 6)
TAGLINE = N_("Probe hidden piles of ore, hire the right ships, and keep enough fuel to get home.")
CREDIT = N_(
    "Designed by Ariel (seo) in 2010, for the Board Game Designers Forum. The board, the "
    "names, and the rulings where the rules are silent are ours."
)
