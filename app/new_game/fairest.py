"""The options that the lab found fairest at each table. docs/balance.md has the measurements."""

import tomllib
from functools import cache

import resources
from engine.core.options import Value


def fairest(game_id: str, players: int, team_size: int) -> dict[str, Value] | None:
    """None for a table that has not been measured, as those with teams have not."""
    return _tables().get(game_id, {}).get(str(players)) if team_size == 1 else None


@cache
def _tables() -> dict[str, dict[str, dict[str, Value]]]:
    return tomllib.loads((resources.ROOT / "fairest.toml").read_text("utf-8"))
