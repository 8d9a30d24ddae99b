"""Prospectors: survey the claims, and dig for the gold on their face-down cards."""

from engine.i18n import N_

TITLE = N_("Prospectors")
PLAYERS = range(2, 5)
