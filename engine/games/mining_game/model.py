# kernel
"""A position as plain data."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event
from engine.games.mining_game.components import MUSEUM, Components
from engine.kernel.luck import Stream
from engine.kernel.native import array, nested, python_only, shared

MAX_PLAYERS = 4
MONEY_LIMIT = 1_000_000  # far beyond any game; it keeps a file's money within a C integer
NO_PRODUCT = MUSEUM  # a Product is known by its site, and the Museum is none


class Stage(IntEnum):
    ROLL_OFF = 0
    START = 1  # roll to move, or do business on the spot
    MOVE = 2
    BUSINESS = 3  # just stopped where there is something to do
    FAILED = 4  # a try has failed, and the player could reroll it
    FINISH = 5  # nothing is left but the chance to announce the end
    OVER = 6


class Cause(IntEnum):
    """Why the end was announced."""

    PLAYER = 0
    ALL_SITES = 1
    LATE_ROUND = 2
    DELIVERY = 3  # by option, in place of the player


class Ending(IntEnum):
    MUSEUM = 0
    ROUND_LIMIT = 1
    LAST_PLAYER = 2


class MuseumRoll(IntEnum):
    """The roll that ends the race."""

    SHORTEST = 0
    ANY_PATH = 1
    ENOUGH = 2


@dataclass
class Rules:
    """The table and its options, fixed for a game."""

    players: int = 0
    equipment_per_site: bool = False
    refineries_count: bool = False  # towards announcing the end
    museum_roll: int = 0
    degree_first: bool = False  # before equipment
    contractor_on_call: bool = False  # for any number of sites, and without a roll
    sure_claims: bool = False  # the sure try holds at sites too
    earned_race: bool = False  # deliveries start the race, and let a player into the Museum
    summons: bool = False  # losing the permit takes a player to the office


@dataclass
class Player:
    space: int = 0
    money: int = 0
    cards: int = 0  # a bit for each place whose card is held: degrees, equipment, sites, Museum
    memberships: int = 0  # a bit for each Event card
    rerolls: int = 0
    product: int = 0  # the site that it came from
    halved: bool = False  # the contractor takes a share of what the Product pays
    contractor: bool = False
    contracts: int = 0  # the sites that a contractor on call has opened
    permit: bool = False
    tries: int = 0  # failed tries since arriving, where they lead up to a sure one
    misses_turn: bool = False


@dataclass
class Position:
    rules: Rules = nested(Rules)
    round: int = 0
    first: int = 0  # the seat that opens each round
    turn: int = 0
    stage: int = 0
    die: int = 0  # while moving: the roll
    by_contractor: bool = False  # while a failed try may be rerolled: how it was made
    extra_turn: bool = False
    announced: int = 0  # the round in which the end was announced, if it was
    claimed: int = 0  # a bit for each site that has an owner
    out: int = 0  # a bit for each seat
    ending: int = 0
    winners: int = 0  # a bit for each seat
    imagined: bool = False
    dice: Stream = nested(Stream)
    draws: Stream = nested(Stream)
    players: list[Player] = array(Player, MAX_PLAYERS)
    journal: list[Event] | None = python_only()
    components: Components = shared()


def pay(player: Player, amount: int) -> int:
    """Give money or take it, and tell how much changed hands: a fine stops at nothing."""
    before = player.money
    player.money = max(0, min(MONEY_LIMIT, before + amount))
    return player.money - before


def turns_played(position: Position) -> int:
    """The turn in progress, counted from 0. An extra turn is part of the one that won it."""
    players = position.rules.players
    return (position.round - 1) * players + (position.turn + players - position.first) % players
