"""Timing several things side by side."""

from collections.abc import Callable, Mapping

from ai.search.stopwatch import thinking_time

ROUNDS = 5  # the rows take turns, so that a busy moment hurts them alike


def rates(rows: Mapping[str, Callable[[], float]], seconds: float) -> dict[str, float]:
    """Each row gives how much it has done. The rates are by the second of CPU time."""
    steps, spent = dict.fromkeys(rows, 0.0), dict.fromkeys(rows, 0.0)
    for lap in range(1, ROUNDS + 1):
        for row, run in rows.items():
            while spent[row] < seconds * lap / ROUNDS:
                began = thinking_time()
                steps[row] += run()
                spent[row] += thinking_time() - began
    return {row: steps[row] / spent[row] for row in rows}
