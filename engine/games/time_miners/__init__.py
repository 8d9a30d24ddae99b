"""Time Miners: wind planetoids back for Time, spend it on mining, and race for secret goals."""

from engine.i18n import N_

TITLE = N_("Time Miners")
PLAYERS = range(2, 5)
