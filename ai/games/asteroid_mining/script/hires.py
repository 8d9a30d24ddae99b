# kernel
"""Which ship to hire, and when to wait for a better one."""

from dataclasses import dataclass

from ai.games.asteroid_mining.script.outlook import Outlook, pile_worth
from ai.search.shortlist import Shortlist, offer
from engine.games.asteroid_mining.components import MAX_ASTEROIDS, fuel_to_dig
from engine.games.asteroid_mining.fuel import legs_home
from engine.games.asteroid_mining.hiring import can_afford, has_deck, wants_ship
from engine.games.asteroid_mining.model import Position, Stage, at_base
from engine.games.asteroid_mining.moves import Verb, bare, upon
from engine.kernel.native import array
from engine.kernel.seats import NOBODY

NO_GAIN = -1000.0
PER_DOLLAR = 0.4  # a score in the hiring phase
LEAST_GAIN = 2.0  # dollars, for which a new trip or a redeal is worth the trouble
PILES_COUNTED = 5


@dataclass
class Profits:
    of: list[float] = array(float, MAX_ASTEROIDS)


def offer_phase_hires(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    held = _working_holds(position)
    enough = _best_gain(outlook, position, held) - outlook.weights.tolerance
    if position.yard.reshuffled:  # no more ships come by waiting
        enough = min(enough, _usual_gain(outlook, position, held))
    for card in position.yard.market[: position.yard.showing]:
        if can_afford(position, position.turn, card):
            surplus = _gain(outlook, position, held, card) - enough
            offer(shortlist, upon(Verb.HIRE, card), PER_DOLLAR * surplus)
    if position.stage == Stage.HIRE:
        offer(shortlist, bare(Verb.PASS), 0.0)


def offer_trip_hires(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    """By the revised rules."""
    if not wants_ship(position, position.turn):
        return
    held = _working_holds(position)
    rate = outlook.weights.hire_rate
    shown: float = NO_GAIN
    for card in position.yard.market[: position.yard.showing]:
        if can_afford(position, position.turn, card):
            gain = _gain(outlook, position, held, card)
            shown = max(shown, gain)
            if gain > LEAST_GAIN:
                offer(shortlist, upon(Verb.HIRE, card), rate * gain)
    if not held and has_deck(position.yard):
        best = _best_gain(outlook, position, held)
        if best > max(shown, 2 * LEAST_GAIN):
            hoped = max(LEAST_GAIN, best - 2 * outlook.weights.tolerance - outlook.action_worth)
            offer(shortlist, bare(Verb.REDEAL), rate * hoped)


def _working_holds(position: Position) -> int:
    """The ores of the seat's ship, unless it has none or the ship is nearly spent."""
    for card in range(position.components.ship_count):
        ship = position.ships[card]
        able: bool = (
            at_base(position, ship)
            or ship.fuel > legs_home(position, ship.place) + position.components.dig_fuel
        )
        if ship.owner == position.turn and able:
            return position.components.holds[card]
    return 0


def _best_gain(outlook: Outlook, position: Position, held: int) -> float:
    best: float = NO_GAIN
    for card in range(position.components.ship_count):
        if position.ships[card].owner == NOBODY and can_afford(position, position.turn, card):
            best = max(best, _gain(outlook, position, held, card))
    return best


def _usual_gain(outlook: Outlook, position: Position, held: int) -> float:
    total = 0.0
    count = 0
    for card in range(position.components.ship_count):
        if position.ships[card].owner == NOBODY and can_afford(position, position.turn, card):
            total += _gain(outlook, position, held, card)
            count += 1
    return total / max(1, count)


def _gain(outlook: Outlook, position: Position, held: int, card: int) -> float:
    gain = _promise(outlook, position, held, position.components.holds[card]) - _promise(
        outlook, position, held, 0
    )
    thrift = 1.0 if position.rules.revised else outlook.weights.thrift
    return gain - thrift * position.components.hire_prices[card]


def _promise(outlook: Outlook, position: Position, one: int, other: int) -> float:
    """What a fleet with these two holds may earn from the piles that suit it best."""
    profits = Profits()
    for place in range(position.components.asteroid_count):
        alone = max(pile_worth(outlook, place, one), pile_worth(outlook, place, other))
        together = pile_worth(outlook, place, one | other)
        tiles = min(position.asteroids[place].count, position.components.dig_tiles + 1)
        cost = outlook.fuel_worth * (
            legs_home(position, place) + fuel_to_dig(position.components, tiles)
        )
        profits.of[place] = alone + outlook.weights.teamwork * (together - alone) - cost
    promise = 0.0
    share = 1.0
    for _ in range(PILES_COUNTED):
        best = 0
        for place in range(position.components.asteroid_count):
            if profits.of[place] > profits.of[best]:
                best = place
        promise += share * max(0.0, profits.of[best])
        profits.of[best] = 0.0
        share *= outlook.weights.decay
    return promise
