"""How the ships and hazards stand on a table at rest."""

from collections import Counter
from math import sin

from app.games.belt_miner.layout import token_key
from app.table.sprites import Sprites
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.view import BeltView

SPENT_OPACITY = 0.7


def pose_ships(sprites: Sprites, view: BeltView, headings: dict[Piece, float]) -> None:
    """It brings `headings` up to date, so that a new ship does not inherit a lost one's."""
    for piece in headings.keys() - {ship.piece for ship in view.ships}:
        del headings[piece]
    stacked = Counter(ship.cell for ship in view.ships)
    for ship in view.ships:
        # Small ships are easier to tell apart when they are upright.
        headings[ship.piece] = 0 if stacked[ship.cell] > 1 else headings.get(ship.piece, 0)
        if group := sprites.get(ship.piece):
            group.body.setRotation(headings[ship.piece])
            group.body.setOpacity(SPENT_OPACITY if ship.moved and not view.result else 1)


def stir_hazards(sprites: Sprites, view: BeltView, seconds: float) -> None:
    """The black hole turns and the white dwarf throbs."""
    for token in view.tokens:
        if group := sprites.get(token_key(token.cell, token.terrain)):
            if token.terrain == Terrain.BLACK_HOLE:
                group.body.setRotation(seconds * 18 % 360)
            elif token.terrain == Terrain.WHITE_DWARF:
                group.body.setScale(0.95 + 0.07 * sin(seconds * 1.6))
