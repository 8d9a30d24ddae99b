# kernel
"""When to announce the end and to go home."""

from ai.games.mining_game.tours import TURNS, Plan
from engine.games.mining_game.board import COMPANIES, SITES, UNIVERSITIES
from engine.games.mining_game.business import income_of
from engine.games.mining_game.cards import MEMBERSHIPS
from engine.games.mining_game.ending import points_of, standing_of
from engine.games.mining_game.model import (
    MONEY_PER_POINT,
    MUSEUM,
    NO_PRODUCT,
    SIDES,
    Player,
    Position,
)
from engine.games.mining_game.movement import rolls_home, steps_between
from engine.kernel.bits import among, size_of
from engine.kernel.native import assign

WIN = 500.0
MOST_URGE = 30.0
IDLE_URGE = 0.6  # with nowhere else to go


def wealth_of(player: Player) -> float:
    """Points, with all money and the Product counted at their rate."""
    income = income_of(player.product, player.halved) if player.product != NO_PRODUCT else 0
    return points_of(player) + (player.money % MONEY_PER_POINT + income) / MONEY_PER_POINT


def lead_of(position: Position, seat: int) -> float:
    best = 0.0
    for other in range(position.rules.players):
        if other != seat and not among(position.out, other):
            best = max(best, wealth_of(position.players[other]))
    return wealth_of(position.players[seat]) - best


def steps_to_range(position: Position, space: int) -> int:
    """To where some roll would reach the Museum."""
    return 1 if space == MUSEUM else max(0, steps_between(position, space, MUSEUM) - SIDES)


def urge_home(plan: Plan, position: Position, seat: int) -> float:
    """What it is worth to stand within a roll of the Museum."""
    if not position.announced:
        return 0.0
    steps = steps_to_range(position, position.players[seat].space)
    wanted = plan.weights.lead_to_race + (plan.weights.lead_per_turn * TURNS[steps] if steps else 0)
    spare = max(0.0, lead_of(position, seat) + 1 - wanted)
    urge = min(MOST_URGE, spare * (plan.weights.urge + plan.weights.haste * spare))
    return max(urge, 0.0 if plan.goals else IDLE_URGE)


def nearness(plan: Plan, position: Position, space: int) -> float:
    """From 0 to about 1: how well placed the space is for reaching the Museum."""
    steps = steps_to_range(position, space)
    if steps:
        return plan.fading[steps]
    return 0.9 + 0.1 * size_of(rolls_home(position, space))


def homecoming_worth(position: Position, seat: int) -> float:
    """A player ends the game to win it, or when even all that is left would not close the gap."""
    player = Player()
    assign(player, position.players[seat])
    player.cards |= 1 << MUSEUM
    for other in range(position.rules.players):
        rival = position.players[other]
        if standing_of(rival) > standing_of(player) and not among(position.out, other):
            is_hopeless = 1 + lead_of(position, seat) + _within_reach(position, player) < 0
            return WIN if is_hopeless else -WIN
    return WIN


def _within_reach(position: Position, player: Player) -> int:
    cards = size_of((UNIVERSITIES | COMPANIES) & ~player.cards)
    memberships = size_of(MEMBERSHIPS & ~player.memberships)
    return cards + memberships + 2 * size_of(SITES & ~position.claimed) + 1
