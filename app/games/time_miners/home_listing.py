"""Time Miners on the home screen."""

from app.table.home_listing import Listing
from app.toolkit.pictures import Art
from engine.games.time_miners import PLAYERS, TITLE
from engine.i18n import N_

LISTING = Listing(
    title=TITLE,
    players=PLAYERS,
    tagline=N_(
        "Wind planetoids back to earn Time, mine them, and build a fleet for your secret goals."
    ),
    credit=N_(
        "The board game is by Martin Kolacek. The board, the ships' figures, the goals and the "
        "rulings where the rulebook is silent are ours."
    ),
    cover=Art("time_miners/cover"),
)
