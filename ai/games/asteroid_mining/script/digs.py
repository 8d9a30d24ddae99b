# kernel
"""In the middle of a dig: go deeper, make fuel for it, or stop."""

from ai.games.asteroid_mining.script.outlook import (
    Outlook,
    converted_fuel_price,
    fuel_cost,
    tile_worth,
)
from ai.search.shortlist import Shortlist, offer
from engine.games.asteroid_mining.components import carries, tile_fuel
from engine.games.asteroid_mining.fuel import legs_home, range_of
from engine.games.asteroid_mining.legality import is_legal
from engine.games.asteroid_mining.model import Position, has_action
from engine.games.asteroid_mining.moves import Verb, bare, upon
from engine.games.asteroid_mining.tiles import ORES

NOTHING = -100.0
SLIGHT = 0.001


def is_sure_step(position: Position) -> bool:
    """A free tile, while the ship carries an ore that has its marker. It needs no outlook."""
    if tile_fuel(position.components, position.dig.drawn) > 0:
        return False
    asteroid = position.asteroids[position.ships[position.dig.ship].place]
    for ore in range(ORES):
        if asteroid.markers >> ore & 1 and carries(position.components, position.dig.ship, ore):
            return asteroid.probed[position.turn] == 0 and asteroid.dug < asteroid.count
    return False


def offer_dig_steps(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    going_on = _best_run(outlook, position, position.dig.drawn, position.dig.left)
    step = (
        bare(Verb.DEEPER)
        if is_legal(position, bare(Verb.DEEPER))
        else upon(Verb.CONVERT, position.dig.ship)
    )
    if going_on > 0 and tile_fuel(position.components, position.dig.drawn) == 0:
        offer(shortlist, step, going_on)
        return
    count = position.asteroids[position.ships[position.dig.ship].place].count
    afresh = _best_run(outlook, position, 0, count)
    later = outlook.weights.revisit * (afresh - outlook.action_worth)
    if has_action(position):
        later = max(later, afresh - outlook.action_worth)
    offer(shortlist, bare(Verb.STOP), max(0.0, later))
    if going_on > NOTHING:
        offer(shortlist, step, going_on)


def _best_run(outlook: Outlook, position: Position, drawn: int, tiles: int) -> float:
    """The profit of the best number of further tiles, in an action that has drawn so many."""
    ship = position.ships[position.dig.ship]
    home = legs_home(position, ship.place)
    most = range_of(position, ship) - home
    if drawn > 0 and not position.rules.converts_mid_dig:
        most = min(most, ship.fuel)
    best: float = NOTHING
    gain = 0.0
    fuel = 0
    for index in range(tiles):
        gain += tile_worth(
            outlook, position, ship.place, index, position.components.holds[position.dig.ship]
        )
        fuel += tile_fuel(position.components, drawn + index)
        if fuel > max(0, most):
            break
        if gain > SLIGHT:
            cost = fuel_cost(
                outlook, fuel, max(0, ship.fuel - home), converted_fuel_price(position)
            )
            best = max(best, gain - cost)
    return best
