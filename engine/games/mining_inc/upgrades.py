# kernel
"""Upgrading a track."""

from engine.games.mining_inc.cards import PRICE, PRINTED_PRICE, TOP_LEVEL
from engine.games.mining_inc.events import Upgraded
from engine.games.mining_inc.kinds import TRACKS, Track
from engine.games.mining_inc.model import Player, Position, ability, in_turn, note


def list_price(position: Position, track: int) -> int:
    return PRICE[track] if position.rules.errata else PRINTED_PRICE[track]


def upgrade_price(position: Position, seat: int, track: int) -> int:
    """After the discounts, which add up and never reduce the energy."""
    discount = ability(position.players[seat], Track.COMPANY)
    if seat == position.turn:
        discount += position.now.rebate
    return max(0, list_price(position, track) - discount)


def steps_left(player: Player, track: int) -> int:
    return TOP_LEVEL[track] - player.levels[track]


def upgrades_bought(player: Player) -> int:
    count = 0
    for level in player.levels[:TRACKS]:
        count += max(0, level - 1)
    return count


def upgrade(position: Position, track: int, paid: int) -> None:
    player = in_turn(position)
    player.levels[track] += 1
    position.now.rebate = 0
    note(position, Upgraded(position.turn, track, player.levels[track], paid))
