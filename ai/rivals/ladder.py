"""How each of the eight levels plays an edition of a game."""

from functools import cache

import msgspec

from ai.net.edition import FOLDER, Edition
from ai.net.shipped import BEST

LADDER = "ladder.toml"


class Rung(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """With a tolerance it plays hastily, and without simulations by the policy alone."""

    simulations: int = 0
    tolerance: float = 0.0
    spread: float = 0.0
    weights: str = BEST  # those of a hasty rival's instinct
    rating: int = 0


class _Ladder(msgspec.Struct, forbid_unknown_fields=True):
    levels: tuple[Rung, ...]


@cache
def ladder_of(edition: Edition) -> tuple[Rung, ...]:
    own = edition.folder / LADDER
    path = own if own.exists() else FOLDER / LADDER
    return msgspec.toml.decode(path.read_bytes(), type=_Ladder).levels
