"""A run's games as CSV, a row a game."""

import csv
from collections.abc import Iterable
from typing import TextIO

from ai.lab.measures import lead_changes
from ai.lab.plan import SET_NAMES
from ai.lab.series import Series, Trial
from app.lab.words import option_flags
from engine.core.metrics import GAME_METRICS, Metric

FORMULA_STARTS = ("=", "+", "-", "@")


def write_table(file: TextIO, series: Series, trials: Iterable[Trial]) -> None:
    plan = series.plan
    figures = GAME_METRICS[plan.game].figures
    keys = list(dict.fromkeys(key for figure in figures for key in _keys(figure)))
    maps = list(
        dict.fromkeys(key for it in figures if it.hexes for key in (it.key, it.tries) if key)
    )
    seats = range(len(plan.rivals))
    # Quoted, a name stays in its cell even where a semicolon is the separator.
    table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(
        [
            *("game", "set", "options", "deal", "seed"),
            *(f"rival_{seat + 1}" for seat in seats),
            *("first", "winners", "ending", "rounds", "decisions", "lead_changes"),
            *(f"count.{key}" for key in (*keys, *maps)),
        ]
    )
    for trial in trials:
        index = series.set_of(trial.number)
        cells = [
            series.name_of(trial.number),
            SET_NAMES[index],
            " ".join(option_flags(plan.sets[index])),
            series.deal_of(trial.number) + 1,
            series.seed_of(trial.number),
            *trial.rivals,
            trial.first + 1,
            " ".join(str(seat + 1) for seat in trial.result.winners),
            trial.result.reason,
            trial.rounds,
            len(trial.moves),
            lead_changes(trial, plan.sides),
            *(_rounded(trial.counts.get(key, 0)) for key in keys),
            *(_places(trial, key) for key in maps),
        ]
        table.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])


def _keys(figure: Metric) -> list[str]:
    if figure.hexes:
        return []
    counted = filter(None, (figure.key, figure.tries))
    return [f"{key}.{part}" for key in counted for part in figure.parts] or [figure.key]


def _places(trial: Trial, key: str) -> str:
    """A map takes one cell, such as "I9=2 K3=1"."""
    counts = ((name.partition("."), count) for name, count in trial.counts.items())
    return " ".join(
        f"{part}={_rounded(count)}" for (head, _dot, part), count in counts if head == key
    )


def _rounded(count: float) -> float:
    return int(count) if count == int(count) else round(count, 4)


def _as_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
