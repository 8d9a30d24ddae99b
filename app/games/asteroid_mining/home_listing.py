"""Asteroid Mining on the home screen."""

from app.table.home_listing import Listing
from app.toolkit.pictures import Art
from engine.games.asteroid_mining import PLAYERS, TITLE
from engine.i18n import N_

LISTING = Listing(
    title=TITLE,
    players=PLAYERS,
    tagline=N_(
        "Probe hidden piles of ore, hire the right ships, and keep enough fuel to get home."
    ),
    credit=N_(
        "Designed by Ariel (seo) in 2010, for the Board Game Designers Forum. The board, the "
        "names, and the rulings where the rules are silent are ours."
    ),
    cover=Art("asteroid_mining/cover"),
)
