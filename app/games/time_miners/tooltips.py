"""The descriptions of all that can be pointed at. Each names its place first."""

from collections.abc import Iterator, Sequence

from app.games.time_miners.art import art, chip, globe, hull
from app.games.time_miners.click_targets import Area, piece_at, split
from app.games.time_miners.facts import (
    fleets_at,
    goal_facts,
    goal_heading,
    point_facts,
    price_of_victim,
    ship_facts,
    stock_heading,
)
from app.games.time_miners.goal_words import deck_contents
from app.games.time_miners.player_column import shown_seat
from app.games.time_miners.refusals import no_time_to_mine, why_not_build
from app.games.time_miners.words import (
    age_name,
    counted_element,
    counted_time,
    kind_name,
    price,
    price_line,
    ship_name,
    ship_stats,
    site_name,
    sources_of,
)
from app.play.seating import Player
from app.play.words import capital, listed
from app.table.interface import Line, Tone
from app.toolkit.pictures import Picture
from engine.games.time_miners.components import MAX_POINTS, STAR, Measure, steps_to_age
from engine.games.time_miners.view import ShipView, TimeView
from engine.i18n import _, ngettext


def describe(view: TimeView, players: Sequence[Player], place: int) -> Iterator[Line]:
    area, index = split(place)
    player = players[shown_seat(view)]
    match area:
        case Area.POINT:
            return _point(view, players, index)
        case Area.SHIP | Area.FIGHTER:
            return _ship(view, players, view.ship(piece_at(index)))
        case Area.REWIND | Area.MINE:
            return _dial(view, area, view.planetoids[index])
        case Area.YARD:
            return _yard(view, player, index)
        case Area.GOAL | Area.SWAP:
            return _goal(view, players, area, index)
        case Area.STOCK | Area.TIME:
            return _pile(view, player, area, index)
    return _deck(view)


def _heading(text: str, picture: Picture | None) -> Line:
    return Line(text, Tone.HEADING, picture=picture)


def _point(view: TimeView, players: Sequence[Player], point: int) -> Iterator[Line]:
    components, planetoid = view.components, view.planetoid_at(point)
    body = None if planetoid is None else globe(components, planetoid)
    yield _heading(capital(site_name(view, point)), art("star") if point == STAR else body)
    yield from point_facts(view, point)
    yield from fleets_at(view, players, point)
    if body:
        yield from _ages_wanted(view, point)
    if point == STAR:
        yield Line(_("A player who is short of mining ships gets free ones here."))
    else:
        # Translators: the neighbours of a point, such as "B4" and "Halo (B2)".
        text = _("Along the orbit, {ahead} lies ahead and {behind} lies behind.").format(
            ahead=site_name(view, components.ahead[point]),
            behind=site_name(view, components.behind[point]),
        )
        yield Line(text, Tone.QUIET)
    if ends := [sum(link) - point for link in components.vortices if point in link]:
        text = ngettext("A vortex leads to {places}.", "Vortices lead to {places}.", len(ends))
        yield Line(text.format(places=listed(site_name(view, end) for end in ends)), Tone.QUIET)


def _dial(view: TimeView, area: Area, point: int) -> Iterator[Line]:
    text = (
        # Translators: a dial is a round button beside a planetoid. This one shows a pickaxe.
        _("{planetoid}: mining dial")
        if area is Area.MINE
        # Translators: the round button beside a planetoid that shows two arrows pointing back.
        else _("{planetoid}: rewind dial")
    )
    yield _heading(text.format(planetoid=site_name(view, point)), art(area.name.lower()))
    yield from point_facts(view, point)
    if area is Area.MINE and view.planetoid_at(point) not in view.minable:
        yield Line(no_time_to_mine(), Tone.WARNING)
    yield from _ages_wanted(view, point)


