"""Reading a game's boards and cards, which are data in resources/components/."""

import tomllib
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from engine.errors import GameError, quote
from engine.files.record import checked, reading
from engine.i18n import _
from resources import ROOT

T = TypeVar("T")


def components_file(game_id: str) -> Path:
    return ROOT / "components" / f"{game_id}.toml"


def read_components(path: Path, schema: type[T], check: Callable[[T], None]) -> T:
    """`check` raises GameError for what a schema cannot say. Any fault raises GameFileError."""
    with reading(path.name):
        try:
            data = tomllib.loads(path.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise GameError(str(error)) from None
        components = checked(data, schema, "")
        check(components)
    return components


def check_distinct(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise GameError(_("{name} is given twice").format(name=quote(name)))
