"""The window calls components as the workshop does, where the command spells out their keys."""

from functools import cache

from app.games.component_words import caption_at, label_at
from app.table.game_forms import Json
from engine.files.components import read_printed


def captioned(game_id: str, keys: tuple[str | int, ...]) -> str:
    counted = caption_at(game_id, keys[:-1]).choices
    titles = counted(_printed(game_id)) if counted else {}
    return titles.get(str(keys[-1])) or label_at(game_id, keys)


@cache
def _printed(game_id: str) -> Json:
    """As the forms have them, where a list's entry that is only an id is written out."""
    return {
        key: [{"id": it} if isinstance(it, str) else it for it in part]
        if isinstance(part, list)
        else part
        for key, part in read_printed(game_id).items()
    }
