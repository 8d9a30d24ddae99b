"""A game as the home screen presents it, before its rules and its table are loaded."""

from dataclasses import dataclass

from app.toolkit.pictures import Picture


@dataclass(frozen=True)
class Listing:
    """The strings are marked for translation."""

    title: str
    players: range
    tagline: str
    credit: str
    cover: Picture  # about three wide to two tall
