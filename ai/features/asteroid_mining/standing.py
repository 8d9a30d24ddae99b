# kernel
"""The facts of the table, and of how a seat stands."""

from ai.features.asteroid_mining.amounts import (
    CELL,
    NO_PROFIT,
    cells,
    coarse,
    coarse_profit,
    gap,
    graded,
    note_steps,
    signed_grade,
    worth_of,
)
from ai.features.asteroid_mining.facts import PLACES, Fact
from ai.features.asteroid_mining.survey import is_mining
from ai.features.asteroid_mining.viewpoint import MOMENTS, Viewpoint, assets_of
from ai.features.asteroid_mining.yields import Yields
from ai.net.description import Description, joined, magnitude, note, note_pair
from engine.games.asteroid_mining.ending import ending_of_round, last_quiet_round
from engine.games.asteroid_mining.model import Ending, Position, Stage, order_of
from engine.games.asteroid_mining.phases import next_in_round
from engine.games.asteroid_mining.probing import hides_tiles
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.native import sqrt
from engine.kernel.seats import NOBODY


def note_table(told: Description, yields: Yields, position: Position) -> None:
    components = position.components
    rules = position.rules
    note_pair(told, Fact.SEATING, rules.revised, rules.players)
    if rules.actions < 3:
        note(told, Fact.RULE, 0)
    if rules.exclusive:
        note(told, Fact.RULE, 1)
    if not rules.converts_mid_dig:
        note(told, Fact.RULE, 2)
    if rules.full_tanks:
        note(told, Fact.HOUSE_RULE, 0)
    if rules.pays_fee:
        note(told, Fact.HOUSE_RULE, 1)
    if rules.has_goal:
        note(told, Fact.HOUSE_RULE, 2)
    if rules.free_probes:
        note(told, Fact.HOUSE_RULE, 3)
    note_pair(told, Fact.DIG_PRICE, components.dig_fuel, components.dig_tiles - 1)
    energite = worth_of(components, components.prices[Ore.ENERGITE])
    note(told, Fact.CONVERSION, 2 * energite // (CELL * components.energite_fuel))
    piles = 0
    hidden = 0
    for pile in yields.piles[: components.asteroid_count]:
        piles += pile.worth > 0
        hidden += pile.hidden
    note(told, Fact.ORE_LEFT, magnitude(cells(yields.worth) // 4) + (yields.worth > 0))
    note(told, Fact.ORE_HIDDEN, coarse(hidden // 2))
    note(told, Fact.PILES_LEFT, piles)


def note_seat(told: Description, view: Viewpoint, position: Position) -> None:
    seat = view.seat
    tally = view.survey.tallies[seat]
    rivals = view.rivals
    mining = is_mining(position)
    ore_left = coarse(view.survey.yields.worth // 4) // 2
    phase: int = 2 if position.rules.revised else mining
    note_pair(told, Fact.FLEET, joined(phase, tally.ships, 4), ore_left)
    money = cells(worth_of(position.components, position.money[seat]))
    note_pair(told, Fact.MONEY, mining, magnitude(money))
    note_pair(told, Fact.RESERVE, mining, graded(position.reserve[seat]))
    note_pair(told, Fact.UNSEEN, mining, magnitude(_count_unprobed(position, seat)))
    note_pair(
        told, Fact.POTENTIAL_LEAD, mining, gap(cells(tally.potential - rivals.potential) // 2)
    )
    if not mining:
        note_pair(told, Fact.STAGE, position.stage, order_of(position, seat))
        return
    digs: bool = position.stage == Stage.DIG and seat == position.turn
    note_pair(told, Fact.TURN, joined(digs, view.moment, MOMENTS), ore_left)
    demand: int = CELL * tally.demand // position.rules.players
    note_pair(told, Fact.FUEL_AND_DEMAND, coarse(CELL * tally.fuel), coarse(demand))
    note_pair(told, Fact.SECURED_LEAD, gap(cells(tally.secured - rivals.secured)), ore_left)
    second: int = NO_PROFIT
    for place in range(position.components.asteroid_count):
        if place != tally.target:
            second = max(second, tally.visits[place])
    note_pair(told, Fact.BEST_VISIT, view.moment, coarse_profit(tally.best.profit))
    note_pair(told, Fact.SECOND_VISIT, view.moment, coarse_profit(second))
    note_pair(told, Fact.RIVAL_VISIT, view.moment, coarse_profit(rivals.best))
    _note_ending(told, position, seat, seat == view.survey.leader)
    if position.rules.has_goal:
        _note_race(told, view, position)


def note_leads(told: Description, view: Viewpoint, position: Position) -> None:
    """For the value, which must tell one dollar from the next."""
    tally = view.survey.tallies[view.seat]
    mining = is_mining(position)
    assets = cells(assets_of(tally) - view.rivals.assets)
    outlook = cells(tally.outlook - view.rivals.outlook)
    note_steps(told, Fact.ASSETS_LEAD, mining, signed_grade(assets))
    note_steps(told, Fact.OUTLOOK_LEAD, mining, signed_grade(outlook))
    note_steps(told, Fact.OUTLOOK_FOR_ORE_LEFT, mining, _lead_for_ore_left(view))
    if position.rules.has_goal:
        place = _place_in_round(position, view.seat)
        note_steps(told, Fact.RACE_LEAD, place, _lead_in_race(view))


def note_standing(told: Description, view: Viewpoint, position: Position) -> None:
    """For the policy, which needs only to know whether it is ahead."""
    note_pair(told, Fact.STANDING, is_mining(position), 6 + (_lead_for_ore_left(view) + 2) // 5)


def _lead_for_ore_left(view: Viewpoint) -> int:
    """The luck that is still to come grows as the square root of the ore."""
    lead: int = view.survey.tallies[view.seat].outlook - view.rivals.outlook
    spread: int = int(sqrt(1.0 * CELL * (view.survey.yields.worth + 4 * CELL)))
    return (16 * lead + spread) // (2 * spread)


def _note_race(told: Description, view: Viewpoint, position: Position) -> None:
    tally = view.survey.tallies[view.seat]
    place = _place_in_round(position, view.seat)
    note_pair(told, Fact.TO_GO, place, magnitude(cells(tally.to_go)))
    note_pair(told, Fact.RIVAL_TO_GO, place, magnitude(cells(view.rivals.to_go)))
    note_pair(told, Fact.RACE, coarse(tally.to_go), coarse(view.rivals.to_go))
    note_pair(told, Fact.RACE_ORDER, position.rules.players, order_of(position, view.seat))
    note_pair(told, Fact.VISIT_TO_GO, place, gap(cells(tally.to_go - tally.best.worth) // 2))


def _lead_in_race(view: Viewpoint) -> int:
    """The luck that is still to come grows as the square root of the way to the goal."""
    tally = view.survey.tallies[view.seat]
    to_go: int = min(tally.to_go, view.rivals.to_go)
    spread: int = int(sqrt(1.0 * CELL * (to_go + 8 * CELL)))
    return 3 * (tally.secured - view.rivals.secured) // spread


def _place_in_round(position: Position, seat: int) -> int:
    if seat == position.turn:
        return 3 if next_in_round(position) == NOBODY else 2
    return 0 if order_of(position, seat) < order_of(position, position.turn) else 1


def _count_unprobed(position: Position, seat: int) -> int:
    """The piles whose top tile the seat has not seen."""
    count = 0
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        count += asteroid.probed[seat] == 0 and hides_tiles(asteroid, seat)
    return count


def _note_ending(told: Description, position: Position, seat: int, leads: bool) -> None:
    """Whether the round would end the game as things stand, and who has yet to move in it."""
    ending = ending_of_round(position)
    kind: int = 0 if ending == Ending.NONE else 1 if ending == Ending.ALL_PASSED else 2
    note_pair(told, Fact.ENDING, joined(kind, _place_in_round(position, seat), PLACES), leads)
    last: int = position.rules.round_limit
    if last_quiet_round(position):
        last = min(last, last_quiet_round(position))
    note_pair(told, Fact.ROUNDS_LEFT, leads, last - position.round)
