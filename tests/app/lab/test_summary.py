import pytest

from ai.lab.plan import Plan
from ai.lab.results import Results
from ai.lab.series import Series, Trial
from app.lab.summary import summarise
from engine.core.referee import Result


def summary_of(winners, rounds=(5,), team_size=1):
    plan = Plan(game="belt-miner", rivals=("greedy",) * 2 * team_size, games=1, team_size=team_size)
    results = Results(plan)
    for number, seats in enumerate(winners):
        result, length = Result("ore-goal", seats), rounds[number % len(rounds)]
        results.add(Series(plan, False), Trial(number, plan.rivals, (), result, length, (), {}))
    return summarise(results)


def test_a_team_counts_as_one():
    seats = summary_of([(1, 3), (1, 3), (0, 2), ()], team_size=2).sections["Who wins"][0]
    found = [(row.label, row.estimates[0].value) for row in seats.rows]
    assert (found, seats.par) == ([("Seats 1+3", 0.375), ("Seats 2+4", 0.625)], 0.5)


@pytest.mark.parametrize(("rounds", "bins"), [((3, 14), 12), ((3, 15), 7), ((0, 9, 10_000), 11)])
def test_the_bins_of_the_lengths_hold_every_game_once(rounds, bins):
    length = summary_of([(0,)] * 6, rounds).sections["How games go"][0]
    assert len(length.rows) == bins
    assert sum(row.estimates[0].value for row in length.rows) == pytest.approx(1)


def test_drawing_the_first_player_does_not_hide_that_they_always_win():
    plan = Plan(game="belt-miner", rivals=("greedy",) * 2, games=40)
    results = Results(plan)
    for number in range(40):
        result = Result("ore-goal", (number % 2,))
        results.add(
            Series(plan, False), Trial(number, plan.rivals, (), result, 5, (), {}, number % 2)
        )
    summary = summarise(results)
    by_order, by_seat = ([row.estimates[0].value for row in it.rows] for it in summary.plots[:2])
    assert (by_order, by_seat, results.seat_gap(0).value) == ([1, 0], [0.5, 0.5], 1)
    assert summary.sets[0].findings[0].text.startswith("Place 1 in the turn order wins too often")
