"""The pages of a design: options, numbers, each table, and the game's own editor."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from app.table.game_forms import ExtraEditor
from app.toolkit.widgets import column, framed, label, scrolling
from app.workshop.design import Design
from app.workshop.faults import place_named
from app.workshop.fields import Field, Place, is_within
from app.workshop.form_reader import COMPONENTS, OPTIONS
from app.workshop.views.field_row import FieldRow, fault_label, show_fault
from app.workshop.views.table_panel import TablePanel
from app.workshop.words import help_of
from engine.i18n import _


@dataclass(frozen=True)
class Section:
    """A page's title, and the places of what it shows."""

    title: str
    places: tuple[Place, ...]
    editor: type[ExtraEditor] | None = None
    beside: tuple[Place, ...] = ()  # the numbers of the editor's group, which it leaves to forms


def sections_of(design: Design) -> list[Section]:
    """Numbers share a page, and whatever holds a table has its own."""
    editor = design.reader.forms.editor
    taken = tuple((COMPONENTS, *place_named(path)) for path in (editor.fields if editor else ()))
    parts = list(_without(design.field((COMPONENTS,)), taken))
    owners = {place[:-1] for place in taken} - {(COMPONENTS,)}
    beside = tuple(part.place for part in parts if part.is_leaf and part.place[:-1] in owners)
    parts = [part for part in parts if part.place not in beside]
    tables = [part for part in parts if any(each.is_table for each in part.walk())]
    numbers = sorted((each for each in parts if each not in tables), key=lambda e: not e.is_leaf)
    options = design.field((OPTIONS,)).children.values()
    sections = [
        Section(_("Options"), tuple(each.place for each in options)),
        Section(_("Numbers"), tuple(each.place for each in numbers)),
        *(Section(each.label, (each.place,)) for each in tables),
        Section(_(editor.title) if editor else "", taken + beside, editor, beside),
    ]
    return [section for section in sections if section.places]


def _without(outer: Field, taken: Sequence[Place]) -> Iterator[Field]:
    for part in outer.children.values():
        if not any(is_within(place, part.place) for place in taken):
            yield part
        elif part.place not in taken:
            yield from _without(part, taken)


class FormPage(QWidget):
    def __init__(self, design: Design, section: Section, sweep: Callable[[Place], None]) -> None:
        super().__init__()
        self._design, self._sweep = design, sweep
        self.parts: list[FieldRow | TablePanel] = []
        self._group_faults: dict[Place, QLabel] = {}
        self._body = column(spacing=6, margin=4)
        for place in section.places:
            self._add(design.field(place))
        if not any(isinstance(part, TablePanel) for part in self.parts):
            self._body.addStretch(1)
        self._scroll: QScrollArea = scrolling(framed(self._body))
        self.setLayout(column(self._scroll))

    def _add(self, field: Field, heading: str = "strong") -> None:
        if field.is_leaf:
            self.parts.append(FieldRow(self._design, field, self._sweep))
            self._body.addWidget(self.parts[-1])
            return
        self._body.addSpacing(12 if self.parts and heading == "strong" else 0)
        self._body.addWidget(label(field.label, heading))
        if about := help_of(field):
            self._body.addWidget(label(about, "small", wrap=True))
        if field.is_table:
            self.parts.append(TablePanel(self._design, field, self._sweep))
            self._body.addWidget(self.parts[-1], 1)
            return
        self._group_faults[field.place] = fault_label()
        self._body.addWidget(self._group_faults[field.place])
        for child in sorted(field.children.values(), key=lambda each: not each.is_leaf):
            self._add(child, "bold")

    def present(self) -> None:
        for part in self.parts:
            part.present()
        for place, fault in self._group_faults.items():
            show_fault(fault, self._design.field(place))

    def reveal(self, place: Place) -> None:
        for part in self.parts:
            if is_within(place, part.place) or is_within(part.place, place):
                target = part.reveal(place)
                if not (target.hasFocus() or target.isAncestorOf(self.focusWidget() or self)):
                    target.setFocus()
                self._scroll.ensureWidgetVisible(target, 0, 90)
                return


class EditorPage(QWidget):
    def __init__(self, design: Design, section: Section, sweep: Callable[[Place], None]) -> None:
        super().__init__()
        assert section.editor
        self._design, self._places = design, section.places
        self.parts = [FieldRow(design, design.field(place), sweep) for place in section.beside]
        self.editor = section.editor()
        self.editor.edited.connect(self._edit)
        layout = column(*self.parts, margin=4)
        layout.addWidget(self.editor, 1)
        self.setLayout(layout)

    def _edit(self, action: str, components: dict[str, object], gesture: object) -> None:
        self._design.set_components(action, components, gesture, self._places[0])

    def present(self) -> None:
        for part in self.parts:
            part.present()
        self.editor.present(self._design.record, self._design.original, self._design.error)

    def reveal(self, place: Place) -> None:
        fields = (part.editor for part in self.parts if part.place == place)
        next(fields, self.editor).setFocus()
