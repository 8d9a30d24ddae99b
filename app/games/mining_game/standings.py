"""The stats and verdicts that the shared panels and the score sheet show."""

from collections.abc import Sequence
from typing import NamedTuple

from app.games.mining_game.art import art
from app.games.mining_game.click_targets import Thing
from app.games.mining_game.holdings import holdings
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
from engine.games.mining_game.labels import SCORE_LABELS
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import _, decimal, ngettext, pgettext
from engine.kernel.bits import among

_SCORE_ART = ("university", "company", "mine", "membership", "money", "museum")


class ScorePart(NamedTuple):
    picture: Picture
    name: str
    points: int


def score_parts(me: PlayerView) -> list[ScorePart]:
    parts = zip(_SCORE_ART, me.score._asdict().items(), strict=True)
    return [ScorePart(art(name), _(SCORE_LABELS[key]), points) for name, (key, points) in parts]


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
    # Translators: under a player's bar, with room for about 32 letters. The plural is {needed}'s.
    text = ngettext(
        "{count} of {needed} sale for the race", "{count} of {needed} sales for the race", needed
    )
    if me.delivered >= needed and not view.rules.earned_race:
        # Translators: said of a player, under their bar.
        text = _("May start the race")
    count = min(me.delivered, needed)
    return Progress(count, needed, text.format(count=count, needed=needed))


def _in_race(view: MiningGameView, me: PlayerView) -> str:
    if me.museum_card:
        # Translators: said of a player, under their bar.
        return _("Reached the Museum")
    if me.space == MUSEUM:
        # Translators: said of a player who stands at the Museum as the race starts.
        return _("Must leave and return")
    away = view.steps_between(me.space, MUSEUM)
    text = ngettext("{count} step from the Museum", "{count} steps from the Museum", away)
    return text.format(count=away)


def _stats(view: MiningGameView, me: PlayerView) -> tuple[Stat, ...]:
    held = holdings(view, me)
    stats = [
        Stat(art("money"), decimal(me.money), held[Thing.SCORES]),
        Stat(art("mine"), str(len(me.sites)), held[Thing.SITES]),
    ]
    if not me.permit:
        # Translators: beside the picture of a permit that is lost. At most 8 letters.
        text = pgettext("Mining Game permit", "Lost")
        stats.append(Stat(art("lost-permit"), text, held[Thing.PERMIT]))
    elif me.product:
        stats.append(Stat(art("product"), decimal(me.product.income), held[Thing.PRODUCT]))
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
        "With {count} point, {name} is named Mine Overman.",
        "With {count} points, {name} is named Mine Overman.",
        best,
    )
    if len(winners) > 1:
        title = ngettext(
            "With {count} point each, {names} share the title of Mine Overman.",
            "With {count} points each, {names} share the title of Mine Overman.",
            best,
        )
    names = listed(players[seat].name for seat in winners)
    sentences = [
        ending.format(name="".join(home), round=view.round),
        title.format(count=best, name=names, names=names),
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
            is_site = among(components.sites, place)
            name = _("Sites claimed") if is_site else _("Degrees and permits won")
            chance = chance_of(least_roll(components, place))
            return [Roll(seat, die), ChanceOutcome(seat, name, chance, passed)]
    return []
