"""The position at which a new game begins."""

from engine.files.record import Record
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.schema import PlayerEntry, PositionEntry


def opening_money(components: Components, place: int, head_start: int = 0) -> int:
    """For a place in the turn order, where the starter's is 0."""
    money = components.starting_money + components.order_bonus[place] + head_start
    return min(components.money_cap, money)


def set_up(record: Record, components: Components, starter: int) -> PositionEntry:
    players = [
        PlayerEntry(money=opening_money(components, (seat + 1 - starter) % record.players, extra))
        for seat, extra in enumerate(record.head_start or [0] * record.players)
    ]
    return PositionEntry(turn=starter, starter=starter, players=players)
