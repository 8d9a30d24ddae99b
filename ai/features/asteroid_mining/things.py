# kernel
"""The facts of a hired ship, and of a pile as one seat meets it."""

from ai.features.asteroid_mining.amounts import (
    CELL,
    NO_PROFIT,
    coarse,
    coarse_profit,
    fine_profit,
    gap,
    graded,
    worth_of,
)
from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.viewpoint import Viewpoint
from ai.features.asteroid_mining.yields import loaded
from ai.net.description import Description, note, note_pair
from engine.games.asteroid_mining.components import carries
from engine.games.asteroid_mining.fuel import legs_home, range_of
from engine.games.asteroid_mining.model import ONLOOKER, Asteroid, Position, at_base
from engine.games.asteroid_mining.selling import cargo_value
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.bits import among


def note_ship(told: Description, view: Viewpoint, position: Position, card: int) -> None:
    ship = position.ships[card]
    outing = view.survey.outings[card]
    docked = at_base(position, ship)
    home = legs_home(position, ship.place)
    spare: int = ship.fuel - home
    safety: int = (range_of(position, ship) >= home) + (spare >= 0)
    cargo = worth_of(position.components, cargo_value(position, ship))
    note_pair(told, Fact.SPARE, docked, graded(spare + 2))
    note_pair(told, Fact.CARGO, safety, coarse(cargo))
    note_pair(told, Fact.SHIP_HOME, home, carries(position.components, card, Ore.ENERGITE))
    if ship.cargo[Ore.ENERGITE]:
        note_pair(told, Fact.ENERGITE, ship.cargo[Ore.ENERGITE] - 1, spare + 2)
    note_pair(told, Fact.SHIP_POTENTIAL, coarse(outing.potential), coarse(CELL * spare))
    note_pair(told, Fact.SHIP_VISIT, view.moment, coarse_profit(outing.best.profit))
    if not docked:
        note_pair(told, Fact.SHIP_HERE, view.moment, coarse_profit(outing.here))
    if outing.best.profit != NO_PROFIT:
        behind: int = view.survey.tallies[view.seat].best.profit - outing.best.profit
        note_pair(told, Fact.SHIP_SHORTFALL, docked, gap(spare - outing.best.fuel))
        note_pair(told, Fact.SHIP_BEHIND, docked, coarse(behind))


def note_pile(told: Description, view: Viewpoint, position: Position, place: int) -> None:
    """For the value, which may know of tiles that the seat has not seen."""
    tally = view.survey.tallies[view.seat]
    rivals = view.rivals
    pile = view.survey.yields.piles[place]
    own: int = tally.potentials[place]
    theirs: int = rivals.potentials[place]
    note(told, Fact.POTENTIAL, fine_profit(own))
    note(told, Fact.RIVAL_POTENTIAL, fine_profit(theirs))
    note_pair(told, Fact.CONTEST, coarse_profit(own), coarse_profit(theirs))
    note_pair(told, Fact.PILE_VISIT, view.moment, coarse_profit(tally.visits[place]))
    note_pair(told, Fact.PILE_RIVAL_VISIT, view.moment, coarse_profit(rivals.visits[place]))
    note_pair(told, Fact.PILE_RANK, rank_of(view, position, place), view.moment)
    note_pair(told, Fact.PILE_HIDDEN, coarse(pile.hidden), pile.home - 1)
    if company_at(view, place):
        note_pair(told, Fact.PILE_COMPANY, company_at(view, place), view.moment)
    uncontested = loaded(pile, tally.holds & ~rivals.holds, pile.count)
    if uncontested:
        note(told, Fact.PILE_UNCONTESTED, coarse(uncontested))
    asteroid = position.asteroids[place]
    blind: int = deepest_probe(asteroid) - asteroid.probed[view.seat]
    if blind:
        note_pair(told, Fact.PILE_BLIND, blind - 1, coarse(pile.worth))


def company_at(view: Viewpoint, place: int) -> int:
    """A bit for a ship of the seat, and another for a rival's."""
    own = among(view.survey.tallies[view.seat].present, place)
    return own + 2 * among(view.rivals.present, place)


def deepest_probe(asteroid: Asteroid) -> int:
    deepest = 0
    for depth in asteroid.probed[:ONLOOKER]:
        deepest = max(deepest, depth)
    return deepest


def rank_of(view: Viewpoint, position: Position, place: int) -> int:
    """How many piles have more potential for the seat."""
    tally = view.survey.tallies[view.seat]
    rank = 0
    for other in range(position.components.asteroid_count):
        rank += tally.potentials[other] > tally.potentials[place]
    return rank
