"""All that edits one design: its name and table, the list of its pages, and the page on show."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.new_game.dialog import team_choices
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import column, combo, item_list, label, row, select
from app.workshop.design import Design
from app.workshop.fields import Place, is_within
from app.workshop.views.editors import Line
from app.workshop.views.pages import EditorPage, FormPage, Section, sections_of
from app.workshop.words import CHANGE_MARK, FAULT_MARK, state_of
from engine.editions import EDITIONS
from engine.i18n import _
from engine.registry import GAME_TYPES

LIST_WIDTH = 190
MARK_ROOM = 46  # beside a page's title, with the list's own margins


class Workbench(QWidget):
    """
    Signals:
        sweep_wanted(place: Place)
        page_added()
    """

    sweep_wanted = Signal(object)
    page_added = Signal()

    def __init__(self, design: Design, page: int) -> None:
        super().__init__()
        self._design, self._kind = design, GAME_TYPES[design.record.game]
        self.sections = sections_of(design)
        self._pages: dict[int, FormPage | EditorPage] = {}  # each is made when first shown
        self.name = Line()
        self.name.setAccessibleName(_("The variant's name"))
        self.name.setPlaceholderText(_("Name your variant"))
        self.players = combo(_("Players"), [(str(n), n) for n in self._kind.team_sizes])
        self.teams = combo(_("Teams"), [])
        self.teams.setSizeAdjustPolicy(self.teams.SizeAdjustPolicy.AdjustToContents)
        originals: list[tuple[str, object]] = [(_(title), key) for key, title in EDITIONS.items()]
        if design.opened.name:
            originals.append((_("The file as it was opened"), ""))
        # Translators: a noun: the rules with which the variant is compared.
        self.original = combo(_("Original"), originals, design.compared_with or "")
        self.contents = item_list(_("Pages"), QSize())
        self.contents.addItems([section.title for section in self.sections])
        self._stack = QStackedWidget()
        self._lay_out()
        self.name.textEdited.connect(self._rename)
        self.players.activated.connect(self._seat)
        self.teams.activated.connect(self._seat)
        self.original.activated.connect(self._compare)
        self.contents.currentRowChanged.connect(self._turn_page)
        design.changed.connect(self._present)
        design.revisited.connect(self.reveal)
        self.contents.setCurrentRow(page)

    def _lay_out(self) -> None:
        widths = (self.fontMetrics().horizontalAdvance(each.title) for each in self.sections)
        self.contents.setFixedWidth(max(scaled(LIST_WIDTH), max(widths) + scaled(MARK_ROOM)))
        head = row(label(_(self._kind.title), "heading"), spacing=12)
        head.addWidget(self.name, 1)
        head.addLayout(row(label(_("Players")), self.players, self.teams))
        head.addLayout(row(label(_("Original")), self.original))
        layout = column(head, spacing=12)
        layout.addLayout(row(self.contents, self._stack, spacing=12), 1)
        self.setLayout(layout)
        self.teams.setHidden(all(sizes == (1,) for sizes in self._kind.team_sizes.values()))

    @property
    def page(self) -> FormPage | EditorPage:
        return self._pages[self.contents.currentRow()]

    def reveal(self, place: Place) -> None:
        """Turn to the page of a field, and put the focus there."""
        rows = (index for index, each in enumerate(self.sections) if self._shows(each, place))
        if len(place) > 1 and (index := max(rows, default=None)) is not None:
            self.contents.setCurrentRow(index)
            self.page.reveal(place)

    @staticmethod
    def _shows(section: Section, place: Place) -> bool:
        """A game's own editor also shows the faults of a group from which it takes fields."""
        return any(
            is_within(place, own) or (section.editor and is_within(own, place))
            for own in section.places
        )

    def _turn_page(self, index: int) -> None:
        if index not in self._pages:
            section = self.sections[index]
            kind = EditorPage if section.editor else FormPage
            self._pages[index] = kind(self._design, section, self._sweep)
            self._stack.addWidget(self.page)
            self.page_added.emit()
        self._stack.setCurrentWidget(self.page)
        self._present()

    def _rename(self, name: str) -> None:
        self._design.rename(name, self.name.gesture)

    def _sweep(self, place: Place) -> None:
        self.sweep_wanted.emit(place)

    def _seat(self) -> None:
        players, size = self.players.currentData(), self.teams.currentData()
        self._design.seat(players, size if size in self._kind.team_sizes[players] else 1)

    def _compare(self) -> None:
        self._design.compare_with(self.original.currentData() or None)

    def _present(self) -> None:
        record = self._design.record
        if self.name.text() != record.name:
            self.name.setText(record.name)
        select(self.players, record.players)
        self.teams.clear()
        for text, size in team_choices(self._kind, record.players):
            self.teams.addItem(text, size)
        select(self.teams, record.team_size)
        self.teams.setEnabled(self.teams.count() > 1)
        self._mark_pages()
        self.page.present()

    def _mark_pages(self) -> None:
        faults = [each.place for each in self._design.root.walk() if each.fault]
        for index, section in enumerate(self.sections):
            has_fault = any(len(place) > 1 and self._shows(section, place) for place in faults)
            is_changed = any(self._design.field(place).is_changed for place in section.places)
            mark, colour = "", theme().text
            if has_fault:
                mark, colour = FAULT_MARK, theme().danger
            elif is_changed:
                mark, colour = CHANGE_MARK, theme().accent
            item = self.contents.item(index)
            item.setText(f"{section.title}  {mark}".strip())
            item.setForeground(QColor(colour))
            state = state_of(section.title, has_fault=has_fault, is_changed=is_changed)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, state)
