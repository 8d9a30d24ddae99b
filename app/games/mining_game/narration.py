"""A move's events in plain words, for the log."""

from collections.abc import Iterator, Sequence

from app.games.mining_game.art import BAD_EFFECTS
from app.games.mining_game.words import (
    card_effect,
    card_story,
    card_title,
    contractors_share,
    name_of,
    office_name,
    sure_try,
    title_of,
    where,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.narration import common_line
from engine.core.events import Event, Resigned, RoundBegan, TurnEnded
from engine.games.mining_game import events as happened
from engine.games.mining_game.components import MUSEUM, Components, Effect, Kind
from engine.games.mining_game.model import Cause
from engine.i18n import N_, _
from engine.kernel.bits import among

_ANNOUNCEMENTS = {
    Cause.PLAYER: N_("{name} announced the end. The race to the Museum is on!"),
    Cause.DELIVERY: N_("{name} has delivered enough to enter the Museum. The race is on!"),
    Cause.ALL_SITES: N_("Every site is claimed. The race to the Museum is on!"),
    Cause.LATE_ROUND: N_("Time is running out. The race to the Museum is on!"),
}


def narrate(
    events: Sequence[Event], players: Sequence[Player], components: Components
) -> list[Line]:
    tried = next((event.die for event in events if isinstance(event, happened.Tried)), None)
    lines = [line for event in events for line in _tell(event, players, components, tried)]
    if omission := _omission(events, components):
        seat, text = omission
        index = 1 if isinstance(events[0], happened.Moved) else 0
        lines.insert(index, Line(text.format(name=players[seat].name), Tone.QUIET, seat))
    return lines


def _omission(events: Sequence[Event], components: Components) -> tuple[int, str] | None:
    """What a reader of the log would expect, and did not happen, with the seat concerned."""
    match events:
        case [TurnEnded(seat), *_rest]:
            return seat, _("{name} chose to do no more this turn.")
        case [happened.Moved(seat, route), *rest] if components.kind[route[-1]] == Kind.EVENT:
            if len(route) > 1 and not any(isinstance(each, happened.CardDrawn) for each in rest):
                return seat, _("{name} has no permit, and so drew no card.")
    return None


def _tell(
    event: Event, players: Sequence[Player], components: Components, tried: int | None
) -> Iterator[Line]:
    """`tried` is the roll of the move's try. A sure try has none."""

    def line(seat: int, text: str, tone: Tone, *places: int, **blanks: object) -> Line:
        return Line(text.format(name=players[seat].name, **blanks), tone, seat, places)

    match event:
        case RoundBegan() | Resigned():
            yield common_line(event, players)
        case happened.RolledOff(dice, first):
            rolls = listed(
                _("{name} rolled {die}").format(name=players[seat].name, die=die)
                for seat, die in enumerate(dice)
                if die
            )
            if first is None:
                yield Line(_("{rolls}: a tie.").format(rolls=rolls), Tone.QUIET)
            else:
                yield line(first, _("{rolls}, so {name} starts."), Tone.PLAIN, rolls=rolls)
        case happened.Compensated(seat, money):
            yield line(seat, _("{name} got {money} for starting later."), Tone.PLAIN, money=money)
        case happened.Summoned(seat):
            text = _("{name} was taken to {office} to renew the permit.")
            yield line(seat, text, Tone.WARNING, components.office, office=office_name(components))
        case happened.RerollSpent(seat):
            yield line(seat, _("{name} spent a reroll card."), Tone.PLAIN)
        case happened.Moved(seat, route, die):
            text = _("{name} rolled {die} and went to {place}.")
            if len(route) == 1:
                text = _("{name} rolled {die} and stayed at {place}.")
                if route[0] >= components.place_count:
                    text = _("{name} rolled {die} and stayed on {place}.")
            yield line(
                seat, text, Tone.QUIET, route[-1], die=die, place=where(components, route[-1])
            )
        case happened.Tried(seat, place, die, False):
            yield line(
                seat,
                _failure(components, place),
                Tone.PLAIN,
                place,
                die=die,
                place=name_of(components, place),
            )
        case happened.Graduated(seat, place):
            text = _("{name} rolled {die} and graduated from {place}.")
            if tried is None:
                text = _("{name} graduated from {place} at the {nth} try.")
            yield line(
                seat,
                text,
                Tone.GOOD,
                place,
                die=tried,
                nth=sure_try(components),
                place=title_of(components, place),
            )
        case happened.Renewed(seat):
            text = _("{name} rolled {die} and renewed the Mining Permit.")
            if tried is None:
                text = _("{name} renewed the Mining Permit at the {nth} try.")
            yield line(
                seat, text, Tone.GOOD, components.office, die=tried, nth=sure_try(components)
            )
        case happened.Bought(seat, place):
            text = _("{name} bought equipment from {place} for {price}.")
            yield line(
                seat,
                text,
                Tone.GOOD,
                place,
                place=name_of(components, place),
                price=components.equipment_price,
            )
        case happened.Claimed(seat, site, by_contractor, income):
            text = _claim(by_contractor, tried is not None)
            buyer, share = components.buyer[site], contractors_share(components)
            names = {
                "site": title_of(components, site),
                "buyer": name_of(components, buyer),
                "share": share,
                "nth": sure_try(components),
            }
            yield line(seat, text, Tone.GOOD, site, buyer, die=tried, income=income, **names)
        case happened.Sold(seat, site, income):
            text = _("{name} sold the Product of {site} for {income}.")
            yield line(
                seat,
                text,
                Tone.GOOD,
                components.buyer[site],
                site=name_of(components, site),
                income=income,
            )
        case happened.CardDrawn(seat, card, _money, kept):
            text = _("{name} drew “{title}”. {story} {effect}.")
            if not card_story(components, card):
                text = _("{name} drew “{title}”. {effect}.")
            if components.effect[card] == Effect.MEMBERSHIP and not kept:
                text = _("{name} drew “{title}”, but is a member already.")
            tone = Tone.DANGER if components.effect[card] in BAD_EFFECTS else Tone.WARNING
            texts = {"story": card_story(components, card), "effect": card_effect(components, card)}
            yield line(seat, text, tone, title=card_title(components, card), **texts)
        case happened.TurnMissed(seat):
            yield line(seat, _("{name} missed a turn."), Tone.PLAIN)
        case happened.EndAnnounced(seat, cause):
            text = _(_ANNOUNCEMENTS[Cause(cause)]).format(name=players[seat].name)
            yield Line(
                text,
                Tone.WARNING,
                seat if cause in {Cause.PLAYER, Cause.DELIVERY} else None,
                (MUSEUM,),
            )
        case happened.MuseumReached(seat):
            yield line(seat, _("{name} took the Museum card."), Tone.GOOD, MUSEUM)


def _claim(by_contractor: bool, has_rolled: bool) -> str:
    if by_contractor and has_rolled:
        return _(
            "{name} rolled {die} and claimed the {site} by contractor. "
            "The contractor takes {share}, so its Product pays {income} at {buyer}."
        )
    if by_contractor:
        return _(
            "{name} claimed the {site} by contractor. "
            "The contractor takes {share}, so its Product pays {income} at {buyer}."
        )
    if has_rolled:
        return _(
            "{name} rolled {die} and claimed the {site}. Its Product pays {income} at {buyer}."
        )
    return _("{name} claimed the {site} at the {nth} try. Its Product pays {income} at {buyer}.")


def _failure(components: Components, place: int) -> str:
    if among(components.sites, place):
        return _("{name} rolled {die} and failed to claim {place}.")
    if place == components.office:
        return _("{name} rolled {die} and was refused a permit at {place}.")
    return _("{name} rolled {die} and failed the exam at {place}.")
