"""Asteroid Mining: probe piles of hidden tiles, hire ships, and dig without running dry."""

from engine.i18n import N_

TITLE = N_("Asteroid Mining")
PLAYERS = range(2, 6)
