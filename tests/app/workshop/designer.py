"""Works the workshop as a designer does."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.workshop.faults import place_named
from app.workshop.window import WorkshopWindow
from engine.editions import edition_at
from tests.app.driver import Driver, collect_garbage


def at(path):
    """The place of a component, or of "options.KEY"."""
    return place_named(path if path.startswith("options") else f"components.{path}")


class Designer(Driver):
    @property
    def shop(self):
        return self.window.findChild(WorkshopWindow)

    @property
    def design(self):
        return self.shop.design

    @property
    def page(self):
        return self.shop.bench.page

    def _activate(self, window):
        is_in_shop = window is self.window and self.shop and self.shop.isVisible()
        super()._activate(self.shop if is_in_shop else window)

    def start(self, game):
        self.shop.files.open_record(edition_at(game, "printed", 2))
        collect_garbage()

    def go_to(self, path):
        self._activate(self.window)
        self.shop.bench.reveal(at(path))

    def type(self, path, text):
        """In place of what the field or the cell has."""
        self.go_to(path)
        self.key("F2")
        self.key("Ctrl+A")
        self.key("Backspace")
        QTest.keyClicks(QApplication.focusWidget(), text)

    def value(self, path):
        return self.design.field(at(path)).value

    def said(self):
        return self.words(self.shop)
