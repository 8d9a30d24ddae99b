"""The stats and verdicts that the shared panels show."""

from collections.abc import Sequence

from app.games.time_miners.art import art, hull
from app.games.time_miners.facts import goals_scored
from app.games.time_miners.words import counted_time
from app.play.seating import Player
from app.table.interface import Standing, Stat
from app.table.narration import NOBODY_LEFT
from engine.games.time_miners.components import SOLAR, Components
from engine.games.time_miners.view import PlayerView, TimeView
from engine.i18n import _, ngettext, npgettext


def goal(view: TimeView) -> str:
    points = view.components.points_to_win
    text = ngettext("The first to {count} goal wins", "The first to {count} goals wins", points)
    return text.format(count=points)


def standings(view: TimeView, players: Sequence[Player]) -> list[Standing]:
    return [
        _standing(view.components, view.players[player.seat], player.colour) for player in players
    ]


def _standing(components: Components, holdings: PlayerView, colour: int) -> Standing:
    ships, points = sum(holdings.fleet), len(holdings.scored)
    stats = (
        Stat(art("point"), str(points), goals_scored(components, holdings.scored)),
        Stat(art("time"), str(holdings.time), counted_time(holdings.time)),
        Stat(hull(components, SOLAR, colour), str(ships), _("Ships: {count}").format(count=ships)),
        Stat(
            art("strength"),
            str(holdings.strength),
            _("Total Strength: {total}").format(total=holdings.strength),
        ),
    )
    unit = npgettext("Time Miners score, after its number", "goal", "goals", points)
    return Standing(points, components.points_to_win, stats, unit)


def verdict(view: TimeView, players: Sequence[Player]) -> str:
    """Why the game ended."""
    assert view.result
    text = {
        "goals": _("The winning goal was scored in round {round}."),
        "round-limit": _(
            "Round {round} was the last. The most goals won, with ties broken by Strength and "
            "then by resources."
        ),
        "last-player": _(NOBODY_LEFT),
    }[view.result.reason]
    return text.format(round=view.round)
