# kernel
"""What is worked out once for a position, so that most facts are look-ups."""

from dataclasses import dataclass

from ai.features.belt_miner.facts import Role
from ai.features.belt_miner.pace import FAR
from engine.games.belt_miner.bitboard import Area, spread
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, MAX_TOKENS, attack_range
from engine.games.belt_miner.drift import COLOURS, landing
from engine.games.belt_miner.hexes import CELL_LIMIT, STEP, distance
from engine.games.belt_miner.kinds import KINDS, Kind, Terrain
from engine.games.belt_miner.model import MAX_SHIPS, NO_CARD, Position, Ship, side_of
from engine.games.belt_miner.movement import find_closed, find_reach
from engine.games.belt_miner.pieces import refinery_of
from engine.games.belt_miner.tokens import drifts, is_asteroid, layout_of
from engine.kernel.bits import among
from engine.kernel.native import Short, Word, array
from engine.kernel.seats import MAX_SEATS, NOBODY

DEBRIS_SHIFT = COLOURS
HAZARD_SHIFT = 2 * COLOURS
COLOUR_MASK = (1 << COLOURS) - 1
COLOUR_COUNT = tuple(colours.bit_count() for colours in range(1 << COLOURS))


@dataclass
class Tally:
    """What one seat has. The counts go by Kind."""

    working: list[int] = array(int, KINDS)
    disabled: list[int] = array(int, KINDS)
    cargo: int = 0
    health: int = 0
    side_ore: int = 0
    side_cargo: int = 0
    side_need: int = 0


@dataclass
class Survey:
    layout: Word = 0  # the tokens that `dangers` was worked out for
    dangers: list[Short] = array(int, CELL_LIMIT)
    """By cell, bits: the colours that bring an asteroid, those that bring debris, two hazards."""
    asteroid_count: int = 0
    asteroid_cells: list[int] = array(int, MAX_TOKENS)
    asteroid_tokens: list[int] = array(int, MAX_TOKENS)
    ore_about: int = 0  # loose or on board
    tallies: list[Tally] = array(Tally, MAX_SEATS)
    strikes: list[Area] = array(Area, MAX_SHIPS)  # by ship: the hexes that a scout can attack


def role_of(ship: Ship) -> int:
    return ship.kind if ship.cargo == NO_CARD else Role.LADEN


def take_survey(survey: Survey, position: Position) -> None:
    _tally(survey, position)
    _chart_strikes(survey, position)
    survey.asteroid_count = 0
    for index in range(position.token_count):
        survey.asteroid_cells[survey.asteroid_count] = position.tokens[index].cell
        survey.asteroid_tokens[survey.asteroid_count] = index
        survey.asteroid_count += is_asteroid(position.tokens[index])
    layout: Word = layout_of(position)
    if layout != survey.layout:
        survey.layout = layout
        _chart_dangers(survey, position)


def asteroid_colours(survey: Survey, cell: int) -> int:
    """How many colours of the next drift bring an asteroid to the hex."""
    return COLOUR_COUNT[survey.dangers[cell] & COLOUR_MASK]


def debris_colours(survey: Survey, cell: int) -> int:
    return COLOUR_COUNT[survey.dangers[cell] >> DEBRIS_SHIFT & COLOUR_MASK]


def deadly_colours(survey: Survey, cell: int, role: int) -> int:
    dangers: int = survey.dangers[cell]
    if role == Role.SCOUT:
        dangers |= dangers >> DEBRIS_SHIFT
    return COLOUR_COUNT[dangers & COLOUR_MASK]


def hazards_beside(survey: Survey, cell: int) -> int:
    return survey.dangers[cell] >> HAZARD_SHIFT


def dock_distance(position: Position, seat: int, cell: int) -> int:
    """To the nearest hex beside a refinery of the seat."""
    hexes = FAR
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, seat, number)
        if refinery.health > 0:
            hexes = min(hexes, max(0, distance(refinery.cell, cell) - 1))
    return hexes


def need_of(position: Position, seat: int) -> int:
    return max(0, position.rules.ore_goal - position.ore[seat])


def _tally(survey: Survey, position: Position) -> None:
    players = position.rules.players
    for seat in range(players):
        tally = survey.tallies[seat]
        for kind in range(KINDS):
            tally.working[kind] = 0
            tally.disabled[kind] = 0
        tally.cargo = 0
        tally.health = 0
        for number in range(1, MAX_REFINERY_SUPPLY + 1):
            tally.health += refinery_of(position, seat, number).health
            tally.working[Kind.REFINERY] += refinery_of(position, seat, number).health > 0
    survey.ore_about = 0
    for ore in position.loose[: position.loose_count]:
        survey.ore_about += ore.value
    for ship in position.ships[: position.ship_count]:
        tally = survey.tallies[ship.owner]
        tally.working[ship.kind] += not ship.disabled
        tally.disabled[ship.kind] += ship.disabled
        tally.cargo += ship.cargo
        survey.ore_about += ship.cargo
    for seat in range(players):
        _tally_side(survey, position, seat)


def _tally_side(survey: Survey, position: Position, seat: int) -> None:
    tally = survey.tallies[seat]
    tally.side_ore = 0
    tally.side_cargo = 0
    tally.side_need = 0
    member: int = side_of(position, seat)
    while member < position.rules.players:
        tally.side_need += need_of(position, member)
        if not among(position.out, member):
            tally.side_ore += position.ore[member]
            tally.side_cargo += survey.tallies[member].cargo
        member += position.rules.sides


def _chart_strikes(survey: Survey, position: Position) -> None:
    closed = Area()
    nothing = Area()
    closed_for = NOBODY
    steps = attack_range(position.components)
    for index in range(position.ship_count):
        ship = position.ships[index]
        if ship.kind == Kind.SCOUT and not ship.disabled:
            if ship.owner != closed_for:
                closed_for = ship.owner
                find_closed(position, ship.owner, closed)
            find_reach(position, closed, ship, steps, survey.strikes[index])
            spread(survey.strikes[index], nothing, ship.cell, steps + 1)


def _chart_dangers(survey: Survey, position: Position) -> None:
    for cell in range(CELL_LIMIT):
        survey.dangers[cell] = 0
    for token in position.tokens[: position.token_count]:
        if drifts(token):
            shift: int = 0 if is_asteroid(token) else DEBRIS_SHIFT
            for colour in range(COLOURS):
                survey.dangers[landing(position, token, colour)] |= 1 << shift + colour
        elif token.terrain != Terrain.PLANET:
            is_dwarf = token.terrain == Terrain.WHITE_DWARF
            for step in STEP[:6]:
                survey.dangers[token.cell + step] |= 1 << HAZARD_SHIFT + is_dwarf
