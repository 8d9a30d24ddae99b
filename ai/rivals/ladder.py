"""How each of the eight levels plays each game, from resources/ladders.toml."""

from functools import cache

import msgspec

import resources

LADDERS_FILE = resources.ROOT / "ladders.toml"
UNTUNED = "default"


class Rung(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """With a tolerance it plays hastily, and without simulations by the policy alone."""

    simulations: int = 0
    tolerance: float = 0.0
    spread: float = 0.0
    weights: str = ""  # those of a hasty rival's instinct, if not the game's best
    rating: int = 0


def ladder_of(game_id: str) -> tuple[Rung, ...]:
    return _ladders().get(game_id) or _ladders()[UNTUNED]


@cache
def _ladders() -> dict[str, tuple[Rung, ...]]:
    return msgspec.toml.decode(LADDERS_FILE.read_bytes(), type=dict[str, tuple[Rung, ...]])
