# kernel
"""A position of Mining Inc, and what may be read off it."""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.events import Event, note
from engine.games.mining_inc.components import (
    CARD_LIMIT,
    DECK_LIMIT,
    FACE_LIMIT,
    NO_FACE,
    Components,
    face_of,
    level_value,
)
from engine.games.mining_inc.events import MoneyLost
from engine.games.mining_inc.kinds import TRACKS, Kind, Track
from engine.kernel.luck import Stream
from engine.kernel.native import array, nested, python_only, shared

SEAT_LIMIT = 4
ACTION_LIMIT = 60  # in one turn
AMOUNT_LIMIT = 2000  # of money or energy: far beyond any game, and the most that a file may say
NO_DECK = -1
NO_KIND = -1


class Stage(IntEnum):
    ACT = 0
    ORDER = 1
    DISCARD = 2
    OVER = 3


class Exchange(IntEnum):
    """How the player in turn stands with the exchange."""

    CLOSED = 0
    OPEN = 1
    BUYING = 2
    SELLING = 3


class Ending(IntEnum):
    NONE = 0
    ULTIMATE_MACHINE = 1
    MOTHERLOAD = 2
    LASER_CANNON = 3
    IRON_STATUE = 4
    ROUND_LIMIT = 5
    RESIGNATION = 6


@dataclass
class Rules:
    players: int = 0
    kept_energy: int = 0  # the most that lasts to a player's next turn
    errata: bool = False
    round_limit: int = 0


@dataclass
class Player:
    money: int = 0
    energy: int = 0
    treasure: int = 0  # a Kind, or NO_KIND
    levels: list[int] = array(int, TRACKS)
    hand: list[int] = array(int, FACE_LIMIT)  # how many of each face
    backs: list[int] = array(int, DECK_LIMIT)  # how many from each deck, which everybody sees
    seen: list[int] = array(int, DECK_LIMIT)  # see memory.py for these two
    clues: list[int] = array(int, CARD_LIMIT)


@dataclass
class Turn:
    """What lasts only until the turn ends."""

    actions: int = 0
    scans: int = 0
    exchange: int = 0
    rebate: int = 0  # off the next upgrade
    free_sales: int = 0  # the kinds that may still join the sale just made
    fuel: int = 0  # how much of the player's energy came from Fuel, and cannot be kept


@dataclass
class Position:
    rules: Rules = nested(Rules)
    round: int = 0
    turn: int = 0
    starter: int = 0
    now: Turn = nested(Turn)
    ordering: int = 0  # the deck whose scanned cards wait to be put back, or NO_DECK
    market: int = 0  # both of the exchange's markers: `rate_steps` to a rate, from the cheapest
    out: int = 0  # a bit for each seat
    ending: int = 0
    winners: int = 0  # a bit for each seat
    shuffles: Stream = nested(Stream)
    sizes: list[int] = array(int, DECK_LIMIT)
    piles: list[int] = array(int, CARD_LIMIT)  # faces, from each deck's first_card upwards
    discards: list[int] = array(int, FACE_LIMIT)
    players: list[Player] = array(Player, SEAT_LIMIT)
    journal: list[Event] | None = python_only()
    components: Components = shared()


def in_turn(position: Position) -> Player:
    return position.players[position.turn]


def stage_of(position: Position) -> int:
    if position.ending != Ending.NONE:
        return Stage.OVER
    if position.ordering != NO_DECK:
        return Stage.ORDER
    if hand_size(in_turn(position)) > ability(position, in_turn(position), Track.CARGO):
        return Stage.DISCARD
    return Stage.ACT


def ability(position: Position, player: Player, track: int) -> int:
    """What the track gives at the player's level."""
    return level_value(position.components, track, player.levels[track])


def income(position: Position, player: Player) -> int:
    return ability(position, player, Track.MANUAL1) + ability(position, player, Track.MANUAL2)


def hand_size(player: Player) -> int:
    size = 0
    for count in player.backs[:DECK_LIMIT]:
        size += count
    return size


def held(position: Position, player: Player, kind: int) -> int:
    count = 0
    for deck in range(position.components.deck_count):
        face = face_of(position.components, kind, deck)
        if face != NO_FACE:
            count += player.hand[face]
    return count


def first_card(position: Position, deck: int) -> int:
    return position.components.decks[deck].first_card


def end_card(position: Position, deck: int) -> int:
    return position.components.decks[deck].end_card


def first_face(position: Position, deck: int) -> int:
    return position.components.decks[deck].first_face


def end_face(position: Position, deck: int) -> int:
    return position.components.decks[deck].end_face


def kind_of(position: Position, face: int) -> int:
    return position.components.faces[face].kind


def back_of(position: Position, face: int) -> int:
    return position.components.faces[face].deck


def face_at(position: Position, deck: int, index: int) -> int:
    """The face of the card with so many below it."""
    return position.piles[first_card(position, deck) + index]


def card_at(position: Position, deck: int, depth: int) -> int:
    """The face of the card with so many above it."""
    return face_at(position, deck, position.sizes[deck] - 1 - depth)


def earn(position: Position, money: int) -> None:
    player = in_turn(position)
    player.money = min(AMOUNT_LIMIT, player.money + money)
    cap = position.components.money_cap
    if player.money > cap and player.treasure != Kind.MOTHERLOAD:
        note(position, MoneyLost(position.turn, player.money - cap))
        player.money = cap


def charge(player: Player, energy: int) -> None:
    player.energy = min(AMOUNT_LIMIT, player.energy + energy)


def pay(position: Position, money: int, energy: int) -> None:
    player = in_turn(position)
    player.money -= money
    player.energy -= energy
    position.now.fuel = max(0, position.now.fuel - energy)
