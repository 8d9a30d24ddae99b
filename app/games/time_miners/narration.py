"""A move's events in plain words, for the log. Each says where, since the log is read aloud."""

from collections.abc import Iterator, Sequence

from app.games.time_miners.goal_words import goal_name, goal_task
from app.games.time_miners.words import (
    age_entered,
    counted_time,
    planetoid_name,
    point_name,
    resources,
    ship_name,
    site_of,
    yield_name,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.narration import narrator
from engine.core.events import Event
from engine.games.time_miners import events as happened
from engine.games.time_miners.components import STAR, Components
from engine.i18n import _, ngettext


def _flight(moved: happened.Moved, players: Sequence[Player], components: Components) -> Line:
    # Translators: such as "Bo's Solar Ship #1 flew from B2 to Quartz (C1)."
    text = _("{name}'s {ship} flew from {start} to {end}.")
    if count := len(moved.assists):
        text = ngettext(
            "{name}'s {ship} flew from {start} to {end} with {count} gravity assist.",
            "{name}'s {ship} flew from {start} to {end} with {count} gravity assists.",
            count,
        )
    told = text.format(
        name=players[moved.piece.owner].name,
        ship=ship_name(components, moved.piece),
        start=point_name(components, moved.route[0]),
        end=site_of(components, moved.route[-1], moved.planetoid),
        count=count,
    )
    return Line(told, Tone.QUIET, moved.piece.owner, moved.route)


def _shift(shift: happened.Shifted, players: Sequence[Player], components: Components) -> Line:
    seat = shift.piece.owner
    if shift.mined:
        # Translators: such as "Bo mined Iron on Cinder, which moved from A0 to A1."
        texts = [_("{name} mined {element} on {planetoid}, which moved from {start} to {end}.")]
    elif shift.forward:
        texts = [_("{name} paid 1 Time to advance {planetoid} from {start} to {end}.")]
    else:
        texts = [_("{name} rewound {planetoid} from {start} to {end}, and earned 1 Time.")]
    if age := age_entered(components, shift):
        texts.append(_("The planetoid is now in {age}."))
    if others := [players[each].name for each in sorted({r.owner for r in shift.riders} - {seat})]:
        texts.append(_("The ships of {names} rode along."))
    told = " ".join(texts).format(
        name=players[seat].name,
        element=yield_name(components, shift.planetoid),
        planetoid=planetoid_name(components, shift.planetoid),
        start=point_name(components, shift.start),
        end=point_name(components, shift.end),
        age=age,
        names=listed(others) if others else "",
    )
    return Line(told, Tone.PLAIN, seat, (shift.start, shift.end))


def _ship_lines(event: Event, players: Sequence[Player], components: Components) -> Iterator[Line]:
    def of(piece: happened.Piece, point: int, text: str, tone: Tone, **words: str) -> Line:
        words |= {"ship": ship_name(components, piece), "place": point_name(components, point)}
        told = text.format(name=players[piece.owner].name, **words)
        return Line(told, tone, piece.owner, (point,))

    match event:
        case happened.Moved():
            yield _flight(event, players, components)
        case happened.Shifted():
            yield _shift(event, players, components)
        case happened.Built(piece, point, paid):
            # Translators: such as "Bo built Solar Ship #2 at B3 for 2 Iron."
            text = _("{name} built {ship} at {place} for {price}.")
            yield of(piece, point, text, Tone.PLAIN, price=resources(components, paid))
        case happened.Replaced(piece):
            text = _("{name} was short of mining ships, and got {ship} free on the Star.")
            yield of(piece, STAR, text, Tone.PLAIN)
        case happened.Attacked(point, seat, defender, attack, defence, planetoid):
            text = _(
                "{name} attacked {rival} at {place}, with Strength {attack} against {defence}."
            ).format(
                name=players[seat].name,
                rival=players[defender].name,
                place=site_of(components, point, planetoid),
                attack=attack,
                defence=defence,
            )
            yield Line(text, Tone.WARNING, seat, (point,))
        case happened.BattleEnded(point, ()):
            text = _("No ship was lost at {place}.").format(place=point_name(components, point))
            yield Line(text, Tone.QUIET, places=(point,))
        case happened.BattleEnded(point, losses):
            for piece in losses:
                yield of(piece, point, _("{name}'s {ship} was destroyed at {place}."), Tone.DANGER)


def _goal_lines(event: Event, players: Sequence[Player], components: Components) -> Iterator[Line]:
    def by(seat: int, text: str, tone: Tone = Tone.QUIET, **words: str) -> Line:
        return Line(text.format(name=players[seat].name, **words), tone, seat)

    match event:
        case happened.Scored(seat, _place, goal):
            # Translators: such as: Bo scored the goal Timekeeper: “Hold 4 Time.”
            text = _("{name} scored the goal {goal}: “{task}”")
            name, task = goal_name(components, goal), goal_task(components, goal)
            yield by(seat, text, Tone.GOOD, goal=name, task=task)
        case happened.Swapped(seat, _place, int(goal), price):
            text = (
                _("{name} paid {time} to swap the goal {goal}.")
                if price
                else _("{name} swapped the goal {goal}.")
            )
            yield by(seat, text, goal=goal_name(components, goal), time=counted_time(price))
        case happened.Swapped(seat, price=price):
            text = _("{name} paid {time} to swap a goal.") if price else _("{name} swapped a goal.")
            yield by(seat, text, time=counted_time(price))
        case happened.Drew(seat, _place, int(goal)):
            yield by(seat, _("{name} drew the goal {goal}."), goal=goal_name(components, goal))


def _lines(event: Event, players: Sequence[Player], components: Components) -> list[Line]:
    return [*_ship_lines(event, players, components), *_goal_lines(event, players, components)]


narrate = narrator(_lines)
