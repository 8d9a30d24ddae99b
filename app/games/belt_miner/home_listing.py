"""Belt Miner on the home screen."""

from app.games.belt_miner.illustrations import COVER
from app.table.home_listing import Listing
from engine.games.belt_miner import PLAYERS, TITLE
from engine.i18n import N_

LISTING = Listing(
    title=TITLE,
    players=PLAYERS,
    tagline=N_(
        "Scan, drill and haul ore out of a drifting asteroid belt, "
        "and raid those who get there first."
    ),
    credit=N_(
        "The board game's rulebook names no designer. Its statistical analysis is by Cynthia "
        "Miller. The board, and the rulings where the rulebook is silent, are ours."
    ),
    cover=COVER,
)
