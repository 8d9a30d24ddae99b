"""Putting each fault at its field, in the form's own words."""

import re

from msgspec import inspect

from app.play.words import capital
from app.workshop.fields import Field, Place
from app.workshop.form_reader import COMPONENTS
from engine.errors import GameError
from engine.i18n import _, ngettext

_PLACED = re.compile(r"([a-z_]+(?:\.[^\s.:\[]+|\[\d+\])*)\s?: (.*)")
_KEY = re.compile(r"""(?<![\w"-])[a-z]+(?:[_.][a-z][a-z-]*)+(?![\w"])""")


def titled(title: str, text: str) -> str:
    return _("{label}: {value}").format(label=title, value=text)


def limits_of(field: Field) -> str:
    """A sentence, or nothing if the schema sets none."""
    kind = field.type
    if not isinstance(kind, inspect.IntType) or kind.ge is None:
        return ""
    if kind.le is None:
        # Translators: here and below, "it" is the number in a field of a form.
        text = _("It may be {least} or more.")
    elif kind.multiple_of:
        text = _("It may be {least} to {most}, in steps of {step}.")
    else:
        text = _("It may be {least} to {most}.")
    return text.format(least=kind.ge, most=kind.le, step=kind.multiple_of)


def mark_own_faults(root: Field) -> None:
    """The engine stops at its first error, but a form shows all that break a field's own limits."""
    for field in root.walk():
        field.fault = _own_fault(field)


def _own_fault(field: Field) -> str:
    kind, value = field.type, field.value
    if value is None:
        return _("This cannot be left empty.") if field.required and field.is_leaf else ""
    if isinstance(kind, inspect.IntType):
        return "" if _fits(value, kind) else f"{_number_fault(value)} {limits_of(field)}".strip()
    if field.is_leaf and field.choices is not None and value not in [*field.choices, field.default]:
        return _("There is no “{value}” to choose.").format(value=value)
    if isinstance(kind, inspect.StrType) and 0 < (kind.max_length or 0) < len(str(value)):
        return ngettext(
            "This is too long. The limit is {count} character.",
            "This is too long. The limit is {count} characters.",
            kind.max_length or 0,
        ).format(count=kind.max_length)
    return ""


def _fits(value: object, kind: inspect.IntType) -> bool:
    if type(value) is not int or value % (kind.multiple_of or 1):
        return False
    return (kind.ge is None or value >= kind.ge) and (kind.le is None or value <= kind.le)


def _number_fault(value: object) -> str:
    text = _("{value} is not allowed.") if type(value) is int else _("This is not a whole number.")
    return text.format(value=value)


def mark_error(root: Field, error: GameError) -> None:
    """At the field that the engine names, and at any other that its cause mentions by key."""
    placed = _PLACED.fullmatch(str(error))
    field = root.nearest(place_named(placed[1])) if placed else root
    cause = placed[2] if placed and field is not root else str(error)
    involved = [field]

    def label(key: re.Match[str]) -> str:
        place = (COMPONENTS, *place_named(key[0]))
        other = root.nearest(place)
        if other.place != place:
            return key[0]
        involved.append(other)
        # Translators: only the quotation marks are to be translated.
        return _("“{label}”").format(label=other.label)

    field.fault = capital(_KEY.sub(label, cause)).removesuffix(".") + "."
    for other in involved[1:]:
        other.notice = titled(field.label, field.fault)


def place_named(path: str) -> Place:
    """From a path such as "components.ships[2].cost"."""
    steps = re.findall(r"\[(\d+)\]|([^.\[]+)", path.lower())
    return tuple(int(index) if index else key for index, key in steps)
