"""How each legal move is offered on the table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.games.time_miners.art import art
from app.games.time_miners.click_targets import Area, place, ship_place
from app.games.time_miners.consequences import (
    active_ship,
    goal_changes,
    is_armed,
    is_replaced,
    prey_at,
)
from app.games.time_miners.geometry import arc, course
from app.games.time_miners.ghosts import ghost_of
from app.games.time_miners.move_words import deed_of
from app.games.time_miners.words import (
    age_entered,
    goal_name,
    owned,
    planetoid_name,
    point_name,
    ships,
    site_name,
    yield_name,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.layout import Button, MoveBinding, Way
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
from engine.games.time_miners.components import STAR
from engine.games.time_miners.events import Piece
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import TimeView
from engine.i18n import _


def binding_of(
    view: TimeView, choice: Choice, choices: Iterable[Choice], players: Sequence[Player]
) -> MoveBinding:
    play = MoveBinding(deed_of(view, choice, players), ghost=ghost_of(view, choice, players))
    match choice:
        case Flight():
            play = _flight(view, choice, players, play)
        case Shift():
            play = _shift(view, choice, choices, play)
        case Build(effect=built):
            way = place(Area.YARD, view.components.kind_of[built.piece.berth]), built.point
            play = replace(play, ways=(way,), tone=Tone.GOOD)
        case Attack():
            play = _attack(view, choice, players, play)
        case Destroy(victim=victim):
            ways = (ship_place(victim, Area.FIGHTER),), (ship_place(victim),)
            play = replace(play, ways=ways, tone=Tone.DANGER)
        case Cease():
            play = replace(play, button=Button(_cease_text(view)))
        case Swap(place=index):
            note = Line(_("It goes under the deck, face down, and you draw another."))
            cost = Line(_("Costs {price} Time.").format(price=view.swap_price))
            details = (cost, note) if view.swap_price else (note,)
            play = replace(
                play, ways=((place(Area.SWAP, index),),), tone=Tone.QUIET, details=details
            )
        case End(scores=scores):
            scoring = scores and view.seat == view.turn
            text = _("Score and end turn") if scoring else _("End turn")
            play = replace(play, button=Button(text, main=True))
    if isinstance(choice, Order):
        play = replace(play, details=(*play.details, *_goal_lines(view, choice)))
    return play


def _cease_text(view: TimeView) -> str:
    """Stopping does not take back the victims already picked."""
    assert view.battle
    _ours, enemy = view.battle.sides_for(view.to_move)
    return _("Spare the rest") if enemy.losses else _("Hold fire")


def _goal_lines(view: TimeView, order: Order) -> Iterable[Line]:
    for change in goal_changes(view, order):
        text = _("{goal}: {before} → {after} of {amount}")
        text = _("Meets your goal {goal}.") if change.meets else text
        words = change._asdict() | {"goal": goal_name(view.components, change.goal)}
        yield Line(
            text.format(**words), Tone.GOOD if change.after > change.before else Tone.WARNING
        )


def _flight(
    view: TimeView, flight: Flight, players: Sequence[Player], play: MoveBinding
) -> MoveBinding:
    components = view.components
    moved = flight.effect
    ship, end = view.ship(moved.piece), moved.route[-1]
    used = _("Uses {cost} of its {movement} Movement.")
    details = [
        Line(used.format(cost=flight.cost, movement=components.ship_types[ship.kind].movement))
    ]
    if moved.assists:
        names = listed(site_name(view, point) for point in moved.assists)
        details.append(
            Line(_("Gravity assist: passing {names} is free.").format(names=names), Tone.GOOD)
        )
    tone = Tone.GOOD if end in view.planetoids else Tone.HEADING
    ways = [(ship_place(moved.piece), end)]
    if is_armed(components, ship) and (prey := prey_at(view, end)):
        tone = Tone.DANGER
        # A lone ship hides a bare point, and if it were lit it would take every click there.
        if end == STAR or end in view.planetoids or len(view.ships_at(end)) > 1:
            ways += [(ship_place(moved.piece), ship_place(each.piece)) for each in prey]
        details.append(Line(_("It can then attack.")))
    if flight.hunters:
        text = _("As things stand, {ship} could destroy it there.")
        details.append(
            Line(text.format(ship=owned(components, flight.hunters[0], players)), Tone.WARNING)
        )
    route = course(components, moved.route, moved.assists)
    return replace(play, ways=tuple(ways), tone=tone, route=route, details=tuple(details))


def _shift(
    view: TimeView, shift: Shift, choices: Iterable[Choice], play: MoveBinding
) -> MoveBinding:
    """A dial needs no ship to be picked. Advancing has none, so the planetoid's menu offers it."""
    components = view.components
    effect, ship = shift.effect, ship_place(shift.effect.piece)
    # Without Time the menu would have one entry, which a double click on the ship would choose.
    ways: list[Way] = [(ship, effect.start)] if view.players[view.turn].time else []
    button = None
    if effect.mined or not effect.forward:
        area = Area.MINE if effect.mined else Area.REWIND
        dial = place(area, effect.planetoid)
        ways.insert(0, (ship, dial))
        if effect.piece == _handiest(view, shift, choices):
            ways.insert(0, (dial,))
        if view.ship(effect.piece).status == Status.ACTIVE:
            mine = _("Mine {element} for 1 Time").format(
                element=yield_name(components, effect.planetoid)
            )
            button = Button(
                mine if effect.mined else _("Rewind and earn 1 Time"), art(area.name.lower())
            )
    text = (
        _("Costs 1 Time. {planetoid} moves on to {point}, with every ship on it.")
        if effect.forward
        else _("Earns 1 Time. {planetoid} moves back to {point}, with every ship on it.")
    )
    name = planetoid_name(components, effect.planetoid)
    details = [Line(text.format(planetoid=name, point=point_name(components, effect.end)))]
    if age := age_entered(components, effect):
        details.append(Line(_("That takes it into {age}.").format(age=age)))
    return replace(
        play,
        ways=tuple(ways),
        button=button,
        tone=Tone.GOOD if effect.mined else Tone.HEADING,
        route=tuple(arc(components, effect.start, effect.end, forward=effect.forward)),
        details=tuple(details),
    )


