"""Resigning, which is ours and not the rulebook's: the player's ships leave the board."""

from engine.core.events import Resigned
from engine.errors import IllegalMoveError
from engine.games.time_miners.goals import discard
from engine.games.time_miners.model import ABSENT, Position, Stage, note, remove_ship
from engine.games.time_miners.turn import end_turn
from engine.i18n import _


def resign(position: Position) -> None:
    """The player's goals go under the deck, face down."""
    if position.stage != Stage.ORDERS:
        raise IllegalMoveError(_("a player can resign only in their own turn, outside a battle"))
    note(position, Resigned(position.turn))
    player = position.players[position.turn]
    for ship in player.ships:
        remove_ship(ship)
    for place, card in enumerate(player.hand):
        if card.goal != ABSENT:
            discard(position, place)
    position.out |= 1 << position.turn
    end_turn(position)
