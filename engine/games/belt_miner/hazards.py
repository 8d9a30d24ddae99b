# kernel
"""The black hole and the white dwarf, rolled at the end of a turn."""

from engine.core.events import note
from engine.games.belt_miner.bitboard import touches
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.events import DwarfExploded, HazardRolled, piece_of
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.mining import lose_ore, take_ore
from engine.games.belt_miner.model import NO_CARD, Cause, Position, Ship, sheltered_seats
from engine.games.belt_miner.pieces import destroy_refinery, destroy_ship, sweep_ships
from engine.games.belt_miner.tokens import chart_tokens, remove_token, sort_tokens
from engine.kernel.bits import among
from engine.kernel.luck import roll_die


def roll_hazards(position: Position) -> None:
    beside_dwarf = False
    for ship in position.ships[: position.ship_count]:
        if ship.owner != position.turn:
            continue
        if touches(position.chart.black_holes, ship.cell) and _strikes(
            position, ship, Cause.BLACK_HOLE, position.components.black_hole_roll
        ):
            _destroy_with_cargo(position, ship, Cause.BLACK_HOLE)
        elif touches(position.chart.white_dwarfs, ship.cell):
            beside_dwarf = True
    if beside_dwarf:
        sort_tokens(position)  # there may be several dwarfs
        for token in position.tokens[: position.token_count]:
            if token.terrain == Terrain.WHITE_DWARF and token.cell != NOWHERE:
                _tempt_dwarf(position, token.cell)
        chart_tokens(position)
    sweep_ships(position)


def _strikes(position: Position, ship: Ship, hazard: Cause, lowest: int) -> bool:
    die = roll_die(position.dice)
    note(position, HazardRolled(piece_of(ship), ship.cell, hazard, die, die >= lowest))
    return die >= lowest


def _tempt_dwarf(position: Position, dwarf: int) -> None:
    """One roll, however many of the seat's ships are beside it."""
    for ship in position.ships[: position.ship_count]:
        if ship.owner == position.turn and distance(ship.cell, dwarf) == 1:
            if _strikes(position, ship, Cause.WHITE_DWARF, position.components.white_dwarf_roll):
                _explode(position, dwarf)
            return


def _explode(position: Position, dwarf: int) -> None:
    note(position, DwarfExploded(dwarf))
    sheltered = sheltered_seats(position)
    for ship in position.ships[: position.ship_count]:
        if distance(ship.cell, dwarf) <= 1 and not among(sheltered, ship.owner):
            _destroy_with_cargo(position, ship, Cause.WHITE_DWARF)
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if distance(refinery.cell, dwarf) <= 1 and not among(sheltered, refinery.owner):
            destroy_refinery(position, refinery, Cause.WHITE_DWARF)
    for token in position.tokens[: position.token_count]:
        if distance(token.cell, dwarf) <= 1:
            remove_token(position, token, Cause.WHITE_DWARF)
    for index in range(position.loose_count - 1, -1, -1):
        if distance(position.loose[index].cell, dwarf) <= 1:
            lose_ore(position, position.loose[index].cell, position.loose[index].value)
            take_ore(position, index)


def _destroy_with_cargo(position: Position, ship: Ship, cause: Cause) -> None:
    if ship.cargo != NO_CARD:
        lose_ore(position, ship.cell, ship.cargo)
    destroy_ship(position, ship, cause)
