"""A plot drawn in the form that suits it, which for most is bars."""

from ai.lab.plan import SET_NAMES
from ai.lab.plot import Form, Plot
from app.lab import words
from app.lab.canvas import LINE, Box, Canvas, Inks, text_width, wrapped
from app.lab.chart_parts import (
    SMALL,
    TARGET_TINT,
    add_hit,
    estimates_of,
    mark_trend,
    note_target,
    target_span,
    tick_text,
    ticks_of,
    whisker,
)
from app.lab.columns import draw_columns
from app.lab.curves import draw_curves
from app.lab.hex_maps import draw_maps
from app.lab.readings import NO_GAMES
from engine.i18n import _


def draw(plot: Plot, width: float, inks: Inks) -> Canvas:
    canvas = Canvas(width, inks)
    forms = {Form.BARS: _bars, Form.COLUMNS: draw_columns, Form.MAP: draw_maps}
    (draw_curves if plot.sweep else forms[plot.form])(canvas, plot)
    return canvas


def _bars(canvas: Canvas, plot: Plot) -> None:
    inks, sets, is_share = canvas.inks, len(plot.rows[0].estimates), plot.is_share
    pitch, gap = (24, 0) if sets == 1 else (16, 9)
    labels = min(0.34 * canvas.width, max(text_width(row.label) for row in plot.rows))
    intervals = (words.bounds(each, is_share=is_share) for each in estimates_of(plot))
    values = (words.number(each.value, is_share=is_share) for each in estimates_of(plot))
    middle = canvas.width - max((text_width(each, SMALL) for each in intervals), default=0) - 13
    right = middle - 15 - max([44, *map(text_width, values)])  # the triangles stand at the middle
    left = labels + (12 if sets == 1 else 26)
    edge = 0 if sets == 1 else left - 17  # of what can be clicked: a label serves all sets
    ticks = ticks_of(plot)
    names = [wrapped(row.label, labels) for row in plot.rows]
    heights = [max(sets * pitch, LINE * len(name) + 4) for name in names]
    bottom = sum(heights) + gap * (len(heights) - 1) + 6
    canvas.height = bottom + 20

    def across(value: float) -> float:
        return left + (right - left) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    every = 1 + int(
        text_width(tick_text(ticks[-1], plot), SMALL) * (len(ticks) - 1) / (right - left)
    )
    for tick in ticks:
        canvas.line([(across(tick), 0), (across(tick), bottom)], inks.line)
    for tick in ticks[::every]:
        canvas.text(
            across(tick), bottom + 10, tick_text(tick, plot), inks.muted, "middle", size=SMALL
        )
    for place, row in enumerate(plot.rows):
        top = 3 + sum(heights[:place]) + place * gap + (heights[place] - sets * pitch) / 2
        canvas.lines(labels + 4, top + sets * pitch / 2, names[place], inks.text, "end")
        if span := target_span(row, ticks):
            start, end = map(across, span)
            band = Box(start, top - gap / 3, max(2, end - start), sets * pitch + 2 * gap / 3)
            canvas.box(band, inks.muted, TARGET_TINT, 0)
        for index, estimate in enumerate(row.estimates):
            y = top + (index + 0.5) * pitch
            if sets > 1:
                canvas.text(left - 9, y, SET_NAMES[index], inks.muted, "middle", size=10)
            if estimate is None:
                canvas.text(left + 6, y, _(NO_GAMES), inks.muted, size=SMALL)
                continue
            start, end = sorted((across(0), across(estimate.value)))
            canvas.box(Box(start, y - 0.37 * pitch, end - start, 0.74 * pitch), inks.sets[index])
            if interval := words.bounds(estimate, is_share=is_share):
                low, high = map(across, estimate.interval or ())
                canvas.line(whisker(low, high, y), inks.text)
                canvas.text(middle + 11, y, interval, inks.muted, size=SMALL)
            value = words.number(estimate.value, is_share=is_share)
            canvas.text(middle - 9, y, value, inks.text, "end", bold=True)
            mark_trend(canvas, row, index, middle, y)
            add_hit(canvas, plot, row, index, Box(edge, y - pitch / 2, canvas.width - edge, pitch))
    if plot.par is not None:
        canvas.line([(across(plot.par), 0), (across(plot.par), bottom)], inks.text, dashed=True)
    note_target(canvas, plot)
