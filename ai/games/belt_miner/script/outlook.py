# kernel
"""What the deciding seat sees coming: the drift, hazards and rival scouts, and what they cost."""

from dataclasses import dataclass

from ai.games.belt_miner.script.sky import Skies, count_traffic, current, look_up, strike_chance
from ai.games.belt_miner.script.weights import HEALTHS, Weights
from engine.games.belt_miner.bitboard import (
    Area,
    discard,
    empty,
    has,
    insert,
    merge,
    spread,
    touches,
)
from engine.games.belt_miner.combat import winning_rolls
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY, attack_range
from engine.games.belt_miner.hexes import CENTRE, RADIUS, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.knowledge import known_card, mean_unseen
from engine.games.belt_miner.model import Position, Refinery, Ship, Token, team_of
from engine.games.belt_miner.movement import find_closed, find_reach, may_move
from engine.games.belt_miner.pieces import count_refineries, refinery_of
from engine.games.belt_miner.tokens import is_asteroid
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.native import array, assign, nested

FAR = 2 * RADIUS + 1  # more than any distance on the board
PATIENCE = 2  # rounds without any ore banked
REMOTE = 0.0001  # too little to move a ship, but one that must dodge will dodge inwards
WIN = 50.0  # in ore, more than any other gain


@dataclass
class Discount:
    """The share of a prize that is left, by the hexes between it and a ship."""

    shares: list[float] = array(float, FAR + 1)


@dataclass
class Outlook:
    weights: Weights = nested(Weights)
    prepared: bool = False
    discounts: list[Discount] = array(Discount, 3)  # by Kind
    legal: MoveList = nested(MoveList)  # scratch space
    bar: float = 0.0  # a move of the ship in hand that gains no more than this is of no interest
    skies: Skies = nested(Skies)

    seat: int = 0
    team: int = 0
    mean_card: float = 0.0
    ore_left: float = 0.0
    ore_undrilled: float = 0.0
    future: float = 0.0  # 1 while ore is plentiful, falling to 0 with the last card
    stake: float = 0.0  # the share of a ship's worth that is still at stake
    caution: float = 0.0  # the share of a risk that counts
    odds: list[float] = array(float, 4)  # of an attack's success, by the defender's Kind
    odds_with: int = 0  # the refinery's defence that those were worked out for
    closed: Area = nested(Area)
    unscanned: Area = nested(Area)  # the asteroids whose cards the seat has not seen
    hunted: Area = nested(Area)  # where a rival's scout can attack
    guarded: Area = nested(Area)  # where the side has a working driller
    escorted: Area = nested(Area)  # where one can still go this turn, after another ship's move
    raiders: int = 0  # the rivals' scouts


def _prepare(outlook: Outlook, position: Position) -> None:
    """Work out what depends on the weights, the components and the options alone."""
    outlook.prepared = True
    outlook.odds_with = position.rules.refinery_defence
    for kind in range(Kind.REFINERY + 1):
        outlook.odds[kind] = winning_rolls(position, kind) / 36
    weights = outlook.weights
    _tabulate(outlook, position, Kind.DRILLER, weights.driving)
    _tabulate(outlook, position, Kind.HAULER, weights.hauling)
    _tabulate(outlook, position, Kind.SCOUT, weights.prowling)


def _tabulate(outlook: Outlook, position: Position, kind: int, per_move: float) -> None:
    """Even a prize in the ship's own hex takes a move."""
    weights = outlook.weights
    share = per_move
    for hexes in range(FAR + 1):
        if hexes > 1 and (hexes - 1) % position.components.ranges[kind] == 0:
            share *= per_move
        even = per_move * (FAR - hexes) / FAR
        outlook.discounts[kind].shares[hexes] = share + weights.pull * (even - share)
        share *= 1 - weights.per_hex


def discount(outlook: Outlook, kind: int, hexes: int) -> float:
    return outlook.discounts[kind].shares[min(hexes, FAR)]


def survey(outlook: Outlook, position: Position, seat: int) -> None:
    outlook.seat = seat
    outlook.team = team_of(position, seat)
    if not outlook.prepared or outlook.odds_with != position.rules.refinery_defence:
        _prepare(outlook, position)
    find_closed(position, seat, outlook.closed)
    _count_ore(outlook, position)
    weights = outlook.weights
    outlook.stake = weights.late + (1 - weights.late) * outlook.future
    outlook.caution = fading(position, weights.impatience)
    look_up(outlook.skies, position)
    _watch_ships(outlook, position)


def fading(position: Position, rate: float) -> float:
    """1 while ore is being banked, and falling towards 0 as the quiet rounds go by."""
    quiet = max(0, position.round - position.last_banked - PATIENCE)
    return 1 / (1 + rate * quiet * quiet)


def expected_card(outlook: Outlook, asteroid: Token) -> float:
    card: float = known_card(asteroid, outlook.seat)
    return card if card > 0 else outlook.mean_card


