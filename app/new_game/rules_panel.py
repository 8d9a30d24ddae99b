"""The rules of a new game: an edition or a variant, perhaps a map, and options on top."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from app.new_game.edition_chooser import EditionChooser
from app.new_game.options import OptionFields
from app.play.edition_words import about_edition
from app.services import Services
from app.table.game_ui import GameUi
from app.toolkit.eliding import ElidedLabel
from app.toolkit.speech import sentences
from app.toolkit.widgets import column, framed, label, row, styled
from engine.editions import changed_name, on_top, same_rules, title_of
from engine.errors import GameError
from engine.files.record import Record
from engine.i18n import _
from engine.registry import GAME_TYPES


class RulesPanel(QObject):
    """
    Signals:
        described(): the lines about the edition are new or the options show, which may need room.
    """

    described = Signal()

    def __init__(self, ui: GameUi, services: Services, dialog: QWidget) -> None:
        super().__init__(dialog)
        kind, edition = GAME_TYPES[ui.id], services.settings.now.edition_of(ui.id)
        self._table = min(kind.team_sizes), 1
        self.editions = EditionChooser(ui.id, edition, services.folders.variants, dialog)
        self.maps = ui.map_picker() if ui.map_picker else None
        self.options = OptionFields(kind, ui.presets, self)
        self.about = label(wrap=True)
        self.changed_title = ElidedLabel("muted")
        self.unfolded = QCheckBox(_("Show all options"))
        self._grid = framed(self.options.laid_out())
        self._grid.hide()
        self.unfolded.toggled.connect(self._fold)
        self.editions.changed.connect(self._start_afresh)
        self.editions.opened.connect(self._start_afresh)
        self.options.changed.connect(self._name_changes)
        if self.maps:
            self.maps.changed.connect(self._refresh)

    def laid_out(self, *beside: QWidget) -> QLayout:
        """`beside` goes at the end of its first row."""
        chooser = self.editions
        head = row(label(_("Edition"), "strong"), chooser.box, chooser.browse, None, *beside)
        presets = row(
            label(_("Options"), "strong"), self.options.preset, self.unfolded, self.changed_title
        )
        presets.setStretch(3, 1)
        return column(head, self.about, presets, self._grid)

    def fields(self, *beside: QWidget) -> list[QWidget]:
        """In the order for the Tab key."""
        head = [
            self.editions.box,
            self.editions.browse,
            *beside,
            self.options.preset,
            self.unfolded,
        ]
        return [*head, *self.options.fields.values(), *filter(None, [self.maps])]

    def follow_table(self, players: int, team_size: int) -> None:
        self._table = players, team_size
        self._refresh()

    def record(self) -> Record:
        """The table with its rules written out. Raises GameError."""
        base = self._base()
        rules = on_top(base, self.options.values())
        if base.name and not same_rules(rules, base):
            # A save does not hold the variant itself, so only its name can tell of the change.
            return replace(rules, name=changed_name(base.name))
        return rules

    def choices(self) -> dict[str, Any]:
        """For `restore`. It has only what is on top of the edition, which may be tuned again."""
        return {
            "options": self.options.values(),
            "variant": self.editions.variant_path,
            "map": self.maps.choice if self.maps else "",
        }

    def restore(self, choices: dict[str, Any]) -> None:
        if self.maps:
            self.maps.choice = str(choices.get("map", ""))
        variant = str(choices.get("variant", ""))
        if not variant or self.editions.reopen(variant):
            self.options.set_values(choices["options"])
        self._refresh()
        self.unfolded.setChecked(bool(self.options.values()))  # or they would go unnoticed

    def _fold(self, unfolded: bool) -> None:
        self._grid.setVisible(unfolded)
        self.described.emit()

    def _base(self) -> Record:
        base = self.editions.base_at(*self._table)
        return self.maps.offer(base) if self.maps else base

    def _start_afresh(self) -> None:
        """Whoever picks an edition or a variant expects it as it is."""
        self.options.set_values({})
        self._refresh()

    def _refresh(self) -> None:
        """The lines leave the options aside, or the fields below would jump while being edited."""
        try:
            base = self._base()
        except GameError as error:
            refusal = _("These rules cannot be played at this table: {cause}")
            styled(self.about, "danger").setText(refusal.format(cause=error))
        else:
            lines = about_edition(self.editions.base_at(*self._table))  # a map tells of itself
            bullet = "\N{BULLET} " if len(lines) > 1 else ""
            styled(self.about, "muted").setText("\n".join(bullet + line for line in lines))
            self.options.follow_table(base)
        self.editions.box.setAccessibleDescription(sentences([self.about.text()]))
        self.described.emit()

    def _name_changes(self) -> None:
        self.changed_title.clear()
        with suppress(GameError):  # the lines about the edition give the cause
            if self.options.values():
                self.changed_title.setText(title_of(self.record()))
