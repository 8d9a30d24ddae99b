# kernel
"""The components, the position and the verbs."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event
from engine.core.notation import Notation, Words
from engine.kernel.deck import Deck
from engine.kernel.luck import Stream
from engine.kernel.native import array, nested, python_only, shared
from engine.kernel.seats import MAX_SEATS

MAX_CLAIMS = 8


class Verb(IntEnum):
    SURVEY = 0
    DIG = 1
    REST = 2


class Ending(IntEnum):
    NONE = 0
    GOAL = 1
    WORKED_OUT = 2
    ROUND_LIMIT = 3
    RESIGNATION = 4


@dataclass(eq=False)
class Components:
    goal: int = 0
    rest_bonus: int = 0
    claim_count: int = 0
    hardness: list[int] = array(int, MAX_CLAIMS)
    cards: list[int] = python_only()
    claims: Words = python_only()
    notation: Notation = python_only()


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
    claims: list[Claim] = array(Claim, MAX_CLAIMS)
    miners: list[Miner] = array(Miner, MAX_SEATS)
    deck: Deck = nested(Deck)
    dice: Stream = nested(Stream)
    journal: list[Event] | None = python_only()
    components: Components = shared()