def _count_ore(outlook: Outlook, position: Position) -> None:
    outlook.mean_card = mean_unseen(position, outlook.seat)
    ore = 0.0
    assign(outlook.unscanned, position.chart.asteroids)
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            ore += expected_card(outlook, token)
            if among(token.seen_by, outlook.seat):
                discard(outlook.unscanned, token.cell)
    outlook.ore_undrilled = ore
    for loose in position.loose[: position.loose_count]:
        ore += loose.value
    outlook.ore_left = ore
    outlook.future = min(1.0, ore / (outlook.weights.plenty * position.rules.sides))


def _watch_ships(outlook: Outlook, position: Position) -> None:
    reach = Area()
    empty(outlook.hunted)
    empty(outlook.guarded)
    empty(outlook.escorted)
    outlook.raiders = 0
    for ship in position.ships[: position.ship_count]:
        if ship.kind == Kind.SCOUT and is_rival(outlook, ship):
            find_reach(
                position, position.chart.walls, ship, attack_range(position.components), reach
            )
            spread(reach, position.chart.walls, ship.cell, attack_range(position.components) + 1)
            merge(outlook.hunted, reach)
            outlook.raiders += 1
        elif ship.kind == Kind.DRILLER and not ship.disabled and among(outlook.team, ship.owner):
            insert(outlook.guarded, ship.cell)
            if (
                may_move(position, ship)
                and position.moves_made + 1 < position.components.moves_per_turn
            ):
                find_reach(
                    position, outlook.closed, ship, position.components.ranges[Kind.DRILLER], reach
                )
                merge(outlook.escorted, reach)


def is_rival(outlook: Outlook, ship: Ship) -> bool:
    """Whether it is a working ship of another side."""
    return not ship.disabled and not among(outlook.team, ship.owner)


def is_mine(outlook: Outlook, ship: Ship, kind: int) -> bool:
    """Whether it is one of the seat's working ships of this kind."""
    return ship.owner == outlook.seat and ship.kind == kind and not ship.disabled


def survival(outlook: Outlook, position: Position, kind: int, cell: int) -> float:
    """The chance that the drift and the hazards spare a ship that ends the turn in a hex."""
    spared = 1 - strike_chance(current(outlook.skies), cell, kind == Kind.SCOUT)
    if touches(position.chart.black_holes, cell):
        spared *= 1 - (7 - position.components.black_hole_roll) / 6
    if touches(position.chart.white_dwarfs, cell):
        spared *= 1 - (7 - position.components.white_dwarf_roll) / 6
    return spared


def wreck_risk(outlook: Outlook, position: Position, kind: int, cargo: int, cell: int) -> float:
    if not has(current(outlook.skies).unsafe, cell):
        return 0.0
    lost = 1 - survival(outlook, position, kind, cell)
    return outlook.caution * lost * (ship_worth(outlook, kind) + cargo)


def ship_worth(outlook: Outlook, kind: int) -> float:
    return outlook.weights.ships[kind] * outlook.stake


def defeat_cost(outlook: Outlook, kind: int, cargo: int) -> float:
    """What its owner loses if a ship is beaten."""
    if kind == Kind.SCOUT:
        return ship_worth(outlook, kind)
    return outlook.weights.setback + cargo * outlook.weights.spill


def attack_risk(outlook: Outlook, kind: int, cargo: int, cell: int) -> float:
    """What a ship with no guard can expect to lose to rival scouts in a hex."""
    if not has(outlook.hunted, cell):
        return 0.0
    fear = outlook.caution * outlook.weights.fear[kind]
    return fear * outlook.odds[kind] * defeat_cost(outlook, kind, cargo)


def risk(outlook: Outlook, position: Position, kind: int, cargo: int, cell: int) -> float:
    """All that a ship stands to lose in a hex. A driller there would take an attack for it."""
    wreck = wreck_risk(outlook, position, kind, cargo, cell) + REMOTE * distance(cell, CENTRE)
    if not has(outlook.hunted, cell):
        return wreck
    if kind == Kind.DRILLER or has(outlook.guarded, cell):
        return wreck + attack_risk(outlook, Kind.DRILLER, 0, cell)
    share = 1 - outlook.weights.escort if has(outlook.escorted, cell) else 1.0
    return wreck + share * attack_risk(outlook, kind, cargo, cell)


def peril(outlook: Outlook, position: Position, refinery: Refinery, health: int) -> float:
    """What it costs its owner that a refinery has only so much health."""
    exposure = 1 + outlook.weights.traffic * count_traffic(
        current(outlook.skies), position, refinery
    )
    if refinery.owner != outlook.seat or has(outlook.hunted, refinery.cell):
        exposure += outlook.weights.besieged
    if position.rules.sides > 2:
        exposure *= outlook.weights.crowd
    cost = outlook.weights.frailty[min(health, HEALTHS - 1)] * exposure * (1 + outlook.future) / 2
    if health == 0:
        cost += outlook.weights.doom
    elif health <= position.components.asteroid_damage:
        fatal = strike_chance(
            current(outlook.skies), refinery.cell, health <= position.components.debris_damage
        )
        cost += fatal * outlook.weights.doom
    return cost / count_refineries(position, refinery.owner)


def hexes_to_dock(position: Position, seat: int, cell: int) -> int:
    """As the crow flies. FAR without a refinery."""
    hexes = FAR
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, seat, number)
        if refinery.health > 0:
            hexes = min(hexes, max(0, distance(refinery.cell, cell) - 1))
    return hexes
