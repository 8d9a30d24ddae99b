"""The names on the map, each on the side that the file gives or else on the clearest one."""

from functools import lru_cache, partial
from typing import get_args

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_game.art import Palette
from app.games.mining_game.geometry import MAP, centres_of, radius_of
from app.games.mining_game.words import name_of
from app.table.card_parts import CENTRE, HALO, LEFT, RIGHT, words
from app.table.layout import Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import BOX
from engine.files.components import VARIANTS_KEPT
from engine.games.mining_game.components import MUSEUM, Components
from engine.games.mining_game.components_schema import Side

MUSEUM_WIDTH = 116  # its name is translated, and a longer one would reach the next road


def place_names(components: Components, colours: Palette) -> dict[int, Part]:
    texts = tuple(name_of(components, place) for place in range(components.place_count))
    return _placed(components, colours, texts)


@lru_cache(VARIANTS_KEPT)
def _placed(components: Components, colours: Palette, texts: tuple[str, ...]) -> dict[int, Part]:
    centres, places = centres_of(components), components.places
    taken = [Spot.disc(at, radius_of(components, space)).box for space, at in enumerate(centres)]
    names = {}
    for place in sorted(range(len(places)), key=lambda place: places[place].label is None):
        label = places[place].label
        sides = [label] if label else get_args(Side)
        parts = [_name(components, place, texts[place], side, colours) for side in sides]
        names[place] = min(parts, key=partial(_clutter, taken, centres[place]))
        taken.append(_box(centres[place], names[place]))
    return names


def _name(components: Components, place: int, text: str, side: str, colours: Palette) -> Part:
    reach = radius_of(components, place)
    across = ("right" in side) - ("left" in side)
    down = ("below" in side) - ("above" in side)
    x, y = across * (reach + (2 if down else 8)), down * (reach + (-4 if across else 16))
    align = (RIGHT, CENTRE, LEFT)[across + 1]
    return words(
        text, colours.name, x, y, size=21, bold=True, align=align,
        width=MUSEUM_WIDTH if place == MUSEUM else None, halo=colours.halo,
        depth=Depth.BADGES + 0.9,
    )  # fmt: skip


def _box(at: QPointF, name: Part) -> QRectF:
    width = name.picture.width() * name.height / BOX
    return Spot.card(at + QPointF(name.x, name.y), width - 2 * HALO, name.height - 2 * HALO).box


def _clutter(taken: list[QRectF], at: QPointF, name: Part) -> tuple[bool, float]:
    """Whether the name would leave the map, and how much it would cover."""
    box = _box(at, name)
    covered = (box & other for other in taken if box.intersects(other))
    return not MAP.contains(box), sum(each.width() * each.height() for each in covered)
