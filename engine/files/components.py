"""Reading a game's boards and cards, which are data in resources/components/."""

import json
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from engine.errors import GameError, quote
from engine.files.validation import checked, normalised, reading
from engine.i18n import _
from engine.kernel.native import seal
from resources import ROOT

VARIANTS_KEPT = 32

T = TypeVar("T")
E = TypeVar("E")
C = TypeVar("C")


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


class ComponentsFile(Generic[E, C]):
    """A game's printed components, and the tables for them or for any change of them.

    `build` gets an entry that fits the schema. It checks what no schema can say, and raises
    GameFileError with the field's whole path, which starts with "components.".
    """

    def __init__(self, path: Path, schema: type[E], build: Callable[[E], C]) -> None:
        self._printed = normalised(tomllib.loads(path.read_text("utf-8")))
        self._schema = schema
        self._build = build
        self._built = lru_cache(VARIANTS_KEPT)(self._from_json)

    def read(self, changes: dict[str, Any]) -> C:
        """Equal changes give the very same object, so views of one game compare quickly."""
        with reading("components"):
            try:
                text = json.dumps(changes)
            except TypeError as error:
                raise GameError(str(error)) from None
        return self._built(text)

    @property
    def printed(self) -> C:
        return self.read({})

    def _from_json(self, changes: str) -> C:
        merged = _merged(self._printed, json.loads(changes))
        return seal(self._build(checked(merged, self._schema, "components")))


def _merged(printed: Any, changes: Any) -> Any:
    """Tables merge key by key. Anything else, a list too, replaces what was there."""
    if not (isinstance(printed, dict) and isinstance(changes, dict)):
        return changes
    return printed | {key: _merged(printed.get(key), value) for key, value in changes.items()}


def check_distinct(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise GameError(_("{name} is given twice").format(name=quote(name)))
