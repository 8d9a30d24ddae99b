"""The Mining Game (Kaivospeli): a race round Finland for degrees, equipment and mines."""

from engine.i18n import N_

TITLE = N_("The Mining Game")
PLAYERS = range(2, 5)
TAGLINE = N_("Earn a degree, open mines across Finland, and race home to the Mining Museum.")
CREDIT = N_(
    "Kaivospeli was made by the Outokumpu Mining Museum and Vuorimiesyhdistys. The routes, "
    "the prices, the Event cards and the rulings where the rulebook is silent are ours."
)
