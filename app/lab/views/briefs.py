"""The findings in the window: a card of sentences for each set, or for each curve of a sweep."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from ai.lab.targets import Verdict
from app.lab.findings import DIFFERENCE, KINDS, TREND
from app.lab.summary import Brief
from app.lab.views.chart import inks
from app.lab.views.readable_card import ReadableCard
from app.lab.words import breakable, labelled
from app.toolkit.theme import INK, scaled
from app.toolkit.widgets import column, grid, label, row
from engine.i18n import _

LOUD = (Verdict.MISSED, TREND, DIFFERENCE)


def badge(letters: str, colour: int) -> QLabel:
    made = label(letters, centred=True)
    made.setFixedSize(scaled(14 + 10 * len(letters)), scaled(24))
    ink = inks().sets[colour]
    made.setStyleSheet(f"background: {ink}; color: {INK}; border-radius: 6px; font-weight: bold")
    return made


class BriefCard(ReadableCard):
    def __init__(self, brief: Brief) -> None:
        super().__init__(labelled(brief.letters, brief.rules))
        title = label(breakable(brief.rules), "bold", wrap=True)
        body = column(row(badge(brief.letters, brief.colour), title), spacing=3, margin=14)
        self._groups = {kind: _Group(kind) for kind in KINDS}
        for group in self._groups.values():
            body.addWidget(group)
        body.addStretch(1)
        self.setLayout(body)
        self.present(brief)

    def present(self, brief: Brief) -> None:
        sentences = brief.groups
        for kind, group in self._groups.items():
            group.present(sentences.get(kind, []))
        told = (labelled(_(KINDS[kind]), " ".join(each)) for kind, each in sentences.items())
        self.setAccessibleDescription("\n".join(told))


class _Group(QFrame):
    """A heading with its sentences. The lines are kept, since a run changes them every moment."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._look = "" if kind in LOUD else "small"
        self._lines: list[tuple[QLabel, QLabel]] = []
        self._grid = grid(6, 2)
        self._grid.setContentsMargins(0, 6, 0, 0)
        self._grid.setColumnStretch(1, 1)
        heading = label(_(KINDS[kind]), "danger" if kind == Verdict.MISSED else "bold")
        self._grid.addWidget(heading, 0, 0, 1, 2)
        self.setLayout(self._grid)

    def present(self, sentences: Sequence[str]) -> None:
        while len(self._lines) < len(sentences):
            bullet, text = label("\N{BULLET}", self._look), label(look=self._look, wrap=True)
            bullet.setAccessibleName(" ")  # or a screen reader would spell it out
            self._lines.append((bullet, text))
            self._grid.addWidget(bullet, len(self._lines), 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(text, len(self._lines), 1)
        for (bullet, text), sentence in zip_longest(self._lines, sentences):
            text.setText(breakable(sentence or ""))
            bullet.setVisible(bool(sentence))
            text.setVisible(bool(sentence))
        self.setVisible(bool(sentences))
