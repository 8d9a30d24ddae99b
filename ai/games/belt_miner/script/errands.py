# kernel
"""Passing over the moves that cannot rank, which is most of them, before weighing their risks."""

from ai.games.belt_miner.script.outlook import Outlook, discount
from ai.search.shortlist import Shortlist, offer
from engine.games.belt_miner.bitboard import Area, insert_disc
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.model import Position, Ship
from engine.games.belt_miner.movement import add_moves_into


def list_errands(
    outlook: Outlook,
    position: Position,
    ship: Ship,
    aim: int,
    prize: float,
    staying: float,
    spots: Area,
) -> None:
    """Fill `outlook.legal` with the moves onto `spots`, and those that near a prize enough."""
    if aim == NOWHERE:
        aim = ship.cell
    away = distance(ship.cell, aim)
    hexes = max(0, away - position.components.ranges[ship.kind])
    while hexes <= away + position.components.ranges[ship.kind]:
        if prize * discount(outlook, ship.kind, hexes) - staying <= outlook.bar:
            break
        hexes += 1
    insert_disc(spots, aim, hexes - 1)
    outlook.legal.count = 0
    add_moves_into(position, outlook.closed, ship, spots, outlook.legal)


def propose(outlook: Outlook, group: Shortlist, move: int, gain: float) -> None:
    """Offer a move of the ship in hand, and raise the bar for its others."""
    if gain > outlook.bar:
        offer(group, move, gain)
        if group.count == group.limit:
            outlook.bar = group.scores[group.count - 1]
