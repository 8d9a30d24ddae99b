"""What a designer wants to know of a map, in words."""

from contextlib import suppress

from app.games.belt_miner.map_brushes import ANCHOR
from app.games.belt_miner.map_picture import MapPicture
from app.games.belt_miner.words import TERRAINS, headed
from app.play.words import listed
from app.table.game_forms import Json
from engine.errors import GameError
from engine.games.belt_miner.board_reader import check_room_to_set_up
from engine.games.belt_miner.components_reader import COMPONENTS_FILE
from engine.games.belt_miner.options import QUADRANTS
from engine.games.belt_miner.symmetry import FOR_PLAYERS
from engine.i18n import _


def hex_summary(picture: MapPicture, cell: int) -> str:
    if cell not in picture.cells:
        return headed(cell, _("Off the board"))
    quadrants = (number for number, cells in enumerate(picture.quadrants, 1) if cell in cells)
    things = [_("Quadrant {number}").format(number=number) for number in quadrants]
    things += [_(TERRAINS[terrain]) for at, terrain in picture.fixed if at == cell]
    things += [_(ANCHOR)] * (cell in picture.anchors)
    return headed(cell, ", ".join(things) or _("Empty space"))


def map_summary(picture: MapPicture, components: Json) -> list[str]:
    lines = [
        _("Hexes: {count}").format(count=len(picture.cells)),
        _("Anchors: {count}").format(count=len(picture.anchors)),
        _("Fixed tokens: {count}").format(count=len(picture.fixed)),
    ]
    with suppress(GameError):
        built = COMPONENTS_FILE.read(components)
        if boxed := sum(built.token_supply) - built.tokens_dealt:
            lines.append(_("Tokens that find no anchor: {count}").format(count=boxed))
        tables = []
        for players, quadrants in QUADRANTS.defaults.items():
            with suppress(GameError):
                check_room_to_set_up(built, quadrants)
                tables.append(str(players))
        if tables:
            # Translators: {counts} is a list such as "2, 3 and 4".
            lines.append(_("The map has room for {counts} players.").format(counts=listed(tables)))
    if is_symmetric(picture):
        return [*lines, _("The map is the same from every seat.")]
    return [*lines, _("The map differs from seat to seat.")]


def is_symmetric(picture: MapPicture) -> bool:
    homes = {number: picture.quadrants[number - 1] for number in picture.seated}
    return all(
        set(map(motion.cell, picture.cells)) == picture.cells
        and set(map(motion.cell, picture.anchors)) == picture.anchors
        and {(motion.cell(cell), terrain) for cell, terrain in picture.fixed} == picture.fixed
        and all(
            homes.get(motion.quadrant(n)) == frozenset(map(motion.cell, homes[n])) for n in homes
        )
        for motion in FOR_PLAYERS[len(picture.seated)]
    )
