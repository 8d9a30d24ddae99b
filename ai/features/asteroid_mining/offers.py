# kernel
"""The facts of the ships for hire: what each would add to a fleet, beside the others."""

from dataclasses import dataclass

from ai.features.asteroid_mining.amounts import NO_PROFIT, cells, fine, fine_profit, gap, worth_of
from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.survey import Survey
from ai.features.asteroid_mining.viewpoint import Viewpoint
from ai.features.asteroid_mining.yields import potentials_of
from ai.net.description import Description, magnitude, note, note_pair
from engine.games.asteroid_mining.components import carries
from engine.games.asteroid_mining.hiring import can_afford, is_showing, wants_ship
from engine.games.asteroid_mining.model import Position, Stage
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.bits import among, size_of
from engine.kernel.seats import NOBODY


@dataclass
class DeckProfits:
    """The profits of the ships that do not show and that the seat could afford."""

    mean: int = 0
    best: int = 0
    trip: int = 0  # the best single trip of any ship that does show


def may_hire(position: Position, seat: int) -> bool:
    return position.yard.showing > 0 and wants_ship(position, seat)


def note_deck(told: Description, deck: DeckProfits, view: Viewpoint, position: Position) -> None:
    """It also fills in `deck`."""
    total = 0
    count = 0
    deck.best = NO_PROFIT
    for card in range(position.components.ship_count):
        is_free: bool = position.ships[card].owner == NOBODY and not is_showing(position.yard, card)
        if is_free and can_afford(position, view.seat, card):
            profit = _profit(view.survey, position, view.seat, card)
            deck.best = max(deck.best, profit)
            total += profit
            count += 1
    deck.mean = total // count if count else NO_PROFIT
    note(told, Fact.DECK_MEAN, gap(cells(deck.mean)))
    note(told, Fact.DECK_BEST, gap(cells(deck.best)))
    if position.rules.full_tanks:
        deck.trip = NO_PROFIT
        for offer in position.yard.market[: position.yard.showing]:
            if can_afford(position, view.seat, offer):
                deck.trip = max(deck.trip, _best_trip(view.survey, position, view.seat, offer))
        ships: int = view.survey.tallies[view.seat].ships
        note_pair(told, Fact.MARKET_TRIP, ships, fine_profit(deck.trip))
    if not position.rules.revised:
        call: int = 2 if position.stage == Stage.LAST_CALL else position.yard.reshuffled
        note_pair(told, Fact.PASSES, call, position.yard.passes)


def note_offer(
    told: Description, deck: DeckProfits, view: Viewpoint, position: Position, card: int
) -> None:
    components = position.components
    survey = view.survey
    seat = view.seat
    in_turn: bool = seat == position.turn
    ships: int = survey.tallies[seat].ships
    profit = _profit(survey, position, seat, card)
    left = worth_of(components, position.money[seat] - components.hire_prices[card])
    note_pair(told, Fact.OFFER_GAIN, ships, fine(_gain(survey, position, seat, card)))
    note_pair(told, Fact.OFFER_PROFIT, in_turn, gap(cells(profit)))
    note_pair(told, Fact.OFFER_LEAVES, ships, magnitude(cells(left)))
    ores = size_of(components.holds[card])
    note_pair(told, Fact.OFFER_HOLD, ores, carries(components, card, Ore.ENERGITE))
    if position.rules.full_tanks:
        trip = _best_trip(survey, position, seat, card)
        note_pair(told, Fact.OFFER_TRIP, ships, fine_profit(trip))
        note(told, Fact.OFFER_TRIP_BEHIND, magnitude(cells(deck.trip - trip)))
    best: int = NO_PROFIT
    for other in position.yard.market[: position.yard.showing]:
        if other != card and can_afford(position, seat, other):
            best = max(best, _profit(survey, position, seat, other))
    note(told, Fact.OFFER_OVER_MARKET, gap(cells(profit - best)))
    note(told, Fact.OFFER_OVER_DECK, gap(cells(profit - deck.mean)))
    note(told, Fact.OFFER_OVER_BEST, gap(cells(profit - deck.best)))
    best = NO_PROFIT
    for rival in range(position.rules.players):
        if rival != seat and wants_ship(position, rival) and can_afford(position, rival, card):
            best = max(best, _profit(survey, position, rival, card))
    note_pair(told, Fact.OFFER_RIVAL, in_turn, gap(cells(best)))


def _best_trip(survey: Survey, position: Position, seat: int, card: int) -> int:
    """What one tank would earn, less the hire, at a pile where the seat has no ship yet."""
    components = position.components
    first = potentials_of(survey.yields, position, components.holds[card])
    best = 0
    for place in range(components.asteroid_count):
        if not among(survey.tallies[seat].present, place):
            best = max(best, survey.yields.potentials[first + place].profit)
    return best - worth_of(components, components.hire_prices[card])


def _gain(survey: Survey, position: Position, seat: int, card: int) -> int:
    """What the ship would add to the seat's even share of the piles."""
    tally = survey.tallies[seat]
    first = potentials_of(survey.yields, position, position.components.holds[card])
    gain = 0
    for place in range(position.components.asteroid_count):
        so_far: int = max(0, tally.potentials[place])
        gain += max(0, survey.yields.potentials[first + place].profit - so_far)
    return gain // position.rules.players


def _profit(survey: Survey, position: Position, seat: int, card: int) -> int:
    price = worth_of(position.components, position.components.hire_prices[card])
    return _gain(survey, position, seat, card) - price
