"""The legal moves of a position, each with what a player wants to know before choosing it."""

from dataclasses import dataclass

from engine.core.events import Event
from engine.core.referee import Choice
from engine.games.mining_inc.events import MoneyLost
from engine.games.mining_inc.legality import energy_cost, money_cost
from engine.games.mining_inc.model import Ending, Position, in_turn
from engine.games.mining_inc.moves import Verb, is_foreseeable
from engine.games.mining_inc.turn import apply_move
from engine.kernel.moves import first_of, second_of, verb_of
from engine.kernel.native import assign


@dataclass(frozen=True)
class MiningIncChoice(Choice):
    verb: Verb
    part: int  # the deck, order, kind, track or fee
    back: int  # the deck of a card to discard
    money_cost: int
    energy_cost: int
    money_gain: int = 0
    energy_gain: int = 0
    money_lost: int = 0  # what the gain would have been beyond the cap
    wins: bool = False


def list_choices(position: Position, moves: list[int]) -> tuple[MiningIncChoice, ...]:
    trial = Position()
    return tuple(_choice(position, trial, move) for move in moves)


def _choice(position: Position, trial: Position, move: int) -> MiningIncChoice:
    """A move whose result depends on no hidden card is tried out."""
    verb = Verb(verb_of(move))
    money, energy = money_cost(position, move), energy_cost(position, move)
    facts = (
        position.components.notation.spell(move),
        verb,
        first_of(move),
        second_of(move),
        money,
        energy,
    )
    if not is_foreseeable(verb):
        return MiningIncChoice(*facts)
    events: list[Event] = []
    assign(trial, position)
    trial.journal = events
    apply_move(trial, move)
    return MiningIncChoice(
        *facts,
        money_gain=in_turn(trial).money - in_turn(position).money + money,
        energy_gain=in_turn(trial).energy - in_turn(position).energy + energy,
        money_lost=sum(event.money for event in events if isinstance(event, MoneyLost)),
        wins=trial.ending != Ending.NONE,
    )
