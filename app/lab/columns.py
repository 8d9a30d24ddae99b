"""A plot drawn as columns. Sets stand side by side as long as each has room for its letter."""

from math import ceil

from ai.lab.plan import SET_NAMES
from ai.lab.plot import Plot
from app.lab.canvas import Box, Canvas, text_width
from app.lab.chart_parts import CAP, SMALL, add_hit, mark_trend, tick_text, ticks_of, whisker

HEIGHT = 150
STACKED_HEIGHT = 90  # of each panel, if there are several
LETTER = 10
FILLED = 0.84  # the share of its room that a row's columns take


def draw_columns(canvas: Canvas, plot: Plot) -> None:
    sets, ticks = range(len(plot.rows[0].estimates)), ticks_of(plot)
    left = max(text_width(tick_text(tick, plot), SMALL) for tick in ticks) + 7
    fitting = max(1, int(FILLED * (canvas.width - left) / len(plot.rows) / LETTER))
    panels = ceil(len(sets) / fitting)
    abreast, height = ceil(len(sets) / panels), HEIGHT if panels == 1 else STACKED_HEIGHT
    for first in sets[::abreast]:
        box = Box(left, canvas.height + 14, canvas.width - left, height)
        _panel(canvas, plot, sets[first : first + abreast], box, ticks)
    canvas.note(plot.axis)


def _panel(canvas: Canvas, plot: Plot, sets: range, box: Box, ticks: list[float]) -> None:
    inks, bottom, slot = canvas.inks, box.y + box.height, box.width / len(plot.rows)
    pitch = min(44, FILLED * slot / len(sets))
    every = ceil((max(text_width(row.label, SMALL) for row in plot.rows) + 4) / slot)
    has_letters = len(plot.rows[0].estimates) > 1
    canvas.height = bottom + (33 if has_letters else 21)

    def up(value: float) -> float:
        return bottom - box.height * value / ticks[-1]

    for tick in ticks:
        canvas.line([(box.x, up(tick)), (canvas.width, up(tick))], inks.line)
        canvas.text(box.x - 6, up(tick), tick_text(tick, plot), inks.muted, "end", size=SMALL)
    for place, row in enumerate(plot.rows):
        middle = box.x + (place + 0.5) * slot
        if not place % every:
            canvas.text(middle, canvas.height - 10, row.label, inks.text, "middle", size=SMALL)
        for index in sets:
            x = middle + (index - (sets[0] + sets[-1]) / 2) * pitch
            if has_letters:
                canvas.text(x, bottom + 9, SET_NAMES[index], inks.muted, "middle", size=LETTER)
            estimate = row.estimates[index]
            if not (estimate and estimate.value and estimate.interval):
                continue
            top = up(estimate.value)
            canvas.box(Box(x - 0.46 * pitch, top, 0.92 * pitch, bottom - top), inks.sets[index])
            low, high = map(up, estimate.interval)
            ends = whisker(low, high, x, min(CAP, pitch / 4))
            canvas.line([(across, down) for down, across in ends], inks.text)
            mark_trend(canvas, row, index, x, high - 7)
            add_hit(canvas, plot, row, index, Box(x - pitch / 2, box.y, pitch, box.height))
