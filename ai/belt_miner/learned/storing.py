"""The net's file: JSON, with the names of the features that it was trained on."""

from dataclasses import asdict
from pathlib import Path

import msgspec

from ai.belt_miner.learned.features import Feature
from ai.belt_miner.learned.net import Net
from engine.errors import GameError
from engine.i18n import _
from resources import ROOT

SHIPPED = ROOT / "weights" / "belt-miner.json"
LARGEST_WEIGHT = 100.0
DECIMALS = 4


class _File(msgspec.Struct, forbid_unknown_fields=True):
    features: list[str]
    weights: dict[str, list[float]]


def read_net(path: Path) -> Net:
    """Raises GameError for a file that is missing, damaged or made for other features."""
    try:
        return _net_of(msgspec.json.decode(path.read_bytes(), type=_File))
    except (OSError, ValueError, msgspec.DecodeError) as error:
        message = _("{path}: the rivals' weights cannot be used: {cause}")
        raise GameError(message.format(path=path, cause=error)) from None


def _net_of(file: _File) -> Net:
    if file.features != _feature_names():
        raise ValueError(_("they were trained on other features"))
    sizes = {name: len(layer) for name, layer in asdict(Net()).items()}
    if {name: len(layer) for name, layer in file.weights.items()} != sizes:
        raise ValueError(_("the layers have the wrong sizes"))
    if any(abs(weight) > LARGEST_WEIGHT for layer in file.weights.values() for weight in layer):
        raise ValueError(_("a weight is out of range"))
    return Net(**file.weights)


def net_text(net: Net) -> str:
    """The file's content, with a line for each layer."""
    weights = {
        name: [round(weight, DECIMALS) for weight in layer] for name, layer in asdict(net).items()
    }
    text = msgspec.json.encode(_File(_feature_names(), weights)).decode()
    return text.replace("],", "],\n") + "\n"


def _feature_names() -> list[str]:
    return [feature.name.lower() for feature in Feature]
