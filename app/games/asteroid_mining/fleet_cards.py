"""One player's purse and ship cards, at the top of the column beside the map."""

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art
from app.games.asteroid_mining.card_slots import CardSlots
from app.games.asteroid_mining.click_targets import PURSE, ShipPart, quick_loads, ship_place
from app.games.asteroid_mining.column_parts import (
    EDGE,
    GAP,
    HEADING,
    NAME_WIDTH,
    ON_PLATE,
    WIDTH,
    X,
    label,
    number,
)
from app.games.asteroid_mining.words import dollars, holds, place_name
from app.play.seating import Player
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import blend
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.asteroid_mining.model import BEFORE_MINING, Stage
from engine.games.asteroid_mining.names import ship_name
from engine.games.asteroid_mining.tiles import ORES, Ore
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView
from engine.i18n import _, decimal, ngettext, pgettext

CARD, SMALL_CARD = 186, 124
BUTTON_Y, BUTTON_HEIGHT, CONVERT_WIDTH = 62, 42, 122
PURSE_AT = QPointF(X + 20, 24)


def lay_out_fleet(
    layout: Layout, view: AsteroidMiningView, player: Player, slots: CardSlots
) -> float:
    """It tells where it ends."""
    colours, seat = theme(), player.seat
    fleet = slots.arrange(seat, [ship.card for ship in view.fleet(seat)])
    layout.put(
        "purse",
        QPointF(X, PURSE_AT.y()),
        words(player.name, colours.text, -WIDTH / 2, bold=True, align=LEFT, width=112),
        Part(art.COIN, 28, x=-8),
        words(decimal(view.money[seat]), colours.text, 10, size=24, bold=True, align=LEFT),
        Part(art.FUEL, 30, x=80),
        words(decimal(view.reserve[seat]), colours.text, 95, size=24, bold=True, align=LEFT),
    )
    layout.spots[PURSE] = Spot.card(QPointF(X, PURSE_AT.y()), WIDTH, HEADING - 4)
    tall = CARD if view.stage in {Stage.MINE, Stage.DIG} else SMALL_CARD
    for slot in range(view.components.fleet_limit):
        at = QPointF(X, HEADING + 4 + slot * (tall + GAP) + tall / 2)
        if slot in fleet:
            _ship_card(layout, view, view.ship(fleet[slot]), at, tall, player)
        elif view.stage in BEFORE_MINING or view.revised:
            room = Plate(WIDTH, tall, "", colours.line, rim=2).part(depth=Depth.UNDERLAY)
            # Translators: on the empty place of a ship's card. At most 28 letters.
            note = words(_("Room for a ship"), colours.muted, width=2 * EDGE)
            layout.put(("berth", slot), at, room, note)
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
    where = place_name(view.components, ship.place)
    if ship.stranded:
        # Translators: the ship has too little fuel to get home. At most 14 letters.
        where = pgettext("on a ship's card", "Stranded")
    ink = colours.danger if ship.stranded else colours.muted
    parts = [
        Plate(WIDTH, tall, blend(colours.card, colour, 0.14), colour, colours.card).part(),
        Part(art.hull(view.components, ship.card, owner.colour), 58, ON_PLATE, 28 - EDGE, top + 38),
        label(
            ship_name(view.components, ship.card),
            colours.text,
            66 - EDGE,
            top + 25,
            25,
            bold=True,
            width=NAME_WIDTH,
        ),
        label(where, ink, 66 - EDGE, top + 52, 20, width=NAME_WIDTH),
        Part(art.FUEL, 38, ON_PLATE, EDGE - 12, top + 36),
        number(decimal(ship.fuel), colours.text, EDGE - 28, top + 36, 32),
    ]
    layout.spots[ship_place(ship.card, ShipPart.CARD)] = Spot.card(at, WIDTH, tall)
    ores = holds(view.components, ship.card)
    step, size = (50, 26) if len(ores) == ORES else (66, 34)
    for index, ore in enumerate(ores):
        x, count = size / 2 + 1 + step * index - EDGE, ship.cargo[ore]
        parts.append(Part(art.ore_art(ore), size, ON_PLATE, x, top + 94))
        ink = colours.text if count else colours.muted
        parts.append(label(str(count), ink, x + size / 2 + 3, top + 94, 24, bold=True))
    if ship.value:
        parts.append(number(dollars(ship.value), colours.good, EDGE, top + 94, 24))
    if ship.at_base and ship.cargo[Ore.WATER]:
        water = Spot.card(at + QPointF(28 - EDGE, top + 94), 64, 44)
        layout.spots[ship_place(ship.card, ShipPart.SELL)] = water
    if view.stage in {Stage.MINE, Stage.DIG}:
        parts += _footer(layout, view, ship, at)
    layout.put(("card", ship.card), at, *parts)


def _footer(layout: Layout, view: AsteroidMiningView, ship: ShipView, at: QPointF) -> list[Part]:
    """At the base, the buttons that load fuel; elsewhere, the way home and converting."""
    if ship.at_base and view.full_tanks:
        # Translators: of a ship at the base. At most 28 letters.
        return [label(_("Fuelled and ready"), theme().muted, -EDGE, BUTTON_Y, 21, width=2 * EDGE)]
    if ship.at_base:
        reserve = view.reserve[ship.owner]
        loads = quick_loads(reserve)
        texts = {kind: f"+{amount}" for kind, amount in loads.items()} | {ShipPart.MORE: "···"}
        if loads[ShipPart.ALL] == reserve:
            # Translators: at most 5 letters.
            texts[ShipPart.ALL] = pgettext("button: load all the fuel", "All")
        step = (2 * EDGE + GAP) / len(texts)
        buttons = [
            (kind, text, (index - (len(texts) - 1) / 2) * step, step - GAP)
            for index, (kind, text) in enumerate(texts.items())
        ]
        parts = []
    else:
        ink = theme().muted if ship.fuel >= ship.legs_home else theme().danger
        buttons, room = [], 2 * EDGE
        # Translators: what the flight to the base takes. At most 26 letters.
        home = ngettext("Home: {count} fuel", "Home: {count} fuel", ship.legs_home)
        if ship.cargo[Ore.ENERGITE]:
            # Translators: at most 11 letters.
            text = pgettext("button: turn Energite into fuel", "Convert")
            buttons = [(ShipPart.CONVERT, text, EDGE - CONVERT_WIDTH / 2, CONVERT_WIDTH)]
            room -= CONVERT_WIDTH + GAP
        home = home.format(count=ship.legs_home)
        parts = [
            words(
                home,
                ink,
                -EDGE,
                BUTTON_Y,
                size=20,
                align=LEFT,
                width=room,
                wrap=True,
                depth=ON_PLATE,
            )
        ]
    for kind, text, x, width in buttons:
        plate = Plate(width, BUTTON_HEIGHT, theme().raised, theme().line, rim=1.5)
        parts.append(plate.part(x, BUTTON_Y, Depth.TOKENS + 0.5))
        parts.append(
            words(
                text, theme().text, x, BUTTON_Y, size=21, bold=True, width=width - 6, depth=ON_PLATE
            )
        )
        spot = Spot.card(at + QPointF(x, BUTTON_Y), width, BUTTON_HEIGHT)
        layout.spots[ship_place(ship.card, kind)] = spot
    return parts
