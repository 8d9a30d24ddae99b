# kernel
"""The shared exchange of money and energy."""

from engine.core.events import note
from engine.games.mining_inc.events import ExchangeOpened, Traded
from engine.games.mining_inc.model import Exchange, Position, charge, earn, in_turn
from engine.games.mining_inc.moves import Fee


def lot_money(position: Position, market: int) -> int:
    return position.components.rates[market // position.components.rate_steps].money


def lot_energy(position: Position, market: int) -> int:
    return position.components.rates[market // position.components.rate_steps].energy


def after_buying(position: Position, market: int) -> int:
    return min(position.components.rate_count * position.components.rate_steps - 1, market + 1)


def after_selling(market: int) -> int:
    return max(0, market - 1)


def open_exchange(position: Position, fee: int) -> None:
    position.now.exchange = Exchange.OPEN
    note(position, ExchangeOpened(position.turn, fee == Fee.ENERGY))


def buy_energy(position: Position) -> None:
    market = position.market
    energy = lot_energy(position, market)
    note(position, Traded(position.turn, True, lot_money(position, market), energy))
    charge(in_turn(position), energy)
    position.now.exchange = Exchange.BUYING
    position.market = after_buying(position, market)


def sell_energy(position: Position) -> None:
    market = position.market
    money = lot_money(position, market)
    note(position, Traded(position.turn, False, money, lot_energy(position, market)))
    earn(position, money)
    position.now.exchange = Exchange.SELLING
    position.market = after_selling(market)
