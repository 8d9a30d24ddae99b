"""Works the lab's window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from app.lab.window import LabWindow
from app.toolkit.widgets import select
from tests.app.driver import SMALL_SCREEN, collect_garbage

STORED = Path(__file__).parent / "stored" / "run-format-1"


class Lab:
    def __init__(self, app, kept=1):
        self.app = app
        self.window = LabWindow(app.services, "belt-miner", app.window)
        self.window.resize(*SMALL_SCREEN)
        self.window.show()
        app.wait_until(lambda: self.window.runs.list.count() == kept)

    @property
    def form(self):
        return self.window.form

    @property
    def page(self):
        return self.window.page

    @property
    def games(self):
        return self.window.games

    def buttons(self):
        collect_garbage()
        found = self.window.findChildren(QAbstractButton)
        return {each.accessibleName() or each.text(): each for each in found if each.isVisible()}

    def push(self, text):
        QTest.mouseClick(self.buttons()[text], Qt.MouseButton.LeftButton)
        collect_garbage()

    def wait_for(self, words):
        self.app.wait_until(lambda: words in self.app.words(self.window))

    def open_run(self, words="Finished: 14 games"):
        self.window.runs.list.setCurrentRow(0)
        self.wait_for(words)

    def start(self, games):
        self.form.table.games.setValue(games)
        select(self.form.table.skill, "")
        self.form.sets.sets[0].fields["ore_goal"].setValue(3)
        self.push("Start")

    def click(self, key, set_index):
        charts = self.page.results_view.charts
        found = ((it, hit) for it in charts for hit in it.canvas.hits)
        chart, hit = next(it for it in found if (it[1].key, it[1].set_index) == (key, set_index))
        QTest.mouseClick(
            chart, Qt.MouseButton.LeftButton, pos=chart.area_of(hit).center().toPoint()
        )
        return self.listed()

    def listed(self):
        self.app.wait_until(self.games.list.count)
        return [self.games.list.item(n).text().split()[0] for n in range(self.games.list.count())]

    def choose_folder(self, folder):
        dialog = self.window.findChild(QFileDialog)
        dialog.setDirectory(str(folder))
        dialog.accept()
        collect_garbage()
