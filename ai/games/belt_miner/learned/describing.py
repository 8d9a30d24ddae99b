# kernel
"""A position as features: each seat's own, and how it stands against the others."""

from ai.games.belt_miner.evaluation import Standing
from ai.games.belt_miner.learned.features import (
    CARD,
    HEAP,
    RUN,
    Feature,
    FeatureValues,
    Row,
    count_up,
    raise_to,
    squeezed,
)
from ai.games.belt_miner.learned.fights import describe_scouts
from ai.games.belt_miner.learned.fleets import describe_fleets
from ai.games.belt_miner.learned.home import describe_home
from ai.games.belt_miner.learned.mining import describe_mining
from ai.games.belt_miner.learned.shared_inputs import Scene, set_scene, wait_of
from ai.games.belt_miner.script.sky import Skies, current, look_up
from engine.games.belt_miner.ending import last_quiet_round, side_ore
from engine.games.belt_miner.model import Position, side_of, team_of
from engine.kernel.bits import among

FAR_SHORT = 12  # being short of the goal by more ore than this makes no difference
USUAL_DEFENCE = 2  # the lower of the two that the net was trained with


def describe(
    standing: Standing, skies: Skies, position: Position, feature_values: FeatureValues
) -> None:
    """Fill in blank values. The hand-written evaluation is among the features."""
    scene = Scene()
    look_up(skies, position)
    set_scene(position, scene)
    describe_scouts(position, scene, feature_values)
    describe_fleets(position, current(skies), scene, feature_values)
    describe_mining(position, scene, feature_values)
    for seat in range(position.rules.players):
        row = feature_values.rows[seat]
        _describe_table(position, standing, row)
        row.of[Feature.LAST_ASTEROIDS] = max(0, 3 - scene.asteroid_count) / 3
        if among(position.out, seat):
            row.of[Feature.OUT] = 1
            continue
        describe_home(position, current(skies), scene, seat, row)
        _describe_pile(position, standing, seat, row)
    for seat in range(position.rules.players):
        if not among(position.out, seat):
            _compare_seats(position, seat, feature_values)
            _compare_sides(position, standing, seat, feature_values.rows[seat])


def _describe_table(position: Position, standing: Standing, row: Row) -> None:
    rules = position.rules
    rounds = min(rules.round_limit, last_quiet_round(position)) - position.round
    row.of[Feature.TWO_SIDES] = rules.sides == 2
    row.of[Feature.FAIR_SHARE] = 2 / rules.sides
    row.of[Feature.IN_A_TEAM] = 1 - rules.sides / rules.players
    row.of[Feature.DEAR_HAULERS] = rules.hauler_cost > 1
    row.of[Feature.TOUGH_REFINERIES] = rules.refinery_defence > USUAL_DEFENCE
    row.of[Feature.ORE_LEFT] = HEAP * standing.ore_left / 3
    row.of[Feature.LAST_ORE] = max(0.0, 1 - standing.ore_left / 8)
    row.of[Feature.TIME_LEFT] = min(12, rounds) / 12
    row.of[Feature.LAST_ROUNDS] = max(0, 3 - rounds) / 3
    row.of[Feature.OPENING] = max(0, 4 - position.round) / 3
    row.of[Feature.TURNS_TO_DRIFT] = 1 - position.turn / rules.players


def _describe_pile(position: Position, standing: Standing, seat: int, row: Row) -> None:
    ore = position.ore[seat]
    short = position.rules.ore_goal - ore
    row.of[Feature.IN_TURN] = seat == position.turn
    row.of[Feature.WAIT] = wait_of(position, seat) / position.rules.players
    row.of[Feature.PILE] = HEAP * min(20, ore)
    count_up(row, Feature.POCKET_1, ore, 3)
    row.of[Feature.SHORT] = max(0, min(FAR_SHORT, short)) / FAR_SHORT
    row.of[Feature.NEARLY_THERE] = max(0, min(5, 5 - short)) / 5
    row.of[Feature.AT_GOAL] = short <= 0
    row.of[Feature.GOAL_IN_HAND] = row.of[Feature.BANKABLE] >= CARD * short
    row.of[Feature.GOAL_ABOARD] = row.of[Feature.CARGO] >= CARD * short
    row.of[Feature.GOAL_IN_CLAIMS] = squeezed((standing.coming[seat] - short) / 2)
    row.of[Feature.GOAL_IN_BELT] = max(0.0, min(1.0, (standing.ore_left - short + 1) / 8))
    row.of[Feature.CLAIMS] = 2 * HEAP * standing.coming[seat]


def _compare_seats(position: Position, seat: int, feature_values: FeatureValues) -> None:
    row = feature_values.rows[seat]
    team = team_of(position, seat)
    row.of[Feature.RIVAL_SHORT] = 1
    for other in range(position.rules.players):
        theirs = feature_values.rows[other]
        short = 1.0 if among(position.out, other) else theirs.of[Feature.SHORT]
        if among(team, other):
            raise_to(row, Feature.TEAM_SHORT, short)
            continue
        row.of[Feature.RIVAL_SHORT] = min(row.of[Feature.RIVAL_SHORT], short)
        raise_to(row, Feature.RIVAL_BUDGET, theirs.of[Feature.BUDGET])
        raise_to(row, Feature.RIVAL_SCOUTS, _run(theirs, Feature.SCOUTS_1))


def _run(row: Row, first: int) -> float:
    total = 0.0
    for feature in range(first, first + RUN):
        total += row.of[feature]
    return total / 2


def _compare_sides(position: Position, standing: Standing, seat: int, row: Row) -> None:
    own = side_of(position, seat)
    ore = 0
    claimed = 0.0
    worth = -100.0
    for side in range(position.rules.sides):
        if side != own and team_of(position, side) & ~position.out:
            ore = max(ore, side_ore(position, side))
            claimed = max(claimed, _with_claims(position, standing, side))
            worth = max(worth, standing.worths.of[side])
    lead = side_ore(position, own) - ore
    row.of[Feature.LEAD] = squeezed(lead / 4)
    row.of[Feature.AHEAD] = max(-1, min(1, lead))
    row.of[Feature.LEAD_OF_WHAT_IS_LEFT] = max(-1.0, min(1.0, lead / (standing.ore_left + 0.5)))
    row.of[Feature.LEAD_WITH_CLAIMS] = squeezed(
        (_with_claims(position, standing, own) - claimed) / 2
    )
    row.of[Feature.RULE_OF_THUMB] = squeezed(
        (standing.worths.of[own] - worth) / standing.spread / 2
    )


def _with_claims(position: Position, standing: Standing, side: int) -> float:
    ore: float = side_ore(position, side)
    for seat in range(position.rules.players):
        if among(team_of(position, side) & ~position.out, seat):
            ore += standing.coming[seat]
    return ore
