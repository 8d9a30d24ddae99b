"""A plot of a sweep: for each of its rows, a panel of curves over the swept number."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import cos, inf, sin, tau

from ai.lab.plan import SET_NAMES
from ai.lab.plot import Plot, Row
from app.lab.canvas import LINE, Box, Canvas, text_width, wrapped
from app.lab.chart_parts import (
    SMALL,
    TARGET_TINT,
    add_hit,
    note_target,
    target_span,
    tick_text,
    ticks_of,
    whisker,
)

HEIGHTS = {1: 130, 2: 84}  # of a panel, by how many stand side by side
GUTTER = 14
INSET = 12  # of the outermost points from a panel's sides
BAND_TINT = 0.2
MARKS = (
    (4,) * 16,  # a disc
    (5.5,) * 4,  # a diamond
    (6,) * 3,  # a triangle
    (3.7, 5.2) * 4,  # a square
    (3, 6) * 3,  # a triangle on its point
    (6.5, 2.7) * 5,  # a star
)
"""Each curve has a shape, to be known without its colour: its radii, clockwise from the top."""


def draw_curves(canvas: Canvas, plot: Plot) -> None:
    across = min(2, len(plot.rows))
    width = (canvas.width - GUTTER * (across - 1)) / across
    for start in range(0, len(plot.rows), across):
        rows = plot.rows[start : start + across]
        titles = [wrapped(row.label, width) for row in rows]
        top = canvas.height + LINE * max(map(len, titles)) + 12
        for place, (row, title) in enumerate(zip(rows, titles, strict=True)):
            # Rows with one fair share are there to be compared, so only they share a scale.
            scaled = replace(plot, rows=(row,)) if plot.par is None else plot
            ticks = ticks_of(scaled, 4 if across == 1 else 3)
            indent = max(text_width(tick_text(tick, plot), SMALL) for tick in ticks) + 7
            x = place * (width + GUTTER)
            canvas.lines(x, top - 10 - LINE * len(title) / 2, title, canvas.inks.text)
            _panel(canvas, plot, row, Box(x + indent, top, width - indent, HEIGHTS[across]), ticks)
        canvas.height = top + HEIGHTS[across] + 24
    canvas.note(plot.axis)
    _legend(canvas, plot)
    note_target(canvas, plot)


def _panel(canvas: Canvas, plot: Plot, row: Row, box: Box, ticks: list[float]) -> None:
    assert plot.sweep
    inks, values = canvas.inks, plot.sweep.values
    left, right, bottom = box.x, box.x + box.width, box.y + box.height
    inset = max(INSET, *(text_width(str(it), SMALL) / 2 for it in values))
    spread = (box.width - 2 * inset) / (max(values) - min(values) or 1)
    xs = [left + inset + spread * (value - min(values)) for value in values]

    def up(value: float) -> float:
        return bottom - box.height * (value - ticks[0]) / (ticks[-1] - ticks[0])

    if span := target_span(row, ticks):
        height = max(2, up(span[0]) - up(span[1]))
        canvas.box(Box(left, up(span[0]) - height, box.width, height), inks.muted, TARGET_TINT, 0)
    for tick in ticks:
        canvas.line([(left, up(tick)), (right, up(tick))], inks.line)
        canvas.text(left - 5, up(tick), tick_text(tick, plot), inks.muted, "end", size=SMALL)
    if plot.par is not None:
        canvas.line([(left, up(plot.par)), (right, up(plot.par))], inks.text, dashed=True)
    taken = -inf
    for x, value in sorted(zip(xs, values, strict=True)):
        if x - (half := text_width(str(value), SMALL) / 2) > taken:
            canvas.text(x, bottom + 11, str(value), inks.text, "middle", size=SMALL)
            taken = x + half + 4
    curves = len(row.estimates) // len(values)
    slot = min(2 * inset, *(b - a for a, b in pairwise(sorted(xs)))) / curves
    for curve in range(curves):
        shift = slot * (curve - (curves - 1) / 2)
        points = sorted((x + shift, index) for index, x in enumerate(xs, curve * len(values)))
        _curve(canvas, row, curve, points, up)
        for x, index in points:
            if row.estimates[index]:
                add_hit(canvas, plot, row, index, Box(x - slot / 2, box.y, slot, box.height))


def _curve(
    canvas: Canvas,
    row: Row,
    curve: int,
    points: Sequence[tuple[float, int]],
    up: Callable[[float], float],
) -> None:
    ink = canvas.inks.sets[curve]
    known = [(x, estimate) for x, index in points if (estimate := row.estimates[index])]
    spans = [(x, up(it.interval[0]), up(it.interval[1])) for x, it in known if it.interval]
    if spans:
        edges = [(x, low) for x, low, _high in spans] + [(x, high) for x, _low, high in spans[::-1]]
        canvas.polygon(edges, ink, BAND_TINT)
    for x, low, high in spans:
        canvas.line([(across, down) for down, across in whisker(low, high, x)], canvas.inks.muted)
    if known:
        canvas.line([(x, up(estimate.value)) for x, estimate in known], ink, width=2)
    for x, estimate in known:
        _mark(canvas, curve, x, up(estimate.value))


def _mark(canvas: Canvas, curve: int, x: float, y: float) -> None:
    corners = ((radius, tau * n / len(MARKS[curve])) for n, radius in enumerate(MARKS[curve]))
    points = [(x + radius * sin(angle), y - radius * cos(angle)) for radius, angle in corners]
    canvas.polygon(points, canvas.inks.sets[curve])


def _legend(canvas: Canvas, plot: Plot) -> None:
    assert plot.sweep
    points = len(plot.sweep.values)
    firsts = range(0, len(plot.rows[0].estimates), points)
    if len(firsts) > 1:
        for curve, first in enumerate(firsts):
            x, y = 7 + 54 * curve, canvas.height + 8
            _mark(canvas, curve, x, y)
            name = f"{SET_NAMES[first]}\N{EN DASH}{SET_NAMES[first + points - 1]}"
            canvas.text(x + 10, y, name, canvas.inks.muted, size=SMALL)
        canvas.height += 18
