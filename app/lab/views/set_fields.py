"""The fields of one set of a new run: an edition or a variant, and the options on top."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from ai.lab.rule_sets import RuleSet
from app.games.registry import GAME_UIS
from app.lab.set_words import rules_text
from app.lab.views.captions import captioned
from app.lab.words import breakable
from app.new_game.options import OptionFields
from app.toolkit.game_file_dialog import game_file_dialog
from app.toolkit.questions import tell
from app.toolkit.widgets import combo, label
from engine.core.options import Value
from engine.editions import EDITIONS, PRINTED, edition_at, variant_from
from engine.errors import GameError
from engine.files.json_files import read_json
from engine.files.record import Record
from engine.i18n import _, in_english
from engine.registry import GAME_TYPES

OWN, FROM_FILE = "own", "file"


@dataclass(frozen=True)
class Draft:
    """A set that is still being made. Its base may differ from table to table."""

    edition: str = PRINTED
    own: Callable[[Record], RuleSet] | None = None  # in place of the edition
    changes: tuple[tuple[str, Value], ...] = ()

    @classmethod
    def of(cls, rules: RuleSet, table: Record, swept: str = "") -> "Draft":
        """It goes back to its edition only if that is still shipped as it was."""
        draft = cls(rules.edition)
        with suppress(GameError):
            if (
                not rules.name
                and draft.base(table).changed(table, rules.changes).rules == rules.rules
            ):
                return cls(
                    rules.edition, None, tuple(it for it in rules.changes.items() if it[0] != swept)
                )
        return cls(own=partial(_moved, rules, table.players))

    def base(self, table: Record) -> RuleSet:
        """Raises GameError if a variant cannot be played at that table."""
        if self.own:
            return self.own(table)
        return RuleSet.of(edition_at(table.game, self.edition, table.players, table.team_size))


def _moved(rules: RuleSet, players: int, table: Record) -> RuleSet:
    """What it says of each seat holds only for as many seats."""
    return rules if table.players == players else replace(rules, seat_options={}, head_start=None)


def _variant(data: Any, table: Record) -> RuleSet:
    return RuleSet.of(variant_from(data, table.players, table.team_size, game=table.game))


class SetFields(QObject):
    """
    Signals:
        changed()
    """

    changed = Signal()

    def __init__(self, table: Record, draft: Draft, variants: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent, self._table, self._draft = parent, table, draft
        self._variants = variants
        self.options = OptionFields(GAME_TYPES[table.game], GAME_UIS[table.game].presets, self)
        self.fields = self.options.fields
        sources = [(_(title), edition) for edition, title in EDITIONS.items()]
        self.source = combo(_("Rules"), [*sources, (_("Variant file…"), FROM_FILE)])
        self.note = label(look="small", wrap=True)  # a list could not show a long name whole
        self.note.setParent(parent)
        self._show()
        self.options.set_values({key: it for key, it in draft.changes if key in self.fields})
        self.source.activated.connect(self._choose)
        self.options.changed.connect(self.changed)

    def draft(self) -> Draft:
        changes = self._paths() | self.options.values()
        return Draft(self._draft.edition, self._draft.own, tuple(changes.items()))

    def rules(self) -> RuleSet:
        """Raises GameError if the table does not allow them."""
        draft = self.draft()
        rules = draft.base(self._table).changed(self._table, dict(draft.changes))
        is_printed = not draft.own and draft.edition == PRINTED
        return replace(rules, label=self._preset()) if is_printed else rules

    def follow_table(self, table: Record) -> None:
        self._table = table
        self._show()

    def open_variant(self, path: Path) -> None:
        try:
            own = partial(_variant, read_json(path))
            own(self._table)
        except GameError as error:
            tell(self._parent, _("That variant could not be opened."), str(error))
        else:
            self._draft = Draft(own=own)
            self._show()

    def _preset(self) -> str:
        """Its name in English, since the run's folder keeps it."""
        index = self.options.preset.currentIndex()
        names = ["", *GAME_UIS[self._table.game].presets]
        return in_english(names[index]) if index > 0 and self.options.values() else ""

    def _paths(self) -> dict[str, Value]:
        """The changes that have no field, and came with the run that is being varied."""
        return {key: value for key, value in self._draft.changes if key not in self.fields}

    def _choose(self) -> None:
        chosen = self.source.currentData()
        if chosen in EDITIONS:
            self._draft = Draft(chosen)
        self._show()
        if chosen == FROM_FILE:
            dialog = game_file_dialog(
                self._parent, _("Open a variant file"), self._variants, self.open_variant
            )
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
            dialog.open()

    def _show(self) -> None:
        draft, table = self._draft, self._table
        self.source.removeItem(self.source.findData(OWN))
        if draft.own:
            self.source.insertItem(len(EDITIONS), _("Variant"), OWN)
        self.source.setCurrentIndex(self.source.findData(OWN if draft.own else draft.edition))
        try:
            base = draft.base(table).changed(table, self._paths())
            self.options.follow_table(base.at(table))
            note = rules_text(table.game, base, captioned) if draft.own or base.changes else ""
        except GameError as error:
            note = str(error)
        self.note.setText(breakable(note))
        self.note.setVisible(bool(note))
        self.source.setAccessibleDescription(note)
        self.changed.emit()
