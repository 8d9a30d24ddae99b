"""The Mining Game on the home screen."""

from app.table.home_listing import Listing
from app.toolkit.pictures import Art
from engine.games.mining_game import PLAYERS, TITLE
from engine.i18n import N_

LISTING = Listing(
    title=TITLE,
    players=PLAYERS,
    tagline=N_("Earn a degree, open mines across Finland, and race home to the Mining Museum."),
    credit=N_(
        "Kaivospeli was made by the Outokumpu Mining Museum and Vuorimiesyhdistys. The routes, "
        "the prices, the Event cards and the rulings where the rulebook is silent are ours."
    ),
    cover=Art("mining_game/cover"),
)
