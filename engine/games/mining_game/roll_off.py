# kernel
"""Rolling to see who starts."""

from dataclasses import dataclass

from engine.core.events import note
from engine.games.mining_game.events import Compensated, RolledOff
from engine.games.mining_game.model import MAX_PLAYERS, Position, pay
from engine.kernel.bits import among, size_of
from engine.kernel.luck import roll_die
from engine.kernel.native import array, lowest_bit


@dataclass
class Rolls:
    dice: list[int] = array(int, MAX_PLAYERS)


def roll_off(position: Position) -> int:
    """The seat that starts. Everybody rolls, and those who tie for the highest roll again."""
    rolls = Rolls()
    rolling = (1 << position.rules.players) - 1
    while size_of(rolling) > 1:
        highest = 0
        for seat in range(position.rules.players):
            rolls.dice[seat] = roll_die(position.dice) if among(rolling, seat) else 0
            highest = max(highest, rolls.dice[seat])
        for seat in range(position.rules.players):
            if rolls.dice[seat] < highest:
                rolling &= ~(1 << seat)
        note(position, _outcome(rolls.dice[: position.rules.players]))
    return lowest_bit(rolling)


def compensate_late_starters(position: Position) -> None:
    for earlier in range(1, position.rules.players):
        seat: int = (position.first + earlier) % position.rules.players
        money = pay(position.players[seat], earlier * position.components.late_start_money)
        if money:
            note(position, Compensated(seat, money))


def _outcome(dice: list[int]) -> RolledOff:
    return RolledOff(tuple(dice), dice.index(max(dice)) if dice.count(max(dice)) == 1 else None)
