"""The map: orbits, the base, the asteroids with their piles, and the ships' tokens."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art, geometry
from app.games.asteroid_mining.click_targets import PROBE, ShipPart, ship_place, tile_place
from app.games.asteroid_mining.geometry import CENTRE
from app.games.asteroid_mining.shrink_to_fit import paste
from app.games.asteroid_mining.words import dollars, place_name
from app.play.seating import Player
from app.table.card_parts import Plate, words
from app.table.effects import BAD_PLATE
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Tag, seat_tag
from app.toolkit.theme import INK, SEAT_COLOURS, theme
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.sites import RADII
from engine.games.asteroid_mining.tiles import PILE_SIZE
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView, TileView
from engine.i18n import decimal, ngettext

MAP_SIZE = 2 * max(RADII.values()) + 80
ROCK_HEIGHT = 104
NAME_Y = -62  # low enough for a hint's tag to fit above it
TOKEN_HEIGHT, PROBER_HEIGHT = 54, 21
LAUNCHER, LAUNCHER_WIDTH, LAUNCHER_HEIGHT = QPointF(871, 28), 250, 46


def lay_out_map(layout: Layout, view: AsteroidMiningView, players: Sequence[Player]) -> None:
    components, chart = view.components, geometry.chart_of(view.components)
    orbits = art.Orbits(MAP_SIZE, MAP_SIZE, components, view.board, view.pile_size, theme().accent)
    layout.put("orbits", CENTRE, orbits.part(depth=Depth.BOARD))
    paste(layout, _base(components), CENTRE, chart.scale)
    for place in range(components.asteroid_count):
        paste(layout, _asteroid(view, place, players), chart.centres[place], chart.scale)
    for place, at in enumerate(chart.centres):
        paste(layout, _tokens(view, place, players), at, chart.scale)
    if view.revised and not view.result:
        _launcher(layout, view)


def _launcher(layout: Layout, view: AsteroidMiningView) -> None:
    """Probes start here, so that a click on an asteroid is left for flying and digging."""
    colours, count = theme(), view.components.probe_fuel
    # Translators: the Probe button, with what a probe costs. At most 24 letters.
    text = ngettext("Probe: {count} fuel", "Probe: {count} fuel", count).format(count=count)
    layout.put(
        "launcher",
        LAUNCHER,
        Plate(LAUNCHER_WIDTH, LAUNCHER_HEIGHT, colours.raised, colours.line, rim=1.5).part(),
        Part(art.PROBE, 32, Depth.PIECES, 24 - LAUNCHER_WIDTH / 2),
        words(text, colours.text, 18, size=21, width=LAUNCHER_WIDTH - 50, depth=Depth.PIECES),
    )
    layout.spots[PROBE] = Spot.card(LAUNCHER, LAUNCHER_WIDTH, LAUNCHER_HEIGHT)


def _base(components: Components) -> Layout:
    layout = Layout()
    place = components.base
    name = words(
        place_name(components, place), "#ffffff", y=-18, size=23, bold=True, width=116, halo=INK
    )
    layout.put("base", QPointF(), Part(art.STATION, 132, Depth.UNDERLAY), name)
    layout.spots[place] = Spot.disc(QPointF(), 58)
    return layout


def _asteroid(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> Layout:
    layout, colours, asteroid, at = Layout(), theme(), view.asteroids[place], QPointF()
    name = place_name(view.components, place)
    count = len(asteroid.tiles)
    tray = geometry.tray(count)
    ink = colours.text if count else colours.muted
    layout.put(
        ("rock", place),
        at,
        Part(art.rock(place), ROCK_HEIGHT, Depth.UNDERLAY, y=-6),
        words(name, ink, y=NAME_Y, size=23, bold=True, width=tray.width(), halo=colours.space),
    )
    if count:
        empty = max(0, PILE_SIZE - count) * (geometry.TILE_WIDTH + geometry.TILE_GAP)
        used = tray.adjusted(0, 0, -empty, 0)
        plate = Plate(used.width(), used.height(), colours.card, colours.line, corner=9, rim=2)
        layout.put(("tray", place), used.center(), plate.part(depth=Depth.UNDERLAY + 0.5))
        worth = words(_worth(view, place), "#ffffff", y=-28, size=24, bold=True, halo=INK)
        layout.put(("worth", place), at, worth)
        for index, seat in enumerate(asteroid.tiles[0].probed_by):
            tag = Part(seat_tag(seat, players[seat].colour), PROBER_HEIGHT, Depth.BADGES)
            layout.put(("prober", place, seat), geometry.prober_offset(index), tag)
    for index, ore in enumerate(asteroid.markers):
        spot = geometry.marker_offset(index, len(asteroid.markers))
        flag = Plate(28, 28, "#f4f6fc", INK, corner=14, rim=1.5).part()
        layout.put(("marker", place, ore), spot, flag, Part(art.ore_art(ore), 22, Depth.PIECES))
    for index, tile in enumerate(asteroid.tiles):
        picture = _tile(view, tile, players)
        layout.put(("tile", place, count - index), geometry.tile_offset(index), picture.part())
    layout.spots[place] = Spot(tray.adjusted(-1, -110, 1, 10 if count else 22))
    if any(ship.place == place for ship in view.fleet(view.turn)):
        size = geometry.TILE_WIDTH + geometry.TILE_GAP, geometry.TILE_HEIGHT + geometry.TILE_GAP
        for index in range(count):
            spot_of_tile = Spot.card(geometry.tile_offset(index), *size)
            layout.spots[tile_place(place, index + 1)] = spot_of_tile
    return layout


def _worth(view: AsteroidMiningView, place: int) -> str:
    worth = dollars(view.worth(place))
    is_known = all(tile.face is not None for tile in view.asteroids[place].tiles)
    return worth if is_known else f"≈{worth}"


def _tile(view: AsteroidMiningView, tile: TileView, players: Sequence[Player]) -> art.Tile:
    probes = (SEAT_COLOURS[players[seat].colour] for seat in tile.probed_by)
    return art.tile(view.components, tile.back, tile.face, art.is_golden(tile), *probes)


def _tokens(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> Layout:
    layout, here = Layout(), [ship for ship in view.ships if ship.place == place]
    for index, ship in enumerate(sorted(here, key=lambda ship: ship.owner)):
        at = geometry.token_offset(index, len(here), at_base=ship.at_base)
        layout.put(("token", ship.card), at, *_token(view, ship, players[ship.owner]))
        layout.spots[ship_place(ship.card, ShipPart.TOKEN)] = Spot.disc(at, 29)
    return layout


def _token(view: AsteroidMiningView, ship: ShipView, owner: Player) -> list[Part]:
    parts = [
        Part(art.hull(view.components, ship.card, owner.colour), TOKEN_HEIGHT, Depth.PIECES + 0.5),
        Part(seat_tag(owner.seat, owner.colour), 22, Depth.BADGES, -17, -17),
    ]
    if ship.fuel or not ship.at_base:
        text = decimal(ship.fuel)
        tag = Tag(f"{text}!", BAD_PLATE) if ship.stranded else Tag(text, art.FUEL_PLATE)
        parts.append(Part(tag, 26, Depth.BADGES + 0.1, 13, 19))
    return parts
