"""Reading a game's boards and cards, which are data in resources/components/."""

import json
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from engine.errors import GameError, quote
from engine.files.validation import checked, normalised, reading
from engine.i18n import _
from engine.kernel.native import seal
from resources import ROOT

VARIANTS_KEPT = 32

E = TypeVar("E")
C = TypeVar("C")


def read_printed(game_id: str) -> dict[str, Any]:
    """The printed components, as a game file would give them."""
    path = ROOT / "components" / f"{game_id}.toml"
    return dict(normalised(tomllib.loads(path.read_text("utf-8"))))


class ComponentsFile(Generic[E, C]):
    """A game's printed components, and the tables for them or for any change of them.

    `build` gets an entry that fits the schema. It checks what no schema can say, and raises
    GameFileError with the field's whole path, which starts with "components.".
    """

    def __init__(self, game_id: str, schema: type[E], build: Callable[[E], C]) -> None:
        self._printed = read_printed(game_id)
        self.schema = schema
        self._build = build
        self._built = lru_cache(VARIANTS_KEPT)(self._from_json)

    def printed_names(self, field: str) -> dict[str, str]:
        """By id, for those entries of a printed list that have a name."""
        return {each["id"]: each["name"] for each in self._printed[field] if "name" in each}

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
        whole = merged(self._printed, json.loads(changes))
        return seal(self._build(checked(whole, self.schema, "components")))


def merged(printed: Any, changes: Any) -> Any:
    """Tables merge key by key. Anything else, a list too, replaces what was there."""
    if not (isinstance(printed, dict) and isinstance(changes, dict)):
        return changes
    return printed | {key: merged(printed.get(key), value) for key, value in changes.items()}


def check_distinct(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise GameError(_("{name} is given twice").format(name=quote(name)))
