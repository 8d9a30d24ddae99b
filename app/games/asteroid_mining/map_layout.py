"""The map: orbits, the base, the asteroids with their piles, and the ships' tokens."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art, geometry
from app.games.asteroid_mining.geometry import CENTRE
from app.games.asteroid_mining.places import Handle, handle
from app.games.asteroid_mining.words import dollars, place_name
from app.play.seating import Player
from app.table.effects import BAD_PLATE
from app.table.layout import Layout, Spot
from app.table.parts import Plate, words
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Tag, seat_tag
from app.toolkit.theme import INK, SEAT_COLOURS, theme
from engine.games.asteroid_mining.board import BASE, STOPS
from engine.games.asteroid_mining.components_reader import PILE_SIZE
from engine.games.asteroid_mining.view import MiningView, ShipView, TileView
from engine.i18n import _

MAP_SIZE = 2 * max(geometry.RADII.values()) + 80
ROCK_HEIGHT = 104
TOKEN_HEIGHT = 54
SURE = 0.999


def lay_out_map(layout: Layout, view: MiningView, players: Sequence[Player]) -> None:
    colours = theme()
    orbits = art.Orbits(MAP_SIZE, MAP_SIZE, view.board, view.pile_size, colours.accent)
    layout.put("orbits", CENTRE, orbits.part(depth=Depth.BOARD))
    layout.put("base", CENTRE, Part(art.STATION, 132, Depth.UNDERLAY))
    layout.spots[BASE] = Spot.disc(CENTRE, 58)
    for place in range(len(view.asteroids)):
        _asteroid(layout, view, place, players)
    for place in range(STOPS):
        here = [ship for ship in view.ships if ship.place == place]
        for index, ship in enumerate(sorted(here, key=lambda ship: ship.owner)):
            _token(layout, ship, geometry.berth(place, index, len(here)), players[ship.owner])


def _asteroid(layout: Layout, view: MiningView, place: int, players: Sequence[Player]) -> None:
    colours, asteroid, at = theme(), view.asteroids[place], geometry.centre(place)
    count = len(asteroid.tiles)
    tray = geometry.tray(place, count)
    ink = colours.text if count else colours.faint
    layout.put(
        ("rock", place),
        at,
        Part(art.rock(place), ROCK_HEIGHT, Depth.UNDERLAY, y=-6),
        words(place_name(place), ink, y=-68, size=23, bold=True, halo=colours.space),
    )
    if count:
        empty = max(0, PILE_SIZE - count) * (geometry.TILE_WIDTH + geometry.TILE_GAP)
        used = tray.adjusted(0, 0, -empty, 0)
        plate = Plate(used.width(), used.height(), colours.card, colours.line, corner=9, rim=2)
        layout.put(("tray", place), used.center(), plate.part(depth=Depth.UNDERLAY + 0.5))
        worth = words(_worth(view, place), "#ffffff", y=-28, size=24, bold=True, halo=INK)
        layout.put(("worth", place), at, worth)
    for index, ore in enumerate(asteroid.markers):
        spot = geometry.marker_at(place, index, len(asteroid.markers))
        flag = Plate(28, 28, "#f4f6fc", INK, corner=14, rim=1.5).part()
        layout.put(("marker", place, ore), spot, flag, Part(art.ore_art(ore), 22, Depth.PIECES))
    for index, tile in enumerate(asteroid.tiles):
        picture = _tile(tile, players)
        layout.put(("tile", place, count - index), geometry.tile_at(place, index), picture.part())
    layout.spots[place] = Spot(tray.adjusted(-1, -110, 1, 10 if count else 22))


def _worth(view: MiningView, place: int) -> str:
    worth = dollars(view.worth(place))
    is_known = all(tile.face is not None for tile in view.asteroids[place].tiles)
    return worth if is_known else _("≈{money}").format(money=worth)


def _tile(tile: TileView, players: Sequence[Player]) -> art.Tile:
    probes = (SEAT_COLOURS[players[seat].colour] for seat in tile.probed_by)
    return art.tile(tile.back, tile.face, max(tile.loads) > SURE, *probes)


def _token(layout: Layout, ship: ShipView, at: QPointF, owner: Player) -> None:
    parts = [
        Part(art.hull(ship.card, owner.colour), TOKEN_HEIGHT, Depth.PIECES + 0.5),
        Part(seat_tag(owner.seat, owner.colour), 22, Depth.BADGES, -17, -17),
    ]
    if ship.fuel or ship.place != BASE:
        plate = BAD_PLATE if ship.stranded else art.FUEL_PLATE
        parts.append(Part(Tag(str(ship.fuel), plate), 26, Depth.BADGES + 0.1, 13, 19))
    layout.put(("token", ship.card), at, *parts)
    layout.spots[handle(ship.card, Handle.TOKEN)] = Spot.disc(at, 29)
