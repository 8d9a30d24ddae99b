"""Time Miners: wind planetoids back for Time, spend it on mining, and race for secret goals."""

from engine.i18n import N_

# Translators: the title of a board game. Keep it as it is.
TITLE = N_("Time Miners")
PLAYERS = range(2, 5)
TAGLINE = N_(
    "Wind planetoids back to earn Time, mine them, and build a fleet for your secret goals."
)
CREDIT = N_(
    "The board game is by Martin Kolacek. The board, the ships' values, the goals and the "
    "rulings where the rulebook is silent are ours."
)
