"""What a move does, and what speaks for it, in words drawn from the position."""

from collections import Counter
from collections.abc import Sequence

from app.games.time_miners.consequences import goal_changes, is_armed, is_replaced, prey_at
from app.games.time_miners.words import (
    age_entered,
    cost_of,
    element_name,
    goal_name,
    kind_name,
    owned,
    planetoid_name,
    resources,
    ship_name,
    ships,
    site_name,
    yield_name,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Advice
from engine.core.referee import Choice
from engine.games.time_miners.choices import (
    Attack,
    Build,
    Cease,
    Destroy,
    End,
    Flight,
    Order,
    Shift,
    Swap,
)
from engine.games.time_miners.components import Components, type_of
from engine.games.time_miners.events import Moved, Piece, Shifted
from engine.games.time_miners.view import GoalView, TimeView
from engine.i18n import _


def advise(view: TimeView, choice: Choice, players: Sequence[Player]) -> Advice:
    components = view.components
    reasons = [_reason(view, choice, players)]
    if isinstance(choice, Order):
        gains = [change for change in goal_changes(view, choice) if change.after > change.before]
        if met := [goal_name(components, change.goal) for change in gains if change.meets]:
            reasons.append(_("meets {goals}").format(goals=listed(met)))
        elif gains:
            nearer = listed(goal_name(components, change.goal) for change in gains)
            reasons.append(_("brings {goals} nearer").format(goals=nearer))
    return Advice(deed_of(view, choice, players), _(", and ").join(reasons))


def deed_of(view: TimeView, choice: Choice, players: Sequence[Player]) -> str:
    components = view.components
    match choice:
        case Flight(effect=moved):
            site = site_name(view, moved.route[-1])
            return _("Fly the {ship} to {site}").format(
                ship=ship_name(components, moved.piece), site=site
            )
        case Shift(effect=effect):
            text = (
                _("Advance {planetoid} without mining")
                if effect.forward
                else _("Rewind {planetoid} with the {ship}")
            )
            return (_("Mine {element} with the {ship}") if effect.mined else text).format(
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


def _card(view: TimeView, place: int) -> GoalView:
    return next(card for card in view.players[view.turn].hand if card.place == place)


def _reason(view: TimeView, choice: Choice, players: Sequence[Player]) -> str:
    components = view.components
    match choice:
        case Flight(effect=moved):
            return _flight(view, moved, players) + _safety(view, choice)
        case Shift(effect=effect):
            return _shift(view, effect)
        case Build(effect=built) if _is_unarmed_miner(components, built.piece):
            return _("adds a ship that can mine or earn Time every turn")
        case Build(effect=built) if type_of(components, built.piece.berth).strength == 0:
            return _("adds a ship that can earn Time every turn")
        case Build(effect=built):
            strength = (
                view.players[view.turn].strength + type_of(components, built.piece.berth).strength
            )
            return _("raises the fleet's Strength to {total}").format(total=strength)
        case Attack(defender_worst=()):
            return _("can destroy nothing")
        case Attack(attacker_worst=(), defender_worst=victims):
            return _("can destroy {ships} without loss").format(ships=ships(components, victims))
        case Attack(attacker_worst=losses, defender_worst=victims):
            text = _("can destroy {ships}, at the risk of {losses}")
            return text.format(ships=ships(components, victims), losses=ships(components, losses))
        case Destroy(victim=victim) if type_of(components, victim.berth).strength:
            text = _("takes {strength} Strength from {name}'s fleet")
            return text.format(
                strength=type_of(components, victim.berth).strength, name=players[victim.owner].name
            )
        case Destroy(victim=victim) if is_replaced(view, victim.owner, [victim.berth]):
            return _("makes {name} start a miner again from the Star").format(
                name=players[victim.owner].name
            )
        case Destroy(victim=victim):
            mines = type_of(components, victim.berth).mines
            text = _("takes a miner from {name}") if mines else _("takes a ship from {name}")
            return text.format(name=players[victim.owner].name)
        case Cease():
            return _("spares the ships that are left")
        case Swap(place=place) if (card := _card(view, place)).goal is not None:
            text = _("trades a goal that stands at {progress} of {amount} for a new one")
            return text.format(progress=card.progress, amount=components.goals[card.goal].amount)
        case Swap():
            return _("trades a goal for a new one")
        case End(scores=scores):
            goals = [goal for place in scores if (goal := _card(view, place).goal) is not None]
            if goals:
                return _("scores {goals}").format(
                    goals=listed(goal_name(components, goal) for goal in goals)
                )
    return _("keeps the goals and the stock for the next turn")


def _is_unarmed_miner(components: Components, piece: Piece) -> bool:
    ship_type = type_of(components, piece.berth)
    return ship_type.mines and ship_type.strength == 0


def _flight(view: TimeView, moved: Moved, players: Sequence[Player]) -> str:
    components = view.components
    ship, end = view.ship(moved.piece), moved.route[-1]
    prey, planetoid = prey_at(view, end), view.planetoid_at(end)
    if prey and is_armed(components, ship):
        return _("gets in reach of {ship}").format(ship=owned(components, prey[0].piece, players))
    if planetoid is None:
        return _("takes up a new position for the next turn")
    if view.shift_once and planetoid in view.shifted:
        return _("lands on a planetoid for the next turn")
    if components.ship_types[ship.kind].mines and view.players[view.turn].time:
        text = _("lands where it can mine {element}")
        return text.format(element=yield_name(components, planetoid))
    return _("lands where it can rewind for Time")


def _safety(view: TimeView, flight: Flight) -> str:
    """Empty while no rival is armed."""
    components = view.components
    ship, end = view.ship(flight.effect.piece), flight.effect.route[-1]
    if not any(is_armed(components, each) for each in view.ships if each.piece.owner != view.turn):
        return ""
    friends = [each for each in view.ships_at(end) if each.piece.owner == view.turn]
    if not flight.hunters:
        return _(", safe from any one rival ship")
    if any(is_armed(components, each) for each in [ship, *friends]) and friends:
        return _(", beside the {ship}").format(ship=ship_name(components, friends[0].piece))
    return ""


def _shift(view: TimeView, effect: Shifted) -> str:
    components = view.components
    holdings, element = view.players[view.turn], components.planetoids[effect.planetoid].element
    if not effect.mined and (age := age_entered(components, effect)):
        text = (
            _("takes the planetoid into {age}, for 1 Time")
            if effect.forward
            else _("earns 1 Time while taking the planetoid back into {age}")
        )
        return text.format(age=age)
    if not effect.forward:
        return _("earns 1 Time, which mining needs")
    if not effect.mined:
        return _("moves the planetoid on, for 1 Time")
    stock = Counter(dict(enumerate(holdings.stock)))
    for kind in reversed(range(components.kind_count)):
        lacking = Counter(cost_of(components, kind)) - stock
        if (
            list(lacking.elements()) == [element]
            and holdings.fleet[kind] < components.ship_types[kind].supply
        ):
            return _("completes the price of a {ship}").format(ship=kind_name(components, kind))
    return _("adds 1 {element} to the stock").format(element=element_name(components, element))
