"""Reading what an edition changes in a game, which is data in resources/editions/."""

from functools import cache
from pathlib import Path
from typing import Any

from engine.files.json_files import read_json
from engine.files.record import Record, on_top, record_from
from engine.files.validation import Entry, checked, reading
from resources import ROOT

FOLDER = ROOT / "editions"


class Setting(Entry):
    """Options and components, at every table unless `players` or `team_size` lists some."""

    options: dict[str, Any] = {}
    components: dict[str, Any] = {}
    players: tuple[int, ...] = ()
    team_size: tuple[int, ...] = ()

    def applies_at(self, table: Record) -> bool:
        limits = ((table.players, self.players), (table.team_size, self.team_size))
        return all(number in allowed for number, allowed in limits if allowed)


class Change(Setting, kw_only=True):
    """One difference from the printed game. `say` explains it, and is marked for translation."""

    say: str
    tables: tuple[Setting, ...] = ()  # further settings, for tables that need other numbers

    def made_in(self, table: Record) -> Record:
        for setting in (self, *self.tables):
            if setting.applies_at(table):
                table = on_top(table, setting.options, setting.components)
        return table


def changes_at(table: Record) -> list[Change]:
    """Those of the table's edition. A game without a file for it is played as printed."""
    changes = _read(FOLDER / table.edition / f"{table.game}.json")
    return [change for change in changes if change.applies_at(table)]


def as_shipped(table: Record) -> Record:
    """The table, which has no options or components yet, with those of its edition."""
    for change in changes_at(table):
        table = change.made_in(table)
    return table


@cache
def _read(path: Path) -> tuple[Change, ...]:
    if not path.exists():
        return ()
    with reading(str(path)):
        data = read_json(path)
        record_from(data)
        return checked(data.get("changes"), tuple[Change, ...], "changes")
