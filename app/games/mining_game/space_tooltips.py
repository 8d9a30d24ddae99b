"""What the table says of a space: its name, what is there, its marks and where its roads lead."""

from collections.abc import Iterator, Sequence

from app.games.mining_game.art import emblem
from app.games.mining_game.event_words import BAD_EFFECTS, event_odds
from app.games.mining_game.holdings import site_terms
from app.games.mining_game.layout import host_of
from app.games.mining_game.words import (
    name_of,
    names_of,
    points,
    roads_at,
    steps,
    title_of,
    with_figure,
)
from app.play.seating import Player
from app.play.words import capital, listed, percent
from app.table.interface import Line, Tone
from engine.games.mining_game.components import MUSEUM, Components, Effect, Kind
from engine.games.mining_game.labels import EFFECT_LABELS
from engine.games.mining_game.legality import Obstacle
from engine.games.mining_game.movement import needs_exact_roll
from engine.games.mining_game.refusals import explain
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, decimal, ngettext
from engine.kernel.bits import among, members


def describe_space(view: MiningGameView, players: Sequence[Player], space: int) -> list[Line]:
    components = view.components
    lines = [Line(title_of(components, space), Tone.HEADING, picture=emblem(components, space))]
    if here := [players[seat].name for seat in view.standing_on(space)]:
        # Translators: {names} is a list of the players whose pawns are on a space.
        lines.append(Line(_("Standing here: {names}.").format(names=listed(here))))
    if space < components.place_count:
        lines += _place(view, players, space)
    elif components.kind[space] == Kind.EVENT:
        lines += about_events(view)
    whereabouts = " ".join([_roads(components, space), *_from_the_viewer(view, space)])
    return [*lines, Line(whereabouts, Tone.QUIET)]


def _place(view: MiningGameView, players: Sequence[Player], place: int) -> Iterator[Line]:
    components, me, owner = view.components, view.players[host_of(view)], view.owner(place)
    if owner is not None:
        yield Line(owned_by(players[owner]))
    else:
        yield from about_place(view, place)
    held = zip(players, view.players, strict=True)
    if names := [player.name for player, it in held if place in it.degrees + it.equipment]:
        # Translators: {names} is a list of players.
        text = _("Graduates: {names}.")
        if among(components.companies, place):
            # Translators: {names} is a list of the players who have bought equipment there.
            text = _("Customers: {names}.")
        yield Line(text.format(names=listed(names)))
    if sellers := [site for site in members(components.sites) if components.buyer[site] == place]:
        # Translators: {sites} is a list of one or more names, which stay uninflected.
        yield Line(_("Buys the Products of: {sites}.").format(sites=names_of(components, sellers)))
    if place == MUSEUM and not me.admitted:
        yield Line(museum_closed(view), Tone.WARNING)
    elif place == MUSEUM and view.last_round is not None:
        yield Line(_("The race to the Museum is on!"), Tone.WARNING)
    obstacle = me.obstacles[place]
    if owner is None and obstacle not in {Obstacle.NONE, Obstacle.WRONG_PLACE}:
        is_done = obstacle in {Obstacle.HAS_CARD, Obstacle.HAS_PERMIT}
        tone = Tone.QUIET if is_done else Tone.WARNING
        yield Line(f"{capital(explain(components, obstacle))}.", tone)


def owned_by(player: Player) -> str:
    return _("Owner: {name}.").format(name=player.name)


def museum_closed(view: MiningGameView) -> str:
    left = view.components.sites_to_announce - view.players[host_of(view)].delivered
    return ngettext(
        "The Museum is closed to you until you have made {count} more sale.",
        "The Museum is closed to you until you have made {count} more sales.",
        left,
    ).format(count=left)


def about_place(view: MiningGameView, place: int, income: int | None = None) -> list[Line]:
    """What its business gives. A site's Product pays `income`, or else its whole price."""
    components = view.components
    if not among(components.sites, place):
        return [Line(text)] if (text := _about_kind(view, place)) else []
    # Translators: {points} is such as "1 point".
    worth = _("The site is worth {points}.").format(points=points(components.points.site))
    terms = site_terms(view, place, components.price[place] if income is None else income)
    return [Line(worth), Line(terms)]


def _about_kind(view: MiningGameView, place: int) -> str:
    components, worth = view.components, view.components.points
    match components.kind[place]:
        case Kind.MUSEUM:
            text = _(
                "In the race home, the first to arrive takes the Museum card and ends the game. "
                "The card is worth {points}."
            ).format(points=points(worth.museum))
            exact = [_("The Museum needs an exact roll.")] if needs_exact_roll(view.rules) else []
            return " ".join([text, *exact])
        case Kind.UNIVERSITY:
            text = _("A degree is worth {points}, and you need one to claim sites.")
            return text.format(points=points(worth.degree))
        case Kind.COMPANY:
            text = _("Equipment costs {money}. It is worth {points}, and lets you claim sites.")
            price = decimal(components.equipment_price)
            return text.format(money=price, points=points(worth.equipment))
        case Kind.OFFICE:
            return _("A lost Mining Permit is renewed here.")
    return ""


def about_events(view: MiningGameView) -> list[Line]:
    odds = event_odds(view, host_of(view))
    lines = [Line(_("Stop on an Event to draw a card."))]
    for is_bad, text, tone in (
        # Translators: {cards} is a list with chances, such as "Income (33%) and Reroll (8%)".
        (False, _("Good cards: {cards}."), Tone.GOOD),
        (True, _("Bad cards: {cards}."), Tone.DANGER),
    ):
        cards = [
            with_figure(_(EFFECT_LABELS[effect]), percent(chance))
            for effect, chance in odds.items()
            if (effect in BAD_EFFECTS) == is_bad
        ]
        if cards:
            lines.append(Line(text.format(cards=listed(cards)), tone))
    if view.rules.summons and Effect.LOST_PERMIT in odds:
        lines.append(Line(_("A lost permit takes you straight to the permit office."), Tone.QUIET))
    return lines


def _roads(components: Components, space: int) -> str:
    """The next place along each road, and whether an Event lies before it."""
    ends = []
    for road in roads_at(components, space):
        index = road.spaces.index(space)
        for ahead in filter(None, (road.spaces[:index][::-1], road.spaces[index + 1 :])):
            name, away = name_of(components, ahead[-1]), steps(len(ahead))
            if any(components.kind[each] == Kind.EVENT for each in ahead):
                # Translators: where a road leads. {steps} is such as "3 steps".
                ends.append(_("{place} ({steps}, past an Event)").format(place=name, steps=away))
            else:
                ends.append(with_figure(name, away))
    # Translators: {places} is a list such as "Ajos (1 step) and Kemi (2 steps)".
    return _("Roads lead to: {places}.").format(places=listed(ends))


def distance_from_viewer(view: MiningGameView, space: int) -> str:
    away = view.steps_between(view.players[host_of(view)].space, space)
    if not away:
        return _("You are here.")
    text = ngettext("It is {count} step from you.", "It is {count} steps from you.", away)
    return text.format(count=away)


def _from_the_viewer(view: MiningGameView, space: int) -> Iterator[str]:
    """With what the ribbon of the viewer's way and its flag show."""
    if view.result is not None or host_of(view) in view.out:
        return
    yield distance_from_viewer(view, space)
    way = view.players[host_of(view)].way[1:]
    if space in way[-1:]:
        yield _("It is your destination.")
    elif space in way:
        yield _("It is on the way to your destination.")
