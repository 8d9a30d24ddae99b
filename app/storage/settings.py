"""What a player can set, and what the app remembers for them from one start to the next."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine.files.mission import Difficulty
from engine.files.record import EDITIONS, TUNED


class Settings(Struct, frozen=True):
    language: str = ""  # as gettext names it; empty for the system's
    theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, Meta(ge=80, le=150)] = 100  # per cent
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    legend: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    warn_unused_moves: bool = True
    warn_costly_moves: bool = True
    teaching: bool = False
    secrets: Literal["hand-over", "peek"] = "hand-over"
    window: bytes = b""
    docks: dict[str, bytes] = {}  # by game
    tables: dict[str, dict[str, Any]] = {}  # by game: the new-game dialog as it was last used
    editions: dict[str, str] = {}  # by game: the one that was last chosen
    difficulty: Difficulty = "normal"  # of the missions
    lessons_done: tuple[str, ...] = ()  # only until they have been entered in a profile
    profile: str = ""  # the id of the one that is in use
    recent_files: tuple[str, ...] = ()

    def edition_of(self, game_id: str) -> str:
        """The one that new games, lessons and the rules follow."""
        chosen = self.editions.get(game_id, TUNED)
        return chosen if chosen in EDITIONS else TUNED


def is_valid(key: str, value: object) -> bool:
    """Whether this JSON fits the setting."""
    try:
        msgspec.convert({key: value}, Settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
