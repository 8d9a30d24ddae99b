# kernel
"""For the policy: the legal moves in groups, each with the facts of what it does."""

from ai.features.asteroid_mining.amounts import coarse, coarse_profit, fine, worth_of
from ai.features.asteroid_mining.digs import note_next_tile
from ai.features.asteroid_mining.facts import SIGNS, Fact
from ai.features.asteroid_mining.offers import DeckProfits, note_offer
from ai.features.asteroid_mining.things import company_at, deepest_probe, note_ship, rank_of
from ai.features.asteroid_mining.trips import note_flight, note_load, note_visit
from ai.features.asteroid_mining.viewpoint import Viewpoint
from ai.features.asteroid_mining.visits import Start, reckon_best_visit, start_of
from ai.features.asteroid_mining.yields import EVERY_ORE, Haul, loaded
from ai.net.description import Description, add_choice, add_group, note, note_pair
from engine.games.asteroid_mining.flying import closed_to
from engine.games.asteroid_mining.fuel import fuel_on_offer
from engine.games.asteroid_mining.model import Position, Stage
from engine.games.asteroid_mining.moves import Verb, amount_of
from engine.games.asteroid_mining.probing import probe_depth, probe_takes_action
from engine.games.asteroid_mining.selling import price_of
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.move_list import NO_MOVE, MoveList
from engine.kernel.moves import first_of, pack, second_of, verb_of


def note_choices(
    told: Description, deck: DeckProfits, view: Viewpoint, position: Position, legal: MoveList
) -> None:
    """The rules list the probes together, and likewise the moves of one verb and ship."""
    group: int = NO_MOVE
    for move in legal.moves[: legal.count]:
        verb = verb_of(move)
        first = first_of(move)
        key = pack(verb, 0 if verb == Verb.PROBE else first, 0, 0)
        if key != group:
            group = key
            add_group(told)
            _note_group(told, view, position, verb, first)
        add_choice(told, move)
        if verb == Verb.PROBE:
            _note_probe(told, view, position, first)
        elif verb == Verb.FUEL:
            note_load(told, view, position, first, amount_of(move))
        elif verb == Verb.FLY:
            note_flight(told, view, position, first, second_of(move))
        elif verb == Verb.DIG:
            _note_dig(told, view, position, first)
        elif verb == Verb.DEEPER:
            note_next_tile(told, view, position, position.dig.ship)
        elif verb == Verb.HIRE:
            note_offer(told, deck, view, position, first)


def _note_group(
    told: Description, view: Viewpoint, position: Position, verb: int, card: int
) -> None:
    components = position.components
    note_pair(told, Fact.VERB, verb, position.rules.actions - position.actions)
    if verb == Verb.PROBE:
        note_pair(told, Fact.PROBE_PRICE, components.probe_fuel, components.probe_tiles - 1)
        if position.rules.free_probes:
            probes: int = position.reserve[view.seat] // max(1, components.probe_fuel)
            note_pair(told, Fact.FREE_PROBE, position.rules.actions - position.actions, probes - 1)
    elif verb == Verb.HIRE and position.stage == Stage.MINE:
        _note_first_visit(told, view, position, card)
    elif verb == Verb.SELL:
        note_pair(told, Fact.WATER_PRICE, _water_rank(position, 0), _water_rank(position, 1))
    elif verb == Verb.DEEPER:
        note_ship(told, view, position, position.dig.ship)
    elif verb == Verb.FUEL or verb == Verb.FLY or verb == Verb.DIG or verb == Verb.CONVERT:
        note_ship(told, view, position, card)
        if verb == Verb.CONVERT and position.stage == Stage.DIG:
            note_next_tile(told, view, position, card)


def _note_dig(told: Description, view: Viewpoint, position: Position, card: int) -> None:
    start = Start()
    start_of(start, position, card, view.survey.tallies[view.seat].actions)
    note_visit(told, view, position, start, start.place)
    note_next_tile(told, view, position, card)


def _note_probe(told: Description, view: Viewpoint, position: Position, place: int) -> None:
    asteroid = position.asteroids[place]
    pile = view.survey.yields.piles[place]
    depth: int = asteroid.probed[view.seat]
    shown = loaded(pile, EVERY_ORE, probe_depth(position, asteroid)) - loaded(
        pile, EVERY_ORE, depth
    )
    price: int = (position.stage == Stage.MINE) + probe_takes_action(position, place)
    note_pair(told, Fact.PROBE_DEPTH, depth, price)
    note(told, Fact.PROBE_SHOWS, fine(2 * shown))
    note_pair(told, Fact.PROBE_HIDDEN, depth > 0, fine(pile.hidden))
    note_pair(told, Fact.PROBE_KNOWN, coarse(pile.worth - pile.hidden), coarse(pile.hidden))
    note_pair(told, Fact.PROBE_PLACE, pile.home, deepest_probe(asteroid) > depth)
    own: int = view.survey.tallies[view.seat].potentials[place]
    note_pair(told, Fact.PROBE_RANK, rank_of(view, position, place), coarse_profit(own))
    note_pair(told, Fact.PROBE_COMPANY, company_at(view, place), coarse(pile.hidden))


def _note_first_visit(told: Description, view: Viewpoint, position: Position, card: int) -> None:
    """That of a ship which is hired in the middle of a turn, less its price."""
    start = Start()
    haul = Haul()
    components = position.components
    price: int = components.hire_prices[card]
    start.hold = components.holds[card]
    start.place = components.base
    start.closed = closed_to(position, view.seat)
    start.actions = position.rules.actions
    start.spare = start.most = fuel_on_offer(position, view.seat) - price // components.fuel_price
    if position.rules.full_tanks:
        start.spare = start.most = components.tank
    reckon_best_visit(haul, view.survey.yields, position, start)
    profit = coarse_profit(haul.profit - worth_of(components, price))
    note_pair(told, Fact.OFFER_VISIT, view.survey.tallies[view.seat].actions, profit)


def _water_rank(position: Position, ahead: int) -> int:
    """How many prices of the cycle lie below that of a sale, less how many lie above it."""
    price = price_of(position, Ore.WATER, ahead)
    rank: int = SIGNS // 2
    for other in position.components.water_cycle[: position.components.water_steps]:
        rank += (other < price) - (other > price)
    return rank
