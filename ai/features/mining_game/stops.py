# kernel
"""The spaces that a roll can end on, each against the best of them."""

from dataclasses import dataclass

from ai.features.mining_game.cards import card_kind, race_lead
from ai.features.mining_game.facts import CARD_KINDS, STOP_KINDS, Fact, Stop
from ai.features.mining_game.outlook import MEASURES, Measure, Outlook, look_ahead
from ai.features.mining_game.pace import Footing, stand, ticks_to
from ai.features.mining_game.race import steps_to_range
from ai.features.mining_game.seats import note_space
from ai.features.mining_game.standing import Standings
from ai.features.mining_game.survey import NO_TOUR, Survey
from ai.features.mining_game.tours import Aim
from ai.net.description import Description, add_choice, add_group, magnitude, note, note_pair
from engine.games.mining_game.business import business_at, buy, sell, sells_at
from engine.games.mining_game.components import MAX_SPACES, distance_between
from engine.games.mining_game.deck import draws_at
from engine.games.mining_game.ending import points_of
from engine.games.mining_game.legality import has_business, may
from engine.games.mining_game.model import NO_PRODUCT, Player, Position
from engine.games.mining_game.movement import is_homecoming, steps_between
from engine.games.mining_game.moves import Verb, go_to
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.moves import second_of, verb_of
from engine.kernel.native import array, assign, nested


@dataclass
class Destination:
    kind: int = 0
    footing: Footing = nested(Footing)
    outlook: Outlook = nested(Outlook)


@dataclass
class Destinations:
    count: int = 0
    best: list[int] = array(int, MEASURES)
    least_to_range: int = 0
    of: list[Destination] = array(Destination, MAX_SPACES)


def is_stop(position: Position, move: int) -> bool:
    """Whether a move goes somewhere and leaves the game running."""
    start = position.players[position.turn].space
    return verb_of(move) == Verb.GO and not is_homecoming(position, start, second_of(move))


def find_destinations(
    found: Destinations, survey: Survey, position: Position, legal: MoveList
) -> None:
    found.count = 0
    found.least_to_range = MAX_SPACES
    for measure in range(MEASURES):
        found.best[measure] = 0
    for move in legal.moves[: legal.count]:
        if not is_stop(position, move):
            continue
        space = second_of(move)
        stop = found.of[found.count]
        found.count += 1
        stop.kind = _stop_kind(position, position.players[position.turn], space)
        stand(stop.footing, position, position.turn, space)
        stop.footing.reach = 0
        look_ahead(stop.outlook, survey, position, position.turn, stop.footing)
        found.least_to_range = min(found.least_to_range, steps_to_range(position, space))
        for measure in range(MEASURES):
            found.best[measure] = max(found.best[measure], stop.outlook.worth[measure])


def _stop_kind(position: Position, player: Player, space: int) -> int:
    if sells_at(position.components, player, space):
        return Stop.SALE
    if has_business(position, player, space):
        verb = business_at(position.components, space)
        return verb if may(position, player, verb, space) else Verb.CONTRACT
    if draws_at(position.components, player, space):
        return Stop.EVENT
    return Stop.STAY if space == player.space else Stop.NOTHING


def note_stops(
    description: Description,
    found: Destinations,
    standings: Standings,
    survey: Survey,
    position: Position,
) -> None:
    stance: int = standings.of[position.turn].stance
    add_group(description)
    note_pair(description, Fact.GROUP, Verb.GO, position.stage)
    for stop in found.of[: found.count]:
        space: int = stop.footing.space
        add_choice(description, go_to(space))
        note_pair(description, Fact.STOP_BY_STANCE, stop.kind, stance)
        note_pair(description, Fact.STOP_BY_ERA, stop.kind, standings.era)
        for measure in range(MEASURES):
            regret: int = found.best[measure] - stop.outlook.worth[measure]
            note_pair(description, Fact.REGRET, measure, magnitude((regret + 3) // 4))
        further: int = steps_to_range(position, space) - found.least_to_range
        note_pair(description, Fact.HOME_REGRET, stance, further)
        note_space(description, position, stance, space)
        _note_goal(description, stop, survey, position)
        _note_effect(description, stop, standings.phase, position)


def _note_goal(
    description: Description, stop: Destination, survey: Survey, position: Position
) -> None:
    """Where the best tour would lead from there."""
    components = position.components
    player = position.players[position.turn]
    contender = survey.seats[position.turn]
    space: int = stop.footing.space
    if player.product != NO_PRODUCT:
        buyer: int = components.buyer[player.product]
        progress = steps_between(position, player.space, buyer)
        note(description, Fact.BUYER_PROGRESS, 6 + progress - steps_between(position, space, buyer))
    best: int = stop.outlook.tours[Measure.CONTESTED]
    if best == NO_TOUR:
        return
    tour = survey.plans[contender.plans[Aim.LEAD]].of[best]
    goal: int = tour.places[0]
    is_errand: bool = not player.permit or sells_at(components, player, goal)
    kind: int = CARD_KINDS if is_errand else card_kind(components, goal)
    note_pair(description, Fact.GOAL, kind, steps_between(position, space, goal))
    if among(tour.claims, 0):
        ticks: int = ticks_to(position, stop.footing, goal) + tour.ticks[0]
        note(description, Fact.GOAL_RACE, race_lead(ticks, contender.rival_soonest[goal]))


def _note_effect(
    description: Description, stop: Destination, phase: int, position: Position
) -> None:
    components = position.components
    space: int = stop.footing.space
    if stop.kind == Stop.EVENT:
        steps = distance_between(components, space, components.office)
        note_pair(description, Fact.EVENT_AND_OFFICE, phase, steps // 2)
    elif stop.kind == Stop.SALE or stop.kind == Verb.BUY:
        note_trade(description, position, phase, stop.kind, space)


def note_trade(
    description: Description, position: Position, phase: int, kind: int, space: int
) -> None:
    """What a sale or a purchase there does to the score, in which money is rounded down."""
    after = Player()
    assign(after, position.players[position.turn])
    before = points_of(position.components, after)
    after.space = space
    if kind == Stop.SALE:
        sell(position, after)
    else:
        buy(position, after)
    gain: int = points_of(position.components, after) - before
    note_pair(description, Fact.POINTS_NOW, phase * STOP_KINDS + kind, 1 + gain)
