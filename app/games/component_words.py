"""What each game calls its components, for the workshop's forms and for the lab."""

from functools import cache

from app.table.game_forms import Caption, GameForms
from engine.catalogue import Catalogue
from engine.i18n import _

GAME_FORMS = Catalogue[GameForms]("app.games.{}.game_forms", "FORMS", lambda _id: GameForms())


@cache
def caption_at(game_id: str, keys: tuple[str | int, ...]) -> Caption:
    for path, caption in GAME_FORMS[game_id].captions.items():
        pattern = path.split(".")
        pairs = zip(pattern, keys, strict=False)
        if len(pattern) == len(keys) and all(one in {"*", str(key)} for one, key in pairs):
            return caption
    return Caption("")


def label_at(game_id: str, keys: tuple[str | int, ...]) -> str:
    """Of the last key, which for a list's entry is its id if it has one. It may be empty."""
    if own := caption_at(game_id, keys).label:
        return _(own)
    row_title = caption_at(game_id, keys[:-1]).row_title
    return row_title(keys[-1]) if row_title else ""
