"""Resigning, which is ours and not the rulebook's. The player's sites stay closed."""

from engine.games.mining_game.ending import finish
from engine.games.mining_game.model import NO_PRODUCT, Ending, Position
from engine.games.mining_game.turn import end_turn
from engine.kernel.bits import size_of


def withdraw(position: Position) -> None:
    """Their Event cards go back into the deck."""
    player = position.players[position.turn]
    player.memberships = player.rerolls = 0
    player.product = NO_PRODUCT
    player.halved = player.misses_turn = False
    position.die = 0
    position.extra_turn = position.by_contractor = False
    if size_of(position.out) == position.rules.players - 1:
        finish(position, Ending.LAST_PLAYER)
    else:
        end_turn(position)
