"""Which ship a click on a place sends there, when the player has selected none."""

from collections.abc import Sequence
from dataclasses import replace

from app.games.asteroid_mining.orders import Order
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.view import AsteroidMiningView


def with_obvious_ships(
    view: AsteroidMiningView, orders: Sequence[Order], in_hand: int | None
) -> list[Order]:
    """Such a flight gains a way of one click. Where no ship is obvious, a menu lists them all.

    `in_hand` is the ship that the player has used last in this turn.
    """
    flights = [order for order in orders if order.choice.verb == Verb.FLY]
    digs = {order.choice.place for order in orders if order.choice.verb in {Verb.DIG, Verb.DEEPER}}
    if view.dig:
        digs.add(view.ship(view.dig.ship).place)
    fliers = {
        place: _fliers(view, [each for each in flights if each.choice.place == place], in_hand)
        for place in range(view.components.base + 1)
        if place not in digs
    }

    def widened(order: Order) -> Order:
        place, ways = order.choice.place or 0, order.binding.ways
        if order.choice.verb != Verb.FLY or order.choice.ship not in fliers.get(place, ()):
            return order
        return replace(order, binding=replace(order.binding, ways=((place,), *ways)))

    return [widened(order) for order in orders]


def _fliers(view: AsteroidMiningView, flights: Sequence[Order], in_hand: int | None) -> set[int]:
    """Of the ships that can fly to one place, those that the player may mean."""
    safe = [each for each in flights if not each.choice.risk.loses_ship]
    ships = {each.choice.ship or 0 for each in safe or flights}
    waiting = {card for card in ships if view.ship(card).at_base}
    # A ship that is out does not take the click from one that waits to leave the base.
    if in_hand is not None and in_hand in (waiting or ships):
        return {in_hand}
    unfuelled = {each.choice.ship for each in flights if each.loads_fuel}
    return ships - unfuelled if waiting - unfuelled else ships
