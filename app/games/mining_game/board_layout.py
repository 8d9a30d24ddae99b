"""The map, with its places, the pawns, the die and the Event deck."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.mining_game.art import (
    GOLD,
    PAPER,
    PAWN_HEIGHT,
    Palette,
    Ribbon,
    art,
    colour_of,
    emblem,
    palette,
    pawn_of,
)
from app.games.mining_game.click_targets import Thing
from app.games.mining_game.geometry import (
    DECK_AT,
    DIE_AT,
    KEY_AT,
    MAP,
    RING,
    centres_of,
    points_of,
    radius_of,
)
from app.games.mining_game.map_art import Land, Roads
from app.games.mining_game.place_names import place_names
from app.games.mining_game.words import KINDS
from app.play.seating import Player
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Layout, Spot
from app.table.scene import polyline
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Die, seat_tag
from app.toolkit.theme import INK, theme
from engine.core.notation import word
from engine.games.mining_game.components import MUSEUM, Components, Kind
from engine.games.mining_game.model import Stage
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, pgettext
from engine.kernel.bits import among

DIE_SIZE, DIE_TEXT = 104, 86
PAWN_GAP = 31
LEAST_REACH = 17  # a plain space is easier to hit than to see


def lay_out_board(
    layout: Layout, view: MiningGameView, players: Sequence[Player], host: int
) -> None:
    components = view.components
    lay_out_map(layout, components, palette())
    _key(layout)
    for place in range(components.place_count):
        _holders(layout, view, players, place)
    for player in players:
        if player.seat not in view.out:
            _pawn(layout, view, player)
    if view.result is None:
        lay_out_way(layout, components, view.players[host].way, colour_of(players[host]))
    if view.last_round is not None:
        layout.put(
            "race",
            centres_of(components)[MUSEUM],
            Part(art("race"), 50, Depth.TOKENS + 0.5, 44, -20),
        )
    if view.result is None:
        _die(layout, view, players)
    _deck(layout)


def lay_out_map(layout: Layout, components: Components, colours: Palette) -> None:
    """All that is printed on the board."""
    size = MAP.width(), MAP.height()
    land, roads = Land(*size, components, colours), Roads(*size, components, colours)
    layout.put("map", MAP.center(), land.part(0, 0, Depth.BOARD), roads.part(0, 0, Depth.UNDERLAY))
    names = place_names(components, colours)
    for space, centre in enumerate(centres_of(components)):
        radius = radius_of(components, space)
        layout.spots[space] = Spot.disc(centre, max(LEAST_REACH, radius + RING))
        if components.kind[space] != Kind.ROAD:
            name = [names[space]] if space in names else []
            layout.put(("space", space), centre, Part(emblem(components, space), 2 * radius), *name)


def lay_out_way(layout: Layout, components: Components, way: tuple[int, ...], colour: str) -> None:
    if len(way) < 2:
        return
    box = polyline(list(points_of(components, way))).boundingRect().adjusted(-20, -20, 20, 20)
    offsets = (point - box.center() for point in points_of(components, way))
    ribbon = Ribbon(box.width(), box.height(), tuple((at.x(), at.y()) for at in offsets), colour)
    # Keyed by its spaces, so that a new way fades in and does not slide across the map.
    layout.put(("way", way), box.center(), ribbon.part(0, 0, Depth.GROUND_MARKS))
    if way[-1] != MUSEUM:
        flag = Part(art("flag", colour), 42, Depth.FRAMES + 0.1, 32, -24)
        layout.put(("goal", way[-1]), centres_of(components)[way[-1]], flag)


def _holders(layout: Layout, view: MiningGameView, players: Sequence[Player], place: int) -> None:
    """Each holder of a place's card has their number there. A claimed site also dims."""
    holders = [
        player
        for player, held in zip(players, view.players, strict=True)
        if place in held.degrees + held.equipment + held.sites
    ]
    below = 28 if view.standing_on(place) else 22  # clear of a pawn's own number
    for index, player in enumerate(holders):
        tag, over_pawns = seat_tag(player.seat, player.colour), Depth.BADGES + 0.5
        if among(view.components.sites, place):
            veil = "#88101828" if theme().is_dark else "#88ffffff"
            shade = Plate(50, 50, veil, corner=25).part(0, 0, Depth.TOKENS + 0.3)
            parts = [shade, Part(tag, 29, over_pawns, 18, 18)]
        else:
            parts = [Part(tag, 23, over_pawns, 21 * (index - (len(holders) - 1) / 2), below)]
        layout.put(("holder", place, player.seat), centres_of(view.components)[place], *parts)


