# kernel
"""Upgrading a track."""

from engine.core.events import note
from engine.games.mining_inc.events import Upgraded
from engine.games.mining_inc.kinds import TRACKS, Track
from engine.games.mining_inc.model import Player, Position, ability, in_turn


def list_price(position: Position, track: int) -> int:
    if track == Track.COMPANY and not position.rules.errata:
        return position.components.printed_company_price
    return position.components.tracks[track].price


def discounted_price(position: Position, track: int, discount: int) -> int:
    return max(0, list_price(position, track) - discount)


def upgrade_price(position: Position, seat: int, track: int) -> int:
    """After the discounts, which add up and never reduce the energy."""
    discount = ability(position, position.players[seat], Track.COMPANY)
    if seat == position.turn:
        discount += position.now.rebate
    return discounted_price(position, track, discount)


def steps_left(position: Position, player: Player, track: int) -> int:
    return position.components.tracks[track].top_level - player.levels[track]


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
