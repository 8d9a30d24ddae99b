"""Resigning, which is ours and not the rulebook's: the player's ships leave the board."""

from engine.games.time_miners.goals import discard
from engine.games.time_miners.model import ABSENT, Position, remove_ship
from engine.games.time_miners.turn import end_turn


def withdraw(position: Position) -> None:
    """The player's goals go under the deck, face down."""
    player = position.players[position.turn]
    for ship in player.ships:
        remove_ship(ship)
    for place, card in enumerate(player.hand):
        if card.goal != ABSENT:
            discard(position, place)
    end_turn(position)
