"""The rules of one set of a run: an edition or a variant, with changes on top."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from ai.lab.component_paths import change_at, is_path, values_in, whole_components
from engine.core.options import Value
from engine.editions import EDITIONS, PRINTED, is_edition, on_top
from engine.errors import GameError
from engine.files.record import NAME_LIMIT, Record, no_such_edition
from engine.registry import game_type

Name: TypeAlias = Annotated[str, Meta(max_length=NAME_LIMIT)]

CHANGED = "changed"


class RuleSet(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """It is written out in full, so that nothing which is shipped or edited later alters it."""

    options: dict[str, Value] = {}
    components: dict[str, Any] = {}
    seat_options: dict[str, tuple[int, ...]] = {}
    head_start: tuple[int, ...] | None = None
    # The rest decides nothing, and only says where the rules came from.
    edition: str = PRINTED
    name: Name = ""  # of a variant
    label: Name = ""  # of rules that are no variant: CHANGED, or a preset's name in English
    changes: dict[str, Value] = {}  # by option or by component's path

    def __post_init__(self) -> None:
        if self.edition not in EDITIONS:
            raise GameError(no_such_edition(self.edition))

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(
            options=record.options,
            components=record.components or {},
            seat_options=record.seat_options,
            head_start=record.head_start,
            edition=record.edition,
            name=record.name,
            label="" if record.name or is_edition(record, record.edition) else CHANGED,
        )

    @property
    def rules(self) -> tuple[object, ...]:
        return self.options, self.components, self.seat_options, self.head_start

    def at(self, table: Record) -> Record:
        """`table` gives the game and its seats, and has no rules of its own."""
        named = replace(table, edition=self.edition, name=self.name)
        seated = replace(named, seat_options=self.seat_options, head_start=self.head_start)
        return on_top(seated, self.options, self.components)

    def changed(self, table: Record, changes: Mapping[str, Value]) -> Self:
        """With options and components on top, of which the options go last."""
        known = {option.key for option in game_type(table.game).options}
        record = self.at(table)
        paths = {
            key: it for key, it in changes.items() if key not in known and is_path(record, key)
        }
        overruled: set[str] = set()
        for path, value in paths.items():
            overruled |= _options_for(record, path, value)
            record = on_top(record, components=change_at(record, path, value))
        options = {key: value for key, value in self.options.items() if key not in overruled}
        earlier = {key: value for key, value in self.changes.items() if key not in overruled}
        return replace(
            self,
            options=options | {key: value for key, value in changes.items() if key not in paths},
            components=record.components or {},
            changes=earlier | dict(changes),
        )


def _options_for(record: Record, path: str, value: Value) -> set[str]:
    """The record's options that set the same number as the path, and so would hide a change."""
    if type(value) is not int or not record.options:
        return set()
    usual = []
    for probe in (value - 1, value, value + 1):
        with suppress(GameError):
            probed = on_top(record, components=change_at(record, path, probe))
            usual.append(game_type(record.game).table_defaults(probed))
    return {key for key in record.options if len({each.get(key) for each in usual}) > 1}


def settings_of(record: Record) -> dict[str, Any]:
    """Everything that is in force, by option or by path."""
    options = game_type(record.game).options_in_force(record)
    return options | dict(values_in(whole_components(record))) | seating_of(record)


def seating_of(record: Record) -> dict[str, list[int]]:
    """What each seat gets, by option."""
    kind = game_type(record.game)
    seating = {option.key: list(option.chosen_in(record)) for option in kind.seat_options}
    return seating | {"head_start": list(record.head_start or [0] * record.players)}
