"""A plot drawn as bars, columns, curves or a map of hexes."""

from math import ceil, cos, radians, sin, sqrt

from ai.lab.estimates import Estimate
from ai.lab.plan import SET_NAMES
from ai.lab.plot import Form, Plot, Row
from app.lab import words
from app.lab.canvas import LINE, Box, Canvas, Inks, text_width, wrapped
from app.lab.chart_parts import (
    CAP,
    SMALL,
    TARGET_TINT,
    add_hit,
    estimates_of,
    note_target,
    target_span,
    tick_text,
    ticks_of,
    whisker,
)
from app.lab.curves import draw_curves
from app.lab.summary import trend
from engine.i18n import _

COLUMNS_HEIGHT = 150
MAP_HEIGHT = 330
FEWEST_TRIES = 20  # for a hex's share to be worth a colour
LEGEND_STEPS = 10
FULL_HEAT = 0.85  # text can still be read on it
LABELLED_SIDE = 15  # the smallest hex that has room for a figure


def draw(plot: Plot, width: float, inks: Inks) -> Canvas:
    canvas = Canvas(width, inks)
    forms = {Form.BARS: _bars, Form.COLUMNS: _columns, Form.MAP: _maps}
    (draw_curves if plot.sweep else forms[plot.form])(canvas, plot)
    return canvas


def _bars(canvas: Canvas, plot: Plot) -> None:
    inks, sets, is_share = canvas.inks, len(plot.rows[0].estimates), plot.is_share
    pitch, gap = (24, 0) if sets == 1 else (16, 9)
    labels = min(0.34 * canvas.width, max(text_width(row.label) for row in plot.rows))
    intervals = (words.bounds(each, is_share=is_share) for each in estimates_of(plot))
    right = canvas.width - max((text_width(each, SMALL) for each in intervals), default=0) - 72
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
                canvas.text(left + 6, y, _("No games to tell from"), inks.muted, size=SMALL)
                continue
            start, end = sorted((across(0), across(estimate.value)))
            canvas.box(Box(start, y - 0.37 * pitch, end - start, 0.74 * pitch), inks.sets[index])
            if interval := words.bounds(estimate, is_share=is_share):
                low, high = map(across, estimate.interval or ())
                canvas.line(whisker(low, high, y), inks.text)
                canvas.text(right + 70, y, interval, inks.muted, size=SMALL)
            value = words.number(estimate.value, is_share=is_share)
            canvas.text(right + 50, y, value, inks.text, "end", bold=True)
            _mark_trend(canvas, row, index, right + 59, y)
            add_hit(canvas, plot, row, index, Box(edge, y - pitch / 2, canvas.width - edge, pitch))
    if plot.par is not None:
        canvas.line([(across(plot.par), 0), (across(plot.par), bottom)], inks.text, dashed=True)
    note_target(canvas, plot)


def _columns(canvas: Canvas, plot: Plot) -> None:
    inks, sets = canvas.inks, len(plot.rows[0].estimates)
    left, top, bottom = 38, 14, 14 + COLUMNS_HEIGHT
    ticks, slot = ticks_of(plot), (canvas.width - left) / len(plot.rows)
    pitch = min(44, 0.84 * slot / sets)
    every = ceil((max(text_width(row.label, SMALL) for row in plot.rows) + 4) / slot)
    canvas.height = bottom + 38

    def up(value: float) -> float:
        return bottom - COLUMNS_HEIGHT * value / ticks[-1]

    for tick in ticks:
        canvas.line([(left, up(tick)), (canvas.width, up(tick))], inks.line)
        canvas.text(left - 6, up(tick), tick_text(tick, plot), inks.muted, "end", size=SMALL)
    canvas.text(left, bottom + 29, plot.axis, inks.muted, size=SMALL)
    for place, row in enumerate(plot.rows):
        middle = left + (place + 0.5) * slot
        if not place % every:
            canvas.text(middle, bottom + 11, row.label, inks.text, "middle", size=SMALL)
        for index, estimate in enumerate(row.estimates):
            if not (estimate and estimate.value and estimate.interval):
                continue
            x, height = middle + (index - (sets - 1) / 2) * pitch, bottom - up(estimate.value)
            canvas.box(
                Box(x - 0.46 * pitch, bottom - height, 0.92 * pitch, height), inks.sets[index]
            )
            low, high = map(up, estimate.interval)
            ends = whisker(low, high, x, min(CAP, pitch / 4))
            canvas.line([(across, down) for down, across in ends], inks.text)
            _mark_trend(canvas, row, index, x, high - 7)
            add_hit(canvas, plot, row, index, Box(x - pitch / 2, top, pitch, COLUMNS_HEIGHT))
    for index in range(sets if sets > 1 else 0):
        x = canvas.width - 32 * (sets - index)
        canvas.box(Box(x + 6, bottom + 24, 10, 10), inks.sets[index])
        canvas.text(x + 20, bottom + 29, SET_NAMES[index], inks.muted, size=SMALL)


