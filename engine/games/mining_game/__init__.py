"""The Mining Game (Kaivospeli): a race round Finland for degrees, equipment and mines."""

from engine.i18n import N_

TITLE = N_("The Mining Game")
PLAYERS = range(2, 5)
