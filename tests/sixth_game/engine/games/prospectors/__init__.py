"""Prospectors, as the home screen presents it."""

from engine.i18n import N_

TITLE = N_("Prospectors")
PLAYERS = range(2, 5)
TAGLINE = N_("Survey the claims, and dig before your rivals do.")
CREDIT = N_("The game was made up for this program, as an example.")
