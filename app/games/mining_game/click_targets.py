"""The numbers of all that can be pointed at. A space of the board is its own number."""

from enum import IntEnum

from engine.core.notation import Words, word
from engine.games.mining_game.components import Components

SITE_CARDS = 400  # plus the site: its card beside the map
SCORE_ROWS = 500  # plus the seat


class Thing(IntEnum):
    DIE = 300
    DECK = 301
    PERMIT = 302
    CONTRACTOR = 303
    DEGREES = 304
    EQUIPMENT = 305
    PRODUCT = 306
    REROLLS = 307
    MEMBERSHIPS = 308
    SCORES = 309
    SITES = 310


def place_named(name: str, components: Components) -> int:
    """A space as files spell it, or a thing such as "die"."""
    names = Words([*components.space_words.names, *map(word, Thing)])
    return int([*range(components.space_count), *Thing][names.number(name)])
