"""The variant that a designer is working on, with its history of edits."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from app.table.game_forms import Json
from app.workshop.edit import Edit
from app.workshop.faults import mark_error, mark_own_faults
from app.workshop.fields import Field, Place
from app.workshop.form_reader import COMPONENTS, OPTIONS, FormReader
from app.workshop.originals import differences, pair_up
from app.workshop.words import full_title
from engine.editions import edition_at
from engine.errors import GameError
from engine.files.components import merged, read_printed
from engine.files.record import Record
from engine.game import Game
from engine.i18n import _
from engine.registry import GAME_TYPES


class Design(QObject):
    """`record` has every option and component as the designer left it, legal or not.

    Signals:
        changed()
        revisited(place: Place): an edit there has been undone or redone.
    """

    changed = Signal()
    revisited = Signal(object)

    def __init__(self, opened: Record, draft: Record | None = None) -> None:
        """`opened` is an edition or a variant, and a `draft` is an earlier design's `record`."""
        super().__init__()
        self.reader = FormReader(opened.game)
        self.history = QUndoStack(self)
        self.opened = opened
        self.compared_with: str | None = opened.edition  # or None for the variant as it was opened
        self.printed = self.reader.read({}, read_printed(opened.game))
        self.error: GameError | None = None
        self._originals: dict[tuple[str | None, int, int], tuple[Record, Field]] = {}
        self._take(draft or self._written_out(opened)[0])

    def _written_out(self, record: Record) -> tuple[Record, Field]:
        components = merged(self.printed.value[COMPONENTS], record.components or {})
        root = self.reader.read(record.options, components)
        return replace(record, **root.value), root

    def original_at(self, players: int, team_size: int) -> Record:
        if self.compared_with is None:
            return _seated(self.opened, players, team_size)
        return edition_at(self.opened.game, self.compared_with, players, team_size)

    def _original(self) -> tuple[Record, Field]:
        players, size = self.record.players, self.record.team_size
        key = self.compared_with, players, size
        if key not in self._originals:
            self._originals[key] = self._written_out(self.original_at(players, size))
        return self._originals[key]

    @property
    def original(self) -> Record:
        """At the design's table, and written out as `record` is."""
        return self._original()[0]

    def as_file(self, record: Record) -> Record:
        """With only what differs from the printed game, which never changes."""
        options = differences(record.options, self.printed.value[OPTIONS])
        components = differences(record.components or {}, self.printed.value[COMPONENTS])
        name = " ".join(record.name.split())
        return replace(record, name=name, options=options, components=components or None)

    def variant(self) -> Record:
        return self.as_file(self.record)

    def varied(self, place: Place, value: Any) -> Record:
        """The record with another value at one place."""
        return replace(self.record, **self.root.with_value(place, value))

    def field(self, place: Place) -> Field:
        return self.root.nearest(place)

    def title(self, place: Place) -> str:
        return full_title(self.root, place)

    def first_fault(self) -> Field | None:
        return next((each for each in self.root.walk() if each.fault), None)

    def translate(self) -> None:
        """After a change of language. The history stays, but its edits lose their names."""
        self._originals.clear()
        for index in range(self.history.count()):
            self.history.command(index).setText(_("An earlier edit"))
        self._take(self.record)

    def compare_with(self, edition: str | None) -> None:
        self.compared_with = edition
        self._take(self.record)

    def put(self, place: Place, value: Any, action: str = "", gesture: object = None) -> None:
        """Edits that follow each other with the same gesture are undone together."""
        # Translators: in the names of edits, {field} is such as "Ships, Hauler, Range".
        action = action or _("Change “{field}”").format(field=self.title(place))
        self._edit(self.varied(place, value), action, place, gesture)

    def revert(self, place: Place) -> None:
        original = self.field(place).original
        assert original
        self.put(place, original.value, _("Restore “{field}”").format(field=self.title(place)))

    def revert_all(self) -> None:
        rules = {OPTIONS: self.original.options, COMPONENTS: self.original.components}
        self.put((), rules, _("Restore everything"))

    def set_components(self, action: str, components: Json, gesture: object, at: Place) -> None:
        self._edit(self.varied((COMPONENTS,), components), action, at, gesture)

    def rename(self, name: str, gesture: object = None) -> None:
        self._edit(replace(self.record, name=name), _("Change the name"), (), gesture)

    def seat(self, players: int, team_size: int) -> None:
        """An edition may have other rules there, which a design without changes takes on."""
        after = _seated(self.record, players, team_size)
        if not self.root.is_changed:
            after = replace(
                after, **self._written_out(self.original_at(players, team_size))[1].value
            )
        self._edit(after, _("Change the number of players"), (), None)

    def _edit(self, after: Record, action: str, place: Place, gesture: object) -> None:
        def go_to(record: Record, *, again: bool) -> None:
            self._take(record)
            if again:
                self.revisited.emit(place)

        if after != self.record:
            self.history.push(Edit(action, self.record, after, gesture, go_to))

    def _take(self, record: Record) -> None:
        self.root = self.reader.read(record.options, record.components or {})
        self.record = replace(record, **self.root.value)
        pair_up(self.root, self._original()[1])
        mark_own_faults(self.root)
        self._mark_overruled()
        self.error = None
        if not self.root.has_fault:
            try:
                Game(self.variant())
            except GameError as error:
                self.error = error
                mark_error(self.root, error)
            else:
                self._note_usual()
        self.changed.emit()

    def _note_usual(self) -> None:
        for key, value in GAME_TYPES[self.record.game].table_defaults(self.variant()).items():
            self.field((OPTIONS, key)).usual = value

    def _mark_overruled(self) -> None:
        for field in self.root.walk():
            if field.caption.option in self.record.options:
                text = _("This has no effect while the option “{option}” is set.")
                field.notice = text.format(option=self.field((OPTIONS, field.caption.option)).label)


def _seated(record: Record, players: int, team_size: int) -> Record:
    """What a variant gives each seat holds only for its own number of players."""
    if players != record.players:
        record = replace(record, seat_options={}, head_start=None)
    return replace(record, players=players, team_size=team_size)
