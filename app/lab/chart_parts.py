"""What bars, columns and curves are all made of."""

from collections.abc import Iterator
from math import ceil, floor, log10

from ai.lab.estimates import Estimate
from ai.lab.plot import Plot, Row
from ai.lab.targets import Verdict
from app.lab import words
from app.lab.canvas import Box, Canvas, Hit
from app.lab.findings import KINDS
from app.lab.readings import reading_of, trend
from engine.i18n import _

SMALL = 11
CAP = 3  # half the length of a whisker's end
TARGET_TINT = 0.24


def estimates_of(plot: Plot) -> Iterator[Estimate]:
    return (each for row in plot.rows for each in row.estimates if each)


def ticks_of(plot: Plot, steps: int = 4) -> list[float]:
    """Round values, from 0 or below to past every whisker and target."""
    values = [end for each in estimates_of(plot) for end in each.interval or (each.value,)]
    values += [it.most or it.least or 0 for row in plot.rows if (it := row.target)]
    low, high = min([0, *values]), max([plot.par or 0, *values]) or 1
    unit = 10.0 ** floor(log10((high - low) / steps))
    rounded = (unit * each for each in (1, 2, 2.5, 5, 10))
    step = next(each for each in rounded if each * steps >= high - low - 1e-9)
    return [step * n for n in range(floor(low / step), ceil(high / step - 1e-9) + 1)]


def tick_text(value: float, plot: Plot) -> str:
    return words.round_number(value, is_share=plot.is_share)


def target_span(row: Row, ticks: list[float]) -> tuple[float, float] | None:
    """The part of the scale that is on target."""
    if not row.target:
        return None
    least, most = row.target.least, row.target.most
    return ticks[0] if least is None else least, ticks[-1] if most is None else min(most, ticks[-1])


def note_target(canvas: Canvas, plot: Plot) -> None:
    """A last line that says what the shading is."""
    if any(row.target for row in plot.rows):
        y = canvas.height + 8
        canvas.box(Box(0, y - 5, 14, 10), canvas.inks.muted, TARGET_TINT)
        canvas.text(20, y, _(KINDS[Verdict.MET]), canvas.inks.muted, size=SMALL)
        canvas.height = y + 8


def whisker(low: float, high: float, at: float, cap: float = CAP) -> list[tuple[float, float]]:
    ends = [(low, at - cap), (low, at + cap), (high, at - cap), (high, at + cap)]
    return [*ends[:2], (low, at), (high, at), *ends[2:]]


def mark_trend(canvas: Canvas, row: Row, index: int, x: float, y: float) -> None:
    if way := trend(row, index):
        points = [(x - 3.5, y + 3 * way), (x + 3.5, y + 3 * way), (x, y - 3 * way)]
        canvas.polygon(points, canvas.inks.text)


def add_hit(canvas: Canvas, plot: Plot, row: Row, index: int, box: Box) -> None:
    canvas.hits.append(Hit(**vars(reading_of(plot, row, index)), box=box))
