"""Prospectors on the home screen."""

from app.table.home_listing import Listing
from app.toolkit.pictures import Art
from engine.games.prospectors import PLAYERS, TITLE
from engine.i18n import N_

LISTING = Listing(
    TITLE,
    PLAYERS,
    N_("Survey the claims, and dig before your rivals do."),
    N_("Made up for this program, as an example."),
    Art("icon"),
)
