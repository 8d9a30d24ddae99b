"""Above ground: the trading house and the exchange."""

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import CHALK, HOUSE, SLATE, SOOT, Chip
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.layout.mine import SURFACE_Y
from app.games.mining_inc.places import Area, place_of
from app.games.mining_inc.words import BOLT, brief, dollars
from app.table.layout import Spot
from app.table.parts import Plate, words
from app.table.sprites import Depth, Part
from engine.games.mining_inc.cards import RATE_ENERGY, RATE_MONEY, RATE_STEPS, RATES
from engine.games.mining_inc.exchange import FEE
from engine.games.mining_inc.model import Exchange
from engine.games.mining_inc.moves import Fee
from engine.i18n import _

SHOP = QRectF(128, SURFACE_Y - 144, 168, 140)
BOARD = QRectF(312, 16, 450, 166)
RATE_WIDTH = (BOARD.width() - 16) / RATES
RATES_Y, PIPS_Y, TRADE_Y = 74, 106, 148
BRASS = "#f6c22e"


def lay_out_surface(builder: LayoutBuilder) -> None:
    sign = words(_("Trading House"), SOOT, 0, -90, size=21, bold=True)
    builder.layout.put("house", SHOP.center(), Part(HOUSE, SHOP.height()), sign)
    builder.layout.spots[place_of(Area.HOUSE)] = Spot(SHOP)
    _rates(builder)
    _trades(builder)


def _rate_x(rate: int) -> float:
    return BOARD.left() + 8 + (rate + 0.5) * RATE_WIDTH


def _rates(builder: LayoutBuilder) -> None:
    view, layout = builder.view, builder.layout
    board = Plate(BOARD.width(), BOARD.height(), "#2a3550", SOOT, SLATE).part(depth=Depth.UNDERLAY)
    title = words(_("Energy exchange"), CHALK, 0, -64, size=21, bold=True)
    layout.put("exchange", BOARD.center(), board, title)
    layout.spots[place_of(Area.EXCHANGE)] = Spot(BOARD)
    for rate in range(RATES):
        text = f"{dollars(RATE_MONEY[rate])}={RATE_ENERGY[rate]}{BOLT}"
        fill, ink = (BRASS, SOOT) if rate == view.rate else ("#121827", "#b9c3d8")
        pips = [
            Plate(9, 9, "#66728f").part(_step_x(step), PIPS_Y - RATES_Y)
            for step in range(RATE_STEPS)
        ]
        chip = Chip(RATE_WIDTH - 4, 38, text, fill, ink, size=20).part()
        layout.put(("rate", rate), QPointF(_rate_x(rate), RATES_Y), chip, *pips)
    marker = Plate(20, 20, BRASS, SOOT, corner=10, rim=2).part(depth=Depth.PIECES)
    layout.put("counter", QPointF(_rate_x(view.rate) + _step_x(view.counter), PIPS_Y), marker)


def _step_x(step: int) -> float:
    return ((step + 0.5) / RATE_STEPS - 0.5) * RATE_WIDTH


def _trades(builder: LayoutBuilder) -> None:
    view = builder.view
    left, right = (box_at(BOARD.center().x() + x, TRADE_Y, 206, 46) for x in (-110, 110))
    if view.exchange == Exchange.CLOSED or view.turn != builder.seat:
        text = _("Open for {fee}")
        builder.button(place_of(Area.FEE, Fee.MONEY), left, text.format(fee=brief(FEE, 0)))
        builder.button(place_of(Area.FEE, Fee.ENERGY), right, text.format(fee=brief(0, FEE)))
    else:
        lot = {"money": dollars(RATE_MONEY[view.rate]), "energy": brief(0, RATE_ENERGY[view.rate])}
        builder.button(place_of(Area.BUY), left, _("Buy {energy} for {money}").format(**lot))
        builder.button(place_of(Area.SELL), right, _("Sell {energy} for {money}").format(**lot))
