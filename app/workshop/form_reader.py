"""Making the tree of fields from a game's own options and the schema of its components."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from msgspec import NODEFAULT, inspect

from app.games.component_words import GAME_FORMS, caption_at, label_at
from app.table.game_forms import Caption, Json
from app.workshop.fields import Field, Key, Place, joined
from engine.core.ids import title_of
from engine.core.options import Option
from engine.files.record import FORMAT, Record
from engine.i18n import N_, _
from engine.registry import GAME_TYPES

OPTIONS, COMPONENTS = "options", "components"

_GROUP = inspect.StructType(Record, ())
_type_of = cache(inspect.type_info)


class FormReader:
    def __init__(self, game_id: str) -> None:
        self._kind = kind = GAME_TYPES[game_id]
        self.forms = GAME_FORMS[game_id]
        table = Record(format=FORMAT, game=game_id, players=min(kind.team_sizes))
        self._overruling = kind.table_defaults(table).keys()

    def read(self, options: Mapping[str, Any], components: Json) -> Field:
        """The components are the whole of them. Any value may be beyond its limits."""
        chosen = Field((OPTIONS,), _GROUP, Caption(N_("Options")), _("Options"))
        for option in self._kind.options:
            chosen.children[option.key] = self._option(option, options.get(option.key))
        chosen.value = _gathered(chosen)
        root = Field((), _GROUP, Caption(""), "")
        parts = self._field((COMPONENTS,), _type_of(self._kind.components_schema), components)
        self._add_choices(parts, parts.value)
        root.children = {OPTIONS: chosen, COMPONENTS: parts}
        root.value = {OPTIONS: chosen.value, COMPONENTS: parts.value}
        return root

    def _option(self, option: Option, value: Any) -> Field:
        caption, choices = Caption(option.label, option.about), option.choices
        made = Field((OPTIONS, option.key), inspect.AnyType(), caption, _(option.label))
        made.required = option.key not in self._overruling
        made.default = option.default if made.required else None
        made.value = made.default if value is None else value
        if isinstance(choices, range):
            made.type = inspect.IntType(ge=choices[0], le=choices[-1])
        else:
            made.choices = {choice: _(name) for choice, name in choices.items()}
        return made

    def _label(self, place: Place) -> str:
        key = place[-1]
        if label := label_at(self._kind.id, place[1:]):
            return label
        return str(key + 1) if isinstance(key, int) else title_of(key).capitalize()

    def _field(
        self, place: Place, kind: inspect.Type, value: Any, default: Any = NODEFAULT
    ) -> Field:
        kind, value = _chosen(kind, value)
        made = Field(place, kind, caption_at(self._kind.id, place[1:]), "")
        made.label = str(int(place[-1]) + 1) if made.has_id else self._label(place)
        entry = value if isinstance(value, dict) else {}
        if made.has_id and entry.get("id"):
            made.name = self._label((*place[:-1], entry["id"]))
        made.name = entry.get("name") or made.name
        made.required = default is NODEFAULT
        made.default = None if made.required else default
        made.value = made.default if value is None else value
        if not made.is_leaf:
            made.children = {each.place[-1]: each for each in self._parts(made)}
            made.value = _gathered(made)
        return made

    def _parts(self, outer: Field) -> Iterator[Field]:
        kind, place = outer.type, outer.place
        table = outer.value if isinstance(outer.value, dict) else {}
        items = dict(enumerate(outer.value)) if isinstance(outer.value, list) else {}
        if isinstance(kind, inspect.StructType):
            for part in kind.fields:
                key, make = part.encode_name, part.default_factory
                default = part.default if make is NODEFAULT else make()
                yield self._field((*place, key), part.type, table.get(key), default)
        elif isinstance(kind, inspect.TupleType):
            blank = NODEFAULT if outer.required or any(items.values()) else None
            for index, item in enumerate(kind.item_types):
                yield self._field((*place, index), item, items.get(index), blank)
        elif isinstance(kind, inspect.ListType):
            for index, value in items.items():
                yield self._field((*place, index), kind.item_type, value)
        else:
            for key, value in table.items():
                yield self._field((*place, key), self._entry_type(outer, key), value)

    def _entry_type(self, table: Field, key: Key) -> inspect.Type:
        if isinstance(table.type, inspect.ListType):
            return table.type.item_type
        assert isinstance(table.type, inspect.DictType)
        schema = table.caption.schema
        return _type_of(schema(key)) if schema else table.type.value_type

    def _add_choices(self, root: Field, components: Json) -> None:
        """They come last, since they may be the names in any other list."""
        for each in root.walk():
            if each.caption.choices:
                each.choices = each.caption.choices(components)
            elif isinstance(each.type, inspect.LiteralType):
                each.choices = {word: title_of(str(word)) for word in each.type.values}
            elif isinstance(each.type, inspect.BoolType):
                each.choices = {True: _("Yes"), False: _("No")}
            if each.choices is not None and each.has_rows:
                self._add_counts(each, each.choices)

    def _add_counts(self, table: Field, titles: Mapping[str, str]) -> None:
        """A row for all that can be counted, and for any key that no longer can."""
        keys = dict.fromkeys([*titles, *table.children])
        table.children = {}
        for key in keys:
            kind, value = self._entry_type(table, key), (table.value or {}).get(key)
            row = table.children[key] = self._field((*table.place, key), kind, value, None)
            row.label = titles.get(str(key), row.label)

    def new_row(self, table: Field, key: Key, components: Json) -> Any:
        """A value to start from, with the least that each field allows."""
        row = self._field((*table.place, key), self._entry_type(table, key), None)
        self._add_choices(row, components)
        for each in row.walk():
            if isinstance(each.type, inspect.ListType):
                each.children = {}
                items = range(each.type.min_length or 0)
                each.value = [self.new_row(each, index, components) for index in items]
            elif each.required and each.is_leaf:
                least = (each.type.ge or 0) if isinstance(each.type, inspect.IntType) else None
                each.value = next(iter(each.choices or ()), least)
        return _gathered(row)


def _chosen(kind: inspect.Type, value: Any) -> tuple[inspect.Type, Any]:
    """Of a union, the fullest type. A text in place of a table stands for its first field."""
    while isinstance(kind, inspect.Metadata):
        kind = kind.type
    if not isinstance(kind, inspect.UnionType):
        return kind, value
    for each in kind.types:
        if isinstance(each, inspect.StructType):
            return each, {each.fields[0].encode_name: value} if isinstance(value, str) else value
    return _chosen(next(each for each in kind.types if each != inspect.NoneType()), value)


def _gathered(outer: Field) -> Any:
    """A field's value, from those of the fields within it."""
    if not outer.children:
        return outer.value
    parts = {key: _gathered(child) for key, child in outer.children.items()}
    is_blank = not outer.required and all(part is None for part in parts.values())
    return outer.default if is_blank else joined(outer.type, parts)
