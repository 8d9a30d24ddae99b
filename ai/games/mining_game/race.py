# kernel
"""When to announce the end and to go home."""

from ai.games.mining_game.tours import TURNS, Itinerary, has_goals
from engine.games.mining_game.business import income_of
from engine.games.mining_game.components import MUSEUM, SIDES, Components
from engine.games.mining_game.ending import points_of, standing_of
from engine.games.mining_game.model import NO_PRODUCT, Player, Position
from engine.games.mining_game.movement import rolls_home, steps_between
from engine.kernel.bits import among, size_of
from engine.kernel.native import assign

WIN = 500.0
MOST_URGE = 30.0
IDLE_URGE = 0.6  # with nowhere else to go


def wealth_of(components: Components, player: Player) -> float:
    """Points, with all money and the Product counted at their rate."""
    carries = player.product != NO_PRODUCT
    income = income_of(components, player.product, player.halved) if carries else 0
    per_point = components.money_per_point
    return points_of(components, player) + (player.money % per_point + income) / per_point


def lead_of(position: Position, seat: int) -> float:
    best = 0.0
    for other in range(position.rules.players):
        if other != seat and not among(position.out, other):
            best = max(best, wealth_of(position.components, position.players[other]))
    return wealth_of(position.components, position.players[seat]) - best


def steps_to_range(position: Position, space: int) -> int:
    """To where some roll would reach the Museum."""
    return 1 if space == MUSEUM else max(0, steps_between(position, space, MUSEUM) - SIDES)


def urge_home(plan: Itinerary, position: Position, seat: int) -> float:
    """What it is worth to stand within a roll of the Museum."""
    if not position.announced:
        return 0.0
    steps = steps_to_range(position, position.players[seat].space)
    wanted = plan.weights.lead_to_race + (plan.weights.lead_per_turn * TURNS[steps] if steps else 0)
    spare = max(0.0, lead_of(position, seat) + 1 - wanted)
    urge = min(MOST_URGE, spare * (plan.weights.urge + plan.weights.haste * spare))
    return max(urge, 0.0 if has_goals(plan) else IDLE_URGE)


def nearness(plan: Itinerary, position: Position, space: int) -> float:
    """From 0 to about 1: how well placed the space is for reaching the Museum."""
    steps = steps_to_range(position, space)
    if steps:
        return plan.fading[steps]
    return 0.9 + 0.1 * size_of(rolls_home(position, space))


def homecoming_worth(position: Position, seat: int) -> float:
    """A player ends the game to win it, or when even all that is left would not close the gap."""
    components = position.components
    player = Player()
    assign(player, position.players[seat])
    player.cards |= 1 << MUSEUM
    for other in range(position.rules.players):
        rival = position.players[other]
        is_ahead = standing_of(components, rival) > standing_of(components, player)
        if is_ahead and not among(position.out, other):
            is_hopeless = 1 + lead_of(position, seat) + _within_reach(position, player) < 0
            return WIN if is_hopeless else -WIN
    return WIN


def _within_reach(position: Position, player: Player) -> int:
    components = position.components
    cards = size_of((components.universities | components.companies) & ~player.cards)
    memberships = size_of(components.memberships & ~player.memberships)
    return cards + memberships + 2 * size_of(components.sites & ~position.claimed) + 1
