"""Above ground: the trading house and the exchange."""

from PySide6.QtCore import QPointF, QRectF, Qt

from app.games.mining_inc.art import CHALK, ENERGY, HOUSE, SLATE, SOOT
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.exchange_lines import exchange_title, is_closed
from app.games.mining_inc.labels import Caption, Chip
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.layout.mine import SURFACE_Y
from app.games.mining_inc.words import dollars, track_name
from app.table.card_parts import Plate, words
from app.table.layout import Spot
from app.table.sprites import Depth, Part
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.moves import Fee

SHOP = QRectF(128, SURFACE_Y - 144, 168, 140)
BOARD = QRectF(312, 16, 450, 166)
RATES_Y, PIPS_Y, TRADE_Y = 76, 113, 151
BRASS = "#f6c22e"


def lay_out_above_ground(builder: LayoutBuilder) -> None:
    name = track_name(Track.TRADING)
    sign = Caption(190, 26, name, SOOT, 21, True, Qt.AlignmentFlag.AlignHCenter).part(0, -90)
    builder.layout.put("house", SHOP.center(), Part(HOUSE, SHOP.height()), sign)
    builder.layout.spots[place_of(Area.HOUSE)] = Spot(SHOP)
    _rates(builder)
    _trades(builder)


def _rates(builder: LayoutBuilder) -> None:
    view, layout = builder.view, builder.layout
    board = Plate(BOARD.width(), BOARD.height(), "#2a3550", SOOT, SLATE).part(depth=Depth.UNDERLAY)
    name = exchange_title(view)
    title = words(name, CHALK, 0, -66, size=21, bold=True, width=BOARD.width() - 16)
    layout.put("exchange", BOARD.center(), board, title)
    layout.spots[place_of(Area.EXCHANGE)] = Spot(BOARD)
    count, steps = builder.components.rate_count, builder.components.rate_steps
    width = (BOARD.width() - 16) / count
    rate_xs = [BOARD.left() + 8 + (rate + 0.5) * width for rate in range(count)]
    step_xs = [((step + 0.5) / steps - 0.5) * width for step in range(steps)]
    pip = min(9, width / steps - 1)
    for rate, lot in enumerate(builder.components.rates[:count]):
        text, note = dollars(lot.money), f"= {lot.energy}"
        fill, ink = (BRASS, SOOT) if rate == view.rate else ("#121827", "#b9c3d8")
        pips = [Plate(pip, pip, "#66728f").part(x, PIPS_Y - RATES_Y) for x in step_xs]
        chip = Chip(width - 3, 50, text, fill, ink, size=22, note=note, unit=ENERGY).part()
        layout.put(("rate", rate), QPointF(rate_xs[rate], RATES_Y), chip, *pips)
    marker = Plate(20, 20, BRASS, SOOT, corner=10, rim=2).part(depth=Depth.PIECES)
    layout.put("counter", QPointF(rate_xs[view.rate] + step_xs[view.counter], PIPS_Y), marker)


def _trades(builder: LayoutBuilder) -> None:
    fees = [place_of(Area.FEE, fee) for fee in Fee]
    places = fees if is_closed(builder.view) else [place_of(Area.BUY), place_of(Area.SELL)]
    for place, x in zip(places, (-110, 110), strict=True):
        builder.button(place, box_at(BOARD.center().x() + x, TRADE_Y, 210, 44))
