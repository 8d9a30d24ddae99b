"""The places and the roads, with what it takes to name and to draw them."""

from typing import NamedTuple


class Place(NamedTuple):
    """What is None is left to the table."""

    name: str
    at: tuple[int, int] | None
    label: str | None  # the side on which the name stands


class Road(NamedTuple):
    spaces: tuple[int, ...]  # from one place to another, with both
    bend: int
