"""A design as a tree of fields, each with its limits, its words and its value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from msgspec import inspect

from app.table.game_forms import Caption

Key: TypeAlias = str | int
Place: TypeAlias = tuple[Key, ...]

ROWS = (inspect.ListType, inspect.DictType)
GROUPS = (inspect.StructType, inspect.TupleType)


@dataclass(eq=False)
class Field:
    """A value of None is a blank. A number's value is a text while that is not yet a number."""

    place: Place
    type: inspect.Type
    caption: Caption
    label: str
    name: str = ""  # of a row that has a name or an id
    value: Any = None
    required: bool = True
    default: Any = None  # what a blank comes to
    usual: Any = None  # what the components give for an option that is not set
    choices: Mapping[Any, str] | None = None
    children: dict[Key, "Field"] = field(default_factory=dict)
    original: "Field | None" = None  # None in a row that the original lacks
    fault: str = ""
    notice: str = ""

    @property
    def is_leaf(self) -> bool:
        return not isinstance(self.type, ROWS + GROUPS)

    @property
    def is_number(self) -> bool:
        if self.choices is not None and self.is_leaf:
            return all(type(choice) is int for choice in self.choices if choice is not None)
        return isinstance(self.type, inspect.IntType)

    @property
    def has_id(self) -> bool:
        """Whether it is a row of a list, with a field for its id."""
        parts = self.type.fields if isinstance(self.type, inspect.StructType) else ()
        return any(part.encode_name == "id" for part in parts) and isinstance(self.place[-1], int)

    @property
    def has_rows(self) -> bool:
        """Whether the designer decides how many parts it has."""
        if isinstance(self.type, inspect.ListType):
            return self.type.min_length is None or self.type.min_length != self.type.max_length
        return isinstance(self.type, inspect.DictType)

    @property
    def is_table(self) -> bool:
        """It has rows, or its parts are groups of like fields, as the kinds of ship are."""
        parts = [
            each.children.keys() if isinstance(each.type, inspect.StructType) else set()
            for each in self.children.values()
        ]
        alike = len(parts) > 1 and all(parts[0] & part for part in parts)
        return self.has_rows or alike

    @property
    def is_changed(self) -> bool:
        return self.original is None or self.original.value != self.value

    @property
    def has_fault(self) -> bool:
        return any(each.fault for each in self.walk())

    def walk(self) -> Iterator["Field"]:
        yield self
        for child in self.children.values():
            yield from child.walk()

    def nearest(self, place: Place) -> "Field":
        """The field at this place below, or else the last one on the way there."""
        if place and place[0] in self.children:
            return self.children[place[0]].nearest(place[1:])
        return self

    def with_value(self, place: Place, value: Any) -> Any:
        """This field's value, with another at that place below."""
        if not place:
            return value
        key, child = place[0], self.children.get(place[0])
        parts = {each: part.value for each, part in self.children.items()}
        return joined(
            self.type, parts | {key: child.with_value(place[1:], value) if child else value}
        )


def joined(kind: inspect.Type, parts: Mapping[Key, Any]) -> Any:
    """The value that has these parts."""
    if isinstance(kind, inspect.ListType | inspect.TupleType):
        return list(parts.values())
    return {key: value for key, value in parts.items() if value is not None}


def is_within(place: Place, outer: Place) -> bool:
    return place[: len(outer)] == outer
