import pytest

from ai.net.edition import Edition
from ai.rivals.time_budget import pace


def test_a_turn_of_any_length_stays_under_five_seconds_and_a_usual_one_under_two():
    spent = [0.0]
    for _ in range(100):
        spent.append(spent[-1] + pace(Edition("belt-miner"), "level8", spent[-1]).seconds)
    assert 1 < spent[4] < 2
    assert spent[-1] < 5
    assert pace(Edition("belt-miner"), "level8", 9.0).seconds == 0


@pytest.mark.parametrize(
    ("rival", "cores", "threads"),
    [("level8", 8, 2), ("level8", 1, 1), ("level8", None, 1), ("level3", 8, 1), ("greedy", 8, 1)],
)
def test_only_a_long_search_takes_a_second_core(rival, cores, threads, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    assert pace(Edition("belt-miner"), rival, 0.0).threads == threads
