"""Mining Inc: a card game of upgrades, and a race to complete a buried treasure."""

from engine.i18n import N_

TITLE = N_("Mining Inc")
PLAYERS = range(2, 5)
