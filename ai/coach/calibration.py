"""From what a net expects of its own exploring play, to the chances that come true at a table."""

from collections.abc import Sequence
from functools import cache
from math import exp

import msgspec

from ai.net.edition import Edition

FILE = "calibration.toml"


class Calibration(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Platt scaling, which `python -m tools.calibration --fit` fits to whole games."""

    sharpness: float = 1.0  # the factor on each side's logit
    optimism: float = 0.0  # the logits by which a seat overrates its side, not knowing the others

    def chances(self, values: Sequence[float], own: int) -> list[float]:
        """By side, from the sides' values. A game that nobody wins counts as even."""
        odds = [value**self.sharpness for value in values]
        odds[own] *= exp(-self.optimism)
        total = sum(odds)
        return [each / total if total else 1 / len(odds) for each in odds]


@cache
def calibration_of(edition: Edition) -> Calibration:
    path = edition.folder / FILE
    return msgspec.toml.decode(path.read_bytes() if path.exists() else b"", type=Calibration)
