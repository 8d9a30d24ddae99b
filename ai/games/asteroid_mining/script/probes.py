# kernel
"""Which pile to probe, and when to keep the fuel instead."""

from ai.games.asteroid_mining.script.outlook import EVERY_ORE, Outlook, tile_worth
from ai.search.shortlist import Shortlist, offer
from engine.games.asteroid_mining.fuel import legs_home
from engine.games.asteroid_mining.legality import is_legal
from engine.games.asteroid_mining.model import NO_PLACE, Position
from engine.games.asteroid_mining.moves import Verb, bare, upon
from engine.games.asteroid_mining.probing import probe_takes_action

CURIOSITY = 3.0  # dollars that a pile must be hiding for a probe action to be worth its fuel


def offer_exploring(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    """One move only: what a single probe changes is too slight for a search to measure."""
    place = _best_probe(outlook, position)
    if place != NO_PLACE and position.reserve[position.turn] > outlook.weights.kept_fuel:
        offer(shortlist, upon(Verb.PROBE, place), 0.0)
    else:
        offer(shortlist, bare(Verb.END), 0.0)


def offer_probe_action(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    """By the revised rules."""
    place = _best_probe(outlook, position)
    if place != NO_PLACE:
        score = outlook.weights.probe_action * (_interest(outlook, position, place) - CURIOSITY)
        offer(shortlist, upon(Verb.PROBE, place), score - outlook.fuel_worth)


def _best_probe(outlook: Outlook, position: Position) -> int:
    best: int = NO_PLACE
    most = 0.0
    for place in range(position.components.asteroid_count):
        if is_legal(position, upon(Verb.PROBE, place)):
            interest = _interest(outlook, position, place)
            if position.rules.revised and not probe_takes_action(position, place):
                interest *= 2
            if interest > most:
                best = place
                most = interest
    return best


def _interest(outlook: Outlook, position: Position, place: int) -> float:
    """The ore that the pile may be hiding, less a little for its distance."""
    asteroid = position.asteroids[place]
    depth = asteroid.probed[position.turn]
    hidden = 0.0
    for index in range(depth, asteroid.count - asteroid.dug):
        hidden += tile_worth(outlook, position, place, index, EVERY_ORE)
    if depth > 0:
        hidden *= outlook.weights.probe_deeper / (asteroid.count - asteroid.dug - depth)
    return hidden - outlook.fuel_worth * legs_home(position, place)
