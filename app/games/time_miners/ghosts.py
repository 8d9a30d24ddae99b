"""The piece that a hint shows faintly where a move would leave it."""

from collections.abc import Sequence

from app.games.time_miners.art import globe, hull
from app.games.time_miners.geometry import PLANETOID, scale_of
from app.games.time_miners.ship_positions import ALONE
from app.play.seating import Player
from app.table.sprites import Part
from engine.core.referee import Choice
from engine.games.time_miners.choices import Build, Flight, Shift
from engine.games.time_miners.view import TimeView


def ghost_of(view: TimeView, choice: Choice, players: Sequence[Player]) -> Part | None:
    components, scale = view.components, scale_of(view.components)
    if isinstance(choice, Shift):
        return Part(globe(components, choice.effect.planetoid), 2 * PLANETOID * scale)
    if isinstance(choice, Flight | Build):
        piece = choice.effect.piece
        picture = hull(components, components.kind_of[piece.berth], players[piece.owner].colour)
        return Part(picture, ALONE * scale)
    return None
