"""The file of a net: a zip archive of its weights, the facts that it reads, and its recipe."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from math import prod
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import ZIP_BZIP2, BadZipFile, ZipFile, ZipInfo

import msgspec

from ai.net.description import STYLE_ROWS
from ai.net.facts import MOST_ROWS, Facts
from ai.net.net import Net
from ai.net.sizes import weight_count
from engine.errors import GameError
from engine.i18n import _

WEIGHTS, FACTS, RECIPE = "weights.bin", "facts.json", "recipe.json"
LARGEST = 2 * weight_count(MOST_ROWS)

Shapes: TypeAlias = dict[str, tuple[int, ...]]


def read_net(path: Path, facts: type[Facts], *, plain: bool = False) -> Net:
    """Raises GameError unless the file is whole and has these facts."""
    memory, shapes = read_stored(path)
    if list(shapes.items()) != list(facts.shapes().items()):
        message = _("{file}: these weights were trained on other facts; train them again")
        raise GameError(message.format(file=path))
    return Net(memory, facts.rows(), plain)


def read_stored(path: Path) -> tuple[bytes, Shapes]:
    """The memory of the weights, and the facts that they were trained on."""
    try:
        with ZipFile(path) as archive:
            if max(item.file_size for item in archive.infolist()) > LARGEST:
                raise ValueError(_("it is too large"))
            shapes = msgspec.json.decode(archive.read(FACTS), type=Shapes)
            memory = archive.read(WEIGHTS)
        if len(memory) != 2 * weight_count(STYLE_ROWS + sum(map(prod, shapes.values()))):
            raise ValueError(_("its weights do not fit its facts"))
    except (OSError, EOFError, BadZipFile, KeyError, ValueError, zlib.error) as error:
        message = _("{file}: the rivals' weights cannot be read: {cause}")
        cause = getattr(error, "strerror", None) or error
        raise GameError(message.format(file=path, cause=cause)) from None
    return memory, shapes


def read_recipe(path: Path) -> dict[str, Any]:
    with ZipFile(path) as archive:
        return msgspec.json.decode(archive.read(RECIPE), type=dict[str, Any])


def packed_weights(memory: bytes, facts: type[Facts], recipe: Mapping[str, object]) -> bytes:
    """The file's content. It has no dates, so the same net gives the same bytes."""
    parts = {WEIGHTS: memory, FACTS: _json(facts.shapes()), RECIPE: _json(recipe)}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(ZipInfo(name), content, ZIP_BZIP2)
    return packed.getvalue()


def _json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data), indent=0)
