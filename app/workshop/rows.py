"""Adding, duplicating, moving and removing the rows of a table."""

from itertools import count
from string import ascii_lowercase
from typing import Any

from msgspec import inspect

from app.workshop.design import Design
from app.workshop.fields import ROWS, Field, Key
from app.workshop.words import row_title
from engine.i18n import _, pgettext


class Rows:
    """A table of the design as it is now. A list's rows go by index, and other rows by a word."""

    def __init__(self, design: Design, table: Field) -> None:
        self._design, self._table = design, table
        self.is_list = isinstance(table.type, inspect.ListType)
        self.is_open = table.has_rows and table.choices is None

    def can_add(self) -> bool:
        kind = self._table.type
        most = kind.max_length if isinstance(kind, ROWS) else None
        return self.is_open and (most is None or len(self._table.children) < most)

    def can_remove(self, key: Key) -> bool:
        """A file's table is merged into the printed one, so it cannot take a printed key away."""
        kind, place = self._table.type, (*self._table.place, key)
        if not (self.is_open and isinstance(kind, ROWS)):
            return False
        is_printed = not self.is_list and self._design.printed.nearest(place).place == place
        return not is_printed and len(self._table.children) > (kind.min_length or 0)

    def add(self, key: Key, like: Key | None = None) -> None:
        """The new row comes at `key`. It is a copy of the row `like`, if that is given."""
        design, table = self._design, self._table
        row = design.reader.new_row(table, key, design.record.components or {})
        if like is not None:
            row = self._copy(table.children[like].value, row)
        if self._has_ids():
            row = row | {"id": self._fresh_id(row.get("id", "new"))}
        action = _("Add to “{table}”").format(table=design.title(table.place))
        if isinstance(key, int):
            design.put(table.place, [*table.value[:key], row, *table.value[key:]], action)
        else:
            design.put(table.place, table.value | {key: row}, action)

    def remove(self, key: Key) -> None:
        table = self._table
        kept = {each: row.value for each, row in table.children.items() if each != key}
        action = _("Remove “{row}”").format(row=row_title(table.children[key]))
        self._design.put(table.place, list(kept.values()) if self.is_list else kept, action)

    def move(self, index: int, to: int) -> None:
        rows = list(self._table.value)
        rows.insert(to, rows.pop(index))
        action = pgettext("a row of a table", "Move “{row}”").format(
            row=row_title(self._table.children[index])
        )
        self._design.put(self._table.place, rows, action)

    def _copy(self, row: Any, blank: Any) -> Any:
        """No two rows may have one name, and a keyed row's fields may depend on its key."""
        if not isinstance(row, dict):
            return row
        fields = {key: value for key, value in row.items() if key != "name"}
        return fields if self.is_list else {key: fields.get(key, blank[key]) for key in blank}

    def _has_ids(self) -> bool:
        item = (
            self._table.type.item_type if isinstance(self._table.type, inspect.ListType) else None
        )
        kinds = item.types if isinstance(item, inspect.UnionType) else [item]
        structs = (each for each in kinds if isinstance(each, inspect.StructType))
        return any(field.encode_name == "id" for each in structs for field in each.fields)

    def _fresh_id(self, stem: str) -> str:
        """It ends in a letter, since some ids may not end in a digit. Where all are one, it is."""
        taken = {row.get("id") or "" for row in self._table.value}
        ids = [stem, *(f"{stem}-{letter}" for letter in ascii_lowercase[1:])]
        if all(len(each) == 1 for each in taken):
            ids[:0] = ascii_lowercase
        spare = (f"{stem}-{number}x" for number in count())
        return next(each for group in (ids, spare) for each in group if each not in taken)
