"""The lab's games, and the figures that they make."""

import pytest

from ai.lab.measures import Measures, lead_changes
from ai.lab.plan import Plan, usual_skill_games
from ai.lab.results import Results
from ai.lab.rule_sets import RuleSet
from ai.lab.series import Series, Trial
from ai.matches.match import Match
from ai.matches.standings import Standings
from engine.core.events import TurnEnded
from engine.core.metrics import GAME_METRICS
from engine.core.referee import Result
from engine.registry import GAME_TYPES

SHORT = {"ore_goal": 4}


def plan_of(rivals, games=4, sets=(SHORT,), **fields):
    sets = tuple(RuleSet(options=options) for options in sets)
    return Plan(game="belt-miner", rivals=tuple(rivals.split()), games=games, sets=sets, **fields)


def trial_of(winners, leaders=(), number=0, rivals=("a", "b", "c")):
    return Trial(number, rivals, (), Result("ore-goal", winners), len(leaders) + 1, leaders, {})


def test_different_rivals_play_the_games_of_a_match_and_get_its_score():
    plan = plan_of("level1 greedy", 5, seed=3)
    series, results, standings = Series(plan, False), Results(plan), Standings(plan.rivals)
    for outcome in Match(plan.game, plan.rivals, 5, options=SHORT, seed=3).outcomes(1):
        trial = series.play(outcome.number)
        assert (trial.rivals, trial.moves) == (outcome.rivals, outcome.moves)
        results.add(series, trial)
        standings.add(outcome)
    score = results.tallies[0].share("rival.greedy")
    assert score.value == pytest.approx(standings.scores["greedy"])
    assert score.interval == pytest.approx(standings.intervals["greedy"])


@pytest.mark.parametrize(
    ("rivals", "deals"),
    [("a a a a", [0, 1, 2, 3]), ("a b a b", [0, 0, 1, 1]), ("a b b b", [0, 0, 0, 0])],
)
def test_a_deal_is_played_once_for_each_different_seating_in_every_set(rivals, deals):
    series = Series(plan_of(rivals, sets=({}, SHORT)), False)
    for first in range(2):
        assert [series.deal_of(number) for number in range(first, 8, 2)] == deals
    assert [series.name_of(number) for number in range(3)] == ["A-1", "B-1", "A-2"]


def test_each_set_plays_by_its_own_options():
    series = Series(plan_of("greedy greedy", sets=({"ore_goal": 3}, SHORT)), False)
    games = [series.replayed(series.play(number)) for number in range(2)]
    assert [game.view(None).ore_goal for game in games] == [3, 4]
    assert games[0].record().luck["deal"] == games[1].record().luck["deal"]


def test_one_stronger_side_meets_the_weaker_ones_whatever_the_clock():
    series = Series(plan_of("a a a a a a", team_size=2, seconds=9.0, skill_games=3), True)
    assert series.rivals == ("level4", "level1", "level1") * 2
    assert (series.games_a_deal, series.name_of(1)) == (3, "A-S2")
    assert series.identity()["seconds"] is None
    assert [usual_skill_games(games, 3) for games in (1, 100, 10_000)] == [3, 24, 120]


@pytest.mark.parametrize(("wins", "skill"), [(2, 0), (4, 0), (8, 0.5), (12, 1)])
def test_skill_is_the_stronger_rivals_wins_beyond_an_equal_share(wins, skill):
    plan = plan_of("a a a", skill_rivals=("a", "b"), skill_games=12)
    results = Results(plan)
    for number in range(12):
        assert results.skill(0) is None
        trial = trial_of((0,) if number < wins else (1,), number=number, rivals=("a", "b", "b"))
        results.add(Series(plan, True), trial)
    assert results.skill(0).value == pytest.approx(skill)
    assert results.tallies[0].share("seat.1") is None


@pytest.mark.parametrize(
    ("leaders", "winners", "changes"),
    [
        ((), (0,), 0),
        ((0, -1, 0), (0,), 0),
        ((0, -1, 1), (1,), 1),
        ((0, 1), (0,), 2),
        ((2,), (0, 1), 0),
    ],
)
def test_the_lead_changes_when_another_side_goes_ahead_or_wins(leaders, winners, changes):
    assert lead_changes(trial_of(winners, leaders), 3) == changes


def test_a_game_adds_its_shared_win_and_its_leaders_fates():
    plan = plan_of("a b c")
    values = Measures(plan).of(Series(plan, False), trial_of((0, 2), (0, -1, 1, 1, 1, 2, 2)))
    assert [values[f"seat.{seat}"] for seat in (1, 2, 3)] == [0.5, 0, 0.5]
    assert [values.get(f"leader.{point}") for point in (25, 50, 75)] == [None, 0, 0.5]
    assert (values["length.5-9"], values["gap.2.3"]) == (1, -0.5)


def test_the_leaders_are_those_of_the_replay_between_its_rounds():
    series = Series(plan_of("greedy greedy greedy greedy", team_size=2, sets=({},)), False)
    trial = series.play(0)
    game, leaders = series.replayed(trial).rewound(0), []
    for move in trial.moves[:-1]:
        before = game.view(None).round
        game.play(move)
        view = game.view(None)
        if view.round > max(1, before):
            ore = [0 if seat in view.out else pile for seat, pile in enumerate(view.ore)]
            lead = ore[0] + ore[2] - ore[1] - ore[3]
            leaders.append(-1 if lead == 0 else int(lead < 0))
    assert list(trial.leaders) == leaders
    assert len(set(leaders)) > 1


@pytest.mark.parametrize("game_id", GAME_METRICS)
def test_every_game_counts_only_figures_and_endings_that_it_names(game_id):
    metrics, seats = GAME_METRICS[game_id], min(GAME_TYPES[game_id].team_sizes)
    series = Series(Plan(game=game_id, rivals=("greedy",) * seats, games=1), False)
    trial = series.play(0)
    measures = Measures(series.plan)
    named = set()
    for figure in (*measures.figures, *measures.choices):
        named |= {f"{key}.{part}" for key in (figure.key, figure.tries) for part in figure.parts}
        named |= set() if figure.parts else {figure.key, figure.per}
    assert {*metrics.goals, metrics.stalemate} <= set(metrics.endings)
    assert set() < set(trial.counts) <= named
    assert trial.result.reason in metrics.endings
    assert abs(len(trial.leaders) - trial.rounds) <= 3


@pytest.mark.parametrize("game_id", GAME_METRICS)
def test_the_first_player_is_whoever_ends_the_first_turn_however_that_was_settled(game_id):
    series = Series(Plan(game=game_id, rivals=("greedy",) * 3, games=3), False)
    for trial in map(series.play, range(3)):
        events = (event for step in series.replayed(trial).history for event in step.events)
        assert trial.first == next(it.seat for it in events if isinstance(it, TurnEnded))
