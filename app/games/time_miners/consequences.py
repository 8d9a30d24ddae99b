"""What a choice means for the player's goals and ships, as far as the view shows."""

from collections.abc import Collection
from typing import NamedTuple

from engine.core.referee import Choice
from engine.games.time_miners.choices import Attack, Flight, Order, Shift
from engine.games.time_miners.components import Components
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import ShipView, TimeView


class Change(NamedTuple):
    goal: int
    before: int
    after: int
    amount: int

    @property
    def meets(self) -> bool:
        return self.after == self.amount

    @property
    def breaks(self) -> bool:
        return self.before == self.amount


def goal_changes(view: TimeView, order: Order) -> list[Change]:
    """Only for goals that the screen may show."""
    changes = []
    for card in view.players[view.turn].hand:
        if card.goal is not None:
            amount = view.components.goals[card.goal].amount
            before, after = min(amount, card.progress), min(amount, order.progress[card.place])
            changes.append(Change(card.goal, before, after, amount))
    return [change for change in changes if change.before != change.after]


def active_ship(view: TimeView) -> ShipView | None:
    return next((ship for ship in view.ships if ship.status == Status.ACTIVE), None)


def ready_ships(view: TimeView) -> list[ShipView]:
    return [s for s in view.ships if s.piece.owner == view.turn and s.status == Status.READY]


def is_by(ship: ShipView, choice: Choice) -> bool:
    """Whether the choice is an action of that ship."""
    if isinstance(choice, Attack):
        return choice.battle.point == ship.point
    return isinstance(choice, Shift) and choice.effect.piece == ship.piece


def ship_in_hand(view: TimeView, choices: Collection[Choice]) -> ShipView | None:
    """The ship that has just moved, if it has an action to take."""
    ship = active_ship(view)
    return ship if ship and any(is_by(ship, choice) for choice in choices) else None


def unused_ships(view: TimeView, choices: Collection[Choice]) -> int:
    return len(ready_ships(view)) + bool(ship_in_hand(view, choices))


def has_fresh_miner(view: TimeView, point: int) -> bool:
    """Whether a ship there could mine, given the Time."""
    ships = [*ready_ships(view), active_ship(view)]
    return any(
        ship and ship.point == point and view.components.ship_types[ship.kind].mines
        for ship in ships
    )


def prey_after(view: TimeView, flight: Flight) -> list[ShipView]:
    """The ships that could be attacked where the flight ends."""
    if not is_armed(view.components, view.ship(flight.effect.piece)):
        return []
    there = view.ships_at(flight.effect.route[-1])
    return [ship for ship in there if ship.piece.owner != view.turn and not ship.immune]


def is_replaced(view: TimeView, seat: int, victims: Collection[int]) -> bool:
    """Whether the loss of the ships in these berths would bring the seat a free one."""
    miners = {
        ship.piece.berth
        for ship in view.ships
        if ship.piece.owner == seat and view.components.ship_types[ship.kind].mines
    }
    return len(miners.difference(victims)) < min(len(miners), view.starting_ships)


def is_armed(components: Components, ship: ShipView) -> bool:
    return components.ship_types[ship.kind].strength > 0
