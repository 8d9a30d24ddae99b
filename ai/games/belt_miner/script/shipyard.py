# kernel
"""What to build and repair, and when to end the turn."""

from ai.games.belt_miner.script.outlook import (
    Outlook,
    discount,
    fading,
    is_mine,
    peril,
    survival,
)
from ai.games.belt_miner.script.prospects import cargo_worth
from ai.games.belt_miner.script.sky import current, strike_chance
from ai.games.belt_miner.script.weights import FLEET
from ai.search.shortlist import Shortlist, begin, offer
from engine.games.belt_miner.bitboard import has
from engine.games.belt_miner.building import (
    add_builds_of,
    add_repairs,
    cost_of,
    emergency_ore,
    may_build,
)
from engine.games.belt_miner.ending import last_quiet_round, side_ore
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, side_of
from engine.games.belt_miner.moves import END_TURN, cell_of, kind_of, number_of
from engine.games.belt_miner.pieces import count_refineries, count_working, refinery_of, ship_index

CENTRAL = 0.01  # of two safe docks, the one nearer to the middle is nearer to most things
ROUNDS_TO_PAY_BACK = 4


def rank_spending(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    """Offer the end of the turn at 0, and the best repairs and builds by what they gain."""
    group = Shortlist()
    offer(shortlist, END_TURN, 0.0)
    repair = 0.0
    outlook.legal.count = 0
    add_repairs(position, outlook.legal)
    for move in outlook.legal.moves[: outlook.legal.count]:
        gain = _repairing(outlook, position, kind_of(move), number_of(move))
        offer(shortlist, move, gain)
        repair = max(repair, gain)

    # A repair ends the building. So a build goes first, if it pays with the repair's ore set aside.
    aside = position.components.repair_price if repair > 0 else 0
    for kind in range(Kind.REFINERY + 1):
        if not may_build(position, kind):
            continue
        need = _need(outlook, position, kind)
        price = _price(outlook, position, cost_of(position, kind) + aside)
        price -= _price(outlook, position, aside)
        if shortlist.limit == 1 and need + _most_salvage(outlook, position, kind) < price:
            continue
        begin(group, 1)
        outlook.legal.count = 0
        add_builds_of(position, outlook.closed, kind, outlook.legal)
        for move in outlook.legal.moves[: outlook.legal.count]:
            worth = _launching(outlook, position, kind, need, cell_of(move))
            offer(group, move, worth - CENTRAL * distance(cell_of(move), CENTRE))
        if group.count > 0:
            offer(shortlist, group.moves[0], repair + group.scores[0] - price)


def _most_salvage(outlook: Outlook, position: Position, kind: int) -> float:
    """No less than `_salvage` in any hex."""
    if kind != Kind.HAULER or position.loose_count == 0:
        return 0.0
    weights = outlook.weights
    return (
        weights.salvage
        * (position.components.top_card + weights.delivery)
        * discount(outlook, Kind.HAULER, 0)
    )


def _launching(outlook: Outlook, position: Position, kind: int, need: float, cell: int) -> float:
    """The worth of a piece that starts to work in this hex, if it lasts until the next turn."""
    if kind == Kind.REFINERY:
        return need * (1 - strike_chance(current(outlook.skies), cell, True))
    worth = need + _salvage(outlook, position, cell) if kind == Kind.HAULER else need
    worth *= survival(outlook, position, kind, cell)
    if has(outlook.hunted, cell) and not has(outlook.guarded, cell):
        worth *= 1 - outlook.caution * outlook.weights.ambush * outlook.odds[kind]
    return worth


def _salvage(outlook: Outlook, position: Position, cell: int) -> float:
    """What a hauler in this hex gains by the best loose card that no other is as near to."""
    best = 0.0
    for loose in position.loose[: position.loose_count]:
        hexes = distance(cell, loose.cell)
        worth = cargo_worth(outlook, position, loose.value, loose.cell)
        worth *= discount(outlook, Kind.HAULER, hexes)
        if worth > best and not _has_hauler_within(outlook, position, loose.cell, hexes):
            best = worth
    return outlook.weights.salvage * best


def _has_hauler_within(outlook: Outlook, position: Position, cell: int, hexes: int) -> bool:
    for ship in position.ships[: position.ship_count]:
        if is_mine(outlook, ship, Kind.HAULER) and distance(ship.cell, cell) <= hexes:
            return True
    return False


def _repairing(outlook: Outlook, position: Position, kind: int, number: int) -> float:
    price = _price(outlook, position, position.components.repair_price)
    if kind == Kind.REFINERY:
        refinery = refinery_of(position, outlook.seat, number)
        before = peril(outlook, position, refinery, refinery.health)
        return before - peril(outlook, position, refinery, refinery.health + 1) - price
    ship = position.ships[ship_index(position, outlook.seat, kind, number)]
    need = outlook.weights.repairing * _need(outlook, position, kind)
    return _launching(outlook, position, kind, need, ship.cell) - price


def _need(outlook: Outlook, position: Position, kind: int) -> float:
    """The worth of one more working piece of a kind."""
    weights = outlook.weights
    rounds = min(position.rules.round_limit, last_quiet_round(position)) - position.round
    time = min(1.0, rounds / ROUNDS_TO_PAY_BACK) if _leads(position, outlook.seat) else 1.0
    if count_refineries(position, outlook.seat) == 0:
        return time * outlook.ore_left / position.rules.sides if kind == Kind.REFINERY else 0.0
    if kind == Kind.REFINERY:
        only = refinery_of(position, outlook.seat, 1)
        if only.health == 0:
            only = refinery_of(position, outlook.seat, 2)
        return peril(outlook, position, only, only.health)
    working = count_working(position, outlook.seat, kind)
    if working >= FLEET:
        return 0.0
    if kind == Kind.SCOUT:
        share = weights.crowd_scouts if position.rules.sides > 2 else 1.0
        return time * share * outlook.future * weights.scouts[working]
    ore = outlook.ore_undrilled if kind == Kind.DRILLER else outlook.ore_left
    worth = weights.drillers[working] if kind == Kind.DRILLER else weights.haulers[working]
    if working == 0:  # without one, no more ore comes in
        worth = min(worth, ore)
    else:
        worth *= min(1.0, ore / (weights.plenty * position.rules.sides))
    if kind == Kind.DRILLER and working == 0:
        worth += weights.guard * outlook.future * min(2, outlook.raiders)
    return time * worth


def _leads(position: Position, seat: int) -> bool:
    """Whether the seat's side would win alone if the game ended now."""
    for side in range(position.rules.sides):
        if side != side_of(position, seat) and side_ore(position, side) >= side_ore(position, seat):
            return False
    return True


def _price(outlook: Outlook, position: Position, cost: int) -> float:
    """What spending feels like: ore is dearer near the goal, and emergency ore weakens."""
    owed = emergency_ore(position, outlook.seat, cost)
    nearness = min(1.0, position.ore[outlook.seat] / position.rules.ore_goal)
    price = (cost - owed) * (1 + outlook.weights.thrift * nearness)
    if owed > 0:
        refinery = refinery_of(position, outlook.seat, 1)
        if refinery_of(position, outlook.seat, 2).health > refinery.health:
            refinery = refinery_of(position, outlook.seat, 2)
        if refinery.health > 0:
            price += peril(outlook, position, refinery, max(0, refinery.health - owed))
            price -= peril(outlook, position, refinery, refinery.health)
    if _leads(position, outlook.seat):
        return price
    return price * fading(position, outlook.weights.despair)
