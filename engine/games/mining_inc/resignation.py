"""Resigning, which is ours: the player's hand is discarded, and their cards in play stay put."""

from engine.games.mining_inc.ending import finish, seats_in_play
from engine.games.mining_inc.hand import cards_of, discard
from engine.games.mining_inc.model import Ending, Position, in_turn
from engine.games.mining_inc.turn import end_turn


def withdraw(position: Position) -> None:
    for deck, kind in cards_of(position.components, in_turn(position).hand):
        if kind is not None:
            discard(position, kind, deck)
    if seats_in_play(position).bit_count() == 1:
        finish(position, Ending.RESIGNATION)
    else:
        end_turn(position)
