"""The tooltips of all that can be pointed at."""

from collections.abc import Iterator, Sequence

from app.games.time_miners.art import art, chip, globe, hull
from app.games.time_miners.click_targets import Area, piece_at, split
from app.games.time_miners.player_column import shown_seat
from app.games.time_miners.prompts import price_of_victim, why_not_build
from app.games.time_miners.words import (
    age_at,
    age_name,
    deck_contents,
    element_name,
    goal_name,
    goal_task,
    kind_name,
    owned,
    planetoid_name,
    point_name,
    price,
    ship_stats,
    ships,
    site_name,
    sources_of,
    yield_name,
)
from app.play.seating import Player
from app.play.words import capital, listed
from app.table.interface import Line, Tone
from engine.games.time_miners.components import (
    MAX_POINTS,
    SOLAR,
    STAR,
    Components,
    Measure,
    has_ages,
    steps_to_age,
)
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import GoalView, ShipView, TimeView
from engine.i18n import N_, _, ngettext

_STATUS = {
    Status.ACTIVE: N_("It has moved, and may still act."),
    Status.WAITING: N_("It has moved, and can now only join an attack."),
    Status.DONE: N_("Its turn is over."),
}


def describe(view: TimeView, players: Sequence[Player], place: int) -> list[Line]:
    components = view.components
    area, index = split(place)
    seat = shown_seat(view)
    match area:
        case Area.POINT:
            return list(_point(view, players, index))
        case Area.SHIP | Area.FIGHTER:
            return list(_ship(view, players, view.ship(piece_at(index))))
        case Area.REWIND | Area.MINE:
            return _planetoid(view, index)
        case Area.YARD:
            return list(_yard(view, players[seat], index))
        case Area.GOAL | Area.SWAP:
            card = next(card for card in view.players[seat].hand if card.place == index)
            return list(_goal(components, card, players))
        case Area.STOCK:
            sources = sources_of(components, index)
            text = _("Mined on {planetoids}.") if sources else _("No planetoid yields it.")
            return [
                Line(
                    f"{element_name(components, index)}: {view.players[seat].stock[index]}",
                    Tone.HEADING,
                    picture=chip(components, index),
                ),
                Line(text.format(planetoids=sources)),
            ]
        case Area.TIME:
            heading = _("Time: {amount}").format(amount=view.players[seat].time)
            about = _("Rewinding a planetoid earns 1 Time, and mining costs 1.")
            return [Line(heading, Tone.HEADING, picture=art("time")), Line(about)]
    return [
        Line(_("Goal deck"), Tone.HEADING, picture=art("card")),
        Line(deck_contents(components)),
        Line(_("Scored and swapped cards go underneath.")),
    ]


def _planetoid(view: TimeView, planetoid: int) -> list[Line]:
    components = view.components
    point = point_name(components, view.planetoids[planetoid])
    heading = f"{planetoid_name(components, planetoid)}, {point}"
    lines = [
        Line(heading, Tone.HEADING, picture=globe(components, planetoid)),
        Line(_("It yields {element}.").format(element=yield_name(components, planetoid))),
    ]
    if has_ages(components):
        lines += _age(view, view.planetoids[planetoid])
    if view.shift_once and planetoid in view.shifted:
        lines.append(Line(_("It has already moved this turn."), Tone.WARNING))
    return lines


def _age(view: TimeView, point: int) -> Iterator[Line]:
    """Where a planetoid is, and how far from the ages that the goals on show ask for."""
    components = view.components
    yield Line(_("It is in {age}.").format(age=age_at(components, point)))
    hand = view.players[shown_seat(view)].hand
    goals = (components.goals[card.goal] for card in hand if card.goal is not None)
    for age in sorted(
        {each.subject for each in goals if each.measure == Measure.PLANETOIDS_IN_AGE}
    ):
        steps = steps_to_age(components, point, age)
        count = abs(steps)
        if 0 < count < MAX_POINTS:
            text = (
                ngettext("{age} is {count} point back.", "{age} is {count} points back.", count)
                if steps < 0
                else ngettext("{age} is {count} point on.", "{age} is {count} points on.", count)
            )
            yield Line(text.format(age=age_name(components, age), count=count), Tone.QUIET)


def _point(view: TimeView, players: Sequence[Player], point: int) -> Iterator[Line]:
    components = view.components
    if (planetoid := view.planetoid_at(point)) is not None:
        yield from _planetoid(view, planetoid)
    elif point == STAR:
        yield Line(capital(point_name(components, point)), Tone.HEADING, picture=art("star"))
        text = _("A player who is short of miners gets a free {ship} here.")
        yield Line(text.format(ship=kind_name(components, SOLAR)))
    else:
        yield Line(point_name(components, point), Tone.HEADING)
        if has_ages(components):
            yield Line(_("It is in {age}.").format(age=age_at(components, point)))
        if ends := [sum(link) - point for link in components.vortices if point in link]:
            names = listed(point_name(components, end) for end in ends)
            yield Line(_("A vortex leads to {points}.").format(points=names))
    for player in players:
        if berths := [s.piece.berth for s in view.ships_at(point) if s.piece.owner == player.seat]:
            yield Line(
                _("{name} has {ships} here.").format(
                    name=player.name, ships=ships(components, berths)
                )
            )


def _ship(view: TimeView, players: Sequence[Player], ship: ShipView) -> Iterator[Line]:
    components = view.components
    heading = _("{ship} at {site}").format(
        ship=owned(components, ship.piece, players), site=site_name(view, ship.point)
    )
    yield Line(
        heading, Tone.HEADING, picture=hull(components, ship.kind, players[ship.piece.owner].colour)
    )
    yield Line(ship_stats(components, ship.kind))
    if cost := price_of_victim(view, ship.piece):
        yield Line(cost, Tone.WARNING)
    if ship.immune:
        yield Line(_("It is immune until it leaves the Star."), Tone.GOOD)
    if ship.status in _STATUS:
        yield Line(_(_STATUS[ship.status]), Tone.QUIET)


def _yard(view: TimeView, player: Player, kind: int) -> Iterator[Line]:
    components = view.components
    yield Line(
        kind_name(components, kind), Tone.HEADING, picture=hull(components, kind, player.colour)
    )
    yield Line(ship_stats(components, kind))
    yield Line(_("Price: {price}.").format(price=price(components, kind)))
    owns = view.players[player.seat].fleet[kind]
    text = _("Ships of this kind: {name} has {count} of {supply} allowed.")
    yield Line(
        text.format(name=player.name, count=owns, supply=components.ship_types[kind].supply),
        Tone.QUIET,
    )
    if reason := why_not_build(view, player.seat, kind):
        yield Line(reason, Tone.WARNING)


def _goal(components: Components, card: GoalView, players: Sequence[Player]) -> Iterator[Line]:
    if card.goal is None:
        yield Line(_("A secret goal"), Tone.HEADING, picture=art("card"))
        return
    yield Line(goal_name(components, card.goal), Tone.HEADING, picture=art("point"))
    yield Line(_("{task}.").format(task=goal_task(components, card.goal)))
    if card.met:
        yield Line(_("It scores if it still holds at the end of its owner's turn."), Tone.GOOD)
    else:
        text = _("So far: {progress} of {amount}.")
        yield Line(
            text.format(progress=card.progress, amount=components.goals[card.goal].amount),
            Tone.QUIET,
        )
        yield Line(_("A goal scores when you end a turn with it met, at no cost."), Tone.QUIET)
    if card.known_to:
        names = listed(players[seat].name for seat in card.known_to)
        yield Line(
            _("This card is known to {names}.").format(names=names),
            Tone.WARNING,
        )
