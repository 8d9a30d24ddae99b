"""Mining Inc on the home screen."""

from app.table.home_listing import Listing
from app.toolkit.pictures import Art
from engine.games.mining_inc import PLAYERS, TITLE
from engine.i18n import N_

LISTING = Listing(
    title=TITLE,
    players=PLAYERS,
    tagline=N_("Dig, sell and upgrade your way down to four buried treasures, and complete one."),
    credit=N_(
        "Designed by Jorge Zhang (2021). The art, the wording and the rulings where the rules are "
        "silent are ours."
    ),
    cover=Art("mining_inc/cover"),
)
