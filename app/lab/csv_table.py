"""A run's games as CSV, a row a game."""

import csv
from collections.abc import Iterable
from typing import TextIO

from ai.lab.measures import Measures, lead_changes
from ai.lab.plan import SET_NAMES
from ai.lab.series import Series, Trial
from app.lab.words import option_flags
from engine.core.metrics import Metric

FORMULA_STARTS = ("=", "+", "-", "@")


def write_table(file: TextIO, series: Series, trials: Iterable[Trial]) -> None:
    plan = series.plan
    measures = Measures(plan)
    # The columns that came later stand last, so that none of the others ever moves.
    figures = [figure for figure in measures.figures if figure.since == 1]
    later = [figure for figure in (*measures.figures, *measures.choices) if figure.since > 1]
    keys = list(dict.fromkeys(key for figure in figures for key in _keys(figure)))
    later_keys = {key: figure.since for figure in later for key in _keys(figure)}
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
            *("edition", "variant", "changes", "idle_turns"),
            *(f"count.{key}" for key in later_keys),
        ]
    )
    for trial in trials:
        index = series.set_of(trial.number)
        rules = plan.sets[index]
        cells = [
            series.name_of(trial.number),
            SET_NAMES[index],
            " ".join(option_flags(rules.options)),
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
            rules.edition,
            rules.name,
            " ".join(option_flags(rules.changes)),
            "" if trial.idle is None else trial.idle,
            *(
                _rounded(trial.counts.get(key, 0)) if since <= trial.format else ""
                for key, since in later_keys.items()
            ),
        ]
        table.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])


def _keys(figure: Metric) -> list[str]:
    if figure.hexes:
        return []
    counted = filter(None, (figure.key, figure.tries))
    return [f"{key}.{part}" for key in counted for part in figure.parts] or [
        *filter(None, (figure.key, figure.per))
    ]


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
