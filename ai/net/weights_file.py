"""The file of a net: a zip archive of its weights, the facts that it reads, and its recipe.

In an installed game, a file may hold only the difference of its weights from those of another,
its base.
"""

import os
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

WEIGHTS, FACTS, RECIPE, BASE = "weights.bin", "facts.json", "recipe.json", "base.json"
LARGEST = 2 * weight_count(MOST_ROWS)

Shapes: TypeAlias = dict[str, tuple[int, ...]]


class _Base(msgspec.Struct):
    path: str
    """From the folder of the file that names it."""
    checksum: int


def read_net(path: Path, facts: type[Facts], *, plain: bool = False) -> Net:
    """Raises GameError unless the file is whole and has these facts."""
    memory, shapes = read_stored(path)
    if list(shapes.items()) != list(facts.shapes().items()):
        # Translators: weights are what a rival's neural net has learned, and facts are its inputs.
        message = _("{file}: these weights were trained on other facts; train them again")
        raise GameError(message.format(file=path))
    return Net(memory, facts.rows(), plain)


def read_stored(path: Path) -> tuple[bytes, Shapes]:
    """The memory of the weights, and the facts that they were trained on."""
    memory, shapes, base = _read_parts(path)
    if base is None:
        return memory, shapes
    base_path = Path(os.path.normpath(path.parent / base.path))
    base_memory = _read_parts(base_path)[0]
    if len(base_memory) != len(memory) or zlib.crc32(base_memory) != base.checksum:
        message = _("{file}: these weights build on those in {base}, which have changed")
        raise GameError(message.format(file=path, base=base_path))
    return _sums(memory, base_memory), shapes


def _read_parts(path: Path) -> tuple[bytes, Shapes, _Base | None]:
    try:
        with ZipFile(path) as archive:
            if max(item.file_size for item in archive.infolist()) > LARGEST:
                raise ValueError(_("the file is too large"))
            shapes = msgspec.json.decode(archive.read(FACTS), type=Shapes)
            memory = archive.read(WEIGHTS)
            has_base = BASE in archive.namelist()
            base = msgspec.json.decode(archive.read(BASE), type=_Base) if has_base else None
        if len(memory) != 2 * weight_count(STYLE_ROWS + sum(map(prod, shapes.values()))):
            raise ValueError(_("the weights do not fit the facts"))
    except (OSError, EOFError, BadZipFile, KeyError, ValueError, zlib.error) as error:
        message = _("{file}: the rivals' weights cannot be read: {cause}")
        cause = getattr(error, "strerror", None) or error
        raise GameError(message.format(file=path, cause=cause)) from None
    return memory, shapes, base


def read_recipe(path: Path) -> dict[str, Any]:
    with ZipFile(path) as archive:
        return msgspec.json.decode(archive.read(RECIPE), type=dict[str, Any])


def packed_weights(memory: bytes, facts: type[Facts], recipe: Mapping[str, object]) -> bytes:
    """The file's content. It has no dates, so the same net gives the same bytes."""
    return _packed({WEIGHTS: memory, FACTS: _json(facts.shapes()), RECIPE: _json(recipe)})


def packed_difference(path: Path, base: Path) -> bytes | None:
    """Other content for `path`, which builds on a whole net. None if their facts differ."""
    (memory, shapes), (base_memory, base_shapes) = read_stored(path), read_stored(base)
    if shapes != base_shapes:
        return None
    way = Path(os.path.relpath(base, path.parent)).as_posix()
    parts = {
        WEIGHTS: _inverted(_sums(_inverted(memory), base_memory)),  # a - b is ~(~a + b)
        FACTS: _json(shapes),
        RECIPE: _json(read_recipe(path)),
        BASE: _json(_Base(way, zlib.crc32(base_memory))),
    }
    return _packed(parts)


def _sums(first: bytes, second: bytes) -> bytes:
    """Add 16-bit numbers pair by pair, wrapping round.

    For speed they are added as two long integers. The top bit of each number is left out of the
    addition, so that nothing carries into the next number.
    """
    a, b = (int.from_bytes(each, "little") for each in (first, second))
    tops = int.from_bytes(b"\x00\x80" * (len(first) // 2), "little")
    return (((a & ~tops) + (b & ~tops)) ^ ((a ^ b) & tops)).to_bytes(len(first), "little")


def _inverted(memory: bytes) -> bytes:
    return memory.translate(bytes(reversed(range(256))))


def _packed(parts: Mapping[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(ZipInfo(name), content, ZIP_BZIP2)
    return packed.getvalue()


def _json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data), indent=0)
