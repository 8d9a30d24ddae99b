# kernel
"""How far a seat is from winning, at its present pace. Time is in eighths of a round."""

from dataclasses import dataclass

from ai.features.mining_inc.bills import (
    NEVER,
    Bill,
    add_iron,
    add_mining,
    add_treasure,
    add_upgrades,
)
from ai.features.mining_inc.facts import QUARTERS, SPANS, Aim
from ai.features.mining_inc.means import EIGHTHS, Means, count_means, spare, work_left, work_of
from ai.features.mining_inc.sight import TREASURE_COUNT, TREASURE_SETS, Sight, treasure_number
from ai.net.description import capped
from engine.games.mining_inc.components import SCAN_LIMIT, level_value
from engine.games.mining_inc.kinds import TREASURES, Kind, Track
from engine.games.mining_inc.model import NO_KIND, SEAT_LIMIT, Position, ability
from engine.games.mining_inc.scanning import scan_energy
from engine.kernel.bits import among, size_of
from engine.kernel.native import array, lowest_bit, nested


@dataclass
class Race:
    seat: int = 0
    wait: int = 0  # in turns, until the seat's own
    aim: int = 0
    means: Means = nested(Means)
    pace: int = 0  # the work of one turn
    dig: Bill = nested(Bill)
    treasures: int = 0  # the set that it has or may get
    bills: list[Bill] = array(Bill, TREASURE_COUNT)
    works: list[int] = array(int, TREASURE_COUNT)
    nearest: int = 0  # the treasure with the least work
    window: int = 0  # how many treasures a scan would show
    scan_energy: int = 0
    prospects: list[int] = array(int, SCAN_LIMIT + 1)  # the expected least work among so many
    work: int = 0  # expected, with a scan and a better scanner if they lessen it


@dataclass
class Races:
    of: list[Race] = array(Race, SEAT_LIMIT)


def reckon(race: Race, position: Position, sight: Sight, seat: int) -> None:
    """The race must be empty."""
    player = position.players[seat]
    race.seat = seat
    race.wait = (seat - position.turn + position.rules.players) % position.rules.players
    count_means(race.means, position, seat, sight.seat)
    race.pace = work_of(position, race.means.income, race.means.pace)
    race.work = NEVER
    if among(position.out, seat):
        return
    if player.treasure == NO_KIND:
        add_mining(race.dig, position, player, position.components.treasure_deck)
        race.aim = max(Aim.FAR, Aim.READY - (race.dig.upgrades + 1) // 2)
        race.treasures = sight.left
    else:
        race.aim = Aim.TREASURE + treasure_number(player.treasure)
        race.treasures = 1 << treasure_number(player.treasure)
    for number in range(TREASURE_COUNT):
        if among(race.treasures, number):
            _reckon_treasure(race, position, sight, number)
    if is_seeking(race):
        _reckon_prospects(race, position, sight)


def is_seeking(race: Race) -> bool:
    return race.aim < Aim.TREASURE and race.treasures != 0


def turns_for(race: Race, work: int) -> int:
    return EIGHTHS * work // race.pace


def span(race: Race) -> int:
    """The turns to go: under 1, 2, 3, 5 or 7, or more."""
    turns: int = turns_for(race, race.work) // EIGHTHS
    return capped(turns if turns < 3 else (turns + 3) // 2, SPANS)


def time_for(race: Race, position: Position, work: int) -> int:
    """A seat that waits has a whole turn's work to come in less than a round."""
    early: int = EIGHTHS - EIGHTHS * race.wait // position.rules.players if race.wait else 0
    return turns_for(race, work) - early


def dig_time(race: Race, position: Position) -> int:
    if not is_seeking(race):
        return NEVER
    return time_for(race, position, work_left(race.means, position, race.dig))


def leading_rival(races: Races, position: Position, seat: int) -> int:
    leader = seat
    soonest = 0
    for offset in range(1, position.rules.players):
        other: int = (seat + offset) % position.rules.players
        time = time_for(races.of[other], position, races.of[other].work)
        if offset == 1 or time < soonest:
            leader = other
            soonest = time
    return leader


def rival_digger(races: Races, position: Position, seat: int) -> int:
    """The other seat that is nearest to a dig, or else the next."""
    digger: int = (seat + 1) % position.rules.players
    for other in range(position.rules.players):
        time = dig_time(races.of[other], position)
        if other != seat and time < dig_time(races.of[digger], position):
            digger = other
    return digger


def win_chance(race: Race, position: Position, sight: Sight, turns: int) -> int:
    """In quarters, by so many turns after the soonest, with no luck but the treasures' order."""
    paid = _affordable(race, position, race.treasures, turns, 0)
    if paid == 0 or not is_seeking(race):
        return QUARTERS if paid else 0
    after_scan = _affordable(race, position, paid, turns, race.scan_energy)
    return max(chance_within(sight, paid, 1), chance_within(sight, after_scan, race.window))


def chance_within(sight: Sight, treasures: int, window: int) -> int:
    """In quarters, that one of a set lies among so many top cards."""
    orders = 0
    for top in range(1, TREASURE_SETS):
        if top & treasures and size_of(top) == window:
            orders += sight.on_top[top]
    return (2 * QUARTERS * orders // sight.orders + 1) // 2


def _affordable(race: Race, position: Position, treasures: int, turns: int, energy: int) -> int:
    """Those of a set whose bills can be paid, with so much energy more."""
    paid = 0
    for number in range(TREASURE_COUNT):
        bill = race.bills[number]
        if among(treasures, number) and not bill.is_guess:
            bill.energy += energy
            paid |= 1 << number if spare(race.means, position, bill, turns) >= 0 else 0
            bill.energy -= energy
    return paid


def _reckon_treasure(race: Race, position: Position, sight: Sight, number: int) -> None:
    player = position.players[race.seat]
    bill = race.bills[number]
    if player.treasure == Kind.STATUE:
        add_iron(bill, position, player, sight, position.components.statue_iron - race.means.iron)
    else:
        add_treasure(bill, position, player, TREASURES[number])
    race.works[number] = work_left(race.means, position, bill)
    if race.works[number] <= race.work:
        race.work = race.works[number]
        race.nearest = number


def _reckon_prospects(race: Race, position: Position, sight: Sight) -> None:
    components = position.components
    player = position.players[race.seat]
    count = position.sizes[components.treasure_deck]
    for top in range(1, TREASURE_SETS):
        if sight.on_top[top]:
            race.prospects[size_of(top)] += sight.on_top[top] * _least_work(race, top)
    for window in range(1, count + 1):
        race.prospects[window] //= sight.orders
    race.window = min(count, ability(position, player, Track.SCANNER))
    if race.wait or position.ordering != components.treasure_deck:
        race.scan_energy = scan_energy(position, player, 0 if race.wait else position.now.scans)
    race.work = race.prospects[1]
    scan = Bill()
    scan.energy = race.scan_energy
    for level in range(
        player.levels[Track.SCANNER], components.tracks[Track.SCANNER].top_level + 1
    ):
        prospect = race.prospects[min(count, level_value(components, Track.SCANNER, level))]
        race.work = min(race.work, prospect + work_of(position, scan.money, scan.energy))
        add_upgrades(scan, position, Track.SCANNER, 1, ability(position, player, Track.COMPANY))


def _least_work(race: Race, treasures: int) -> int:
    least = NEVER
    while treasures:
        least = min(least, race.works[lowest_bit(treasures)])
        treasures &= treasures - 1
    return least
