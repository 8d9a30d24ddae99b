"""What a move does, in words."""

from collections.abc import Sequence

from app.games.time_miners.consequences import ready_ships
from app.games.time_miners.words import (
    goal_name,
    owned,
    planetoid_name,
    resources,
    ship_name,
    site_name,
    yield_name,
)
from app.play.seating import Player
from engine.core.referee import Choice
from engine.games.time_miners.choices import (
    Attack,
    Build,
    Cease,
    Destroy,
    Flight,
    Shift,
    Swap,
)
from engine.games.time_miners.events import Shifted
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import GoalView, TimeView
from engine.i18n import _


def deed_of(view: TimeView, choice: Choice, players: Sequence[Player]) -> str:
    components = view.components
    match choice:
        case Flight(effect=moved):
            return _("Fly the {ship} from {start} to {end}").format(
                ship=ship_name(components, moved.piece),
                start=site_name(view, moved.route[0]),
                end=site_name(view, moved.route[-1]),
            )
        case Shift(effect=effect):
            return _shift_text(view, effect).format(
                element=yield_name(components, effect.planetoid),
                planetoid=planetoid_name(components, effect.planetoid),
                ship=ship_name(components, effect.piece),
            )
        case Build(effect=built):
            return _("Build a {ship} at {site} for {price}").format(
                ship=ship_name(components, built.piece),
                site=site_name(view, built.point),
                price=resources(components, built.paid),
            )
        case Attack(battle=battle):
            name, site = players[battle.defender.seat].name, site_name(view, battle.point)
            return _("Attack {name} at {site}").format(name=name, site=site)
        case Destroy(victim=victim):
            return _("Destroy {ship}").format(ship=owned(components, victim, players))
        case Cease():
            return _("Hold fire")
        case Swap(place=place):
            goal = _card(view, place).goal
            name = (
                _("goal {number}").format(number=place + 1)
                if goal is None
                else goal_name(components, goal)
            )
            text = (
                _("Swap {goal} for {price} Time, and end the turn")
                if view.swap_price
                else _("Swap {goal} and end the turn")
            )
            return text.format(goal=name, price=view.swap_price)
    return _("End the turn")


def _shift_text(view: TimeView, shifted: Shifted) -> str:
    """The ship is named if it has company. Two of a kind differ only if one has just moved."""
    ship = view.ship(shifted.piece)
    if sum(other.piece.owner == view.turn for other in view.ships_at(ship.point)) == 1:
        if shifted.mined:
            return _("Mine {element} on {planetoid}")
        return (
            _("Advance {planetoid} without mining") if shifted.forward else _("Rewind {planetoid}")
        )
    has_twin = ship.status == Status.ACTIVE and any(
        (other.kind, other.point) == (ship.kind, ship.point) for other in ready_ships(view)
    )
    if shifted.mined:
        if has_twin:
            return _("Mine {element} on {planetoid} with the {ship} that has just moved")
        return _("Mine {element} on {planetoid} with the {ship}")
    if shifted.forward:
        if has_twin:
            return _("Advance {planetoid} with the {ship} that has just moved, without mining")
        return _("Advance {planetoid} with the {ship}, without mining")
    if has_twin:
        return _("Rewind {planetoid} with the {ship} that has just moved")
    return _("Rewind {planetoid} with the {ship}")


def _card(view: TimeView, place: int) -> GoalView:
    return next(card for card in view.players[view.turn].hand if card.place == place)
