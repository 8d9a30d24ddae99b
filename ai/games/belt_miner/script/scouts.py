# kernel
"""What a scout should do: attack, close in on its prey, or scan. And which ship should defend."""

from ai.games.belt_miner.script.errands import list_errands, propose
from ai.games.belt_miner.script.haulers import reaches_goal
from ai.games.belt_miner.script.outlook import (
    Outlook,
    defeat_cost,
    discount,
    is_rival,
    peril,
    risk,
    wreck_risk,
)
from ai.search.shortlist import Shortlist, offer
from engine.games.belt_miner.bitboard import Area, count_beside, has, spread
from engine.games.belt_miner.combat import add_attacks, defending_seat, defends
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import ABSENT, Position, Refinery, Ship
from engine.games.belt_miner.moves import cell_of, kind_of, number_of, target_of
from engine.games.belt_miner.pieces import refinery_index_at, ship_index
from engine.kernel.bits import among
from engine.kernel.native import assign


def rank_scout(outlook: Outlook, position: Position, scout: Ship, group: Shortlist) -> None:
    """Score its attacks and moves by what they gain over staying."""
    prey = NOWHERE
    prize = 0.0
    best = 0.0
    for ship in position.ships[: position.ship_count]:
        if ship.kind == Kind.HAULER and is_rival(outlook, ship):
            worth = outlook.weights.stalking * _spite(outlook, position, ship.owner)
            worth *= _expected_loss(outlook, position, ship)
            lure = worth * discount(outlook, Kind.SCOUT, distance(scout.cell, ship.cell))
            if lure > best:
                prey = ship.cell
                prize = worth
                best = lure
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0 and not among(outlook.team, refinery.owner):
            worth = outlook.weights.stalking * _besieging(outlook, position, refinery)
            lure = worth * discount(outlook, Kind.SCOUT, distance(scout.cell, refinery.cell))
            if lure > best:
                prey = refinery.cell
                prize = worth
                best = lure
    staying = best - risk(outlook, position, Kind.SCOUT, 0, scout.cell)
    outlook.legal.count = 0
    add_attacks(position, outlook.closed, scout, outlook.legal)
    for move in outlook.legal.moves[: outlook.legal.count]:
        worth = prize * discount(outlook, Kind.SCOUT, distance(cell_of(move), prey))
        worth += _attacking(outlook, position, cell_of(move), target_of(move))
        propose(outlook, group, move, worth - staying)
    _rank_flights(outlook, position, scout, prey, prize, staying, group)


def _rank_flights(
    outlook: Outlook,
    position: Position,
    scout: Ship,
    prey: int,
    prize: float,
    staying: float,
    group: Shortlist,
) -> None:
    nearest = max(0, distance(scout.cell, prey) - position.components.ranges[Kind.SCOUT])
    utmost = prize * discount(outlook, Kind.SCOUT, nearest) + outlook.weights.scanning * 6
    if utmost - staying <= outlook.bar:
        return
    lookouts = Area()
    assign(lookouts, outlook.unscanned)
    spread(lookouts, outlook.closed, scout.cell, position.components.ranges[Kind.SCOUT] + 1)
    list_errands(outlook, position, scout, prey, prize, staying, lookouts)
    for move in outlook.legal.moves[: outlook.legal.count]:
        cell = cell_of(move)
        worth = prize * discount(outlook, Kind.SCOUT, distance(cell, prey))
        worth += outlook.weights.scanning * count_beside(outlook.unscanned, cell)
        if worth - staying > outlook.bar:
            worth -= risk(outlook, position, Kind.SCOUT, 0, cell)
            propose(outlook, group, move, worth - staying)


def _spite(outlook: Outlook, position: Position, rival: int) -> float:
    """How much of a rival's loss is the seat's gain: less at a large table, more for a leader."""
    lead = (position.ore[rival] - position.ore[outlook.seat]) / position.rules.ore_goal
    envy = 1 + outlook.weights.envy * max(-1.0, min(1.0, lead))
    return outlook.weights.spite * max(0.0, envy) * 2 / position.rules.sides


def _expected_loss(outlook: Outlook, position: Position, defender: Ship) -> float:
    cost = defeat_cost(outlook, defender.kind, defender.cargo)
    if reaches_goal(position, defender.owner, defender.cargo):
        cost += outlook.weights.doom
    return outlook.odds[defender.kind] * cost


def _besieging(outlook: Outlook, position: Position, refinery: Refinery) -> float:
    harm = peril(
        outlook, position, refinery, max(0, refinery.health - position.components.attack_damage)
    )
    harm -= peril(outlook, position, refinery, refinery.health)
    harm *= outlook.weights.siege * outlook.odds[Kind.REFINERY]
    return harm * _spite(outlook, position, refinery.owner)


def _attacking(outlook: Outlook, position: Position, cell: int, target: int) -> float:
    """The harm that an attack should do, less the risk where the scout ends up."""
    here = risk(outlook, position, Kind.SCOUT, 0, cell)
    besieged = refinery_index_at(position, target)
    if besieged != ABSENT:
        return _besieging(outlook, position, position.refineries[besieged]) - here
    seat = defending_seat(position, target)
    chosen = ABSENT
    harm = 0.0
    stack = 0
    for index in range(position.ship_count):
        if defends(position.ships[index], seat, target):
            loss = _expected_loss(outlook, position, position.ships[index])
            stack += 1
            if chosen == ABSENT or loss < harm:
                chosen = index
                harm = loss
    kind = position.ships[chosen].kind
    after = target if stack == 1 and not has(position.chart.debris, target) else cell
    if kind == Kind.SCOUT:  # with its death, the threat is likely gone
        there = wreck_risk(outlook, position, Kind.SCOUT, 0, after)
    else:
        there = risk(outlook, position, Kind.SCOUT, 0, after)
    odds = outlook.odds[kind]
    return harm * _spite(outlook, position, seat) - odds * there - (1 - odds) * here


def rank_defences(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    """Score the defences in `outlook.legal`."""
    for move in outlook.legal.moves[: outlook.legal.count]:
        ship = position.ships[ship_index(position, outlook.seat, kind_of(move), number_of(move))]
        offer(shortlist, move, -_expected_loss(outlook, position, ship))
