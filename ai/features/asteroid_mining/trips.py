# kernel
"""For the policy: the facts of loading fuel, and of where a flight leads."""

from ai.features.asteroid_mining.amounts import (
    CELL,
    NO_PROFIT,
    cells,
    coarse,
    coarse_profit,
    fine,
    fine_profit,
    gap,
    graded,
)
from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.things import company_at
from ai.features.asteroid_mining.viewpoint import Viewpoint
from ai.features.asteroid_mining.visits import Start, reckon_best_visit, reckon_visit, start_of
from ai.features.asteroid_mining.yields import ANY_FUEL, Haul, earned, potentials_of, reckon_dig
from ai.net.description import Description, magnitude, note, note_pair
from engine.games.asteroid_mining.components import open_legs
from engine.games.asteroid_mining.flying import legs_between
from engine.games.asteroid_mining.fuel import fuel_on_offer, legs_home, range_of
from engine.games.asteroid_mining.model import Position, at_base
from engine.games.asteroid_mining.selling import cargo_value


def note_load(
    told: Description, view: Viewpoint, position: Position, card: int, amount: int
) -> None:
    outing = view.survey.outings[card]
    tally = view.survey.tallies[view.seat]
    tank: int = position.ships[card].fuel + amount
    left: int = position.reserve[view.seat] - amount
    buys: bool = left < 0
    note(told, Fact.TANK, graded(tank))
    note_pair(told, Fact.LOAD_LEAVES, tally.potential > 2 * outing.potential, gap(left))
    note_pair(told, Fact.LOAD_FOR_VISIT, buys, gap(tank - outing.best.fuel))
    note_pair(told, Fact.LOAD_FOR_DEMAND, buys, gap(tank - outing.demand // position.rules.players))


def note_flight(
    told: Description, view: Viewpoint, position: Position, card: int, place: int
) -> None:
    start = Start()
    ship = position.ships[card]
    actions: int = view.survey.tallies[view.seat].actions
    start_of(start, position, card, actions)
    legs = legs_between(position, ship.place, place, start.closed)
    home = legs_home(position, place)
    note_pair(told, Fact.FLIGHT, legs, home)
    if place == position.components.base:
        _note_return(told, view, position, card, start)
        return
    most: int = range_of(position, ship) - legs - home
    note_pair(told, Fact.ARRIVAL, most >= 0, magnitude(ship.fuel - legs - home + 2))
    if at_base(position, ship):
        start.spare = start.most = ship.fuel
    if actions == 1:  # the digs will be those of the next turn
        start.actions += position.rules.actions
    note_visit(told, view, position, start, place)


def note_visit(
    told: Description, view: Viewpoint, position: Position, start: Start, place: int
) -> None:
    haul = Haul()
    single = Haul()
    yields = view.survey.yields
    tally = view.survey.tallies[view.seat]
    rivals = view.rivals
    pile = yields.piles[place]
    is_late: bool = start.actions > tally.actions
    reckon_visit(haul, yields, position, start, place)
    note_pair(told, Fact.VISIT, is_late, fine_profit(haul.profit))
    note_pair(told, Fact.VISIT_COMPANY, company_at(view, place), tally.actions)
    first = potentials_of(yields, position, start.hold)
    forgone: int = yields.potentials[first + place].worth - haul.worth
    note_pair(told, Fact.VISIT_FORGOES, start.place == position.components.base, coarse(forgone))
    if haul.profit == NO_PROFIT:
        return
    taken = earned(pile, start.hold & rivals.holds, haul.depth)
    denied: int = max(0, min(taken, rivals.potentials[place]))
    left: int = earned(pile, rivals.holds, pile.count) - taken
    note(told, Fact.VISIT_WORTH, fine(haul.worth))
    note(told, Fact.VISIT_SWING, fine_profit(haul.profit + denied))
    note(told, Fact.VISIT_SPARE, gap(start.spare - haul.fuel))
    note_pair(told, Fact.VISIT_LEAVES, coarse(left), is_late)
    if is_late:
        note_pair(told, Fact.VISIT_DENIES, 1, coarse_profit(rivals.visits[place]))
        note_pair(told, Fact.VISIT_BEHIND, 1, _count_better(view, position, place))
    else:
        note_pair(told, Fact.VISIT_DENIES, 0, coarse(denied))
        note_pair(told, Fact.VISIT_BEHIND, 0, magnitude(cells(tally.best.profit - haul.profit)))
    reckon_dig(single, pile, position.components, start.hold, 0, 1, ANY_FUEL)
    note_pair(told, Fact.ONE_DIG, tally.actions, coarse_profit(single.profit))
    onward: int = NO_PROFIT
    for other in range(position.components.asteroid_count):
        profit: int = yields.potentials[first + other].profit
        if other != place and profit != NO_PROFIT:
            legs = open_legs(position.components, position.rules.board, place, other)
            onward = max(onward, profit + CELL * (yields.piles[other].home - legs))
    note_pair(told, Fact.ONWARD, tally.actions, coarse_profit(onward))


def _count_better(view: Viewpoint, position: Position, place: int) -> int:
    """The piles that the rivals would earn more from in their next turn."""
    count = 0
    for other in range(position.components.asteroid_count):
        count += view.rivals.visits[other] > view.rivals.visits[place]
    return count


def _note_return(
    told: Description, view: Viewpoint, position: Position, card: int, start: Start
) -> None:
    """What the ship could do once it has sold its cargo and taken on fuel."""
    haul = Haul()
    actions: int = start.actions
    sales: int = cargo_value(position, position.ships[card]) // position.components.fuel_price
    start.place = position.components.base
    start.spare = start.most = start.spare + fuel_on_offer(position, view.seat) + sales
    if position.rules.full_tanks:
        start.spare = start.most = position.components.tank
    start.actions = actions - 1 if actions > 2 else position.rules.actions
    reckon_best_visit(haul, view.survey.yields, position, start)
    gain: int = max(0, haul.profit) - max(0, view.survey.outings[card].best.profit)
    note_pair(told, Fact.RETURN_VISIT, actions, coarse_profit(haul.profit))
    note(told, Fact.RETURN_GAIN, gap(cells(gain)))
    note(told, Fact.RETURN_RESERVE, coarse(CELL * position.reserve[view.seat]))