def _maps(canvas: Canvas, plot: Plot) -> None:
    """A map for each set, all on one scale."""
    inks, sets = canvas.inks, len(plot.rows[0].estimates)
    centres = [(1.5 * q, sqrt(3) * (r + q / 2)) for q, r in plot.hexes]
    xs, ys = zip(*centres, strict=True)
    wide, tall = max(xs) - min(xs) + 2, max(ys) - min(ys) + sqrt(3)
    room, heading = canvas.width / min(2, sets), 0 if sets == 1 else 20
    side = min((room - 8) / wide, MAP_HEIGHT / tall)
    pitch = heading + side * tall + 10
    corners = [(cos(radians(60 * n)), sin(radians(60 * n))) for n in range(6)]

    def shown(estimate: Estimate) -> bool:
        return not plot.is_share or estimate.size >= FEWEST_TRIES

    most = max((each.value for each in estimates_of(plot) if shown(each)), default=0)
    for index in range(sets):
        middle, top = (index % 2 + 0.5) * room, index // 2 * pitch
        if heading:
            canvas.text(middle, top + 8, words.set_title(index), inks.text, "middle", bold=True)
        for row, (across, down) in zip(plot.rows, centres, strict=True):
            x = middle + side * (across - (min(xs) + max(xs)) / 2)
            y = top + heading + side * (down - min(ys) + sqrt(3) / 2)
            estimate = row.estimates[index]
            scale = 0.93 * side if estimate and shown(estimate) else 0.3 * side
            hexagon = [(x + scale * dx, y + scale * dy) for dx, dy in corners]
            canvas.polygon(hexagon, inks.line)
            if estimate and estimate.value:
                if shown(estimate):
                    canvas.polygon(hexagon, inks.heat, FULL_HEAT * estimate.value / most)
                if shown(estimate) and plot.is_share and side >= LABELLED_SIDE:
                    value = words.number(estimate.value, is_share=True)
                    canvas.text(x, y, value, inks.text, "middle", size=10, bold=True)
                box = Box(x - 0.75 * side, y - sqrt(3) / 2 * side, 1.5 * side, sqrt(3) * side)
                add_hit(canvas, plot, row, index, box)
    _legend(canvas, plot, ceil(sets / 2) * pitch + 8, most)


def _legend(canvas: Canvas, plot: Plot, y: float, most: float) -> None:
    inks, left, step = canvas.inks, canvas.width / 2 - 80, 160 / LEGEND_STEPS
    canvas.height = y + 10 + (19 if plot.is_share else 0)
    if not most:
        note = _("Too few games to colour any hex.")
        canvas.text(canvas.width / 2, y, note, inks.muted, "middle", size=SMALL)
        return
    for place in range(LEGEND_STEPS):
        box = Box(left + place * step, y - 5, step - 1, 10)
        canvas.box(box, inks.line)
        canvas.box(box, inks.heat, FULL_HEAT * place / (LEGEND_STEPS - 1))
    for x, value, anchor in ((left - 6, 0.0, "end"), (left + 166, most, "start")):
        text = words.number(value, is_share=plot.is_share)
        canvas.text(x, y, text, inks.muted, anchor, size=SMALL)
    if plot.is_share:
        note = _("A dot has had fewer than {count} tries.").format(count=FEWEST_TRIES)
        canvas.text(canvas.width / 2, y + 19, note, inks.muted, "middle", size=SMALL)


def _mark_trend(canvas: Canvas, row: Row, index: int, x: float, y: float) -> None:
    if way := trend(row, index):
        points = [(x - 3.5, y + 3 * way), (x + 3.5, y + 3 * way), (x, y - 3 * way)]
        canvas.polygon(points, canvas.inks.text)
