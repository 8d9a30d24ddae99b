"""The stats and verdicts that the shared panels and the score sheet show."""

from collections.abc import Sequence
from typing import NamedTuple

from app.games.mining_game.art import art
from app.games.mining_game.words import name_of, office_name, points
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import ChanceOutcome, Progress, Roll, Standing, Stat
from app.table.narration import NOBODY_LEFT
from app.toolkit.pictures import Picture
from engine.core.events import Event
from engine.games.mining_game.business import least_roll
from engine.games.mining_game.choices import chance_of
from engine.games.mining_game.components import MUSEUM, Components
from engine.games.mining_game.events import Rolled, RolledOff, Tried
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import _, ngettext
from engine.kernel.bits import among


class ScorePart(NamedTuple):
    picture: Picture
    name: str
    points: int


def score_parts(me: PlayerView) -> list[ScorePart]:
    return [
        ScorePart(art("university"), _("Degrees"), me.score.degrees),
        ScorePart(art("company"), _("Equipment"), me.score.equipment),
        ScorePart(art("mine"), _("Sites"), me.score.sites),
        ScorePart(art("membership"), _("Memberships"), me.score.memberships),
        ScorePart(art("money"), _("Money"), me.score.money),
        ScorePart(art("museum"), _("Museum card"), me.score.museum),
    ]


def goal(view: MiningGameView) -> str:
    return _("The most points win. A race to the Museum ends the game.")


def standings(view: MiningGameView, players: Sequence[Player]) -> list[Standing]:
    return [
        Standing(
            me.points,
            None,
            _stats(view, me),
            ngettext("point", "points", me.points),
            _progress(view, me),
        )
        for me in view.players
    ]


def _progress(view: MiningGameView, me: PlayerView) -> Progress:
    """The sales that lead to the race, and then the way home."""
    needed = view.components.sites_to_announce
    if view.last_round is not None and me.admitted:
        return Progress(needed, needed, _in_race(view, me))
    if view.rules.earned_race:
        text = ngettext(
            "{count} of {needed} sale to join the race",
            "{count} of {needed} sales to join the race",
            needed,
        )
    elif me.delivered < needed:
        text = ngettext(
            "{count} of {needed} sale to start the race",
            "{count} of {needed} sales to start the race",
            needed,
        )
    else:
        text = _("May start the race")
    count = min(me.delivered, needed)
    return Progress(count, needed, text.format(count=count, needed=needed))


def _in_race(view: MiningGameView, me: PlayerView) -> str:
    if me.museum_card:
        return _("Reached the Museum")
    if me.space == MUSEUM:
        return _("Must leave and come back")
    away = view.steps_between(me.space, MUSEUM)
    text = ngettext("{count} step from the Museum", "{count} steps from the Museum", away)
    return text.format(count=away)


def _stats(view: MiningGameView, me: PlayerView) -> tuple[Stat, ...]:
    stats = [
        Stat(art("money"), str(me.money), _("Money: {money}").format(money=me.money)),
        Stat(art("mine"), str(len(me.sites)), _("Sites: {count}").format(count=len(me.sites))),
    ]
    if not me.permit:
        meaning = _("Must renew the Mining Permit at {office}")
        meaning = meaning.format(office=office_name(view.components))
        stats.append(Stat(art("lost-permit"), _("Lost"), meaning))
    elif me.product:
        meaning = _("Carries a Product worth {income} to {buyer}")
        meaning = meaning.format(
            income=me.product.income, buyer=name_of(view.components, me.product.buyer)
        )
        stats.append(Stat(art("product"), str(me.product.income), meaning))
    return tuple(stats)


def verdict(view: MiningGameView, players: Sequence[Player]) -> str:
    """Why the game ended, and the winner's title."""
    assert view.result
    if view.result.reason == "last-player":
        return _(NOBODY_LEFT).format(round=view.round)
    home = [players[seat].name for seat, each in enumerate(view.players) if each.museum_card]
    if home:
        ending = _("{name} reached the Museum in round {round}.")
    else:
        ending = _("Nobody had reached the Museum by round {round}.")
    winners, best = view.result.winners, view.players[view.result.winners[0]].points
    title = ngettext(
        "With {points}, {names} is named Mine Overman.",
        "With {points} each, {names} share the title of Mine Overman.",
        len(winners),
    )
    sentences = [
        ending.format(name="".join(home), round=view.round),
        title.format(points=points(best), names=listed(players[seat].name for seat in winners)),
    ]
    level = [s for s, each in enumerate(view.players) if each.points == best and s not in view.out]
    if len(level) > len(winners):
        sentences.append(_("Money broke the tie."))
    return " ".join(sentences)


def luck(event: Event, components: Components) -> list[Roll | ChanceOutcome]:
    match event:
        case RolledOff(dice):
            return [Roll(seat, die) for seat, die in enumerate(dice) if die]
        case Rolled(seat, die):
            return [Roll(seat, die)]
        case Tried(seat, place, die, passed):
            name = _("Sites claimed") if among(components.sites, place) else _("Exams passed")
            chance = chance_of(least_roll(components, place))
            return [Roll(seat, die), ChanceOutcome(seat, name, chance, passed)]
    return []
