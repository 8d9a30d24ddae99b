"""The figures and verdicts that the shared panels show."""

from collections.abc import Sequence

from app.games.mining_inc.art import CARGO, ENERGY, MONEY, kind_art, rig
from app.games.mining_inc.prompts import lacking
from app.games.mining_inc.words import card_name, dollars
from app.play.seating import Player
from app.table.interface import Standing, Stat
from engine.games.mining_inc.cards import TOP_LEVEL, level_value
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView, PlayerView
from engine.i18n import N_, _

DIG_STEPS = TOP_LEVEL[Track.DRILL] + TOP_LEVEL[Track.HULL] - 2
TREASURE_STEPS = 4
STEPS = DIG_STEPS + 1 + TREASURE_STEPS
"""The upgrades that open deck IV, the dig, and the treasure in quarters."""

_VERDICTS = {
    "ultimate-machine": N_("{name} completed the Ultimate Machine in round {round}."),
    "motherload": N_("{name} made a fortune from the Motherload in round {round}."),
    "laser-cannon": N_("{name} completed the Laser Cannon in round {round}."),
    "iron-statue": N_("{name} completed the Iron Statue in round {round}."),
    "round-limit": N_("Round {round} was the last, so treasures, upgrades and money decided."),
    "resignation": N_("Everybody else had resigned by round {round}."),
}


def goal(_view: MiningIncView) -> str:
    return _("Mine a treasure and complete it")


def standings(view: MiningIncView, players: Sequence[Player]) -> list[Standing]:
    return [
        Standing(_steps(view, player.seat), STEPS, _figures(view.players[player.seat], player))
        for player in players
    ]


def _steps(view: MiningIncView, seat: int) -> int:
    own, result = view.players[seat], view.result
    if own.treasure is None:
        return DIG_STEPS - sum(TOP_LEVEL[track] - own.levels[track] for track in lacking(own))
    if result and seat in result.winners and result.reason not in {"round-limit", "resignation"}:
        return STEPS
    quarters = TREASURE_STEPS * own.progress[own.treasure] // goal_of(own.treasure)
    return DIG_STEPS + 1 + min(TREASURE_STEPS - 1, quarters)


def _figures(own: PlayerView, player: Player) -> tuple[Stat, ...]:
    fresh, room, drill = (
        level_value(track, own.levels[track]) for track in (Track.ENERGY, Track.CARGO, Track.DRILL)
    )
    energy = _("Energy: {now} now, {fresh} each turn").format(now=own.energy, fresh=fresh)
    cards = _("Cards: {count} of {room}").format(count=len(own.hand), room=room)
    if own.treasure is None:
        last = Stat(rig(player.colour), str(drill), _("Drill {level}").format(level=drill))
    else:
        last = Stat(kind_art(own.treasure), "", card_name(own.treasure))
    return (
        Stat(MONEY, str(own.money), _("Money: {money}").format(money=dollars(own.money))),
        Stat(ENERGY, f"{own.energy}/{fresh}", energy),
        Stat(CARGO, f"{len(own.hand)}/{room}", cards),
        last,
    )


def verdict(view: MiningIncView, players: Sequence[Player]) -> str:
    assert view.result
    name = players[view.result.winners[0]].name
    return _(_VERDICTS[view.result.reason]).format(name=name, round=view.round)
