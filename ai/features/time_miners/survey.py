# kernel
"""What is worked out once for a position, so that most facts are look-ups."""

from dataclasses import dataclass

from ai.features.time_miners.battles import Toll, foresee
from ai.features.time_miners.facts import DUES, Due
from ai.features.time_miners.fleets import Chart, Crew, Fleet, draw_chart, muster_fleet
from ai.features.time_miners.needs import Need, find_need
from ai.features.time_miners.prospects import Prospect, look_ahead
from ai.features.time_miners.shopping import ARMING
from engine.games.time_miners.combat import can_destroy, defenders_at
from engine.games.time_miners.components import MAX_GOALS
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.goals import Tally, barred_goals, fleet_strength, take_tally
from engine.games.time_miners.model import ABSENT, MAX_HAND, MAX_PLAYERS, Position, Status
from engine.kernel.bits import among, size_of
from engine.kernel.native import array, lowest_bit, nested

AIM_PLACES = MAX_HAND + 1  # ARMING comes after the hand


@dataclass
class Estate:
    """One seat. Until `study_goals`, it holds only what is public."""

    wait: int = 0  # the turns until its own
    need: int = 0  # the points that it lacks after those that would score now,
    need_after_turn: int = 0  # after those that could score in this turn,
    need_after_next: int = 0  # and in its next
    finish: int = 0  # when the last of them is due
    strength: int = 0
    fleet: Fleet = nested(Fleet)
    prospects: list[Prospect] = array(Prospect, AIM_PLACES)
    open: int = 0  # the goals that it might draw
    open_needs: list[Need] = array(Need, MAX_GOALS)
    tally: Tally = nested(Tally)


@dataclass
class Survey:
    phase: int = 0
    chart: Chart = nested(Chart)
    estates: list[Estate] = array(Estate, MAX_PLAYERS)


def take_survey(survey: Survey, position: Position) -> None:
    players = position.rules.players
    draw_chart(survey.chart, position)
    survey.phase = position.components.points_to_win
    for seat in range(players):
        survey.estates[seat] = Estate()
        estate = survey.estates[seat]
        take_tally(position, seat, estate.tally)
        muster_fleet(estate.fleet, survey.chart, position, seat)
        estate.strength = fleet_strength(estate.tally)
        estate.wait = seat - position.turn + (players if seat < position.turn else 0)
        estate.need = position.components.points_to_win - points_of(position, seat)
        estate.need_after_turn = estate.need
        estate.need_after_next = estate.need
        estate.finish = DUES - 1
        if not among(position.out, seat):
            survey.phase = min(survey.phase, estate.need - 1)
    for seat in range(players):
        estate = survey.estates[seat]
        for rival in range(players):
            if rival != seat and estate.fleet.armed:
                _find_strikes(survey, position, estate.fleet.now, rival, 0)
                _find_strikes(survey, position, estate.fleet.later, rival, _next_turn(estate))


def study_goals(survey: Survey, position: Position, seat: int) -> None:
    """This reads the seat's hand."""
    estate = survey.estates[seat]
    components = position.components
    for place in range(AIM_PLACES):
        aim: int = ARMING if place == MAX_HAND else ABSENT
        if place < position.rules.hand_size:
            aim = position.players[seat].hand[place].goal
        estate.prospects[place].aim = aim
        if aim != ABSENT:
            look_ahead(estate.prospects[place], estate.tally, estate.fleet, aim, estate.wait == 0)
    need: int = estate.need
    for prospect in estate.prospects[:MAX_HAND]:
        if prospect.aim != ABSENT and count_due(estate, prospect.due) >= need:
            estate.finish = min(estate.finish, prospect.due)
    estate.need = need - count_due(estate, Due.NOW)
    estate.need_after_turn = need - count_due(estate, Due.THIS_TURN)
    estate.need_after_next = need - count_due(estate, Due.NEXT_TURN)
    survey.phase = min(survey.phase, estate.need - 1)
    estate.open = (1 << components.goal_count) - 1 & ~barred_goals(position, seat)
    for goal in range(components.goal_count):
        if among(estate.open, goal):
            find_need(estate.open_needs[goal], estate.tally, goal)


def count_due(estate: Estate, latest: int) -> int:
    goals = 0
    for prospect in estate.prospects[:MAX_HAND]:
        goals += prospect.aim != ABSENT and prospect.due <= latest
    return goals


def leading_rival(survey: Survey, position: Position, seat: int) -> int:
    """Of those still in, the one that needs fewest points, or else the next."""
    players = position.rules.players
    leader: int = seat
    for offset in range(1, players):
        other: int = seat + offset - (players if seat + offset >= players else 0)
        ahead: bool = leader == seat or survey.estates[other].need < survey.estates[leader].need
        if ahead and not among(position.out, other):
            leader = other
    return leader


def rival_strength(survey: Survey, position: Position, seat: int) -> int:
    """That of the strongest rival's fleet."""
    strength = 0
    for other in range(position.rules.players):
        if other != seat:
            strength = max(strength, survey.estates[other].strength)
    return strength


def _next_turn(estate: Estate) -> int:
    return estate.wait if estate.wait else MAX_PLAYERS


def _find_strikes(survey: Survey, position: Position, crew: Crew, rival: int, wait: int) -> None:
    """What the crew, whose turn is so far off, could do to a rival's ships."""
    components = position.components
    toll = Toll()
    ships: int = survey.estates[rival].fleet.ships
    while ships:
        point = position.players[rival].ships[lowest_bit(ships)].point
        ships &= ships - 1
        attackers = crew.arrivals[point]
        if attackers & crew.leaders:
            defenders = defenders_at(components, position.players[rival], point)
            ships &= ~defenders
            foresee(toll, components, attackers, defenders)
            if toll.victims:
                crew.exchange = max(crew.exchange, toll.exchange) if crew.kills else toll.exchange
                crew.kills += size_of(toll.victims)
                _imperil(survey.estates[rival], position, rival, point, attackers, toll, wait)


def _imperil(
    estate: Estate, position: Position, seat: int, point: int, attackers: int, toll: Toll, wait: int
) -> None:
    """A peril is 1, plus 1 if the attacker gains by it, plus 2 if the ship cannot fly first."""
    ships = defenders_at(position.components, position.players[seat], point)
    while ships:
        berth = lowest_bit(ships)
        ships &= ships - 1
        if can_destroy(position.components, attackers, 1 << berth):
            ready: bool = position.players[seat].ships[berth].status == Status.READY
            flees: bool = (estate.wait if ready else _next_turn(estate)) < wait
            peril: int = 1 + (toll.exchange > 0) + (0 if flees else 2)
            estate.fleet.perils[berth] = max(estate.fleet.perils[berth], peril)
