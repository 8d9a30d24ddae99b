"""The window calls components as the workshop does, where the command spells out their keys."""

from functools import cache

from app.games.component_words import caption_at, label_at
from engine.files.components import read_printed

_printed = cache(read_printed)


def captioned(game_id: str, keys: tuple[str | int, ...]) -> str:
    counted = caption_at(game_id, keys[:-1]).choices
    titles = counted(_printed(game_id)) if counted else {}
    return titles.get(str(keys[-1])) or label_at(game_id, keys)
