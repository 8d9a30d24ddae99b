"""Above ground: the trading house and the exchange."""

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import CHALK, HOUSE, SLATE, SOOT
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.labels import Chip
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.layout.mine import SURFACE_Y
from app.games.mining_inc.words import amounts, dollars
from app.table.card_parts import Plate, words
from app.table.layout import Spot
from app.table.sprites import Depth, Part
from engine.games.mining_inc.model import Exchange
from engine.games.mining_inc.moves import Fee
from engine.i18n import _

SHOP = QRectF(128, SURFACE_Y - 144, 168, 140)
BOARD = QRectF(312, 16, 450, 166)
RATES_Y, PIPS_Y, TRADE_Y = 76, 113, 151
BRASS = "#f6c22e"


def lay_out_above_ground(builder: LayoutBuilder) -> None:
    sign = words(_("Trading House"), SOOT, 0, -90, size=21, bold=True)
    builder.layout.put("house", SHOP.center(), Part(HOUSE, SHOP.height()), sign)
    builder.layout.spots[place_of(Area.HOUSE)] = Spot(SHOP)
    _rates(builder)
    _trades(builder)


def _is_closed(builder: LayoutBuilder) -> bool:
    """To the player whose hand is on the table."""
    return builder.view.exchange == Exchange.CLOSED or builder.view.turn != builder.seat


def _rates(builder: LayoutBuilder) -> None:
    view, layout = builder.view, builder.layout
    board = Plate(BOARD.width(), BOARD.height(), "#2a3550", SOOT, SLATE).part(depth=Depth.UNDERLAY)
    name = _("Energy exchange (closed)") if _is_closed(builder) else _("Energy exchange")
    title = words(name, CHALK, 0, -66, size=21, bold=True, width=BOARD.width() - 16)
    layout.put("exchange", BOARD.center(), board, title)
    layout.spots[place_of(Area.EXCHANGE)] = Spot(BOARD)
    count, steps = builder.components.rate_count, builder.components.rate_steps
    width = (BOARD.width() - 16) / count
    rate_xs = [BOARD.left() + 8 + (rate + 0.5) * width for rate in range(count)]
    step_xs = [((step + 0.5) / steps - 0.5) * width for step in range(steps)]
    pip = min(9, width / steps - 1)
    for rate, lot in enumerate(builder.components.rates[:count]):
        text, note = _("{money} buys").format(money=dollars(lot.money)), amounts(0, lot.energy)
        fill, ink = (BRASS, SOOT) if rate == view.rate else ("#121827", "#b9c3d8")
        pips = [Plate(pip, pip, "#66728f").part(x, PIPS_Y - RATES_Y) for x in step_xs]
        chip = Chip(width - 3, 50, text, fill, ink, size=20, note=note).part()
        layout.put(("rate", rate), QPointF(rate_xs[rate], RATES_Y), chip, *pips)
    marker = Plate(20, 20, BRASS, SOOT, corner=10, rim=2).part(depth=Depth.PIECES)
    layout.put("counter", QPointF(rate_xs[view.rate] + step_xs[view.counter], PIPS_Y), marker)


def _trades(builder: LayoutBuilder) -> None:
    view = builder.view
    left, right = (box_at(BOARD.center().x() + x, TRADE_Y, 210, 44) for x in (-110, 110))
    if _is_closed(builder):
        text = _("Open for {fee}")
        money, energy = view.components.fee_money, view.components.fee_energy
        builder.button(place_of(Area.FEE, Fee.MONEY), left, text.format(fee=amounts(money, 0)))
        builder.button(place_of(Area.FEE, Fee.ENERGY), right, text.format(fee=amounts(0, energy)))
    else:
        rate = view.components.rates[view.rate]
        lot = {"money": dollars(rate.money), "energy": amounts(0, rate.energy)}
        builder.button(place_of(Area.BUY), left, _("Buy {energy} for {money}").format(**lot))
        builder.button(place_of(Area.SELL), right, _("Sell {energy} for {money}").format(**lot))
