"""A run's figures in the window: the findings, the headlines, and the charts in columns."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from ai.lab.plot import Plot
from app.lab import words
from app.lab.readings import Reading, about_text, figure_text
from app.lab.summary import Brief, Summary
from app.lab.views.briefs import BriefCard, badge
from app.lab.views.chart import Chart
from app.lab.views.figure_list import FigureList
from app.lab.views.readable_card import ReadableCard
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, grid, label, row
from engine.i18n import _

CARD_HEAD = 80  # about what a card's words and margins add to its chart's height


class ResultsView(QWidget):
    """It is built for one plan, and then follows that plan's summaries.

    Signals:
        picked(title: str, reading: Reading)
    """

    picked = Signal(str, object)

    def __init__(self, summary: Summary, columns: int, *, as_text: bool) -> None:
        super().__init__()
        self.charts: list[Chart | FigureList] = []
        self._as_text = as_text
        self.briefs: list[BriefCard] = []
        self._games = [label(look="small") for _set in summary.sets]
        self._cells = [
            [(label(look="heading"), label(look="small")) for _set in summary.sets]
            for _headline in summary.headlines
        ]
        body = column(spacing=12)
        body.setContentsMargins(0, 0, 6, 0)
        self.setLayout(body)
        self._add_briefs(body, _("Findings"), summary.opening, columns)
        self.glance = glance = self._glance(summary, narrow=columns == 1)
        if not summary.curves:
            body.addWidget(glance)
        for heading, plots in summary.sections.items():
            body.addWidget(label(heading, "heading"))
            self._add_section(body, plots, 1 if as_text else columns)
        if summary.curves:
            body.addWidget(glance)
            self._add_briefs(body, _("Findings for each value"), summary.sets, columns)
        paragraphs = [_(paragraph) for paragraph in words.METHOD]
        method = ReadableCard(_("How to read this"), "\n".join(paragraphs))
        method.setLayout(column(*(label(it, "muted", wrap=True) for it in paragraphs), margin=14))
        body.addWidget(label(method.accessibleName(), "heading"))
        body.addWidget(method)
        body.addStretch(1)
        self.present(summary)

    def present(self, summary: Summary) -> None:
        for card, brief in zip(self.briefs, (*summary.curves, *summary.sets), strict=True):
            card.present(brief)
        for games, each in zip(self._games, summary.sets, strict=True):
            games.setText(words.games(each.games))
        for cells, headline in zip(self._cells, summary.headlines, strict=True):
            for index, (value, interval) in enumerate(cells):
                value.setText(headline.value(index))
                interval.setText(f"{headline.interval(index)} {headline.mark(index)}".strip())
                interval.setAccessibleName(f"{headline.interval(index)} {headline.remark(index)}")
        self.glance.setAccessibleDescription(_glance_text(summary))
        for chart, plot in zip(self.charts, summary.plots, strict=True):
            if plot != chart.plot:
                chart.present(plot)

    def _glance(self, summary: Summary, *, narrow: bool) -> QFrame:
        """A set's words stand beside its figures, or above them where there is no room for that."""
        table = grid(14, 8)
        table.setContentsMargins(14, 12, 14, 12)
        first, span = (0, -1) if narrow else (1, 1)  # the first figure's column; the words' span
        table.setColumnStretch(0, first)
        table.addWidget(label(_("At a glance"), "strong"), 0, 0, 1, span)
        for place, headline in enumerate(summary.headlines, first):
            table.addWidget(label(headline.row.label, "small", wrap=True), int(narrow), place)
        for index, each in enumerate(summary.sets):
            title = row(
                badge(each.letters, each.colour), label(words.breakable(each.rules), wrap=True)
            )
            said, line = column(title, self._games[index], None, spacing=3), table.rowCount()
            table.addLayout(said, line, 0, 1, span)
            for place, cells in enumerate(self._cells, first):
                value, interval = cells[index]
                value.setMinimumWidth(scaled(96))  # so that the columns hold still during a run
                table.addLayout(column(value, interval, None, spacing=0), line + narrow, place)
        table.addWidget(label(summary.note, "small", wrap=True), table.rowCount(), 0, 1, -1)
        card = ReadableCard(_("At a glance"))
        card.setLayout(table)
        return card

    def _add_briefs(
        self, body: QVBoxLayout, heading: str, briefs: Sequence[Brief], columns: int
    ) -> None:
        body.addWidget(label(heading, "heading"))
        cards = [BriefCard(brief) for brief in briefs]
        self.briefs += cards
        for start in range(0, len(cards), columns):
            line = row(spacing=12)
            body.addLayout(line)
            for card in cards[start : start + columns]:
                line.addWidget(card, 1)

    def _add_section(self, body: QVBoxLayout, plots: list[Plot], columns: int) -> None:
        """Each card goes into the column that is shortest so far."""
        stacks, heights = [column(spacing=12) for _column in range(columns)], [0] * columns
        line = row(spacing=12)
        body.addLayout(line)
        for stack in stacks:
            line.addLayout(stack, 1)
        for plot in plots:
            chart = FigureList(plot) if self._as_text else Chart(plot)
            chart.picked.connect(self._pick)
            self.charts.append(chart)
            words_above = (
                label(plot.title, "strong", wrap=True),
                label(about_text(plot), "small", wrap=True),
            )
            shortest = heights.index(min(heights))
            card = framed(column(*words_above, chart, spacing=6, margin=14), "card")
            stacks[shortest].addWidget(card)
            heights[shortest] += chart.height() + scaled(CARD_HEAD)
        for stack in stacks:
            stack.addStretch(1)

    def _pick(self, title: str, reading: Reading) -> None:
        for chart in self.charts:
            if isinstance(chart, Chart):
                chart.chosen = (reading.set_index, reading.key)
                chart.update()
        self.picked.emit(title, reading)


def _glance_text(summary: Summary) -> str:
    lines = []
    for index, each in enumerate(summary.sets):
        lines.append(words.labelled(words.set_title(index), words.games(each.games)))
        for headline in summary.headlines:
            figure = figure_text(headline.row.estimates[index], is_share=headline.is_share)
            told = words.labelled(headline.row.label, figure), headline.remark(index)
            lines.append(" · ".join(filter(None, told)))
    return "\n".join(lines)
