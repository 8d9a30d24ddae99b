# kernel
"""What the seat in turn expects of each pile, and what its fuel and actions are worth."""

from dataclasses import dataclass

from ai.games.asteroid_mining.script.weights import Weights
from engine.games.asteroid_mining.components import MAX_ASTEROIDS
from engine.games.asteroid_mining.fuel import total_fuel
from engine.games.asteroid_mining.knowledge import Unseen, count_unseen
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.pile_odds import Prospect, survey
from engine.games.asteroid_mining.tiles import ORES, Ore
from engine.kernel.native import array, nested

EVERY_ORE = (1 << ORES) - 1


@dataclass
class Outlook:
    weights: Weights = nested(Weights)
    careless: bool = False
    prospects: list[Prospect] = array(Prospect, MAX_ASTEROIDS)
    worths: list[float] = array(float, MAX_ASTEROIDS * ORES)  # of each pile, by ore
    fuel_worth: float = 0.0
    action_worth: float = 0.0


def look(outlook: Outlook, position: Position) -> None:
    unseen = Unseen()
    count_unseen(position, position.turn, unseen)
    total = 0.0
    best = 0.0
    for place in range(position.components.asteroid_count):
        asteroid = position.asteroids[place]
        prospect = outlook.prospects[place]
        survey(asteroid, position.turn, unseen, prospect)
        for ore in range(ORES):
            loads = 0.0
            for index in range(asteroid.count):
                loads += prospect.loads[index * ORES + ore]
            outlook.worths[place * ORES + ore] = loads * position.components.prices[ore]
        worth = pile_worth(outlook, place, EVERY_ORE)
        total += worth
        best = max(best, worth)
    weights = outlook.weights
    demand = total / position.rules.players / (1 + total_fuel(position, position.turn))
    outlook.fuel_worth = min(
        1.0 * position.components.fuel_price, weights.least_fuel_worth + weights.scarcity * demand
    )
    outlook.action_worth = weights.action * best


def pile_worth(outlook: Outlook, place: int, holds: int) -> float:
    """To a ship that carries the ores of these bits."""
    worth = 0.0
    for ore in range(ORES):
        if holds >> ore & 1:
            worth += outlook.worths[place * ORES + ore]
    return worth


def tile_worth(outlook: Outlook, position: Position, place: int, index: int, holds: int) -> float:
    worth = 0.0
    for ore in range(ORES):
        if holds >> ore & 1:
            price = position.components.prices[ore]
            worth += outlook.prospects[place].loads[index * ORES + ore] * price
    return worth


def converted_fuel_price(position: Position) -> float:
    return position.components.prices[Ore.ENERGITE] / position.components.energite_fuel


def fuel_cost(outlook: Outlook, fuel: int, at_hand: int, dear: float) -> float:
    """Of burning so much, when each cell beyond those at hand costs `dear`."""
    return outlook.fuel_worth * fuel + (dear - outlook.fuel_worth) * max(0, fuel - at_hand)
