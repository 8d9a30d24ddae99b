"""Choosing a lesson."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from app.new_game.edition_chooser import edition_box
from app.play.lesson_file import read_lesson
from app.services import Services
from app.table.game_ui import GameUi
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import Tag, icon
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, item_list, label, row
from engine.i18n import _, pgettext

DONE = Tag("✓", "#62e0a5")
TO_DO = "#c9d3ea"


class LessonsDialog(Dialog):
    """
    Signals:
        chosen(lesson: str)
    """

    chosen = Signal(str)

    def __init__(self, ui: GameUi, services: Services, parent: QWidget) -> None:
        super().__init__(_("Learn to play"), parent)
        self._ui, self._settings = ui, services.settings
        done = services.lessons_done()
        self.edition = edition_box(_("Edition"), self._settings.now.edition_of(ui.id))
        self.list = item_list(_("Lessons"), QSize(scaled(30), scaled(30)))
        for number, name in enumerate(ui.lessons, 1):
            lesson, _file = read_lesson(name)
            mark = DONE if name in done else Tag(str(number), TO_DO)
            item = QListWidgetItem(icon(mark), f"{_(lesson.title)}\n{_(lesson.about)}", self.list)
            state = _("Lesson {number}, done") if name in done else _("Lesson {number}")
            spoken = f"{state.format(number=number)}\n{item.text()}"
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        self.list.setCurrentRow(
            next((n for n, name in enumerate(ui.lessons) if name not in done), 0)
        )
        self.list.itemDoubleClicked.connect(self._start)
        self.start = self.add_button(_("Start the lesson"), self._start, Role.AcceptRole)
        self.add_button(pgettext("button", "Close"), self.reject, Role.RejectRole)
        about = label(
            _("Each lesson takes a minute or two, and leads on to the next."), "muted", wrap=True
        )
        if not ui.lessons:
            about.setText(_("This game has no lessons. Its rules pages explain it."))
            self.start.setEnabled(False)
            self.list.hide()
            self.edition.hide()
        head = row(about, self.edition)
        head.setStretch(0, 1)
        self.set_body(column(head, self.list), 640, 56 + 48 * len(ui.lessons))
        self.list.setFocus()

    def _start(self) -> None:
        name = self._ui.lessons[self.list.currentRow()]
        self._settings.choose_edition(self._ui.id, self.edition.currentData())
        self.accept()
        self.chosen.emit(name)
