# kernel
"""What a player has to pay a bill with: money, energy, cards and the exchange.

Work is money and energy as one amount, in eighths of an energy, at the exchange's middle rate.
"""

from dataclasses import dataclass

from ai.features.mining_inc.bills import NEVER, Bill
from ai.features.mining_inc.sight import ALL_SEATS
from engine.games.mining_inc.exchange import after_buying, after_selling, lot_energy, lot_money
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.hidden_cards import Unseen, count_unseen
from engine.games.mining_inc.kinds import EFFECT_COUNT, EFFECTS, KIND_LIMIT, Kind, Track, is_shown
from engine.games.mining_inc.memory import hand_place
from engine.games.mining_inc.model import (
    Exchange,
    Position,
    ability,
    end_face,
    first_face,
    held,
    income,
    kind_of,
)
from engine.kernel.native import array

EIGHTHS = 8
TRADES = 12  # the most energy for which the exchange is followed trade by trade


@dataclass
class Means:
    """The cards that can be used count as used."""

    money: int = 0
    energy: int = 0
    rebate: int = 0
    iron: int = 0
    has_oil: bool = False
    pace: int = 0  # energy each turn
    income: int = 0
    waits: bool = False  # whether the next turn is still to begin
    exchange: int = 0
    lot_count: int = 0
    lots: list[int] = array(int, KIND_LIMIT)  # what each kind of goods fetches, the dearest first
    sale_count: int = 0
    proceeds: list[int] = array(int, KIND_LIMIT)  # by the number of sales that take energy
    costs: list[int] = array(int, TRADES + 1)  # by the energy bought, without the fee
    gains: list[int] = array(int, TRADES + 1)  # by the energy sold
    work: int = 0  # that all of it comes to


def work_of(position: Position, money: int, energy: int) -> int:
    rate = position.components.rates[position.components.rate_count // 2]
    return EIGHTHS * energy + EIGHTHS * money * rate.energy // rate.money


def count_means(means: Means, position: Position, seat: int, viewer: int) -> None:
    """The means must be empty."""
    player = position.players[seat]
    means.money = player.money
    means.energy = player.energy
    means.pace = ability(position, player, Track.ENERGY)
    means.income = income(position, player)
    means.waits = seat != position.turn
    if not means.waits:
        means.rebate = position.now.rebate
        means.exchange = position.now.exchange
    if viewer != seat and viewer != ALL_SEATS:
        _guess_hand(means, position, seat, viewer)
    else:
        _count_hand(means, position, seat)
    _plan_sales(means, position, seat)
    _follow_exchange(means, position)


def work_left(means: Means, position: Position, bill: Bill) -> int:
    owed = work_of(position, bill.money - min(means.rebate, bill.dearest), bill.energy)
    return max(-NEVER, min(NEVER, owed - means.work))


def spare(means: Means, position: Position, bill: Bill, turns: int) -> int:
    """The money left, or lacking, if the bill is paid by so many turns after the soonest.

    The player sells and trades as well as they can, and mines nothing more. Several turns count
    as one long turn, so with more than one the answer errs on the hopeful side.
    """
    turns += means.waits
    energy: int = means.energy + turns * means.pace - bill.energy
    best = -NEVER
    for sales in range(means.sale_count + 1):
        traded = _trade(means, position, energy - sales * position.components.sale_energy, turns)
        best = max(best, means.proceeds[sales] + traded)
    return means.money + turns * means.income + best + min(means.rebate, bill.dearest) - bill.money


def _trade(means: Means, position: Position, energy: int, turns: int) -> int:
    """The money from selling so much energy, or from buying what lacks."""
    barred: int = Exchange.BUYING if energy > 0 else Exchange.SELLING
    if energy == 0 or (turns == 0 and means.exchange == barred):
        return 0 if energy >= 0 else -NEVER
    if means.exchange != Exchange.CLOSED:
        return _at_rates(means, energy)
    best: int = _at_rates(means, energy) - position.components.fee_money
    if turns > 0 or means.energy >= position.components.fee_energy:
        best = max(best, _at_rates(means, energy - position.components.fee_energy))
    return max(0, best) if energy > 0 else best


def _at_rates(means: Means, energy: int) -> int:
    if energy < -TRADES:
        return means.costs[TRADES] * energy // TRADES
    return means.gains[min(TRADES, energy)] if energy >= 0 else -means.costs[-energy]


def _count_hand(means: Means, position: Position, seat: int) -> None:
    components = position.components
    player = position.players[seat]
    means.iron = held(position, player, Kind.IRON)
    means.has_oil = held(position, player, Kind.OIL) > 0
    for kind in components.goods[: components.goods_count]:
        count = held(position, player, kind)
        if count > 0 and (kind != Kind.IRON or player.treasure != Kind.STATUE):
            _add_lot(means, sale_value(position, player, kind, count))
    for kind in EFFECTS[:EFFECT_COUNT]:
        count = held(position, player, kind)
        means.money += count * components.kinds[kind].money
        means.energy += count * components.kinds[kind].energy
        means.rebate += count * components.kinds[kind].rebate


def _guess_hand(means: Means, position: Position, seat: int, viewer: int) -> None:
    """The cards of one deck are one lot, at the mean price of those that the viewer cannot see."""
    components = position.components
    unseen = Unseen()
    for deck in range(components.treasure_deck):
        if position.players[seat].backs[deck] > 0:
            count_unseen(position, viewer, deck, unseen)
            cards = 0
            money = 0
            for face in range(first_face(position, deck), end_face(position, deck)):
                if not is_shown(kind_of(position, face)):
                    cards += unseen.copies[face]
                    money += unseen.copies[face] * components.kinds[kind_of(position, face)].money
            _add_lot(means, position.players[seat].backs[deck] * money // cards)
    for card in range(components.card_count):
        if position.players[viewer].clues[card] == hand_place(seat):
            means.iron += kind_of(position, components.card_faces[card]) == Kind.IRON


def _add_lot(means: Means, money: int) -> None:
    index = means.lot_count
    while index > 0 and means.lots[index - 1] < money:
        means.lots[index] = means.lots[index - 1]
        index -= 1
    means.lots[index] = money
    means.lot_count += 1


def _plan_sales(means: Means, position: Position, seat: int) -> None:
    components = position.components
    room: int = 0 if means.waits else position.now.free_sales
    for lot in means.lots[: means.lot_count]:
        if room == 0:
            room = components.kinds_sold[position.players[seat].levels[Track.TRADING]]
            means.sale_count += 1
            means.proceeds[means.sale_count] = means.proceeds[means.sale_count - 1]
        means.proceeds[means.sale_count] += lot
        room -= 1
    for sales in range(means.sale_count + 1):
        energy: int = means.energy - sales * components.sale_energy
        means.work = max(means.work, work_of(position, means.money + means.proceeds[sales], energy))


def _follow_exchange(means: Means, position: Position) -> None:
    buying: int = 0 if means.has_oil else position.market
    selling = position.market
    bought = 0
    sold = 0
    for energy in range(1, TRADES + 1):
        means.costs[energy] = means.costs[energy - 1]
        if bought < energy:
            means.costs[energy] += lot_money(position, buying)
            bought += lot_energy(position, buying)
            buying = after_buying(position, buying)
        means.gains[energy] = means.gains[energy - 1]
        if sold + lot_energy(position, selling) <= energy:
            means.gains[energy] += lot_money(position, selling)
            sold += lot_energy(position, selling)
            selling = after_selling(selling)
