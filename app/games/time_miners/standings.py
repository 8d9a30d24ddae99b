"""The figures and verdicts that the shared panels show."""

from collections.abc import Sequence

from app.games.time_miners.art import art, hull
from app.games.time_miners.words import goal_name
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Standing, Stat
from engine.games.time_miners.cards import SOLAR
from engine.games.time_miners.model import POINTS_TO_WIN
from engine.games.time_miners.view import PlayerView, TimeView
from engine.i18n import _


def goal(view: TimeView) -> str:
    return _("The first to {points} goals wins").format(points=POINTS_TO_WIN)


def standings(view: TimeView, players: Sequence[Player]) -> list[Standing]:
    return [_standing(view.players[player.seat], player.colour) for player in players]


def _standing(holdings: PlayerView, colour: int) -> Standing:
    ships, points = sum(holdings.fleet), len(holdings.scored)
    scored = listed(map(goal_name, holdings.scored)) if points else _("none yet")
    figures = (
        Stat(art("point"), str(points), _("Goals scored: {goals}").format(goals=scored)),
        Stat(art("time"), str(holdings.time), _("Time: {amount}").format(amount=holdings.time)),
        Stat(hull(SOLAR, colour), str(ships), _("Ships: {count}").format(count=ships)),
        Stat(
            art("strength"),
            str(holdings.strength),
            _("Total Strength: {total}").format(total=holdings.strength),
        ),
    )
    return Standing(points, POINTS_TO_WIN, figures)


def verdict(view: TimeView, players: Sequence[Player]) -> str:
    """Why the game ended."""
    assert view.result
    text = {
        "goals": _("The sixth goal was scored in round {round}."),
        "round-limit": _(
            "Round {round} was the last, so goals decided, then Strength, then resources."
        ),
        "last-player": _("Nobody else was left in round {round}."),
    }[view.result.reason]
    return text.format(round=view.round)
