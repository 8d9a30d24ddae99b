"""The nets that come with the game."""

from functools import cache
from pathlib import Path

import resources
from ai.net.facts import Facts
from ai.net.net import Net
from ai.net.weights_file import read_net


def shipped_path(name: str) -> Path:
    return resources.ROOT / "weights" / f"{name}.weights"


@cache
def shipped_net(name: str, facts: type[Facts]) -> Net:
    return read_net(shipped_path(name), facts)
