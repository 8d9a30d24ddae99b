"""The column beside the map: the ship cards of the seat in turn, the market and the odds."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art
from app.games.asteroid_mining.card_slots import CardSlots
from app.games.asteroid_mining.click_targets import DECK, ODDS, ShipPart, quick_loads, ship_place
from app.games.asteroid_mining.shrink_to_fit import paste
from app.games.asteroid_mining.words import dollars, holds, place_name, ship_name
from app.play.seating import Player
from app.play.words import capital, percent
from app.table.card_parts import LEFT, RIGHT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import blend
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.asteroid_mining.model import BEFORE_MINING, Stage
from engine.games.asteroid_mining.tiles import ORES, Ore
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView
from engine.i18n import _

X, WIDTH = 1152, 280
EDGE = WIDTH / 2 - 12
CARD, SMALL_CARD, OFFER, SPREAD_OFFER = 186, 124, 76, 36
HEADING, GAP = 44, 10
BUTTON_Y, BUTTON_HEIGHT = 62, 42
ODDS_HEADING, ODDS_ROW = 95, 47
FOOT = 992
NAME_WIDTH = 130
ON_PLATE = Depth.PIECES
PURSE = QPointF(X + 20, 24)


def lay_out_side(
    layout: Layout, view: AsteroidMiningView, players: Sequence[Player], slots: CardSlots
) -> None:
    """The odds are at the foot. A column that would reach below it is drawn smaller."""
    column = Layout()
    bottom = _fleet(
        column, view, players[view.result.winners[0] if view.result else view.turn], slots
    )
    if view.market or (view.revised and not view.result):
        bottom = _market(column, view, slots.arrange("market", view.market), bottom)
    if not view.result:
        bottom = _odds(column, view, bottom)
    scale = min(1, FOOT / bottom)
    paste(layout, column, QPointF(X * (1 - scale), 0), scale)


def _fleet(layout: Layout, view: AsteroidMiningView, player: Player, slots: CardSlots) -> float:
    """Like `_market` and `_odds`, it tells where it ends."""
    colours, seat = theme(), player.seat
    fleet = slots.arrange(seat, [ship.card for ship in view.fleet(seat)])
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
    for slot in range(view.components.fleet_limit):
        at = QPointF(X, HEADING + 4 + slot * (tall + GAP) + tall / 2)
        if slot in fleet:
            _ship_card(layout, view, view.ship(fleet[slot]), at, tall, player)
        elif view.stage in BEFORE_MINING or (view.revised and not view.result):
            room = Plate(WIDTH, tall, "", colours.line, rim=2).part(depth=Depth.UNDERLAY)
            layout.put(("berth", slot), at, room, words(_("Room for a ship"), colours.faint))
    return HEADING + 4 + view.components.fleet_limit * (tall + GAP)


def _ship_card(
    layout: Layout,
    view: AsteroidMiningView,
    ship: ShipView,
    at: QPointF,
    tall: float,
    owner: Player,
) -> None:
    colours, colour, top = theme(), SEAT_COLOURS[owner.colour], -tall / 2
    where = _("Stranded") if ship.stranded else capital(place_name(view.components, ship.place))
    ink = colours.danger if ship.stranded else colours.muted
    parts = [
        Plate(WIDTH, tall, blend(colours.card, colour, 0.22), colour, colours.card).part(),
        Part(art.hull(view.components, ship.card, owner.colour), 58, ON_PLATE, 28 - EDGE, top + 38),
        _label(
            ship_name(view.components, ship.card),
            colours.text,
            66 - EDGE,
            top + 25,
            25,
            bold=True,
            width=NAME_WIDTH,
        ),
        _label(where, ink, 66 - EDGE, top + 52, 20, width=NAME_WIDTH),
        Part(art.FUEL, 38, ON_PLATE, EDGE - 12, top + 36),
        _number(str(ship.fuel), colours.text, EDGE - 28, top + 36, 32),
    ]
    layout.spots[ship_place(ship.card, ShipPart.CARD)] = Spot.card(at, WIDTH, tall)
    ores = holds(view.components, ship.card)
    step, size = (50, 26) if len(ores) == ORES else (66, 34)
    for index, ore in enumerate(ores):
        x, count = size / 2 + 1 + step * index - EDGE, ship.cargo[ore]
        parts.append(Part(art.ore_art(ore), size, ON_PLATE, x, top + 94))
        ink = colours.text if count else colours.faint
        parts.append(_label(str(count), ink, x + size / 2 + 3, top + 94, 24, bold=True))
    if ship.value:
        parts.append(_number(dollars(ship.value), colours.good, EDGE, top + 94, 24))
    if ship.at_base and ship.cargo[Ore.WATER]:
        water = Spot.card(at + QPointF(28 - EDGE, top + 94), 64, 44)
        layout.spots[ship_place(ship.card, ShipPart.SELL)] = water
    if view.stage in {Stage.MINE, Stage.DIG}:
        parts += _footer(layout, view, ship, at)
    layout.put(("card", ship.card), at, *parts)


def _footer(layout: Layout, view: AsteroidMiningView, ship: ShipView, at: QPointF) -> list[Part]:
    """At the base, the buttons that load fuel; elsewhere, the way home and converting."""
    if ship.at_base and view.full_tanks:
        return [_label(_("Fuelled and ready"), theme().muted, -EDGE, BUTTON_Y, 21)]
    if ship.at_base:
        reserve = view.reserve[ship.owner]
        loads = quick_loads(reserve)
        texts = {kind: f"+{amount}" for kind, amount in loads.items()} | {ShipPart.MORE: "…"}
        if loads[ShipPart.ALL] == reserve:
            texts[ShipPart.ALL] = _("All")
        step = (2 * EDGE + GAP) / len(texts)
        buttons = [
            (kind, text, (index - (len(texts) - 1) / 2) * step, step - GAP)
            for index, (kind, text) in enumerate(texts.items())
        ]
        parts = []
    else:
        ink = theme().muted if ship.fuel >= ship.legs_home else theme().danger
        home = _("Home: {fuel} fuel").format(fuel=ship.legs_home)
        parts = [_label(home, ink, -EDGE, BUTTON_Y, 21)]
        buttons = (
            [(ShipPart.CONVERT, _("Convert"), EDGE - 54, 108)] if ship.cargo[Ore.ENERGITE] else []
        )
    for kind, text, x, width in buttons:
        plate = Plate(width, BUTTON_HEIGHT, theme().raised, theme().line, rim=1.5)
        parts.append(plate.part(x, BUTTON_Y, Depth.TOKENS + 0.5))
        parts.append(words(text, theme().text, x, BUTTON_Y, bold=True, depth=ON_PLATE))
        spot = Spot.card(at + QPointF(x, BUTTON_Y), width, BUTTON_HEIGHT)
        layout.spots[ship_place(ship.card, kind)] = spot
    return parts


def _market(
    layout: Layout, view: AsteroidMiningView, cards: Mapping[int, int], top: float
) -> float:
    colours = theme()
    deck = _("Redeal") if view.revised else _("Deck: {count}").format(count=view.deck)
    at = QPointF(X + WIDTH / 2 - 60, top + HEADING / 2 - 2)
    heading = _label(_("For hire"), colours.text, 60 - WIDTH, 0, 22, bold=True)
    plate = Plate(120, 36, colours.raised if view.revised else "", colours.line, rim=1.5)
    ink = colours.text if view.revised else colours.muted
    layout.put("deck", at, plate.part(), words(deck, ink, size=21, depth=ON_PLATE), heading)
    layout.spots[DECK] = Spot.card(at, 120, 36)
    rows = max(cards, default=-1) + 1
    spread = rows > 3
    tall, gap = (SPREAD_OFFER, 2) if spread else (OFFER, GAP)
    for slot, card in cards.items():
        at = QPointF(X, top + HEADING + 2 + slot * (tall + gap) + tall / 2)
        layout.put(("card", card), at, *_offer(view, card, tall, spread))
        layout.spots[ship_place(card, ShipPart.CARD)] = Spot.card(at, WIDTH, tall)
    return top + HEADING + 2 + rows * (tall + gap)


def _offer(view: AsteroidMiningView, card: int, tall: float, in_one_line: bool) -> list[Part]:
    colours = theme()
    name, ores = ((-EDGE, 0), (-16, 0)) if in_one_line else ((70 - EDGE, -18), (84 - EDGE, 16))
    parts = [
        Plate(WIDTH, tall, colours.raised, colours.line, colours.card).part(),
        _label(
            ship_name(view.components, card),
            colours.text,
            *name,
            23,
            bold=True,
            width=96 if in_one_line else NAME_WIDTH,
        ),
        _number(dollars(view.components.hire_prices[card]), colours.warning, EDGE, 0, 26),
    ]
    if not in_one_line:
        parts.append(Part(art.hull(view.components, card, None), 60, ON_PLATE, 28 - EDGE))
    hold = holds(view.components, card)
    step = 26 if len(hold) == ORES else 34
    for index, ore in enumerate(hold):
        parts.append(Part(art.ore_art(ore), step - 4, ON_PLATE, ores[0] + step * index, ores[1]))
    return parts


def _odds(layout: Layout, view: AsteroidMiningView, below: float) -> float:
    """Each ore's price, and its share of the unseen tiles of each back."""
    tall = ODDS_HEADING + ODDS_ROW * len(view.unseen)
    bottom = max(FOOT, below + tall)
    colours, at, top = theme(), QPointF(X, bottom - tall / 2), -tall / 2
    parts = [Plate(WIDTH, tall, colours.card, colours.line).part()]
    rows = [top + 110 + ODDS_ROW * back for back in range(len(view.unseen))]
    for ore in Ore:
        x = 66 + 57 * ore - EDGE
        parts.append(Part(art.ore_art(ore), 36, ON_PLATE, x, top + 30))
        price = dollars(view.prices[ore])
        parts.append(words(price, colours.warning, x, top + 68, bold=True, depth=ON_PLATE))
        for counts, y in zip(view.unseen, rows, strict=True):
            text = percent(counts[ore] / sum(counts)) if counts[ore] else "\N{EN DASH}"
            parts.append(words(text, colours.text, x, y, size=20, depth=ON_PLATE))
    parts += [
        Part(art.tile(view.components, back), 41, ON_PLATE, 14 - EDGE, y)
        for back, y in enumerate(rows)
    ]
    layout.put("odds", at, *parts)
    layout.spots[ODDS] = Spot.card(at, WIDTH, tall)
    return bottom


def _label(
    text: str,
    colour: str,
    x: float,
    y: float,
    size: int,
    bold: bool = False,
    width: float | None = None,
) -> Part:
    return words(text, colour, x, y, size=size, bold=bold, align=LEFT, width=width, depth=ON_PLATE)


def _number(text: str, colour: str, x: float, y: float, size: int) -> Part:
    return words(text, colour, x, y, size=size, bold=True, align=RIGHT, depth=ON_PLATE)
