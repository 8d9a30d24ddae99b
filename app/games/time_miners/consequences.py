"""What a choice means for the player's goals and ships, as far as the view shows."""

from typing import NamedTuple

from engine.games.time_miners.cards import AMOUNT, MINES, STRENGTH
from engine.games.time_miners.choices import Order
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import ShipView, TimeView


class Change(NamedTuple):
    goal: int
    before: int
    after: int

    @property
    def meets(self) -> bool:
        return self.after == AMOUNT[self.goal]

    @property
    def breaks(self) -> bool:
        return self.before == AMOUNT[self.goal]


def goal_changes(view: TimeView, order: Order) -> list[Change]:
    """Only for goals that the screen may show."""
    changes = (
        Change(
            goal, min(AMOUNT[goal], card.progress), min(AMOUNT[goal], order.progress[card.place])
        )
        for card in view.players[view.turn].hand
        if (goal := card.goal) is not None
    )
    return [change for change in changes if change.before != change.after]


def active_ship(view: TimeView) -> ShipView | None:
    return next((ship for ship in view.ships if ship.status == Status.ACTIVE), None)


def ready_ships(view: TimeView) -> list[ShipView]:
    return [s for s in view.ships if s.piece.owner == view.turn and s.status == Status.READY]


def has_fresh_miner(view: TimeView, point: int) -> bool:
    """Whether a ship there could mine, given the Time."""
    ships = [*ready_ships(view), active_ship(view)]
    return any(ship and ship.point == point and MINES[ship.kind] for ship in ships)


def prey_at(view: TimeView, point: int) -> list[ShipView]:
    return [s for s in view.ships_at(point) if s.piece.owner != view.turn and not s.immune]


def is_armed(ship: ShipView) -> bool:
    return STRENGTH[ship.kind] > 0
