"""A game as the home screen presents it, before its rules and its table are loaded."""

from dataclasses import dataclass
from importlib import import_module

import resources
from app.toolkit.pictures import Art, Picture
from engine.catalogue import folder_of


@dataclass(frozen=True)
class Listing:
    """The strings are marked for translation."""

    title: str
    players: range
    tagline: str
    credit: str
    cover: Picture  # about three wide to two tall


def listing_of(game_id: str) -> Listing:
    """From the constants of the game's package in `engine/games`, and its cover if it has one."""
    game, cover = import_module(f"engine.games.{folder_of(game_id)}"), f"{folder_of(game_id)}/cover"
    has_cover = (resources.ROOT / "art" / f"{cover}.svg").exists()
    picture = Art(cover if has_cover else "icon")
    return Listing(game.TITLE, game.PLAYERS, game.TAGLINE, game.CREDIT, picture)
