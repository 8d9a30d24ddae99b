"""The column beside the map: the ship cards of the seat in turn, the market and the odds."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art
from app.games.asteroid_mining.places import DECK, LOADS, ODDS, Handle, handle
from app.games.asteroid_mining.words import dollars, holds, place_name, ship_name
from app.play.seating import Player
from app.play.words import capital, percent
from app.table.layout import Layout, Spot
from app.table.parts import LEFT, RIGHT, Plate, words
from app.table.sprites import Depth, Part
from app.toolkit.pictures import blend
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.asteroid_mining.board import BASE
from engine.games.asteroid_mining.cards import HIRE_PRICES, Ore
from engine.games.asteroid_mining.model import FLEET_LIMIT, Stage
from engine.games.asteroid_mining.view import MiningView, ShipView
from engine.i18n import _

X, WIDTH = 1152, 280
EDGE = WIDTH / 2 - 12
CARD, SMALL_CARD, OFFER, SPREAD_OFFER = 186, 124, 76, 36
HEADING, GAP = 44, 10
CHIP_Y, CHIP_HEIGHT = 62, 42
ODDS_HEIGHT = 236
ON_PLATE = Depth.PIECES
PURSE = QPointF(X + 20, 24)


def lay_out_desk(layout: Layout, view: MiningView, players: Sequence[Player]) -> None:
    top = _fleet(layout, view, players[view.result.winners[0] if view.result else view.turn])
    if view.market or (view.revised and not view.result):
        _market(layout, view, top)
    if not view.result:
        _odds(layout, view)


def _fleet(layout: Layout, view: MiningView, player: Player) -> float:
    """It tells where it ends."""
    colours, seat, fleet = theme(), player.seat, view.fleet(player.seat)
    layout.put(
        "purse",
        QPointF(X, PURSE.y()),
        words(player.name, colours.text, -WIDTH / 2, bold=True, align=LEFT, width=112),
        Part(art.COIN, 28, x=-8),
        words(str(view.money[seat]), colours.text, 10, size=24, bold=True, align=LEFT),
        Part(art.FUEL, 30, x=80),
        words(str(view.reserve[seat]), colours.text, 95, size=24, bold=True, align=LEFT),
    )
    tall = CARD if view.stage in {Stage.MINE, Stage.DIG} else SMALL_CARD
    for slot in range(FLEET_LIMIT):
        at = QPointF(X, HEADING + 4 + slot * (tall + GAP) + tall / 2)
        if slot < len(fleet):
            _ship_card(layout, view, fleet[slot], at, tall, player)
        elif view.stage < Stage.MINE or (view.revised and not view.result):
            room = Plate(WIDTH, tall, "", colours.line, rim=2).part(depth=Depth.UNDERLAY)
            layout.put(("berth", slot), at, room, words(_("Room for a ship"), colours.faint))
    return HEADING + 4 + FLEET_LIMIT * (tall + GAP)


def _ship_card(
    layout: Layout, view: MiningView, ship: ShipView, at: QPointF, tall: float, owner: Player
) -> None:
    colours, colour, top = theme(), SEAT_COLOURS[owner.colour], -tall / 2
    where = _("Stranded") if ship.stranded else capital(place_name(ship.place))
    ink = colours.danger if ship.stranded else colours.muted
    parts = [
        Plate(WIDTH, tall, blend(colours.card, colour, 0.22), colour, colours.card).part(),
        Part(art.hull(ship.card, owner.colour), 58, ON_PLATE, 28 - EDGE, top + 38),
        _label(ship_name(ship.card), colours.text, 66 - EDGE, top + 25, 25, bold=True),
        _label(where, ink, 66 - EDGE, top + 52, 20),
        Part(art.FUEL, 38, ON_PLATE, EDGE - 12, top + 36),
        _figure(str(ship.fuel), colours.text, EDGE - 28, top + 36, 32),
    ]
    layout.spots[handle(ship.card, Handle.CARD)] = Spot.card(at, WIDTH, tall)
    for index, ore in enumerate(holds(ship.card)):
        x, count = 18 + 66 * index - EDGE, ship.cargo[ore]
        parts.append(Part(art.ore_art(ore), 34, ON_PLATE, x, top + 94))
        ink = colours.text if count else colours.faint
        parts.append(_label(str(count), ink, x + 20, top + 94, 24, bold=True))
    if ship.value:
        parts.append(_figure(dollars(ship.value), colours.good, EDGE, top + 94, 24))
    if ship.place == BASE and ship.cargo[Ore.WATER]:
        water = Spot.card(at + QPointF(28 - EDGE, top + 94), 64, 44)
        layout.spots[handle(ship.card, Handle.SELL)] = water
    if view.stage in {Stage.MINE, Stage.DIG}:
        parts += _footer(layout, ship, at)
    layout.put(("card", ship.card), at, *parts)


def _footer(layout: Layout, ship: ShipView, at: QPointF) -> list[Part]:
    """At the base, the buttons that load fuel; elsewhere, the way home and converting."""
    if ship.place == BASE:
        texts = {kind: f"+{amount}" for kind, amount in LOADS.items()}
        texts |= {Handle.ALL: _("All"), Handle.MORE: "…"}
        step = (2 * EDGE + GAP) / len(texts)
        chips = [
            (kind, text, (index - (len(texts) - 1) / 2) * step, step - GAP)
            for index, (kind, text) in enumerate(texts.items())
        ]
        parts = []
    else:
        ink = theme().muted if ship.fuel >= ship.legs_home else theme().danger
        home = _("Home: {fuel} fuel").format(fuel=ship.legs_home)
        parts = [_label(home, ink, -EDGE, CHIP_Y, 21)]
        chips = [(Handle.CONVERT, _("Convert"), EDGE - 54, 108)] if ship.cargo[Ore.ENERGITE] else []
    for kind, text, x, width in chips:
        plate = Plate(width, CHIP_HEIGHT, theme().raised, theme().line, rim=1.5)
        parts.append(plate.part(x, CHIP_Y, Depth.TOKENS + 0.5))
        parts.append(words(text, theme().text, x, CHIP_Y, bold=True, depth=ON_PLATE))
        spot = Spot.card(at + QPointF(x, CHIP_Y), width, CHIP_HEIGHT)
        layout.spots[handle(ship.card, kind)] = spot
    return parts


def _market(layout: Layout, view: MiningView, top: float) -> None:
    colours = theme()
    deck = _("Redeal") if view.revised else _("Deck: {count}").format(count=view.deck)
    at = QPointF(X + WIDTH / 2 - 60, top + HEADING / 2 - 2)
    heading = _label(_("For hire"), colours.text, 60 - WIDTH, 0, 22, bold=True)
    plate = Plate(120, 36, colours.raised if view.revised else "", colours.line, rim=1.5)
    ink = colours.text if view.revised else colours.muted
    layout.put("deck", at, plate.part(), words(deck, ink, size=21, depth=ON_PLATE), heading)
    layout.spots[DECK] = Spot.card(at, 120, 36)
    spread = len(view.market) > 3
    tall, gap = (SPREAD_OFFER, 2) if spread else (OFFER, GAP)
    for slot, card in enumerate(view.market):
        at = QPointF(X, top + HEADING + 2 + slot * (tall + gap) + tall / 2)
        layout.put(("card", card), at, *_offer(card, tall, spread))
        layout.spots[handle(card, Handle.CARD)] = Spot.card(at, WIDTH, tall)


def _offer(card: int, tall: float, in_one_line: bool) -> list[Part]:
    colours = theme()
    name, ores = ((-EDGE, 0), (-16, 0)) if in_one_line else ((70 - EDGE, -18), (84 - EDGE, 16))
    parts = [
        Plate(WIDTH, tall, colours.raised, colours.line, colours.card).part(),
        _label(ship_name(card), colours.text, *name, 23, bold=True),
        _figure(dollars(HIRE_PRICES[card]), colours.warning, EDGE, 0, 26),
    ]
    if not in_one_line:
        parts.append(Part(art.hull(card, None), 60, ON_PLATE, 28 - EDGE))
    for index, ore in enumerate(holds(card)):
        parts.append(Part(art.ore_art(ore), 30, ON_PLATE, ores[0] + 34 * index, ores[1]))
    return parts


def _odds(layout: Layout, view: MiningView) -> None:
    """Each ore's price, and its share of the unseen tiles of each back."""
    colours, at, top = theme(), QPointF(X, 992 - ODDS_HEIGHT / 2), -ODDS_HEIGHT / 2
    parts = [Plate(WIDTH, ODDS_HEIGHT, colours.card, colours.line).part()]
    rows = [top + 110 + 47 * back for back in range(len(view.unseen))]
    for ore in Ore:
        x = 66 + 57 * ore - EDGE
        parts.append(Part(art.ore_art(ore), 36, ON_PLATE, x, top + 30))
        price = dollars(view.prices[ore])
        parts.append(words(price, colours.warning, x, top + 68, bold=True, depth=ON_PLATE))
        for counts, y in zip(view.unseen, rows, strict=True):
            text = percent(counts[ore] / sum(counts)) if counts[ore] else "\N{EN DASH}"
            parts.append(words(text, colours.text, x, y, size=20, depth=ON_PLATE))
    parts += [Part(art.tile(back), 41, ON_PLATE, 14 - EDGE, y) for back, y in enumerate(rows)]
    layout.put("odds", at, *parts)
    layout.spots[ODDS] = Spot.card(at, WIDTH, ODDS_HEIGHT)


def _label(text: str, colour: str, x: float, y: float, size: int, bold: bool = False) -> Part:
    return words(text, colour, x, y, size=size, bold=bold, align=LEFT, depth=ON_PLATE)


def _figure(text: str, colour: str, x: float, y: float, size: int) -> Part:
    return words(text, colour, x, y, size=size, bold=True, align=RIGHT, depth=ON_PLATE)
