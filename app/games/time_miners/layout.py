"""A view as things on the table: the star system here, and the rest in files of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import copysign

from PySide6.QtCore import QPointF

from app.games.time_miners.ages import lay_out_ages
from app.games.time_miners.art import Pointer, art, chip, globe, hull
from app.games.time_miners.battle_panel import lay_out_battle
from app.games.time_miners.chart import NODE_SIZE, OrbitMap, node
from app.games.time_miners.click_targets import Area, place, ship_place
from app.games.time_miners.consequences import has_fresh_miner
from app.games.time_miners.geometry import (
    DIAL,
    MIDDLE,
    NAME_Y,
    NODE,
    PLANETOID,
    SUN,
    centre,
    dial_at,
    scale_of,
)
from app.games.time_miners.player_column import lay_out_column
from app.games.time_miners.ship_positions import Disc, place_ships
from app.games.time_miners.words import planetoid_name, site_name
from app.play.seating import Player
from app.table.card_parts import RIGHT, Plate, words
from app.table.geometry import bearing, span
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import blend, seat_tag
from app.toolkit.theme import INK, SEAT_COLOURS, theme
from engine.games.time_miners.components import STAR, Components, has_ages
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import TimeView
from engine.i18n import _

DECK_AT = QPointF(930, 62)
SPENT = 0.5  # the opacity of a ship that has had its turn
GRIP = 28  # from a planetoid's middle, where the pointer of a ship beside it ends
NAME_WIDTH = 84  # of a planetoid's name, which keeps clear of its dials and its neighbours
CORE = 12  # so near its middle, a place is found before those that cover it


class CrowdedLayout(Layout):
    """Ships may cover points, dials and each other, but every place keeps its middle."""

    def under(self, at: QPointF) -> list[int]:
        return sorted(super().under(at), key=lambda each: min(CORE, span(at, self.spots[each].at)))


def lay_out(view: TimeView, players: Sequence[Player]) -> Layout:
    components = view.components
    layout, scale = CrowdedLayout(), scale_of(components)
    _chart(layout, components)
    layout.put("star", MIDDLE, Part(art("star"), 2.5 * SUN * scale, Depth.UNDERLAY))
    for point in range(components.point_count):
        radius = SUN if point == STAR else PLANETOID if point in view.planetoids else NODE + 5
        layout.spots[point] = Spot.disc(centre(components, point), radius * scale)
    for planetoid, point in enumerate(view.planetoids):
        body = Part(globe(components, planetoid), 2.15 * PLANETOID, Depth.TOKENS)
        badge = Part(
            chip(components, components.planetoids[planetoid].element),
            42,
            Depth.TOKENS + 0.1,
            0,
            -9,
        )
        name = words(
            planetoid_name(components, planetoid),
            "white",
            0,
            NAME_Y,
            size=20,
            bold=True,
            width=NAME_WIDTH,
            halo=INK,
            depth=Depth.TOKENS + 0.2,
        )
        layout.put(
            ("planetoid", planetoid), centre(components, point), *_scaled(scale, body, badge, name)
        )
    _dials(layout, view, drawn=players[view.turn].rival is None)
    for point, discs in place_ships(
        components, Counter(ship.point for ship in view.ships), view.planetoids
    ).items():
        _ships(layout, view, players, point, discs)
    _deck(layout, view)
    lay_out_column(layout, view, players)
    if view.battle:
        lay_out_battle(components, layout, view.battle, site_name(view, view.battle.point), players)
    return layout


def _chart(layout: Layout, components: Components) -> None:
    """The points lie above the trails of ships, which would blot out their names."""
    is_dark, size = theme().is_dark, NODE_SIZE * scale_of(components)
    orbits = OrbitMap(990, 990, components, is_dark, with_points=False)
    layout.put("chart", MIDDLE, orbits.part(depth=Depth.BOARD))
    if has_ages(components):
        lay_out_ages(layout, components)
    for point in range(1, components.point_count):
        disc = Part(node(components, point, is_dark=is_dark), size, Depth.UNDERLAY)
        layout.put(("point", point), centre(components, point), disc)


def _scaled(scale: float, *parts: Part) -> list[Part]:
    return [replace(part, height=part.height * scale, y=part.y * scale) for part in parts]


def _ships(
    layout: Layout, view: TimeView, players: Sequence[Player], point: int, discs: Sequence[Disc]
) -> None:
    ships, middle = view.ships_at(point), centre(view.components, point)
    badge_depth = Depth.PIECES + 0.5 if view.battle else Depth.BADGES  # under a battle's panel
    for index, (ship, disc) in enumerate(zip(ships, discs, strict=True)):
        at, size = QPointF(disc.x, disc.y), 2 * disc.radius
        player, depth = players[ship.piece.owner], Depth.PIECES + index / 200
        opacity = SPENT if ship.status in {Status.WAITING, Status.DONE} else 1
        colour = SEAT_COLOURS[player.colour]
        rim = colour if opacity == 1 else blend(colour, INK, 0.55)
        base = Plate(size, size, blend(colour, INK, 0.7), rim, INK, size / 2, 3.5).part(depth=depth)
        parts = [
            base,
            Part(
                hull(view.components, ship.kind, player.colour),
                0.8 * size,
                depth + 0.001,
                opacity=opacity,
            ),
        ]
        if ship.immune:
            parts.append(Part(art("shield"), 1.25 * size, depth + 0.002))
        corner = QPointF(0.36, 0.34) * size
        if point in view.planetoids:
            # The badge takes the far corner, which leaves the planetoid's element in view.
            away = at - middle
            corner = QPointF(copysign(corner.x(), away.x()), copysign(corner.y(), away.y()))
            reach = span(at, middle) - GRIP * scale_of(view.components)
            if reach > disc.radius:
                wedge = Pointer(2 * reach, 2 * reach, bearing(at, middle), rim)
                parts.append(wedge.part(depth=Depth.TOKENS + 0.05))  # beneath the name
        badge = seat_tag(player.seat, player.colour)
        parts.append(Part(badge, 0.38 * size, badge_depth, corner.x(), corner.y()))
        layout.put(ship.piece, at, *parts)
        layout.spots[ship_place(ship.piece)] = Spot.disc(at, 0.53 * size)


def _dials(layout: Layout, view: TimeView, *, drawn: bool) -> None:
    """Beside each planetoid that a ship can shift now: rewind behind it, and mine ahead."""
    components = view.components
    radius = DIAL * scale_of(components)
    for planetoid in view.shiftable:
        point = view.planetoids[planetoid]
        for area in (Area.REWIND, Area.MINE) if has_fresh_miner(view, point) else (Area.REWIND,):
            at = dial_at(components, point, forward=area is Area.MINE)
            usable = area is Area.REWIND or planetoid in view.minable
            layout.spots[place(area, planetoid)] = Spot.disc(at, radius)
            if drawn:
                dial = Part(
                    art(area.name.lower()),
                    2 * radius,
                    Depth.TOKENS + 0.5,
                    opacity=1 if usable else 0.4,
                )
                layout.put(place(area, planetoid), at, dial)


def _deck(layout: Layout, view: TimeView) -> None:
    pile = [Part(art("card"), 84, Depth.TOKENS + n / 10, 4 - 4 * n, 4 - 4 * n) for n in range(3)]
    # Translators: the pile of goal cards. At most 16 letters.
    label = words(_("Goal deck"), theme().muted, -46, -30, size=20, align=RIGHT, width=150)
    count = words(str(view.deck), theme().text, -46, -4, size=22, bold=True, align=RIGHT)
    layout.put("deck", DECK_AT, *pile, label, count)
    layout.spots[place(Area.DECK)] = Spot.card(DECK_AT, 74, 94)
