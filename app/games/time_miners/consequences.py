"""What a choice means for the player's goals and ships, as far as the view shows."""

from collections.abc import Collection
from typing import NamedTuple

from engine.games.time_miners.choices import Order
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


def has_fresh_miner(view: TimeView, point: int) -> bool:
    """Whether a ship there could mine, given the Time."""
    ships = [*ready_ships(view), active_ship(view)]
    return any(
        ship and ship.point == point and view.components.ship_types[ship.kind].mines
        for ship in ships
    )


def prey_at(view: TimeView, point: int) -> list[ShipView]:
    return [s for s in view.ships_at(point) if s.piece.owner != view.turn and not s.immune]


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
