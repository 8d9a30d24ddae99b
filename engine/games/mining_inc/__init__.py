"""Mining Inc: a card game of upgrades, and a race to complete a buried treasure."""

from engine.i18n import N_

TITLE = N_("Mining Inc")
PLAYERS = range(2, 5)
TAGLINE = N_("Dig, sell and upgrade your way down to four buried treasures, and complete one.")
CREDIT = N_(
    "Designed by Jorge Zhang (2021). The art, the wording and the rulings where the rules are "
    "silent are ours."
)
