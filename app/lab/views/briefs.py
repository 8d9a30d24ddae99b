"""The findings in the window: a card of sentences for each set, or for each curve of a sweep."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from ai.lab.targets import Verdict
from app.lab.findings import DIFFERENCE, KINDS, TREND
from app.lab.summary import Brief
from app.lab.views.chart import inks
from app.lab.words import breakable
from app.toolkit.theme import INK, scaled
from app.toolkit.widgets import column, label, row
from engine.i18n import _

LOUD = (Verdict.MISSED, TREND, DIFFERENCE)


def badge(letters: str, colour: int) -> QLabel:
    made = label(letters, centred=True)
    made.setFixedSize(scaled(14 + 10 * len(letters)), scaled(24))
    ink = inks().sets[colour]
    made.setStyleSheet(f"background: {ink}; color: {INK}; border-radius: 6px; font-weight: bold")
    return made


class BriefCard(QFrame):
    def __init__(self, brief: Brief) -> None:
        super().__init__()
        self.setProperty("look", "card")
        title = label(breakable(brief.rules), "bold", wrap=True)
        body = column(row(badge(brief.letters, brief.colour), title), spacing=3, margin=14)
        self._groups: dict[str, tuple[QLabel, QLabel]] = {}
        for kind, heading in KINDS.items():
            name = label(_(heading), "danger" if kind == Verdict.MISSED else "bold")
            name.setContentsMargins(0, 6, 0, 0)
            sentences = label(look="" if kind in LOUD else "small", wrap=True)
            sentences.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._groups[kind] = name, sentences
            body.addWidget(name)
            body.addWidget(sentences)
        body.addStretch(1)
        self.setLayout(body)
        self.present(brief)

    def present(self, brief: Brief) -> None:
        groups = brief.groups
        for kind, (name, sentences) in self._groups.items():
            lines = (f"\N{BULLET} {breakable(each)}" for each in groups.get(kind, ()))
            sentences.setText("\n".join(lines))
            name.setVisible(kind in groups)
            sentences.setVisible(kind in groups)
