# kernel
"""The position."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event
from engine.games.prospectors.components import MAX_CLAIMS, MOST_GOLD, Components
from engine.kernel.luck import Stream
from engine.kernel.native import array, interpreted_only, nested, python_only, shared
from engine.kernel.seats import MAX_SEATS

NO_CARD = -1


class Ending(IntEnum):
    NONE = 0
    GOAL = 1
    WORKED_OUT = 2
    ROUND_LIMIT = 3
    RESIGNATION = 4


@dataclass
class Rules:
    players: int = 0
    round_limit: int = 0


@dataclass
class Claim:
    card: int = 0  # its gold, or NO_CARD
    shafts: int = 0
    seen_by: int = 0  # a bit for each seat


@dataclass
class Miner:
    gold: int = 0
    rested: bool = False


@dataclass
class Position:
    rules: Rules = nested(Rules)
    round: int = 0
    turn: int = 0
    out: int = 0
    ending: int = 0
    winners: int = 0
    claims: list[Claim] = array(Claim, MAX_CLAIMS)
    miners: list[Miner] = array(Miner, MAX_SEATS)
    deck: list[int] = array(int, MOST_GOLD + 1)
    dice: Stream = nested(Stream)
    cards: Stream = nested(Stream)
    misdeal: int | None = python_only()  # the first of a file's cards that the deck did not hold
    journal: list[Event] | None = python_only()
    components: Components = shared()


@interpreted_only
def tell(position: Position, event: Event) -> None:
    if position.journal is not None:
        position.journal.append(event)
