"""A move's events in plain words, for the log. They are also read aloud."""

from collections.abc import Iterator, Sequence

from app.games.mining_game.event_words import BAD_EFFECTS, card_story, card_title
from app.games.mining_game.holdings import product_terms
from app.games.mining_game.words import Wording, contractors_share, name_of, points, space_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.narration import common_line
from engine.core.events import Event, Resigned, RoundBegan, TurnEnded
from engine.games.mining_game import events as happened
from engine.games.mining_game.components import MUSEUM, Components, Effect, Kind
from engine.games.mining_game.model import Cause
from engine.i18n import N_, _, decimal
from engine.kernel.bits import among

_WENT = Wording(
    # Translators: in the log, {name} is a player and {place} a name such as Oulu. Neither can be
    # inflected, so let a noun carry the ending. In Finnish: "siirtyi paikkaan {place}".
    N_("{name} rolled {die} and went to {place}."),
    N_("{name} rolled {die} and went to the Museum."),
    N_("{name} rolled {die} and went to the Event between {start} and {end}."),
    N_("{name} rolled {die} and went to space {number} between {start} and {end}."),
)
_EFFECTS = {
    # Translators: {money} is a sum with no unit.
    Effect.INCOME: N_("{name} gained {money} in money."),
    Effect.FINE: N_("{name} paid {money} in money."),
    Effect.EXTRA_TURN: N_("{name} gets another turn."),
    Effect.MISSED_TURN: N_("{name} will miss a turn."),
    Effect.LOST_PERMIT: N_("{name} lost the permit."),
    Effect.REROLL: N_("{name} keeps the card for a reroll."),
    # Translators: {points} is such as "1 point".
    Effect.MEMBERSHIP: N_("{name} became a member, which is worth {points}."),
}
_ANNOUNCEMENTS = {
    Cause.PLAYER: N_("{name} announced the end."),
    Cause.DELIVERY: N_("{name} has made enough sales to enter the Museum."),
    Cause.ALL_SITES: N_("Every site is claimed."),
    Cause.LATE_ROUND: N_("Time is running out."),
}


def narrate(
    events: Sequence[Event], players: Sequence[Player], components: Components
) -> list[Line]:
    lines = [line for event in events for line in _tell(event, events, players, components)]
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
    event: Event, move: Sequence[Event], players: Sequence[Player], components: Components
) -> Iterator[Line]:
    """`move` is all that happened with it."""
    tried = next((each.die for each in move if isinstance(each, happened.Tried)), None)

    def said(seat: int, text: str, tone: Tone, *places: int, **fields: object) -> Line:
        """{place} is the first of the places, and {die} the roll of the move's try."""
        place = space_name(components, places[0]) if places else ""
        fields = {"name": players[seat].name, "place": place, "die": tried} | fields
        return Line(text.format(**fields), tone, seat, places)

    match event:
        case RoundBegan() | Resigned():
            yield common_line(event, players)
        case happened.RolledOff():
            yield _roll_off(event, players)
        case happened.Compensated(seat, money):
            text = _("{name} got {money} in money for starting later.")
            yield said(seat, text, Tone.PLAIN, money=decimal(money))
        case happened.Summoned(seat):
            text = _("{name} was taken to the permit office ({place}).")
            yield said(seat, text, Tone.WARNING, components.office)
        case happened.RerollSpent(seat):
            yield said(seat, _("{name} used a reroll card."), Tone.PLAIN)
        case happened.Moved(seat, (space,), die):
            # Translators: {place} is such as "Oulu" or "Event between Turku and Pori".
            text = _("{name} rolled {die} and did not move ({place}).")
            yield said(seat, text, Tone.QUIET, space, die=die)
        case happened.Moved(seat, route, die):
            text = _WENT.at(components, route[-1], name=players[seat].name, die=die)
            yield Line(text, Tone.QUIET, seat, route[-1:])
        case happened.Tried(seat, place, _die, False):
            yield said(seat, _failure(components, place), Tone.PLAIN, place)
        case happened.Graduated(seat, place):
            # Translators: {place} is a university's name. It may go in brackets, uninflected.
            text = _("{name} rolled {die} and earned a degree at {place}.")
            if tried is None:
                text = _("{name} earned a degree at {place}, with no roll.")
            yield said(seat, text, Tone.GOOD, place)
        case happened.Renewed(seat):
            # Translators: {place} is the office's name, Tukes. It may go in brackets.
            text = _("{name} rolled {die} and renewed the permit at {place}.")
            if tried is None:
                text = _("{name} renewed the permit at {place}, with no roll.")
            yield said(seat, text, Tone.GOOD, components.office)
        case happened.Bought(seat, place):
            # Translators: {place} is a company's name. In Finnish: "yritykseltä {place}".
            text = _("{name} bought equipment from {place} for {money}.")
            yield said(seat, text, Tone.GOOD, place, money=decimal(components.equipment_price))
        case happened.Claimed(seat, site, by_contractor, income):
            text = _claim(by_contractor, tried is not None)
            told = said(seat, text, Tone.GOOD, site, share=contractors_share(components))
            text = f"{told.text} {product_terms(components, site, income)}"
            yield Line(text, Tone.GOOD, seat, (site, components.buyer[site]))
        case happened.Sold(seat, site, income):
            # Translators: {site} and {place} are names. In Finnish: "kohteen {site} tuotteen".
            text = _("{name} sold the Product of {site} at {place} for {money}.")
            fields = {"site": name_of(components, site), "money": decimal(income)}
            yield said(seat, text, Tone.GOOD, components.buyer[site], **fields)
        case happened.CardDrawn():
            stops = tuple(each.route[-1] for each in move if isinstance(each, happened.Moved))
            yield _card(event, players[event.seat], components, stops)
        case happened.TurnMissed(seat):
            yield said(seat, _("{name} missed a turn."), Tone.PLAIN)
        case happened.EndAnnounced(seat, cause):
            why = _(_ANNOUNCEMENTS[Cause(cause)]).format(name=players[seat].name)
            text = " ".join([why, _("The race to the Museum is on!")])
            who = seat if cause in {Cause.PLAYER, Cause.DELIVERY} else None
            yield Line(text, Tone.WARNING, who, (MUSEUM,))
        case happened.MuseumReached(seat):
            yield said(seat, _("{name} took the Museum card."), Tone.GOOD, MUSEUM)


