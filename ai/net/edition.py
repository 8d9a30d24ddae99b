"""A game in one edition, which has nets and a ladder of its own in resources/rivals/."""

from pathlib import Path
from typing import NamedTuple

import resources
from engine.files.record import PRINTED, TUNED, Record
from engine.registry import game_type

FOLDER = resources.ROOT / "rivals"


class Edition(NamedTuple):
    game: str
    name: str = PRINTED

    @property
    def folder(self) -> Path:
        return FOLDER / self.name / self.game


def edition_named(game: str, name: str) -> Edition:
    """The printed game's rivals also play an edition that has none of its own."""
    edition = Edition(game, name)
    return edition if edition.folder.exists() else Edition(game)


def edition_of(table: Record) -> Edition:
    """The one whose rivals play at this table. Only those of Tuned have met the house rules."""
    house_rules = (
        option.house_rule and table.options.get(option.key, option.default) != option.default
        for option in game_type(table.game).options
    )
    return edition_named(table.game, TUNED if any(house_rules) else table.edition)
