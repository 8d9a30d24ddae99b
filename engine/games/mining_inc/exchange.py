# kernel
"""The shared exchange of money and energy."""

from engine.games.mining_inc.cards import RATE_ENERGY, RATE_MONEY, RATE_STEPS, RATES
from engine.games.mining_inc.events import ExchangeOpened, Traded
from engine.games.mining_inc.model import Exchange, Position, charge, earn, in_turn, note
from engine.games.mining_inc.moves import Fee

FEE = 1
DEAREST = RATES * RATE_STEPS - 1


def lot_money(market: int) -> int:
    return RATE_MONEY[market // RATE_STEPS]


def lot_energy(market: int) -> int:
    return RATE_ENERGY[market // RATE_STEPS]


def after_buying(market: int) -> int:
    return min(DEAREST, market + 1)


def after_selling(market: int) -> int:
    return max(0, market - 1)


def open_exchange(position: Position, fee: int) -> None:
    position.now.exchange = Exchange.OPEN
    note(position, ExchangeOpened(position.turn, fee == Fee.ENERGY))


def buy_energy(position: Position) -> None:
    market = position.market
    note(position, Traded(position.turn, True, lot_money(market), lot_energy(market)))
    charge(in_turn(position), lot_energy(market))
    position.now.exchange = Exchange.BUYING
    position.market = after_buying(market)


def sell_energy(position: Position) -> None:
    market = position.market
    note(position, Traded(position.turn, False, lot_money(market), lot_energy(market)))
    earn(position, lot_money(market))
    position.now.exchange = Exchange.SELLING
    position.market = after_selling(market)
