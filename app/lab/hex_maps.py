"""A plot drawn as a map of hexes for each set, all on one scale."""

from math import ceil, cos, radians, sin, sqrt

from ai.lab.estimates import Estimate
from ai.lab.plot import Plot
from app.lab import words
from app.lab.canvas import Box, Canvas
from app.lab.chart_parts import SMALL, add_hit, estimates_of
from engine.i18n import _, ngettext

MAP_HEIGHT = 330
FEWEST_TRIES = 20  # for a hex's share to be worth a colour
LEGEND_STEPS = 8
LEGEND_SIDE = 10
FULL_HEAT = 0.85  # text can still be read on it
LABELLED_SIDE = 15  # the smallest hex that has room for a figure
LEAST_SPOT = 0.35  # of a hex's side


def draw_maps(canvas: Canvas, plot: Plot) -> None:
    inks, sets = canvas.inks, len(plot.rows[0].estimates)
    centres = [(1.5 * q, sqrt(3) * (r + q / 2)) for q, r in plot.hexes]
    xs, ys = zip(*centres, strict=True)
    wide, tall = max(xs) - min(xs) + 2, max(ys) - min(ys) + sqrt(3)
    room, heading = canvas.width / min(2, sets), 0 if sets == 1 else 20
    side = min((room - 8) / wide, MAP_HEIGHT / tall)
    pitch = heading + side * tall + 10
    is_labelled = plot.is_share and side >= LABELLED_SIDE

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
            if estimate and shown(estimate):
                heat = estimate.value and estimate.value / most
                _hex(canvas, x, y, 0.93 * side, heat, is_labelled=is_labelled)
                if is_labelled and heat:
                    value = words.number(estimate.value, is_share=True)
                    canvas.text(x, y, value, inks.text, "middle", size=10, bold=True)
            else:
                canvas.polygon(_corners(x, y, 0.3 * side), inks.line)
            if estimate and estimate.value:
                box = Box(x - 0.75 * side, y - sqrt(3) / 2 * side, 1.5 * side, sqrt(3) * side)
                add_hit(canvas, plot, row, index, box)
    canvas.height = ceil(sets / 2) * pitch
    _legend(canvas, plot, most, is_labelled=is_labelled)


def _hex(
    canvas: Canvas, x: float, y: float, side: float, heat: float, *, is_labelled: bool
) -> None:
    """Without a figure written on it, the size of its spot tells the heat without any colour."""
    canvas.polygon(_corners(x, y, side), canvas.inks.line)
    if heat and is_labelled:
        canvas.polygon(_corners(x, y, side), canvas.inks.heat, FULL_HEAT * heat)
    elif heat:
        spot = side * (LEAST_SPOT + (1 - LEAST_SPOT) * heat)
        canvas.polygon(_corners(x, y, spot), canvas.inks.heat)


def _corners(x: float, y: float, side: float) -> list[tuple[float, float]]:
    return [(x + side * cos(radians(60 * n)), y + side * sin(radians(60 * n))) for n in range(6)]


def _legend(canvas: Canvas, plot: Plot, most: float, *, is_labelled: bool) -> None:
    if not most:
        canvas.note(_("Too few games to colour any hex."))
        return
    step, y = 2 * LEGEND_SIDE + 1, canvas.height + LEGEND_SIDE
    left = (canvas.width - step * LEGEND_STEPS) / 2
    for place in range(LEGEND_STEPS):
        x, heat = left + (place + 0.5) * step, place / (LEGEND_STEPS - 1)
        _hex(canvas, x, y, LEGEND_SIDE, heat, is_labelled=is_labelled)
    for x, value, anchor in ((left - 6, 0.0, "end"), (canvas.width - left + 6, most, "start")):
        text = words.number(value, is_share=plot.is_share)
        canvas.text(x, y, text, canvas.inks.muted, anchor, size=SMALL)
    canvas.height = y + LEGEND_SIDE + 4
    if plot.is_share:
        note = ngettext(
            "A hex that is only a dot has had fewer than {count} try.",
            "A hex that is only a dot has had fewer than {count} tries.",
            FEWEST_TRIES,
        )
        canvas.note(note.format(count=FEWEST_TRIES))
