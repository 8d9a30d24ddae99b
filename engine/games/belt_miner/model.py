# kernel
"""The pieces of Belt Miner, and the position that they make up."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event
from engine.games.belt_miner.bitboard import Area
from engine.games.belt_miner.components import (
    MAX_CARD_VALUE,
    MAX_CARDS,
    MAX_REFINERY_SUPPLY,
    MAX_SHIP_SUPPLY,
    MAX_TOKENS,
    Components,
)
from engine.games.belt_miner.kinds import SHIPS
from engine.kernel.luck import Stream
from engine.kernel.native import array, nested, python_only, shared
from engine.kernel.seats import MAX_SEATS


class Colour(IntEnum):
    """The faces of the drift die."""

    RED = 0
    GREEN = 1
    BLUE = 2


class Stage(IntEnum):
    """How far a turn has come. In REPAIRED, only ending the turn is left."""

    SETUP = 0
    MOVE = 1
    DEFEND = 2
    BUILD = 3
    REPAIRED = 4
    OVER = 5


class Ending(IntEnum):
    NONE = 0
    ORE_GOAL = 1
    LAST_REFINERY = 2
    BELT_EXHAUSTED = 3
    ROUND_LIMIT = 4
    STALEMATE = 5


class Cause(IntEnum):
    """Why something was damaged or lost."""

    ATTACK = 0
    ASTEROID = 1
    DEBRIS = 2
    REFINERY = 3
    BLACK_HOLE = 4
    WHITE_DWARF = 5
    EMERGENCY_ORE = 6


MAX_SHIPS = MAX_SEATS * len(SHIPS) * MAX_SHIP_SUPPLY
MAX_REFINERIES = MAX_SEATS * MAX_REFINERY_SUPPLY
NO_CARD = 0
ABSENT = -1  # the index of a piece that is not there


@dataclass
class Ship:
    owner: int = 0
    kind: int = 0
    number: int = 0
    cell: int = 0
    cargo: int = 0
    disabled: bool = False
    moved: bool = False


@dataclass
class Refinery:
    """One that is not on the board is NOWHERE, and has no health."""

    owner: int = 0
    number: int = 0
    cell: int = 0
    health: int = 0


@dataclass
class Token:
    terrain: int = 0
    cell: int = 0
    facing: int = 0
    card: int = 0
    seen_by: int = 0  # a bit for each seat that has seen its card, or in the set-up its face


@dataclass
class LooseOre:
    cell: int = 0
    value: int = 0


@dataclass
class LostCard:
    """A card that left the game face down. For seats that never saw it, it is still unseen ore."""

    value: int = 0
    seen_by: int = 0


@dataclass
class Rules:
    """The table and its options, fixed for a game. A seat's side is its number modulo `sides`."""

    players: int = 0
    sides: int = 0
    quadrants: list[int] = array(int, MAX_SEATS)
    hauler_cost: int = 0
    refinery_health: int = 0
    refinery_defence: int = 0
    drift_each: bool = False
    opening_drift: bool = False
    round_limit: int = 0
    quiet_limit: int = 0
    ore_goal: int = 0
    safe_start: bool = False
    salvage: int = 0  # the ore for beating a ship
    renewal: int = 0  # with fewer asteroids than this, a turn opens with a new one


@dataclass
class TokenBitboards:
    """Where the tokens are, as sets of hexes. `tokens.chart_tokens` keeps it true."""

    asteroids: Area = nested(Area)
    debris: Area = nested(Area)
    black_holes: Area = nested(Area)
    white_dwarfs: Area = nested(Area)
    walls: Area = nested(Area)  # planets, white dwarfs and all that is off the board
    layout: list[int] = array(int, 2)  # two sums of hashes of the tokens, in any order


@dataclass
class Position:
    rules: Rules = nested(Rules)
    round: int = 0
    turn: int = 0
    stage: int = 0
    moves_made: int = 0
    attacker: int = 0  # while a defender chooses: the number of the scout, and the hex it attacks
    target: int = 0
    last_banked: int = 0
    out: int = 0  # a bit for each seat
    ending: int = 0
    winners: int = 0  # a bit for each seat
    ore: list[int] = array(int, MAX_SEATS)
    deck: list[int] = array(int, MAX_CARD_VALUE + 1)  # how many undrawn cards have each value
    dice: Stream = nested(Stream)
    drift: Stream = nested(Stream)
    cards: Stream = nested(Stream)
    renewal: Stream = nested(Stream)
    chart: TokenBitboards = nested(TokenBitboards)
    refineries: list[Refinery] = array(Refinery, MAX_REFINERIES)  # by owner and number
    token_count: int = 0
    tokens: list[Token] = array(Token, MAX_TOKENS)
    loose_count: int = 0
    loose: list[LooseOre] = array(LooseOre, MAX_CARDS)
    lost_count: int = 0
    lost: list[LostCard] = array(LostCard, MAX_CARDS)
    ship_count: int = 0
    ships: list[Ship] = array(Ship, MAX_SHIPS)  # by owner, ROLL_ORDER and number
    journal: list[Event] | None = python_only()
    components: Components = shared()


def side_of(position: Position, seat: int) -> int:
    return seat % position.rules.sides


def team_of(position: Position, seat: int) -> int:
    """A bit for the seat and each of its teammates."""
    team = 0
    member = side_of(position, seat)
    while member < position.rules.players:
        team |= 1 << member
        member += position.rules.sides
    return team


def sheltered_seats(position: Position) -> int:
    """With a safe start, a bit for each seat whose first turn is still to come."""
    if position.rules.safe_start and position.round == 1:
        return (1 << position.rules.players) - (2 << position.turn)
    return 0


def discard_card(position: Position, value: int) -> None:
    """A card that leaves play goes back into the deck if the belt renews itself."""
    if position.rules.renewal:
        position.deck[value] += 1
