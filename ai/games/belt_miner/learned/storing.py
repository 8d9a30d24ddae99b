"""The net's file: JSON, with the names of the features that it was trained on."""

from pathlib import Path

import msgspec

from ai.games.belt_miner.learned.features import Feature
from ai.games.belt_miner.learned.net import (
    BLOCK,
    INPUTS,
    LARGEST_WEIGHT,
    NARROW,
    WEIGHT_ONE,
    WIDE,
    Block,
    Net,
    Vector,
)
from engine.errors import GameError
from engine.i18n import _
from engine.kernel.native import dump
from resources import ROOT

SHIPPED = ROOT / "weights" / "belt-miner.json"

SHAPES = {
    "direct": (1, INPUTS),
    "first": (WIDE, INPUTS),
    "first_bias": (1, WIDE),
    "second": (NARROW, INPUTS),
    "second_bias": (1, NARROW),
    "last": (1, NARROW),
}
"""The rows and columns of each part of a Net."""

Weights = dict[str, list[list[int]]]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    features: list[str]
    weights: Weights


def read_weights(path: Path) -> Weights:
    """Raises GameError for a file that is missing, damaged or made for other features."""
    try:
        return _checked(msgspec.json.decode(path.read_bytes(), type=_File))
    except (OSError, ValueError, msgspec.DecodeError) as error:
        message = _("{path}: the rivals' weights cannot be used: {cause}")
        raise GameError(message.format(path=path, cause=error)) from None


def _checked(file: _File) -> Weights:
    if file.features != _feature_names():
        raise ValueError(_("they were trained on other features"))
    sizes = {name: [columns] * rows for name, (rows, columns) in SHAPES.items()}
    if {name: list(map(len, part)) for name, part in file.weights.items()} != sizes:
        raise ValueError(_("the layers have the wrong sizes"))
    largest = max(max(map(abs, row)) for part in file.weights.values() for row in part)
    if largest > LARGEST_WEIGHT * WEIGHT_ONE:
        raise ValueError(_("a weight is out of range"))
    return file.weights


def net_memory(weights: Weights) -> bytes:
    """The `dump` of the Net."""

    def blocks(layer: str) -> list[Block]:
        units = [Vector(row) for row in weights[layer]]
        (biases,) = weights[f"{layer}_bias"]
        starts = range(0, len(units), BLOCK)
        return [Block(units[at : at + BLOCK], biases[at : at + BLOCK]) for at in starts]

    direct, last = weights["direct"][0], weights["last"][0] + [0] * (INPUTS - NARROW)
    return dump(Net(Vector(direct), Vector(last), blocks("first"), blocks("second")))


def weights_text(weights: Weights) -> str:
    """The file's content, with a line for each unit."""
    text = msgspec.json.encode({"features": _feature_names(), "weights": weights}).decode()
    return text.replace("],", "],\n") + "\n"


def _feature_names() -> list[str]:
    return [feature.name.lower() for feature in Feature]
