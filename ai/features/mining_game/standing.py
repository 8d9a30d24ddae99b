# kernel
"""How a seat stands against its rivals: its leads, its outlook and the race."""

from dataclasses import dataclass

from ai.features.mining_game.chart import POINT, total_worth, worth_of_money
from ai.features.mining_game.facts import CHASES, LEADS, MARGINS, MIDDLE, Fact, note_amount
from ai.features.mining_game.outlook import (
    Measure,
    Outlook,
    banked_worth,
    look_ahead,
    ticks_to_score,
)
from ai.features.mining_game.pace import NEVER, TURN
from ai.features.mining_game.race import (
    Phase,
    era_of,
    lap_of,
    leading_rival,
    margin_at_home,
    phase_of,
    points_to_pass,
    stance_of,
)
from ai.features.mining_game.survey import Survey
from ai.net.description import Description, note_pair
from engine.games.mining_game.business import income_of
from engine.games.mining_game.components import MUSEUM, distance_between
from engine.games.mining_game.ending import is_admitted
from engine.games.mining_game.model import MAX_PLAYERS, NO_PRODUCT, Position
from engine.games.mining_game.movement import needs_exact_roll
from engine.kernel.bits import among
from engine.kernel.native import array, nested

GRAIN = 8  # of a lead or a tour's worth: about half of what a step changes


@dataclass
class Standing:
    outlook: Outlook = nested(Outlook)
    rival: int = 0  # the one with the best score
    margin: int = 0
    stance: int = 0
    lap: int = 0
    cargo: int = 0
    cards_left: int = 0  # the worth of the degrees and the equipment that it lacks
    wealth: int = 0  # what is banked, and the cargo
    near: int = 0  # what is banked, and the best tour for points
    final: int = 0  # the wealth, the cards left and the territory


@dataclass
class Standings:
    phase: int = 0
    era: int = 0
    of: list[Standing] = array(Standing, MAX_PLAYERS)


def find_standings(standings: Standings, survey: Survey, position: Position) -> None:
    standings.phase = phase_of(position)
    standings.era = era_of(position)
    for seat in range(position.rules.players):
        if not among(position.out, seat):
            standing = standings.of[seat]
            standing.rival = leading_rival(position, seat)
            standing.margin = margin_at_home(position, seat, standing.rival)
            phase: int = standings.phase
            if phase == Phase.RACE and not is_admitted(position, position.players[seat]):
                phase = Phase.CLOSING
            standing.stance = stance_of(phase, standing.margin)
            standing.lap = lap_of(position, seat, survey.seats[seat].footing)
            _add_up(standing, survey, position, seat)


def _add_up(standing: Standing, survey: Survey, position: Position, seat: int) -> None:
    components = position.components
    player = position.players[seat]
    outlook = standing.outlook
    look_ahead(outlook, survey, position, seat, survey.seats[seat].footing)
    standing.cargo = 0
    if player.product != NO_PRODUCT:
        income = income_of(components, player.product, player.halved)
        standing.cargo = worth_of_money(survey.chart, components, income)
    lacking: int = (components.universities | components.companies) & ~player.cards
    standing.cards_left = total_worth(survey.chart, lacking)
    banked = banked_worth(survey, position, seat)
    standing.wealth = banked + standing.cargo
    standing.near = banked + outlook.worth[Measure.POINTS]
    standing.final = standing.wealth + standing.cards_left + outlook.worth[Measure.TERRITORY]


def note_leads(
    description: Description, standings: Standings, position: Position, seat: int
) -> None:
    own = standings.of[seat]
    wealth = 0
    near = 0
    final = 0
    contested = 0
    for other in range(position.rules.players):
        if other != seat and not among(position.out, other):
            rival = standings.of[other]
            wealth = max(wealth, rival.wealth)
            near = max(near, rival.near)
            final = max(final, rival.final)
            contested = max(contested, rival.outlook.worth[Measure.CONTESTED])
    ahead = own.outlook
    note_amount(description, Fact.POINTS_AHEAD, 2 * ahead.worth[Measure.POINTS] // GRAIN)
    note_amount(description, Fact.LEAD_AHEAD, ahead.worth[Measure.LEAD] // GRAIN)
    note_amount(description, Fact.CONTESTED_AHEAD, ahead.worth[Measure.CONTESTED] // GRAIN)
    _note_lead(description, Fact.CONTESTED_LEAD, ahead.worth[Measure.CONTESTED] - contested)
    _note_lead(description, Fact.WEALTH_LEAD, own.wealth - wealth)
    _note_lead(description, Fact.NEAR_LEAD, own.near - near)
    _note_lead(description, Fact.FINAL_LEAD, own.final - final)
    note_pair(description, Fact.WEALTH_LEAD_BY_ERA, standings.era, _rough(own.wealth - wealth))
    note_pair(description, Fact.FINAL_LEAD_BY_ERA, standings.era, _rough(own.final - final))
    if standings.phase != Phase.MINING:
        note_pair(description, Fact.NEAR_LEAD_BY_LAP, own.lap, _rough(own.near - near))


def _note_lead(description: Description, fact: int, lead: int) -> None:
    note_amount(description, fact, MIDDLE + lead // GRAIN)


def _rough(lead: int) -> int:
    return (2 * lead + POINT // 2) // POINT + LEADS // 2


def note_race(
    description: Description, standings: Standings, survey: Survey, position: Position, seat: int
) -> None:
    own = standings.of[seat]
    rival = own.rival
    note_pair(description, Fact.MARGIN, standings.phase, own.margin + MARGINS // 2)
    if standings.phase == Phase.MINING:
        return
    if standings.phase == Phase.RACE:
        note_pair(description, Fact.MARGIN_BY_LAP, own.lap, own.margin + MARGINS // 2)
    if not needs_exact_roll(position.rules):
        steps = distance_between(position.components, position.players[rival].space, MUSEUM)
        note_pair(description, Fact.RIVAL_HOME, own.stance, steps)
    museum: int = position.components.points.museum
    win = _chase(standings, survey, position, seat, rival, -museum)
    block = _chase(standings, survey, position, seat, rival, museum)
    blocked = _chase(standings, survey, position, rival, seat, museum)
    note_pair(description, Fact.TURNS_TO_WIN, own.lap, win)
    note_pair(description, Fact.TURNS_TO_BLOCK, standings.of[rival].lap, block)
    note_pair(description, Fact.TURNS_TO_BE_BLOCKED, own.lap, blocked)


def _chase(
    standings: Standings, survey: Survey, position: Position, seat: int, rival: int, extra: int
) -> int:
    """The turns until the seat would pass a rival who gets so many extra points."""
    points: int = points_to_pass(position, seat, rival) + extra
    ticks = ticks_to_score(survey, standings.of[seat].outlook, position, seat, points)
    return CHASES - 1 if ticks >= NEVER else min(CHASES - 2, (ticks + TURN // 2) // TURN)
