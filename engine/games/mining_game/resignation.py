"""Resigning, which is ours and not the rulebook's. The player's sites stay closed."""

from engine.core.events import Resigned
from engine.errors import IllegalMoveError
from engine.games.mining_game.ending import finish
from engine.games.mining_game.model import NO_PRODUCT, Ending, Position, Stage, note
from engine.games.mining_game.turn import end_turn
from engine.i18n import _
from engine.kernel.bits import size_of


def resign(position: Position) -> None:
    """Their Event cards go back into the deck."""
    if position.stage == Stage.ROLL_OFF:
        raise IllegalMoveError(_("a player can resign only after the roll-off"))
    note(position, Resigned(position.turn))
    player = position.players[position.turn]
    player.memberships = player.rerolls = 0
    player.product = NO_PRODUCT
    player.halved = player.misses_turn = False
    position.out |= 1 << position.turn
    position.die = 0
    position.extra_turn = position.by_contractor = False
    if size_of(position.out) == position.rules.players - 1:
        finish(position, Ending.LAST_PLAYER)
    else:
        end_turn(position)
