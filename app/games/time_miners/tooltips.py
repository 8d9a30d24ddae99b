"""The hover cards."""

from collections.abc import Iterator, Sequence

from app.games.time_miners.art import art, chip, globe, hull
from app.games.time_miners.places import Area, piece_at, split
from app.games.time_miners.prompts import price_of_victim, why_not_build
from app.games.time_miners.side_layout import console_seat
from app.games.time_miners.words import (
    element_name,
    goal_name,
    goal_task,
    kind_name,
    owned,
    planetoid_name,
    point_name,
    price,
    ships,
    site_name,
)
from app.play.seating import Player
from app.play.words import capital, listed
from app.table.interface import Line, Tone
from engine.games.time_miners.board import ELEMENT_OF, STAR, VORTICES
from engine.games.time_miners.cards import AMOUNT, MINES, MOVEMENT, STRENGTH, SUPPLY
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import GoalView, ShipView, TimeView
from engine.i18n import N_, _

_STATUS = {
    Status.ACTIVE: N_("It has moved, and may still act."),
    Status.WAITING: N_("It has moved, and can now only join an attack."),
    Status.DONE: N_("Its turn is over."),
}


def describe(view: TimeView, players: Sequence[Player], place: int) -> list[Line]:
    area, index = split(place)
    seat = console_seat(view)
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
            return list(_goal(card, players))
        case Area.STOCK:
            sources = (planetoid_name(n) for n, each in enumerate(ELEMENT_OF) if each == index)
            return [
                Line(
                    f"{element_name(index)}: {view.players[seat].stock[index]}",
                    Tone.HEADING,
                    picture=chip(index),
                ),
                Line(_("Mined on {planetoids}.").format(planetoids=listed(sources))),
            ]
        case Area.TIME:
            heading = _("Time: {amount}").format(amount=view.players[seat].time)
            about = _("Rewinding a planetoid earns 1 Time, and mining costs 1.")
            return [Line(heading, Tone.HEADING, picture=art("time")), Line(about)]
    return [
        Line(_("Goal deck"), Tone.HEADING, picture=art("card")),
        Line(_("There are two cards of each goal. Scored and swapped cards go underneath.")),
    ]


def _planetoid(view: TimeView, planetoid: int) -> list[Line]:
    heading = f"{planetoid_name(planetoid)}, {point_name(view.planetoids[planetoid])}"
    lines = [
        Line(heading, Tone.HEADING, picture=globe(planetoid)),
        Line(_("It yields {element}.").format(element=element_name(ELEMENT_OF[planetoid]))),
    ]
    if view.shift_once and planetoid in view.shifted:
        lines.append(Line(_("It has already moved this turn."), Tone.WARNING))
    return lines


def _point(view: TimeView, players: Sequence[Player], point: int) -> Iterator[Line]:
    if (planetoid := view.planetoid_at(point)) is not None:
        yield from _planetoid(view, planetoid)
    elif point == STAR:
        yield Line(capital(point_name(point)), Tone.HEADING, picture=art("star"))
        yield Line(_("Free Solar Ships start here."))
    else:
        yield Line(point_name(point), Tone.HEADING)
        if ends := [sum(link) - point for link in VORTICES if point in link]:
            yield Line(
                _("A vortex leads to {points}.").format(points=listed(map(point_name, ends)))
            )
    for player in players:
        if berths := [s.piece.berth for s in view.ships_at(point) if s.piece.owner == player.seat]:
            yield Line(_("{name} has {ships} here.").format(name=player.name, ships=ships(berths)))


def _figures(kind: int) -> Line:
    text = (
        _("Movement {movement}, Strength {strength}. It can mine.")
        if MINES[kind]
        else _("Movement {movement}, Strength {strength}. It cannot mine.")
    )
    return Line(text.format(movement=MOVEMENT[kind], strength=STRENGTH[kind]))


def _ship(view: TimeView, players: Sequence[Player], ship: ShipView) -> Iterator[Line]:
    heading = _("{ship} at {site}").format(
        ship=owned(ship.piece, players), site=site_name(view, ship.point)
    )
    yield Line(heading, Tone.HEADING, picture=hull(ship.kind, players[ship.piece.owner].colour))
    yield _figures(ship.kind)
    if cost := price_of_victim(view, ship.piece):
        yield Line(cost, Tone.WARNING)
    if ship.immune:
        yield Line(_("It is immune until it leaves the Star."), Tone.GOOD)
    if ship.status in _STATUS:
        yield Line(_(_STATUS[ship.status]), Tone.QUIET)


def _yard(view: TimeView, player: Player, kind: int) -> Iterator[Line]:
    yield Line(kind_name(kind), Tone.HEADING, picture=hull(kind, player.colour))
    yield _figures(kind)
    yield Line(_("Price: {price}.").format(price=price(kind)))
    owns = view.players[player.seat].fleet[kind]
    text = _("{name} has {count}, and may have {supply}.")
    yield Line(text.format(name=player.name, count=owns, supply=SUPPLY[kind]), Tone.QUIET)
    if reason := why_not_build(view, player.seat, kind):
        yield Line(reason, Tone.WARNING)


def _goal(card: GoalView, players: Sequence[Player]) -> Iterator[Line]:
    if card.goal is None:
        yield Line(_("A secret goal"), Tone.HEADING, picture=art("card"))
        return
    yield Line(goal_name(card.goal), Tone.HEADING, picture=art("point"))
    yield Line(_("{task}. It costs nothing to score.").format(task=goal_task(card.goal)))
    if card.met:
        yield Line(_("It scores if it still holds at the end of its owner's turn."), Tone.GOOD)
    else:
        text = _("So far: {progress} of {amount}.")
        yield Line(text.format(progress=card.progress, amount=AMOUNT[card.goal]), Tone.QUIET)
    if card.known_to:
        names = listed(players[seat].name for seat in card.known_to)
        yield Line(
            _("This card was seen going under the deck by {names}.").format(names=names),
            Tone.WARNING,
        )
