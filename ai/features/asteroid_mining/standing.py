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
from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.survey import is_mining
from ai.features.asteroid_mining.viewpoint import MOMENTS, Viewpoint, assets_of
from ai.features.asteroid_mining.yields import Yields
from ai.net.description import Description, joined, magnitude, note, note_pair
from engine.games.asteroid_mining.ending import ending_of_round, last_quiet_round
from engine.games.asteroid_mining.model import Ending, Position, Stage
from engine.games.asteroid_mining.probing import hides_tiles
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.native import sqrt
from engine.kernel.seats import NOBODY
from engine.kernel.turn_order import first_still_in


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
        note_pair(told, Fact.STAGE, position.stage, seat)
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


def note_leads(told: Description, view: Viewpoint, position: Position) -> None:
    """For the value, which must tell one dollar from the next."""
    tally = view.survey.tallies[view.seat]
    mining = is_mining(position)
    assets = cells(assets_of(tally) - view.rivals.assets)
    outlook = cells(tally.outlook - view.rivals.outlook)
    note_steps(told, Fact.ASSETS_LEAD, mining, signed_grade(assets))
    note_steps(told, Fact.OUTLOOK_LEAD, mining, signed_grade(outlook))
    note_steps(told, Fact.OUTLOOK_FOR_ORE_LEFT, mining, _lead_for_ore_left(view))


def note_standing(told: Description, view: Viewpoint, position: Position) -> None:
    """For the policy, which needs only to know whether it is ahead."""
    note_pair(told, Fact.STANDING, is_mining(position), 6 + (_lead_for_ore_left(view) + 2) // 5)


def _lead_for_ore_left(view: Viewpoint) -> int:
    """The luck that is still to come grows as the square root of the ore."""
    lead: int = view.survey.tallies[view.seat].outlook - view.rivals.outlook
    spread: int = int(sqrt(1.0 * CELL * (view.survey.yields.worth + 4 * CELL)))
    return (16 * lead + spread) // (2 * spread)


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
    place: int = 0 if seat < position.turn else 1
    if seat == position.turn:
        is_last: bool = first_still_in(seat + 1, position.rules.players, position.out) == NOBODY
        place = 2 + is_last
    note_pair(told, Fact.ENDING, joined(kind, place, 4), leads)
    last: int = position.rules.round_limit
    if last_quiet_round(position):
        last = min(last, last_quiet_round(position))
    note_pair(told, Fact.ROUNDS_LEFT, leads, last - position.round)
