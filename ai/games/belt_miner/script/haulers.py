# kernel
"""Where a hauler should go: to its card, and home with it."""

from ai.games.belt_miner.script.errands import list_errands, propose
from ai.games.belt_miner.script.outlook import WIN, Outlook, discount, risk
from ai.games.belt_miner.script.prospects import Prospects, cargo_worth
from ai.search.shortlist import Shortlist
from engine.games.belt_miner.bitboard import Area, has
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import best_ore_at
from engine.games.belt_miner.model import ABSENT, NO_CARD, Position, Ship
from engine.games.belt_miner.movement import add_ship_moves
from engine.games.belt_miner.moves import cell_of
from engine.games.belt_miner.pieces import is_docked
from engine.kernel.native import assign


def rank_hauler(
    outlook: Outlook, position: Position, prospects: Prospects, hauler: Ship, group: Shortlist
) -> None:
    """Score its moves by what they gain over staying."""
    staying = _standing(outlook, position, prospects, hauler, hauler.cargo, hauler.cell)
    staying -= risk(outlook, position, Kind.HAULER, hauler.cargo, hauler.cell)
    if hauler.cargo != NO_CARD and is_docked(position, hauler.owner, hauler.cell):
        staying *= outlook.weights.hauling  # banking takes a move even here
    _list_moves(outlook, position, prospects, hauler, staying)
    for move in outlook.legal.moves[: outlook.legal.count]:
        cell = cell_of(move)
        cargo = hauler.cargo
        if cargo == NO_CARD and has(prospects.loose, cell):
            cargo = position.loose[best_ore_at(position, cell)].value
        if cargo != NO_CARD and is_docked(position, hauler.owner, cell):
            worth = _banking(outlook, position, cargo, cell)
            cargo = NO_CARD
        else:
            worth = _standing(outlook, position, prospects, hauler, cargo, cell)
        if worth - staying > outlook.bar:
            worth -= risk(outlook, position, Kind.HAULER, cargo, cell)
            propose(outlook, group, move, worth - staying)


def _list_moves(
    outlook: Outlook, position: Position, prospects: Prospects, hauler: Ship, staying: float
) -> None:
    spots = Area()
    assign(spots, prospects.loose)
    if hauler.cargo != NO_CARD:
        outlook.legal.count = 0
        add_ship_moves(position, outlook.closed, hauler, outlook.legal)
    elif prospects.aims[hauler.number] == ABSENT:
        list_errands(outlook, position, hauler, NOWHERE, 0.0, staying, spots)
    else:
        aim = prospects.items[prospects.aims[hauler.number]]
        list_errands(outlook, position, hauler, aim.cell, aim.lure, staying, spots)


def _standing(
    outlook: Outlook, position: Position, prospects: Prospects, hauler: Ship, cargo: int, cell: int
) -> float:
    worth = 0.0
    if cargo != NO_CARD:
        worth = cargo_worth(outlook, position, cargo, cell)
    elif prospects.aims[hauler.number] != ABSENT:
        aim = prospects.items[prospects.aims[hauler.number]]
        worth = aim.lure * discount(outlook, Kind.HAULER, distance(cell, aim.cell))
    return worth


def _banking(outlook: Outlook, position: Position, cargo: int, cell: int) -> float:
    worth = cargo_worth(outlook, position, cargo, cell)
    if reaches_goal(position, outlook.seat, cargo):
        worth += WIN
    return worth


def reaches_goal(position: Position, seat: int, cargo: int) -> bool:
    return position.ore[seat] < position.rules.ore_goal <= position.ore[seat] + cargo