def _pawn(layout: Layout, view: MiningGameView, player: Player) -> None:
    me = view.players[player.seat]
    here = view.standing_on(me.space)
    aside = PAWN_GAP * (here.index(player.seat) - (len(here) - 1) / 2)
    depth = Depth.BADGES + player.seat / 10
    parts = [Part(pawn_of(player), PAWN_HEIGHT, depth)]
    if me.product:
        # It is held high, so that it covers no number of a pawn beside this one.
        parts.append(Part(art("product"), 30, depth + 0.05, -22, -12))
    layout.put(
        ("pawn", player.seat), centres_of(view.components)[me.space] + QPointF(aside, -8), *parts
    )


def _die(layout: Layout, view: MiningGameView, players: Sequence[Player]) -> None:
    """It shows a number only while that is to be moved."""
    colour = colour_of(players[view.turn])
    blank = Plate(DIE_SIZE - 6, DIE_SIZE - 6, PAPER, INK, corner=22, rim=5)
    if view.die:
        parts = [Part(Die(view.die, colour), DIE_SIZE)]
    elif view.try_awaited or view.stage in {Stage.ROLL_OFF, Stage.START}:
        # Translators: a verb, written on the die. At most 7 letters.
        deed = pgettext("Mining Game die", "Roll")
        if view.try_awaited:
            # Translators: a verb, written on the die. At most 7 letters.
            deed = pgettext("Mining Game die", "Try")
        note = words(deed, INK, size=28, bold=True, width=DIE_TEXT, depth=Depth.TOKENS + 0.1)
        parts = [blank.part(), note]
    else:
        # Translators: written on the die while it cannot be rolled. Two short words.
        text = pgettext("Mining Game die", "No roll")
        note = words(text, theme().text, width=DIE_TEXT, wrap=True, depth=Depth.TOKENS + 0.1)
        parts = [Part(blank, blank.tall, opacity=0.2), note]
    tray = Plate(140, 140, "#22000000", colour, corner=30, rim=4).part(0, 0, Depth.UNDERLAY + 0.1)
    roller = Part(seat_tag(view.turn, players[view.turn].colour), 30, Depth.BADGES, -58, -58)
    layout.put("tray", DIE_AT, tray, roller)
    layout.put("die", DIE_AT, *parts)
    layout.spots[Thing.DIE] = Spot.card(DIE_AT, DIE_SIZE + 12, DIE_SIZE + 12)


def _deck(layout: Layout) -> None:
    back = Plate(100, 132, "#34468c", GOLD, "#1b2552", rim=3.5)
    pile = [back.part(8 - 4 * card, 8 - 4 * card, Depth.TOKENS + card / 10) for card in range(3)]
    # Translators: written on the back of the Event cards. At most 8 letters.
    text = pgettext("Mining Game deck", "Events")
    title = words(text, PAPER, 0, 42, size=20, bold=True, width=90, depth=Depth.PIECES)
    layout.put("deck", DECK_AT, *pile, Part(art("event"), 68, Depth.PIECES, 0, -16), title)
    layout.spots[Thing.DECK] = Spot.card(DECK_AT, 108, 140)


def _key(layout: Layout) -> None:
    for row, kind in enumerate(kind for kind in KINDS if kind is not Kind.MUSEUM):
        name = words(_(KINDS[kind]), palette().faint, 20, size=20, align=LEFT, width=130)
        layout.put(("key", kind), KEY_AT + QPointF(0, 35 * row), Part(art(word(kind)), 29), name)
