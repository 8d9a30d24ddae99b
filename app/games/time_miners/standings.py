"""The stats and verdicts that the shared panels show."""

from collections.abc import Sequence

from app.games.time_miners.art import art, hull
from app.games.time_miners.words import goal_name
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Standing, Stat
from app.table.narration import NOBODY_LEFT
from engine.games.time_miners.components import SOLAR, Components
from engine.games.time_miners.view import PlayerView, TimeView
from engine.i18n import _, ngettext


def goal(view: TimeView) -> str:
    points = view.components.points_to_win
    text = ngettext("The first to {points} goal wins", "The first to {points} goals wins", points)
    return text.format(points=points)


def standings(view: TimeView, players: Sequence[Player]) -> list[Standing]:
    return [
        _standing(view.components, view.players[player.seat], player.colour) for player in players
    ]


def _standing(components: Components, holdings: PlayerView, colour: int) -> Standing:
    ships, points = sum(holdings.fleet), len(holdings.scored)
    scored = (
        listed(goal_name(components, each) for each in holdings.scored) if points else _("none yet")
    )
    stats = (
        Stat(art("point"), str(points), _("Goals scored: {goals}").format(goals=scored)),
        Stat(art("time"), str(holdings.time), _("Time: {amount}").format(amount=holdings.time)),
        Stat(hull(components, SOLAR, colour), str(ships), _("Ships: {count}").format(count=ships)),
        Stat(
            art("strength"),
            str(holdings.strength),
            _("Total Strength: {total}").format(total=holdings.strength),
        ),
    )
    return Standing(points, components.points_to_win, stats, ngettext("goal", "goals", points))


def verdict(view: TimeView, players: Sequence[Player]) -> str:
    """Why the game ended."""
    assert view.result
    text = {
        "goals": _("The winning goal was scored in round {round}."),
        "round-limit": _(
            "Round {round} was the last, so goals decided, then Strength, then resources."
        ),
        "last-player": _(NOBODY_LEFT),
    }[view.result.reason]
    return text.format(round=view.round)