def _ages_wanted(view: TimeView, point: int) -> Iterator[Line]:
    """How far a planetoid is from the ages that the goals on show ask for."""
    components, hand = view.components, view.players[shown_seat(view)].hand
    goals = (components.goals[card.goal] for card in hand if card.goal is not None)
    for age in sorted({it.subject for it in goals if it.measure == Measure.PLANETOIDS_IN_AGE}):
        steps = steps_to_age(components, point, age)
        count = abs(steps)
        if 0 < count < MAX_POINTS:
            text = (
                # Translators: a distance along the orbit, such as "Dawn is 2 points back."
                ngettext("{age} is {count} point back.", "{age} is {count} points back.", count)
                if steps < 0
                # Translators: a distance along the orbit, such as "Dusk is 2 points ahead."
                else ngettext(
                    "{age} is {count} point ahead.", "{age} is {count} points ahead.", count
                )
            )
            yield Line(text.format(age=age_name(components, age), count=count), Tone.QUIET)


def _ship(view: TimeView, players: Sequence[Player], ship: ShipView) -> Iterator[Line]:
    components, owner = view.components, players[ship.piece.owner]
    # Translators: such as "Halo (B3): Bo's Solar Ship #1".
    heading = _("{place}: {name}'s {ship}").format(
        place=capital(site_name(view, ship.point)),
        name=owner.name,
        ship=ship_name(components, ship.piece),
    )
    yield _heading(heading, hull(components, ship.kind, owner.colour))
    yield Line(ship_stats(components, ship.kind))
    if cost := price_of_victim(view, ship.piece):
        yield Line(cost, Tone.WARNING)
    yield from ship_facts(view, ship)


def _yard(view: TimeView, player: Player, kind: int) -> Iterator[Line]:
    components = view.components
    heading = _("Shipyard: {type}").format(type=kind_name(components, kind))
    yield _heading(heading, hull(components, kind, player.colour))
    yield Line(ship_stats(components, kind))
    yield Line(price_line(price(components, kind)))
    owns, supply = view.players[player.seat].fleet[kind], components.ship_types[kind].supply
    text = _("Ships of this type: {name} has {count}, and may have {supply}.")
    yield Line(text.format(name=player.name, count=owns, supply=supply), Tone.QUIET)
    if reason := why_not_build(view, player.seat, kind):
        yield Line(reason, Tone.WARNING)


def _goal(view: TimeView, players: Sequence[Player], area: Area, place: int) -> Iterator[Line]:
    card = next(card for card in view.players[shown_seat(view)].hand if card.place == place)
    picture = art("swap" if area is Area.SWAP else "card" if card.goal is None else "point")
    yield _heading(goal_heading(view.components, card), picture)
    if area is Area.SWAP:
        yield Line(_("These arrows swap the card for another."))
    yield from goal_facts(view.components, card, players)
    if card.goal is not None and not card.met:
        yield Line(_("A goal scores if it is met when your turn ends. That is free."), Tone.QUIET)


def _pile(view: TimeView, player: Player, area: Area, element: int) -> Iterator[Line]:
    components, holdings = view.components, view.players[player.seat]
    if area is Area.TIME:
        yield _heading(stock_heading(player, counted_time(holdings.time)), art("time"))
        yield Line(_("Rewinding a planetoid earns 1 Time, and mining costs 1."))
        return
    held = counted_element(components, element, holdings.stock[element])
    yield _heading(stock_heading(player, held), chip(components, element))
    sources = sources_of(components, element)
    text = (
        _("This element is mined on {planetoids}.")
        if sources
        else _("No planetoid yields this element.")
    )
    yield Line(text.format(planetoids=sources))


def _deck(view: TimeView) -> Iterator[Line]:
    text = ngettext("Goal deck: {count} card", "Goal deck: {count} cards", view.deck)
    yield _heading(text.format(count=view.deck), art("card"))
    yield Line(deck_contents(view.components))
    yield Line(_("Scored and swapped cards go under the deck."))