def _handiest(view: TimeView, shift: Shift, choices: Iterable[Choice]) -> Piece:
    """Of the ships that can do the same: the one that has just moved, or else a warship."""
    alike = [
        view.ship(other.effect.piece)
        for other in choices
        if isinstance(other, Shift)
        and replace(other.effect, piece=shift.effect.piece) == shift.effect
    ]
    return min(
        alike,
        key=lambda ship: (ship != active_ship(view), view.components.ship_types[ship.kind].mines),
    ).piece


def _attack(
    view: TimeView, attack: Attack, players: Sequence[Player], play: MoveBinding
) -> MoveBinding:
    ours, theirs = attack.battle.attacker, attack.battle.defender
    targets = [ship_place(Piece(theirs.seat, berth)) for berth in theirs.ships]
    fighters = [view.ship(Piece(ours.seat, berth)) for berth in ours.ships]
    leaders = [ship_place(ship.piece) for ship in fighters if ship.status != Status.WAITING]
    ways = [(target,) for target in targets] + [
        (one, other) for one in leaders for other in targets
    ]
    text = _("Attack {name}").format(name=players[theirs.seat].name)
    button = Button(text, art("attack")) if active_ship(view) in fighters else None
    return replace(
        play,
        ways=tuple(ways),
        button=button,
        tone=Tone.DANGER,
        details=preview(view, attack),
    )


def preview(view: TimeView, attack: Attack) -> tuple[Line, ...]:
    components, battle = view.components, attack.battle
    odds = _("Strength {ours} against {theirs}.")
    gain, loss = (
        Line(_("You can destroy nothing."), Tone.WARNING),
        Line(_("You can lose nothing."), Tone.GOOD),
    )
    if attack.defender_worst:
        gain = Line(
            _("You can destroy {ships}.").format(ships=ships(components, attack.defender_worst)),
            Tone.GOOD,
        )
    if attack.attacker_worst:
        loss = Line(
            _("At worst you lose {ships}.").format(ships=ships(components, attack.attacker_worst)),
            Tone.DANGER,
        )
    strengths = Line(odds.format(ours=battle.attacker.strength, theirs=battle.defender.strength))
    if is_replaced(view, battle.defender.seat, attack.defender_worst):
        note = Line(_("That leaves them short of miners, which are replaced free."), Tone.WARNING)
        return strengths, gain, note, loss
    return strengths, gain, loss
