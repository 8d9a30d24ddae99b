"""What a move would bring about, what it costs and what it risks."""

from collections.abc import Collection, Iterator, Sequence

from app.games.time_miners.consequences import (
    goal_changes,
    is_replaced,
    prey_after,
    unused_ships,
)
from app.games.time_miners.facts import point_facts, price_of_victim
from app.games.time_miners.goal_words import goal_name, goal_names
from app.games.time_miners.words import (
    age_entered,
    counted_time,
    planetoid_name,
    point_name,
    price_line,
    ship_stats,
    ships,
    site_name,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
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
from engine.games.time_miners.components import type_of
from engine.games.time_miners.events import Shifted
from engine.games.time_miners.threats import hunters_after
from engine.games.time_miners.view import TimeView
from engine.i18n import _, ngettext


def details_of(
    view: TimeView, choice: Choice, choices: Collection[Choice], players: Sequence[Player]
) -> Iterator[Line]:
    match choice:
        case Flight():
            yield from _flight(view, choice)
        case Shift(effect=effect):
            yield from _shift(view, effect, players)
        case Build(effect=built):
            yield Line(ship_stats(view.components, view.components.kind_of[built.piece.berth]))
            yield Line(_("A new ship waits until your next turn."))
        case Attack():
            yield from prospects(view, choice)
        case Destroy(victim=victim):
            yield Line(price_of_victim(view, victim))
        case Cease():
            yield Line(_("You pick no more ships to destroy in this battle."))
        case Swap():
            if view.swap_price:
                yield Line(price_line(counted_time(view.swap_price)))
            yield Line(_("The card goes under the deck, face down, and you draw another."))
        case End(scores=scores):
            hand = view.players[view.turn].hand
            goals = [card.goal for card in hand if card.place in scores and card.goal is not None]
            if goals:
                # Translators: {goals} names one goal card or more, such as "Raid and Hoard".
                text = _("You score {goals}.").format(goals=goal_names(view.components, goals))
                yield Line(text, Tone.GOOD)
    if isinstance(choice, End | Swap):
        yield Line(ships_left(unused_ships(view, choices)), Tone.QUIET)
    if isinstance(choice, Flight | Shift | Build):
        yield from _goals(view, choice)
        if hunters := hunters_after(view, choice.effect):
            # Translators: {ships} is like "1 Cruiser and 2 Corvettes".
            text = _("As things stand, {name} could destroy your ship there with {ships}.")
            fleet = ships(view.components, (each.piece.berth for each in hunters))
            name = players[hunters[0].piece.owner].name
            yield Line(text.format(name=name, ships=fleet), Tone.WARNING)


def ships_left(count: int) -> str:
    if count == 0:
        return _("No ship is left to move.")
    text = ngettext(
        "{count} ship has yet to move or act.", "{count} ships have yet to move or act.", count
    )
    return text.format(count=count)


def _goals(view: TimeView, order: Order) -> Iterator[Line]:
    for change in goal_changes(view, order):
        text = (
            _("This meets your goal {goal}.")
            if change.meets
            # Translators: progress, such as "Your goal Hoard goes from 1 to 2, out of 3."
            else _("Your goal {goal} goes from {before} to {after}, out of {amount}.")
        )
        words = change._asdict() | {"goal": goal_name(view.components, change.goal)}
        tone = Tone.GOOD if change.after > change.before else Tone.WARNING
        yield Line(text.format(**words), tone)


def _flight(view: TimeView, flight: Flight) -> Iterator[Line]:
    moved = flight.effect
    movement = type_of(view.components, moved.piece.berth).movement
    text = _("Movement used: {cost} of {movement}.")
    yield Line(text.format(cost=flight.cost, movement=movement))
    if moved.assists:
        names = listed(site_name(view, point) for point in moved.assists)
        # Translators: {planetoids} names one or more, such as "Halo (B3) and Soot (B4)".
        text = _("Gravity assist: passing {planetoids} is free.")
        yield Line(text.format(planetoids=names), Tone.GOOD)
    yield from point_facts(view, moved.route[-1])
    if prey_after(view, flight):
        yield Line(_("Your ship can attack a rival there."))


def _shift(view: TimeView, shift: Shifted, players: Sequence[Player]) -> Iterator[Line]:
    components = view.components
    text = (
        # Translators: such as "You pay 1 Time. Halo moves on to B4, with your ships on it."
        _("You pay 1 Time. {planetoid} moves on to {point}, with your ships on it.")
        if shift.forward
        else _("You earn 1 Time. {planetoid} moves back to {point}, with your ships on it.")
    )
    name = planetoid_name(components, shift.planetoid)
    yield Line(text.format(planetoid=name, point=point_name(components, shift.end)))
    if age := age_entered(components, shift):
        yield Line(_("The planetoid passes into {age}.").format(age=age))
    if rivals := {ship.piece.owner for ship in view.ships_at(shift.start)} - {view.turn}:
        text = (
            _("The ships of {names} ride along.")
            if view.rivals_ride
            else _("The ships of {names} stay behind.")
        )
        yield Line(text.format(names=listed(players[seat].name for seat in sorted(rivals))))


def prospects(view: TimeView, attack: Attack) -> Iterator[Line]:
    components, battle = view.components, attack.battle
    yield Line(
        _("Strength {attack} against {defence}.").format(
            attack=battle.attacker.strength, defence=battle.defender.strength
        )
    )
    if attack.defender_worst:
        # Translators: {ships} is like "1 Cruiser and 2 Solar Ships".
        text = _("You can destroy {ships}.")
        yield Line(text.format(ships=ships(components, attack.defender_worst)), Tone.GOOD)
    else:
        yield Line(_("You cannot destroy any ship."), Tone.WARNING)
    if is_replaced(view, battle.defender.seat, attack.defender_worst):
        text = _("Your rival would then be short of mining ships, which are replaced free.")
        yield Line(text, Tone.WARNING)
    if attack.attacker_worst:
        text = _("At worst you lose {ships}.")
        yield Line(text.format(ships=ships(components, attack.attacker_worst)), Tone.DANGER)
    else:
        yield Line(_("You cannot lose any ship."), Tone.GOOD)
