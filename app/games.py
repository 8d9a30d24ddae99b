"""The games that the window can show."""

from app.gui.listing import Listing
from app.gui.table import GameUi
from engine.catalogue import Catalogue

LISTINGS = Catalogue[Listing]("app.{}.listing", "LISTING")
GAME_UIS = Catalogue[GameUi]("app.{}.ui", "GAME_UI")
