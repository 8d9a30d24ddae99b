"""A character as players meet them: the face, the line, and the player's record against them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ai.rivals.cast import CAST, Character
from app.play.records import record_against
from app.play.seating import Player
from app.storage.profiles import ProfileGame
from app.toolkit.pictures import Picture
from app.toolkit.portraits import badge, portrait
from app.toolkit.theme import scaled
from app.toolkit.widgets import Part, column, framed, label, picture_label, row
from engine.i18n import _

Entries = Sequence[ProfileGame] | None
"""A profile's games. Without them, no record is told."""


def about(character: Character, game_id: str, entries: Entries) -> list[str]:
    record = [] if entries is None else [record_against(character, game_id, entries)]
    return [character.line_in(game_id), *record]


def about_player(player: Player, game_id: str, entries: Entries) -> list[str]:
    """Nothing for a character whom a story has put at another level, since it would be untrue."""
    if player.face is None or player.face != CAST.get(player.rival or ""):
        return []
    return about(player.face, game_id, entries)


def introduction(
    character: Character, game_id: str, entries: Entries, size: int = 56, *below: Part
) -> QFrame:
    lines = about(character, game_id, entries)
    return _beside(portrait(character), size, _(character.name), [character.rank, *lines], *below)


def seated_introduction(player: Player, heading: str, lines: Sequence[str]) -> QFrame:
    return _beside(badge(player), 48 if player.face else 26, heading, lines)


def _beside(
    picture: Picture, size: int, heading: str, lines: Sequence[str], *below: Part
) -> QFrame:
    words = [label(heading, "bold", wrap=True), *(label(it, "small", wrap=True) for it in lines)]
    face = picture_label(picture, scaled(size))
    face.setAlignment(Qt.AlignmentFlag.AlignTop)
    parts = row(face, column(*words, None, *below, spacing=1), spacing=10)
    parts.setStretch(1, 1)
    return framed(parts)
