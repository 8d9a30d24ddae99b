# kernel
"""The ore that is still to be had, what each card is worth to the seat, and who goes for it."""

from dataclasses import dataclass

from ai.games.belt_miner.script.outlook import (
    FAR,
    Outlook,
    discount,
    expected_card,
    hexes_to_dock,
    is_mine,
    is_rival,
)
from engine.games.belt_miner.bitboard import Area, empty, has, insert
from engine.games.belt_miner.components import MAX_CARDS, MAX_SHIP_SUPPLY, MAX_TOKENS
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import ABSENT, NO_CARD, Position
from engine.games.belt_miner.tokens import is_asteroid
from engine.kernel.native import array, nested


@dataclass
class Prospect:
    cell: int = 0
    token: int = 0  # the index of its asteroid; ABSENT for loose ore
    card: float = 0.0
    worth: float = 0.0  # to a hauler that has just loaded it
    lure: float = 0.0  # the same, less the doubt that it can be loaded
    own_hexes: int = 0  # how far the seat's nearest hauler has to go, by way of a dock if loaded
    rival_hexes: int = 0  # how far the nearest empty hauler of a rival is
    claimed: bool = False


@dataclass
class Prospects:
    count: int = 0
    items: list[Prospect] = array(Prospect, MAX_TOKENS + MAX_CARDS)
    loose: Area = nested(Area)
    aims: list[int] = array(int, MAX_SHIP_SUPPLY + 1)  # by hauler number: an index, or ABSENT


def cargo_worth(outlook: Outlook, position: Position, card: float, cell: int) -> float:
    """The worth of a card aboard a hauler that has come to this hex."""
    hexes = hexes_to_dock(position, outlook.seat, cell)
    if hexes == FAR:
        return 0.0
    worth = card + outlook.weights.delivery
    return worth if hexes == 0 else worth * discount(outlook, Kind.HAULER, hexes)


def find_prospects(outlook: Outlook, position: Position, prospects: Prospects) -> None:
    prospects.count = 0
    empty(prospects.loose)
    for loose in position.loose[: position.loose_count]:
        _add(prospects, loose.cell, ABSENT, loose.value)
        insert(prospects.loose, loose.cell)
    for index in range(position.token_count):
        token = position.tokens[index]
        if is_asteroid(token):
            _add(prospects, token.cell, index, expected_card(outlook, token))
    _measure_haulers(outlook, position, prospects)
    for prospect in prospects.items[: prospects.count]:
        prospect.worth = cargo_worth(outlook, position, prospect.card, prospect.cell)
        prospect.lure = prospect.worth * _promise(outlook, position, prospect)
    for number in range(MAX_SHIP_SUPPLY + 1):
        prospects.aims[number] = ABSENT
    while _claim_best(outlook, position, prospects):
        pass


def _add(prospects: Prospects, cell: int, token: int, card: float) -> None:
    prospect = prospects.items[prospects.count]
    prospects.count += 1
    prospect.cell = cell
    prospect.token = token
    prospect.card = card
    prospect.own_hexes = FAR
    prospect.rival_hexes = FAR
    prospect.claimed = False


def _measure_haulers(outlook: Outlook, position: Position, prospects: Prospects) -> None:
    for ship in position.ships[: position.ship_count]:
        if is_mine(outlook, ship, Kind.HAULER):
            errand = hexes_to_dock(position, ship.owner, ship.cell)
            for prospect in prospects.items[: prospects.count]:
                hexes = distance(ship.cell, prospect.cell)
                if ship.cargo != NO_CARD:
                    hexes = errand + 1 + hexes_to_dock(position, ship.owner, prospect.cell)
                prospect.own_hexes = min(prospect.own_hexes, hexes)
        elif ship.kind == Kind.HAULER and ship.cargo == NO_CARD and is_rival(outlook, ship):
            for prospect in prospects.items[: prospects.count]:
                prospect.rival_hexes = min(prospect.rival_hexes, distance(ship.cell, prospect.cell))


def _promise(outlook: Outlook, position: Position, prospect: Prospect) -> float:
    weights = outlook.weights
    share = weights.contested if prospect.rival_hexes < prospect.own_hexes else 1.0
    if prospect.token == ABSENT:
        if has(outlook.closed, prospect.cell) or has(position.chart.asteroids, prospect.cell):
            share *= weights.covered
        return share
    hexes = FAR
    for ship in position.ships[: position.ship_count]:
        if is_mine(outlook, ship, Kind.DRILLER):
            hexes = min(hexes, distance(ship.cell, prospect.cell))
    return share * weights.undrilled * discount(outlook, Kind.DRILLER, hexes) / weights.driving


def _claim_best(outlook: Outlook, position: Position, prospects: Prospects) -> bool:
    """Pair the empty hauler and the unclaimed card that suit each other best, if any are left."""
    best = 0.0
    number = 0
    aim = ABSENT
    for ship in position.ships[: position.ship_count]:
        free: bool = is_mine(outlook, ship, Kind.HAULER) and ship.cargo == NO_CARD
        if free and prospects.aims[ship.number] == ABSENT:
            for index in range(prospects.count):
                prospect = prospects.items[index]
                hexes = distance(ship.cell, prospect.cell)
                lure = prospect.lure * discount(outlook, Kind.HAULER, hexes)
                if lure > best and not prospect.claimed:
                    best = lure
                    number = ship.number
                    aim = index
    if aim == ABSENT:
        return False
    prospects.aims[number] = aim
    prospects.items[aim].claimed = True
    return True
