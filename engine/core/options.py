"""A game's options, described once for files, the command line and the new-game dialog."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from engine.errors import quote
from engine.files.record import Record
from engine.files.validation import refuse
from engine.i18n import _

Value: TypeAlias = bool | int | str


@dataclass(frozen=True)
class Option:
    """`label`, `about` and the names of the choices are marked for translation."""

    key: str
    label: str
    about: str
    default: Value | None  # None when the game works it out from the table
    choices: Mapping[Value, str] | range
    house_rule: bool = False  # it adds a rule to the printed game, unless it is at its default

    def accepts(self, value: object) -> bool:
        sample = next(iter(self.choices))
        return type(value) is type(sample) and value in self.choices

    def refusal(self, value: object) -> str:
        """Of one that it does not accept."""
        if isinstance(self.choices, range):
            message = _("{value} is not allowed; use {low} to {high}")
            return message.format(value=quote(value), low=self.choices[0], high=self.choices[-1])
        message = _("{value} is not allowed; use {choices}")
        return message.format(value=quote(value), choices=", ".join(map(quote, self.choices)))


@dataclass(frozen=True)
class SeatOption:
    """Something of which each seat takes a different one. A file gives it beside `seats`.

    Files count the choices from 1. `label` and the choices are marked for translation.
    """

    key: str
    label: str
    choices: tuple[str, ...]
    defaults: Mapping[int, tuple[int, ...]]  # for each number of players

    def chosen_in(self, record: Record) -> tuple[int, ...]:
        return record.seat_options.get(self.key, self.defaults[record.players])


def resolve(
    options: Sequence[Option],
    chosen: Mapping[str, object],
    table_defaults: Mapping[str, Value] | None = None,
) -> dict[str, Value]:
    """Check the chosen values. The rest come from the table's defaults, or else the options'."""
    known = {option.key: option for option in options}
    values = {option.key: option.default for option in options if option.default is not None}
    values.update(table_defaults or {})
    for key, value in chosen.items():
        if key not in known:
            message = _("unknown option {key}; the options are {known}")
            refuse("options", message.format(key=quote(key), known=", ".join(known)))
        if not isinstance(value, int | str) or not known[key].accepts(value):
            refuse(f"options.{key}", known[key].refusal(value))
        values[key] = value
    return values
