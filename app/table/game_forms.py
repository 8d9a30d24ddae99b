"""What a game registers with the workshop: words for its components, and perhaps an editor."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.ids import title_of
from engine.errors import GameError
from engine.files.record import Record
from engine.i18n import N_, _

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Caption:
    """What the schema cannot say about a field. `label` and `about` are marked for translation."""

    label: str
    about: str = ""
    choices: Callable[[Json], Mapping[str, str]] | None = None
    """From the components, the titles of the words that a text may be, or that a table counts."""
    schema: Callable[[Any], object] | None = None
    """From a key of this table, the type of its entry, where the game's schema leaves that open."""
    row_title: Callable[[Any], str] | None = None  # from a key of this table, or an index
    option: str = ""  # the option that overrules this number


ID = Caption(N_("Id"), N_("The word for it in moves and files, such as gold-rush."))
NAME = Caption(N_("Name"), N_("Without one, it has its printed name, or else one made of its id."))


class ExtraEditor(QWidget):
    """A page of the workshop for components that a form would serve badly.

    Signals:
        edited(action: str, components: dict, gesture: object): all the components, after an edit.
            Edits with the same gesture, unless that is None, are undone together.
    """

    edited = Signal(str, object, object)

    title = ""  # marked for translation
    fields: tuple[str, ...] = ()  # those that it edits in place of the forms, such as "a.b"

    def present(self, design: Record, original: Record, error: GameError | None) -> None:
        """Both records have all their components written out, and the design may be illegal."""
        raise NotImplementedError


@dataclass(frozen=True)
class GameForms:
    """The forms follow the game's schema, so a component without a caption still has its field."""

    captions: Mapping[str, Caption] = field(default_factory=dict)
    """By a path such as "ships.*.price", in which a star stands for any key or index."""
    editor: type[ExtraEditor] | None = None


def titles_of(entries: list[Json], printed: Mapping[str, str] | None = None) -> dict[str, str]:
    """By id, the names of a list's entries, as choices for a field that refers to one."""

    def title(word: str) -> str:
        return _(printed[word]) if printed and word in printed else title_of(word)

    return {each["id"]: each.get("name") or title(each["id"]) for each in entries if "id" in each}
