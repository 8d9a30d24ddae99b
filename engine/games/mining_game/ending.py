# kernel
"""Announcing the end, and the score."""

from engine.games.mining_game.board import REFINERIES, SITES
from engine.games.mining_game.events import EndAnnounced
from engine.games.mining_game.model import (
    MONEY_LIMIT,
    MONEY_PER_POINT,
    RACE_ROUNDS,
    SITES_TO_ANNOUNCE,
    Player,
    Position,
    Stage,
    note,
)
from engine.kernel.bits import among, share_of, size_of


def counted_sites(position: Position) -> int:
    return SITES if position.rules.refineries_count else SITES & ~REFINERIES


def sites_delivered(position: Position, player: Player) -> int:
    """Of those that count towards announcing the end."""
    return size_of(player.cards & counted_sites(position) & ~(1 << player.product))


def may_announce(position: Position, player: Player) -> bool:
    if position.announced or not player.permit:
        return False
    return sites_delivered(position, player) >= SITES_TO_ANNOUNCE


def announce(position: Position, cause: int) -> None:
    """Only the first announcement counts."""
    if not position.announced:
        position.announced = position.round
        note(position, EndAnnounced(position.turn, cause, last_round(position)))


def last_round(position: Position) -> int:
    """Once the end is announced."""
    return position.announced + RACE_ROUNDS


def points_of(player: Player) -> int:
    cards = size_of(player.cards) + size_of(player.memberships)
    return cards + player.money // MONEY_PER_POINT


def standing_of(player: Player) -> int:
    """Points, and among equals money."""
    return points_of(player) * (MONEY_LIMIT + 1) + player.money


def finish(position: Position, ending: int) -> None:
    position.stage = Stage.OVER
    position.ending = ending
    position.winners = 0
    best = 0
    for seat in range(position.rules.players):
        standing = standing_of(position.players[seat])
        if standing >= best and not among(position.out, seat):
            position.winners = (position.winners if standing == best else 0) | 1 << seat
            best = standing


def share_of_win(position: Position, seat: int) -> float:
    return share_of(position.winners, seat)
