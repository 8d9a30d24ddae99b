"""The games that the window can show."""

from app.table.game_ui import GameUi
from app.table.home_listing import Listing, listing_of
from engine.catalogue import Catalogue

LISTINGS = Catalogue[Listing]("app.games.{}.home_listing", "LISTING", default=listing_of)
GAME_UIS = Catalogue[GameUi]("app.games.{}.game_ui", "GAME_UI")
