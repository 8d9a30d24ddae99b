# kernel
"""The exchange: whether to open it, and how far to trade."""

from ai.games.mining_inc.script.digging import POINTLESS
from ai.games.mining_inc.script.outlook import Outlook
from ai.games.mining_inc.script.spending import AT_ONCE, WINNING, money_kept
from engine.games.mining_inc.exchange import after_buying, after_selling, lot_energy, lot_money
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.model import Exchange, Position, in_turn
from engine.games.mining_inc.moves import Fee


def score_opening(outlook: Outlook, position: Position, fee: int) -> float:
    player = in_turn(position)
    money = player.money - (position.components.fee_money if fee == Fee.MONEY else 0)
    energy = player.energy - (position.components.fee_energy if fee == Fee.ENERGY else 0)
    paid = (
        (player.money - money) * outlook.dollar + (player.energy - energy) + outlook.weights.opening
    )
    selling = _selling_gain(outlook, position, money, energy)
    buying = _buying_gain(outlook, position, money, energy)
    if player.energy < outlook.big_cost:
        buying = max(buying, _rush_gain(outlook, position, money, energy))
    return max(selling, buying) - paid if max(selling, buying) > 0 else POINTLESS


def score_purchase(outlook: Outlook, position: Position) -> float:
    player = in_turn(position)
    score = _purchase_gain(outlook, position, position.market, player.money)
    if player.energy < outlook.big_cost:
        score = max(score, _rush_gain(outlook, position, player.money, player.energy))
    return _following_through(position, score)


def score_energy_sale(outlook: Outlook, position: Position) -> float:
    player = in_turn(position)
    if _selling_gain(outlook, position, player.money, player.energy) >= WINNING:
        return WINNING
    kept = money_kept(position, lot_money(position, position.market))
    if kept == 0:
        return POINTLESS
    return _following_through(
        position, _sale_gain(outlook, kept, lot_energy(position, position.market))
    )


def _following_through(position: Position, score: float) -> float:
    """Having paid the fee, the player trades before spending on anything else."""
    return score + AT_ONCE if score > 0 and position.now.exchange == Exchange.OPEN else score


def _sale_gain(outlook: Outlook, money: int, energy: int) -> float:
    price = outlook.weights.energy_to_sell[outlook.aim] if outlook.has_work else 0.0
    return money * outlook.dollar - energy * price


def _purchase_gain(outlook: Outlook, position: Position, market: int, money: int) -> float:
    weights = outlook.weights
    gain = (
        lot_energy(position, market) * weights.energy_to_buy[outlook.aim]
        if outlook.has_work
        else 0.0
    )
    if money - lot_money(position, market) < outlook.wanted_price:
        gain -= weights.buying_reserve
    return gain - lot_money(position, market) * outlook.dollar


def _selling_gain(outlook: Outlook, position: Position, money: int, energy: int) -> float:
    """With what is left after the fee. Like buying, it gains nothing if it only wins that back."""
    market = position.market
    gain = 0.0
    raised = 0
    worthwhile = 0
    while energy >= lot_energy(position, market):
        kept = money_kept(position, raised + lot_money(position, market)) - raised
        if _sale_gain(outlook, kept, lot_energy(position, market)) > 0:
            gain += _sale_gain(outlook, kept, lot_energy(position, market))
            worthwhile += kept
        raised += kept
        energy -= lot_energy(position, market)
        market = after_selling(market)
    if (
        in_turn(position).treasure == Kind.MOTHERLOAD
        and money + raised >= position.components.motherload_goal
    ):
        return WINNING
    return gain if money + worthwhile > in_turn(position).money else 0.0


def _buying_gain(outlook: Outlook, position: Position, money: int, energy: int) -> float:
    market = position.market
    gain = 0.0
    while (
        money >= lot_money(position, market)
        and _purchase_gain(outlook, position, market, money) > 0
    ):
        gain += _purchase_gain(outlook, position, market, money)
        money -= lot_money(position, market)
        energy += lot_energy(position, market)
        market = after_buying(position, market)
    return gain if energy > in_turn(position).energy else 0.0


def _rush_gain(outlook: Outlook, position: Position, money: int, energy: int) -> float:
    """For buying what a dig or a cannon upgrade lacks. Nothing if that is too dear."""
    market = position.market
    spent = 0
    while energy < outlook.big_cost:
        spent += lot_money(position, market)
        energy += lot_energy(position, market)
        market = after_buying(position, market)
    return outlook.weights.rush - spent * outlook.weights.rush_dollar if spent <= money else 0.0
