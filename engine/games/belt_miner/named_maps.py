"""The maps that come with the game, and putting any map under an edition's rules."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.files.components import merged, read_printed
from engine.files.json_files import read_json
from engine.files.record import EDITIONS, Record, record_from
from engine.files.validation import checked, normalised, reading
from engine.games.belt_miner.random_map import SEEDS, random_map
from engine.i18n import N_, _, in_english
from engine.kernel.native import below, mix
from resources import ROOT

FOLDER = ROOT / "maps" / "belt-miner"
MAP_KEYS = ("board", "tokens")  # the components that make a map
# Translators: {seed} is the number from which the map is made.
RANDOM_MAP = N_("Random map {seed}")


class _Listing(Struct):
    """What a map's file may have beyond the fields of a variant."""

    about: str = ""
    tables: tuple[int, ...] = ()


@dataclass(frozen=True)
class NamedMap:
    """`name` and `about` are marked for translation."""

    id: str
    name: str
    about: str
    tables: tuple[int, ...]  # the numbers of players for which it is offered
    components: dict[str, Any]


def named_maps() -> list[NamedMap]:
    """Raises GameFileError if a file is damaged."""
    return [_read(path) for path in sorted(FOLDER.glob("*.beltminer"))]


@cache
def _read(path: Path) -> NamedMap:
    with reading(str(path)):
        data = read_json(path)
        record, listing = record_from(data), checked(data, _Listing, "")
    tables = listing.tables or (record.players,)
    return NamedMap(path.stem, record.name, listing.about, tables, record.components or {})


def map_in(components: dict[str, Any] | None) -> dict[str, Any]:
    """The whole of the map that a file with these components has."""
    whole = merged(_printed(), normalised(components or {}))
    return {key: whole[key] for key in MAP_KEYS}


def on_map(base: Record, components: dict[str, Any]) -> Record:
    """The record with the map of these components in place of its own."""
    return replace(base, components=(base.components or {}) | map_in(components))


def name_on(base: Record, map_name: str) -> str:
    """Such as "The Maw (Tuned)". Files hold it in English, and `map_title` translates it."""
    return f"{map_name} ({base.name or in_english(EDITIONS[base.edition])})"


def map_title(name: str) -> str:
    """A game's name as players read it. One that starts with no shipped map is its author's."""
    map_name = name.partition(" (")[0]
    if numbered := re.fullmatch(RANDOM_MAP.format(seed="([0-9]+)"), map_name):
        title = _(RANDOM_MAP).format(seed=numbered[1])
    elif any(each.name == map_name for each in named_maps()):
        title = _(map_name)
    else:
        return name
    editions = {f" ({in_english(each)})": f" ({_(each)})" for each in EDITIONS.values()}
    rest = name.removeprefix(map_name)
    return title + editions.get(rest, rest)


@cache
def _printed() -> dict[str, Any]:
    return read_printed("belt-miner")


def map_of_the_day(base: Record, word: int) -> Record:
    """Half of the days have a random map, and the others a named one."""
    if below(word, 2):
        seed = SEEDS[below(mix(word, 0), len(SEEDS))]
        name = RANDOM_MAP.format(seed=seed)
        return replace(on_map(base, random_map(seed, base.players)), name=name)
    offered = [each for each in named_maps() if base.players in each.tables]
    named = offered[below(mix(word, 0), len(offered))]
    return replace(on_map(base, named.components), name=named.name)
