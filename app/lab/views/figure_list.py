"""A plot as lines of text, in place of its chart."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from ai.lab.plot import Plot
from app.lab.readings import NO_GAMES, about_text, readings_of
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, item_list, styled
from engine.i18n import _

MOST_LINES = 12  # on show at once
LINE_HEIGHT = 22


class FigureList(QWidget):
    """
    Signals:
        picked(title: str, reading: Reading)
    """

    picked = Signal(str, object)

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.list = styled(item_list(plot.title, QSize()), "slim")
        self.list.itemActivated.connect(self._pick)
        self.setLayout(column(self.list))
        self.setFocusProxy(self.list)
        self.present(plot)

    def present(self, plot: Plot) -> None:
        """The lines are kept, so that a run under way does not take the reader's place away."""
        self.plot, self._readings = plot, readings_of(plot)
        texts = [each.text for each in self._readings] or [_(NO_GAMES)]
        self.list.setAccessibleDescription(about_text(plot))
        while self.list.count() > len(texts):
            self.list.takeItem(len(texts))
        self.list.addItems(texts[self.list.count() :])
        for index, text in enumerate(texts):
            self.list.item(index).setText(text)
        self.setFixedHeight(scaled(LINE_HEIGHT) * min(MOST_LINES, len(texts)) + 6)

    def _pick(self) -> None:
        if self._readings:
            self.picked.emit(self.plot.title, self._readings[self.list.currentRow()])
