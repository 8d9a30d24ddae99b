"""How each legal move is offered on the table."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from app.games.time_miners.art import art
from app.games.time_miners.click_targets import Area, place, ship_place
from app.games.time_miners.consequences import active_ship, prey_after
from app.games.time_miners.geometry import arc, course
from app.games.time_miners.ghosts import ghost_of
from app.games.time_miners.move_details import details_of
from app.games.time_miners.move_words import deed_of
from app.games.time_miners.words import yield_name
from app.play.seating import Player
from app.table.interface import Tone
from app.table.layout import Button, MoveBinding, Way
from engine.core.referee import Choice
from engine.games.time_miners.choices import Attack, Build, Cease, Destroy, End, Flight, Shift, Swap
from engine.games.time_miners.components import STAR
from engine.games.time_miners.events import Piece
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import TimeView
from engine.i18n import _, pgettext


def binding_of(
    view: TimeView, choice: Choice, choices: Collection[Choice], players: Sequence[Player]
) -> MoveBinding:
    play = MoveBinding(
        deed_of(view, choice, players),
        details=tuple(details_of(view, choice, choices, players)),
        ghost=ghost_of(view, choice, players),
    )
    match choice:
        case Flight():
            play = _flight(view, choice, play)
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
            play = replace(play, ways=((place(Area.SWAP, index),),), tone=Tone.QUIET)
        case End(scores=scores):
            scoring = scores and view.seat == view.turn
            # Translators: the big button, when ending the turn scores a goal. At most 26 letters.
            text = _("Score and end turn") if scoring else _("End turn")
            play = replace(play, button=Button(text, main=True))
    return play


def _cease_text(view: TimeView) -> str:
    """Stopping does not take back the victims already picked."""
    assert view.battle
    _ours, enemy = view.battle.sides_for(view.to_move)
    if enemy.losses:
        # Translators: to destroy no more of the enemy's ships in this battle.
        return pgettext("button", "Spare the rest")
    return pgettext("button", "Hold fire")


def _flight(view: TimeView, flight: Flight, play: MoveBinding) -> MoveBinding:
    moved = flight.effect
    end = moved.route[-1]
    tone = Tone.GOOD if end in view.planetoids else Tone.HEADING
    ways = [(ship_place(moved.piece), end)]
    if prey := prey_after(view, flight):
        tone = Tone.DANGER
        # A lone ship hides a bare point, and if it were lit it would take every click there.
        if end == STAR or end in view.planetoids or len(view.ships_at(end)) > 1:
            ways += [(ship_place(moved.piece), ship_place(each.piece)) for each in prey]
    route = course(view.components, moved.route, moved.assists)
    return replace(play, ways=tuple(ways), tone=tone, route=route)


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
            text = (
                # Translators: such as "Mine Iron for 1 Time". At most 30 letters with the element.
                pgettext("button", "Mine {element} for 1 Time")
                if effect.mined
                else pgettext("button", "Rewind and earn 1 Time")
            )
            element = yield_name(components, effect.planetoid)
            button = Button(text.format(element=element), art(area.name.lower()))
    return replace(
        play,
        ways=tuple(ways),
        button=button,
        tone=Tone.GOOD if effect.mined else Tone.HEADING,
        route=tuple(arc(components, effect.start, effect.end, forward=effect.forward)),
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
    text = pgettext("button", "Attack {name}").format(name=players[theirs.seat].name)
    button = Button(text, art("attack")) if active_ship(view) in fighters else None
    return replace(play, ways=tuple(ways), button=button, tone=Tone.DANGER)
