"""The ids that files give to places, pieces and cards, and the names that players read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Protocol, TypeAlias

from msgspec import Meta

from engine.core.notation import Words
from engine.errors import printable, quote
from engine.files.components import check_distinct
from engine.files.validation import reading, refuse
from engine.i18n import _

LENGTH_LIMIT = 30

Id: TypeAlias = Annotated[str, Meta(max_length=LENGTH_LIMIT)]
"""One word of a move. `check_id` checks its letters, since a schema's refusal would be a regex."""
Name: TypeAlias = Annotated[str, Meta(max_length=LENGTH_LIMIT)]

_ID = re.compile(r"[a-z][a-z0-9_-]*")


class NamedEntry(Protocol):
    id: str
    name: str | None


class NamedWords(Words):
    """Ids, each with the file's own name, or else the printed one, or else one made from the id."""

    def __init__(self, given: Mapping[str, str | None], printed: Mapping[str, str]) -> None:
        super().__init__(given)
        self._is_printed = [not name and word in printed for word, name in given.items()]
        self.titles = tuple(
            (name or printed.get(word) or title_of(word)).strip() for word, name in given.items()
        )

    def title(self, number: int) -> str:
        """In the player's language, which `titles` are not."""
        return _(self.titles[number]) if self._is_printed[number] else self.titles[number]


def title_of(word: str) -> str:
    """An id as players read it, such as "Old Pit" for "old-pit"."""
    return word.replace("-", " ").replace("_", " ").title()


def check_id(place: str, word: str) -> None:
    if len(word) > LENGTH_LIMIT or not _ID.fullmatch(word):
        # Translators: an id is the word for a thing in moves and files, such as gold-rush.
        message = _("{id} is no id; use a to z, then also digits, - or _, up to {limit} in all")
        refuse(place, message.format(id=quote(word), limit=LENGTH_LIMIT))


def check_name(place: str, name: str | None) -> None:
    if name is not None and not (printable(name) == name and name.strip()):
        refuse(place, _("a name must be one line of visible text"))


def read_ids(place: str, ids: Iterable[str]) -> Words:
    """The ids of the list at that place in a file."""
    words = Words(ids)
    for index, word in enumerate(words.names):
        check_id(f"{place}[{index}]", word)
    with reading(place):
        check_distinct(words.names)
    return words


def read_names(place: str, entries: Sequence[NamedEntry], printed: Mapping[str, str]) -> NamedWords:
    """The ids and names of the list at that place in a file."""
    read_ids(place, (entry.id for entry in entries))
    for index, entry in enumerate(entries):
        check_name(f"{place}[{index}].name", entry.name)
    words = NamedWords({entry.id: entry.name for entry in entries}, printed)
    with reading(place):
        check_distinct(words.titles)  # or menus could not tell them apart
    return words