def _roll_off(event: happened.RolledOff, players: Sequence[Player]) -> Line:
    rolls = [
        _("{name} rolled {die}.").format(name=players[seat].name, die=die)
        for seat, die in enumerate(event.dice)
        if die
    ]
    if event.first is None:
        return Line(" ".join([*rolls, _("Those who tied roll again.")]), Tone.QUIET)
    starts = _("{name} goes first.").format(name=players[event.first].name)
    return Line(" ".join([*rolls, starts]), Tone.PLAIN, event.first)


def _card(
    event: happened.CardDrawn, player: Player, components: Components, places: tuple[int, ...]
) -> Line:
    effect = Effect(components.effect[event.card])
    outcome = _(_EFFECTS[effect])
    if effect is Effect.MEMBERSHIP and not event.kept:
        outcome = _("{name} is a member already.")
    worth, title = points(components.points.membership), card_title(components, event.card)
    sentences = (
        _("{name} drew the card “{title}”.").format(name=player.name, title=title),
        card_story(components, event.card),
        outcome.format(name=player.name, money=decimal(abs(event.money)), points=worth),
    )
    tone = Tone.DANGER if effect in BAD_EFFECTS else Tone.WARNING
    return Line(" ".join(filter(None, sentences)), tone, event.seat, places)


def _claim(by_contractor: bool, has_rolled: bool) -> str:
    if by_contractor and has_rolled:
        # Translators: {place} is a site's name: "valtasi kohteen {place}". {share} is such as 50%.
        return _("{name} rolled {die} and claimed {place} by contractor, for {share} of the price.")
    if by_contractor:
        return _("{name} claimed {place} by contractor, for {share} of the price.")
    if has_rolled:
        return _("{name} rolled {die} and claimed {place}.")
    return _("{name} claimed {place}, with no roll.")


def _failure(components: Components, place: int) -> str:
    if among(components.sites, place):
        return _("{name} rolled {die} and failed to claim {place}.")
    if place == components.office:
        return _("{name} rolled {die} and was refused a permit at {place}.")
    return _("{name} rolled {die} and failed the exam at {place}.")
