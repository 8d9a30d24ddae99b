# kernel
"""What a player's holdings are worth to the script, in points."""

from dataclasses import dataclass

from ai.games.time_miners.effort import effort, lack
from ai.games.time_miners.weights import Weights
from engine.games.time_miners.components import type_of
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.goals import Tally, fleet_strength, take_tally
from engine.games.time_miners.model import ABSENT, MAX_HAND, Position, may_act
from engine.kernel.native import array, nested


@dataclass
class Estate:
    """A player's holdings and aims. It may be changed to try out a move."""

    tally: Tally = nested(Tally)
    miners_left: int = 0
    lead: int = 0  # the most points that anyone has
    goal_count: int = 0
    goals: list[int] = array(int, MAX_HAND)


def survey(position: Position, seat: int, estate: Estate) -> None:
    """Fill an empty Estate."""
    components = position.components
    player = position.players[seat]
    take_tally(position, seat, estate.tally)
    for berth in range(components.berth_count):
        if type_of(components, berth).mines and may_act(player.ships[berth]):
            estate.miners_left += 1
    for other in range(position.rules.players):
        estate.lead = max(estate.lead, points_of(position, other))
    for card in player.hand[: position.rules.hand_size]:
        if card.goal != ABSENT:
            estate.goals[estate.goal_count] = card.goal
            estate.goal_count += 1


def promise(weights: Weights, estate: Estate, goal: int) -> float:
    """1 for a goal that is met, and less the more work it needs."""
    work = effort(estate.tally, estate.miners_left, goal)
    if work == 0:
        return 1.0
    return weights.near / (1 + weights.fading * weights.difficulty[goal] * work)


def hand_worth(weights: Weights, estate: Estate) -> float:
    total = 0.0
    for goal in estate.goals[: estate.goal_count]:
        total += promise(weights, estate, goal)
    return total


def material_share(weights: Weights, estate: Estate) -> float:
    """Ships and stock matter less as the end comes near."""
    return max(weights.least, 1 - weights.late * estate.lead)


def worth(weights: Weights, estate: Estate) -> float:
    components = estate.tally.components
    tally = estate.tally
    material: float = weights.time * _diminished(tally.time, weights.idle_time)
    for element in range(components.element_count):
        material += weights.element[element] * _diminished(tally.stock[element], weights.glut)
    armed: bool = fleet_strength(tally) > 0
    ships = 0
    saved = 0.0
    for kind in range(components.kind_count):
        ships += tally.fleet[kind]
        material += weights.ship[kind] * tally.fleet[kind]
        if tally.fleet[kind] < components.ship_types[kind].supply:
            gun: float = (
                weights.first_gun if components.ship_types[kind].strength > 0 and not armed else 0.0
            )
            saved = max(saved, (weights.ship[kind] + gun) / (1 + lack(tally, kind)))
    material += weights.saving * saved - 2 * weights.small_fleet / max(1, ships)
    if armed:
        material += weights.first_gun
    return hand_worth(weights, estate) + material_share(weights, estate) * material


def _diminished(amount: int, rate: float) -> float:
    return amount * (1 + rate) / (1 + rate * amount)
