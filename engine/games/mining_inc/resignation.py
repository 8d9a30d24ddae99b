"""Resigning, which is ours: the player's hand is discarded, and their cards in play stay put."""

from engine.core.events import Resigned
from engine.errors import IllegalMoveError
from engine.games.mining_inc.ending import finish, seats_in_play
from engine.games.mining_inc.hand import cards_of, discard
from engine.games.mining_inc.model import NO_DECK, Ending, Position, in_turn, note
from engine.games.mining_inc.turn import end_turn
from engine.i18n import _


def resign(position: Position) -> None:
    if position.ordering != NO_DECK:
        raise IllegalMoveError(_("the scanned cards must be put back first"))
    note(position, Resigned(position.turn))
    for deck, kind in cards_of(position.components, in_turn(position).hand):
        if kind is not None:
            discard(position, kind, deck)
    position.out |= 1 << position.turn
    if seats_in_play(position).bit_count() == 1:
        finish(position, Ending.RESIGNATION)
    else:
        end_turn(position)
