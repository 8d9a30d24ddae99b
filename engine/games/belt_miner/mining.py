# kernel
"""Ore, from the deck to the pile: scanning, drilling, loading and banking."""

from engine.core.events import note
from engine.games.belt_miner.bitboard import discard, has, insert, touches
from engine.games.belt_miner.events import (
    Banked,
    Drilled,
    Dropped,
    Loaded,
    OreLost,
    Scanned,
    piece_of,
)
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.model import (
    ABSENT,
    NO_CARD,
    Position,
    Ship,
    Token,
    discard_card,
    team_of,
)
from engine.games.belt_miner.pieces import is_docked
from engine.games.belt_miner.tokens import asteroid_at, tally_token
from engine.kernel.bits import among
from engine.kernel.deck import overrule
from engine.kernel.luck import chance, settle
from engine.kernel.native import assign

NEIGHBOURS_IN_ORDER = (-32, -31, -1, 1, 31, 32)
"""The steps to a hex's neighbours by letter and then number, which is how cards are drawn."""


def draw_card(position: Position) -> int:
    size = 0
    for value in range(1, position.components.top_card + 1):
        size += position.deck[value]
    place = chance(position.cards, size)
    value = 1
    while place >= position.deck[value]:
        place -= position.deck[value]
        value += 1
    card = settle(position.cards, value)
    if position.deck[card] == 0:
        card = overrule(position.cards, value)
    position.deck[card] -= 1
    return card


def lay_ore(position: Position, cell: int, value: int) -> None:
    position.loose[position.loose_count].cell = cell
    position.loose[position.loose_count].value = value
    position.loose_count += 1


def take_ore(position: Position, index: int) -> int:
    value = position.loose[index].value
    position.loose_count -= 1
    assign(position.loose[index], position.loose[position.loose_count])
    return value


def best_ore_at(position: Position, cell: int) -> int:
    """The index of the most valuable loose card in a hex, or ABSENT."""
    best = ABSENT
    for index in range(position.loose_count):
        ore = position.loose[index]
        if ore.cell == cell and (best == ABSENT or ore.value > position.loose[best].value):
            best = index
    return best


def drop_cargo(position: Position, ship: Ship) -> None:
    if ship.cargo != NO_CARD:
        note(position, Dropped(piece_of(ship), ship.cell, ship.cargo))
        lay_ore(position, ship.cell, ship.cargo)
        ship.cargo = NO_CARD


def lose_ore(position: Position, cell: int, value: int) -> None:
    """A face-up card is destroyed."""
    note(position, OreLost(cell, value))
    discard_card(position, value)


def break_open(position: Position, asteroid: Token) -> int:
    """Turn an asteroid into debris of the same facing, lay its card face up and return it."""
    value = asteroid.card if asteroid.card != NO_CARD else draw_card(position)
    lay_ore(position, asteroid.cell, value)
    asteroid.terrain = Terrain.DEBRIS
    asteroid.card = NO_CARD
    asteroid.seen_by = 0
    return value


def is_unscanned(position: Position, seat: int, cell: int) -> bool:
    """Whether the hex has an asteroid whose card the seat has not seen."""
    if not has(position.chart.asteroids, cell):
        return False
    return not among(asteroid_at(position, cell).seen_by, seat)


def count_unscanned_beside(position: Position, seat: int, cell: int) -> int:
    count = 0
    if touches(position.chart.asteroids, cell):
        for step in NEIGHBOURS_IN_ORDER[:6]:
            count += is_unscanned(position, seat, cell + step)
    return count


def scan(position: Position, scout: Ship) -> None:
    for step in NEIGHBOURS_IN_ORDER[:6]:
        if is_unscanned(position, scout.owner, scout.cell + step):
            asteroid = asteroid_at(position, scout.cell + step)
            if asteroid.card == NO_CARD:
                asteroid.card = draw_card(position)
            team = team_of(position, scout.owner)
            asteroid.seen_by |= team
            note(position, Scanned(piece_of(scout), asteroid.cell, asteroid.card, team))


def drill(position: Position, driller: Ship) -> None:
    if has(position.chart.asteroids, driller.cell):
        token = asteroid_at(position, driller.cell)
        tally_token(position, token, -1)
        value = break_open(position, token)
        tally_token(position, token, 1)
        discard(position.chart.asteroids, driller.cell)
        insert(position.chart.debris, driller.cell)
        note(position, Drilled(piece_of(driller), driller.cell, value))


def haul(position: Position, hauler: Ship) -> None:
    """Load if empty, then bank if docked."""
    if hauler.cargo == NO_CARD:
        index = best_ore_at(position, hauler.cell)
        if index != ABSENT:
            hauler.cargo = take_ore(position, index)
            note(position, Loaded(piece_of(hauler), hauler.cell, hauler.cargo))
    if hauler.cargo != NO_CARD and is_docked(position, hauler.owner, hauler.cell):
        note(position, Banked(piece_of(hauler), hauler.cell, hauler.cargo))
        position.ore[hauler.owner] += hauler.cargo
        position.last_banked = position.round
        discard_card(position, hauler.cargo)
        hauler.cargo = NO_CARD


def work(position: Position, ship: Ship) -> None:
    """What a ship does on arrival."""
    if ship.kind == Kind.SCOUT:
        scan(position, ship)
    elif ship.kind == Kind.DRILLER:
        drill(position, ship)
    else:
        haul(position, ship)


def has_work_in_place(position: Position, ship: Ship) -> bool:
    """Whether standing still would scan, load or bank something new."""
    if ship.kind == Kind.SCOUT:
        return count_unscanned_beside(position, ship.owner, ship.cell) > 0
    if ship.kind == Kind.DRILLER:
        return False
    if ship.cargo == NO_CARD:
        return best_ore_at(position, ship.cell) != ABSENT
    return is_docked(position, ship.owner, ship.cell)
