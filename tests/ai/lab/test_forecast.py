"""What is said before a run."""

from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from ai.lab import forecast
from ai.lab.estimates import Tally
from ai.lab.measures import Measures
from ai.lab.plan import Plan
from ai.lab.series import Series

PLAN = Plan(game="time-miners", rivals=("greedy",) * 2, games=20)


@pytest.mark.parametrize("tick", [0.001, 0.1])
def test_the_pace_is_a_whole_games_time_even_if_the_trial_is_cut_short(monkeypatch, tick):
    series, moves = Series(PLAN, False), count(1)
    length, now = len(series.play(0).moves), [0.0]

    def play(number, told=lambda: None, play=series.play):
        return play(number, lambda: (now.__setitem__(0, tick * next(moves)), told()))

    monkeypatch.setattr(forecast, "perf_counter", lambda: now[0])
    monkeypatch.setitem(vars(series), "play", play)
    assert forecast.pace(series, 20) == pytest.approx(tick * length, rel=0.03)
    assert now[0] <= forecast.TRIAL_SECONDS + 3 * tick


def test_jobs_beyond_the_cores_or_the_games_save_no_time(monkeypatch):
    monkeypatch.setattr(forecast, "cores", lambda: 2)
    assert forecast.duration([1, 10], [100, 1], 1) == 110
    assert forecast.duration([1, 10], [100, 1], 8) == 60


def test_the_gap_that_the_games_can_tell_shows_in_about_four_runs_of_five():
    plan, random = replace(PLAN, games=100), Random(1)
    gap, measures, shown = forecast.reach_of(plan).gap, Measures(plan), 0
    for _run in range(100):
        tally = Tally(measures.base_of)
        for deal in range(plan.games):
            won = random.random() < 0.5 + gap / 2
            tally.add(deal, measures.of_wins([won, not won]))
        shown += tally.widest(measures.gaps).interval[0] > 0
    assert 70 <= shown <= 90


@pytest.mark.parametrize("rivals", ["a a", "a b", "a a a a"])
def test_the_games_that_are_asked_for_suffice_and_far_fewer_do_not(rivals):
    plan = replace(PLAN, rivals=tuple(rivals.split()))
    needed = forecast.reach_of(plan).games_needed
    enough, fewer = (forecast.reach_of(replace(plan, games=it)) for it in (needed, needed - 100))
    assert enough.gap <= enough.target < fewer.gap
