# kernel
"""Where a driller should go: to open what the haulers can fetch, or to stand guard."""

from ai.games.belt_miner.script.errands import list_errands, propose
from ai.games.belt_miner.script.outlook import (
    Outlook,
    attack_risk,
    discount,
    hexes_to_dock,
    peril,
    risk,
)
from ai.games.belt_miner.script.prospects import Prospect, Prospects
from ai.games.belt_miner.script.sky import NEARBY
from ai.games.belt_miner.script.weights import HEALTHS
from ai.search.shortlist import Shortlist
from engine.games.belt_miner.bitboard import Area, has, insert, merge
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.drift import COLOURS, landing
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import ABSENT, Position, Ship, Token
from engine.games.belt_miner.moves import cell_of
from engine.games.belt_miner.pieces import refinery_of
from engine.kernel.bits import among
from engine.kernel.native import assign


def rank_driller(
    outlook: Outlook, position: Position, prospects: Prospects, driller: Ship, group: Shortlist
) -> None:
    """Score its moves by what they gain over staying."""
    aim = NOWHERE
    prize = 0.0
    best = 0.0
    for prospect in prospects.items[: prospects.count]:
        if prospect.token != ABSENT:
            worth = _drilling(outlook, position, prospect)
            lure = worth * discount(outlook, Kind.DRILLER, distance(driller.cell, prospect.cell))
            if lure > best:
                aim = prospect.cell
                prize = worth
                best = lure
    posts = Area()
    _find_posts(outlook, position, prospects, posts)
    staying = best + _guarding(outlook, position, prospects, driller.cell)
    staying -= risk(outlook, position, Kind.DRILLER, 0, driller.cell)
    spots = Area()
    assign(spots, posts)
    merge(spots, position.chart.asteroids)
    list_errands(outlook, position, driller, aim, prize, staying, spots)
    for move in outlook.legal.moves[: outlook.legal.count]:
        cell = cell_of(move)
        if has(position.chart.asteroids, cell):
            worth = _drilling(outlook, position, _asteroid_in(prospects, cell))
        else:
            worth = prize * discount(outlook, Kind.DRILLER, distance(cell, aim))
        if has(posts, cell):
            worth += _guarding(outlook, position, prospects, cell)
        if worth - staying > outlook.bar:
            worth -= risk(outlook, position, Kind.DRILLER, 0, cell)
            propose(outlook, group, move, worth - staying)


def _asteroid_in(prospects: Prospects, cell: int) -> Prospect:
    index = prospects.count - 1  # asteroids come last
    while prospects.items[index].cell != cell:
        index -= 1
    return prospects.items[index]


def _drilling(outlook: Outlook, position: Position, prospect: Prospect) -> float:
    weights = outlook.weights
    worth = weights.drilling * prospect.worth * discount(outlook, Kind.HAULER, prospect.own_hexes)
    if not prospect.claimed:
        worth *= weights.unclaimed
    if prospect.rival_hexes < prospect.own_hexes:
        # The nearer rival takes a share, but never all: someone has to open the last asteroid.
        worth *= 1 - min(0.9, weights.gift * discount(outlook, Kind.HAULER, prospect.rival_hexes))
    if hexes_to_dock(position, outlook.seat, prospect.cell) < NEARBY:
        worth *= 1 - weights.littering
    return worth + _defusing(outlook, position, position.tokens[prospect.token])


def _defusing(outlook: Outlook, position: Position, asteroid: Token) -> float:
    """What the seat's refineries gain if it is only debris that may strike them."""
    gain = 0.0
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, outlook.seat, number)
        if distance(refinery.cell, asteroid.cell) == 1:
            struck = peril(
                outlook,
                position,
                refinery,
                max(0, refinery.health - position.components.asteroid_damage),
            )
            left = max(0, refinery.health - position.components.debris_damage)
            grazed = outlook.weights.frailty[min(left, HEALTHS - 1)]
            for colour in range(COLOURS):
                if landing(position, asteroid, colour) == refinery.cell:
                    gain += max(0.0, struck - grazed) / COLOURS
    return gain


def _find_posts(outlook: Outlook, position: Position, prospects: Prospects, posts: Area) -> None:
    """The hexes where there may be something to guard."""
    assign(posts, prospects.loose)
    for ship in position.ships[: position.ship_count]:
        if among(outlook.team, ship.owner):
            insert(posts, ship.cell)


def _guarding(outlook: Outlook, position: Position, prospects: Prospects, cell: int) -> float:
    """A driller takes the attacks on its stack, and keeps rival haulers off the ore beneath it."""
    worth = 0.0
    for ship in position.ships[: position.ship_count]:
        ours: bool = among(outlook.team, ship.owner) and not ship.disabled
        if ours and ship.cell == cell and ship.kind != Kind.DRILLER:
            worth = max(worth, attack_risk(outlook, ship.kind, ship.cargo, cell))
    worth *= outlook.weights.guarding
    for prospect in prospects.items[: position.loose_count]:
        if (
            prospect.cell == cell
            and prospect.rival_hexes <= position.components.ranges[Kind.HAULER]
        ):
            worth += outlook.weights.blocking * prospect.card
    return worth
