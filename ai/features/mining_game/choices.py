# kernel
"""The moves of a decision. The stops are one group, and every other move has its own."""

from ai.features.mining_game.chart import POINT, worth_of_money
from ai.features.mining_game.facts import HOMECOMING, MARGINS, Fact
from ai.features.mining_game.outlook import MEASURES, Outlook, look_ahead
from ai.features.mining_game.pace import TURN, Footing, retry_ticks, stand
from ai.features.mining_game.standing import Standings
from ai.features.mining_game.stops import (
    Destinations,
    find_destinations,
    is_stop,
    note_stops,
    note_trade,
)
from ai.features.mining_game.survey import Survey, tour_worth
from ai.features.mining_game.tours import AIMS
from ai.net.description import Description, add_choice, add_group, note, note_pair
from engine.games.mining_game.business import has_sure_try, income_of, is_equipped
from engine.games.mining_game.model import Position, Stage
from engine.games.mining_game.movement import rolls_home
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.turn import failed_verb
from engine.kernel.bits import size_of
from engine.kernel.move_list import MoveList
from engine.kernel.moves import verb_of


def note_choices(
    description: Description,
    found: Destinations,
    standings: Standings,
    survey: Survey,
    position: Position,
    legal: MoveList,
) -> None:
    if position.stage == Stage.MOVE:
        find_destinations(found, survey, position, legal)
        note_stops(description, found, standings, survey, position)
    for move in legal.moves[: legal.count]:
        if not is_stop(position, move):
            verb: int = HOMECOMING if verb_of(move) == Verb.GO else verb_of(move)
            add_group(description)
            note_pair(description, Fact.GROUP, verb, position.stage)
            add_choice(description, move)
            note_pair(description, Fact.VERB_BY_STANCE, verb, standings.of[position.turn].stance)
            note_pair(description, Fact.VERB_BY_ERA, verb, standings.era)
            _note_verb(description, found, standings, survey, position, verb)


def _note_verb(
    description: Description,
    found: Destinations,
    standings: Standings,
    survey: Survey,
    position: Position,
    verb: int,
) -> None:
    standing = standings.of[position.turn]
    player = position.players[position.turn]
    rerolls_move: bool = verb == Verb.REROLL and position.stage == Stage.MOVE
    if verb == HOMECOMING:
        note(description, Fact.HOMECOMING_MARGIN, standing.margin + MARGINS // 2)
    elif verb == Verb.ANNOUNCE:
        note_pair(description, Fact.ANNOUNCING, standing.lap, standing.margin + MARGINS // 2)
    elif verb == Verb.ROLL or rerolls_move:
        rolls = size_of(rolls_home(position, player.space))
        note_pair(description, Fact.ROLLING_HOME, standing.stance, rolls)
        if rerolls_move:
            _note_fresh_roll(description, found, survey, position)
    elif verb != Verb.END:
        business: int = failed_verb(position) if verb == Verb.REROLL else verb
        _note_business(description, standings, survey, position, business)


def _note_fresh_roll(
    description: Description, found: Destinations, survey: Survey, position: Position
) -> None:
    """What it would gain on average over the best stop with this roll."""
    footing = Footing()
    fresh = Outlook()
    stand(footing, position, position.turn, position.players[position.turn].space)
    footing.wait = 0
    look_ahead(fresh, survey, position, position.turn, footing)
    for measure in range(MEASURES):
        gain: int = fresh.worth[measure] - found.best[measure]
        note_pair(description, Fact.REROLL_GAINS, measure, 4 + 12 * gain // POINT)


def _note_business(
    description: Description, standings: Standings, survey: Survey, position: Position, verb: int
) -> None:
    components = position.components
    player = position.players[position.turn]
    for aim in range(AIMS):
        gain = _gain_of_staying(survey, position, aim)
        note_pair(description, Fact.STAYING_GAINS, aim, 8 + 8 * gain // POINT)
    if verb == Verb.BUY:
        note_trade(description, position, standings.phase, verb, player.space)
    elif verb == Verb.CONTRACT:
        fee: int = components.price[player.space] - income_of(components, player.space, True)
        cost: int = 6 * worth_of_money(survey.chart, components, fee) // POINT
        note_pair(description, Fact.CONTRACTOR_COST, is_equipped(position, player), cost)
        if position.rules.contractor_on_call and is_equipped(position, player):
            _note_hiring(description, survey, position, fee)
    elif has_sure_try(position, player.space):
        note_pair(description, Fact.TRIES_LEFT, verb, components.sure_try - 1 - player.tries)


def _note_hiring(description: Description, survey: Survey, position: Position, fee: int) -> None:
    """The fee and the nearest rival, each against the wait that trying for oneself would mean."""
    player = position.players[position.turn]
    wait: int = (2 * retry_ticks(position, player.space, player.tries) + TURN - 1) // TURN
    cost: int = 12 * worth_of_money(survey.chart, position.components, fee) // POINT
    rival: int = survey.seats[position.turn].rival_soonest[player.space]
    note_pair(description, Fact.HIRING_COST, wait, cost)
    note_pair(description, Fact.HIRING_RACE, wait, 2 * rival // TURN - 2)


def _gain_of_staying(survey: Survey, position: Position, aim: int) -> int:
    """The tour that starts on the spot, against the best that starts elsewhere."""
    contender = survey.seats[position.turn]
    tours = survey.plans[contender.plans[aim]]
    here = 0.0
    elsewhere = 0.0
    for tour in tours.of[: tours.count]:
        worth = tour_worth(tour, aim, position, contender.footing)
        if tour.places[0] == contender.footing.space:
            here = worth
        else:
            elsewhere = max(elsewhere, worth)
    return int(here - elsewhere)
