"""A move's events in plain words, for the log."""

from collections.abc import Iterator, Sequence

from app.games.time_miners.words import (
    age_entered,
    goal_name,
    goal_task,
    owned,
    planetoid_name,
    point_name,
    resources,
    ship_name,
    yield_name,
)
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.narration import narrator
from engine.core.events import Event
from engine.games.time_miners import events as happened
from engine.games.time_miners.components import STAR, Components
from engine.games.time_miners.model import ABSENT
from engine.i18n import _, ngettext


def _site(components: Components, point: int, planetoid: int) -> str:
    return (
        point_name(components, point)
        if planetoid == ABSENT
        else planetoid_name(components, planetoid)
    )


def _shift(event: happened.Shifted, *, crosses: bool) -> str:
    if event.mined:
        return (
            _("{name} mined {element} on {planetoid}, which passed into {age}.")
            if crosses
            else _("{name} mined {element} on {planetoid}.")
        )
    if event.forward:
        return (
            _("{name} advanced {planetoid} into {age} for 1 Time.")
            if crosses
            else _("{name} advanced {planetoid} for 1 Time.")
        )
    return (
        _("{name} rewound {planetoid} into {age} and earned 1 Time.")
        if crosses
        else _("{name} rewound {planetoid} and earned 1 Time.")
    )


def _lines(event: Event, players: Sequence[Player], components: Components) -> Iterator[Line]:
    def by(seat: int, text: str, tone: Tone = Tone.PLAIN, *places: int, **words: object) -> Line:
        return Line(text.format(name=players[seat].name, **words), tone, seat, places)

    match event:
        case happened.Moved(piece, route, assists, planetoid):
            text = _("{ship} flew to {point}.")
            if count := len(assists):
                text = ngettext(
                    "{ship} flew to {point} with a gravity assist.",
                    "{ship} flew to {point} with {count} gravity assists.",
                    count,
                )
            ship, point = owned(components, piece, players), _site(components, route[-1], planetoid)
            yield by(piece.owner, text, Tone.QUIET, *route, ship=ship, point=point, count=count)
        case happened.Shifted(piece, planetoid, start, end):
            name, element = planetoid_name(components, planetoid), yield_name(components, planetoid)
            age = age_entered(components, event)
            words = {"planetoid": name, "element": element, "age": age}
            yield by(piece.owner, _shift(event, crosses=bool(age)), Tone.PLAIN, start, end, **words)
        case happened.Built(piece, at, paid):
            text = _("{name} built a {ship} for {price}.")
            yield by(
                piece.owner,
                text,
                Tone.PLAIN,
                at,
                ship=ship_name(components, piece),
                price=resources(components, paid),
            )
        case happened.Replaced(piece):
            text = _("{name} was short of miners, and got a free {ship}.")
            yield by(piece.owner, text, Tone.PLAIN, STAR, ship=ship_name(components, piece))
        case happened.Attacked(at, attacker, defender, attack, defence, planetoid):
            text = _(
                "{name} attacked {rival} at {point}, with Strength {attack} against {defence}."
            )
            rival, point = players[defender].name, _site(components, at, planetoid)
            yield by(
                attacker,
                text,
                Tone.WARNING,
                at,
                rival=rival,
                point=point,
                attack=attack,
                defence=defence,
            )
        case happened.BattleEnded(at, ()):
            yield Line(_("No ship was lost."), Tone.QUIET, places=(at,))
        case happened.BattleEnded(at, losses):
            for piece in losses:
                yield by(
                    piece.owner,
                    _("{ship} was destroyed."),
                    Tone.DANGER,
                    at,
                    ship=owned(components, piece, players),
                )
        case happened.Scored(seat, _place, goal):
            text = _("{name} scored {goal}: {task}.")
            yield by(
                seat,
                text,
                Tone.GOOD,
                goal=goal_name(components, goal),
                task=goal_task(components, goal),
            )
        case happened.Swapped(seat, _place, int(goal), price):
            text = (
                _("{name} paid {price} Time to give up {goal}.")
                if price
                else _("{name} gave up {goal}.")
            )
            yield by(seat, text, Tone.QUIET, goal=goal_name(components, goal), price=price)
        case happened.Swapped(seat, price=price):
            text = (
                _("{name} paid {price} Time to swap a goal.")
                if price
                else _("{name} swapped a goal.")
            )
            yield by(seat, text, Tone.QUIET, price=price)
        case happened.Drew(seat, _place, int(goal)):
            yield by(seat, _("{name} drew {goal}."), Tone.QUIET, goal=goal_name(components, goal))


narrate = narrator(_lines)
