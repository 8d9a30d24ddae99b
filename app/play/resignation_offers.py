"""When a rival may stop play to offer its resignation. Whether it wants to is for it to say."""

from collections.abc import Sequence

from app.play.seating import Player
from engine.core.events import Resigned, TurnEnded
from engine.core.referee import View
from engine.errors import IllegalMoveError
from engine.game import RESIGN, Game


def is_offer_welcome(game: Game, view: View, players: Sequence[Player]) -> bool:
    """Only as its turn begins, and only to humans who are still playing against it."""
    humans = {view.sides[player.seat] for player in players if player.rival is None}
    return (
        view.sides[view.turn] not in humans
        and bool(humans & sides_in_play(view))
        and _turn_begins(game, view)
    )


def sides_in_play(view: View, without: int | None = None) -> set[int]:
    return {side for seat, side in enumerate(view.sides) if seat not in {*view.out, without}}


def may_resign(game: Game) -> bool:
    """Each game's rules forbid it at some moments."""
    try:
        game.rewound(len(game.history)).play(RESIGN)
    except IllegalMoveError:
        return False
    return True


def _turn_begins(game: Game, view: View) -> bool:
    if view.setting_up or view.to_move != view.turn:
        return False
    return not game.history or any(
        isinstance(event, TurnEnded | Resigned) for event in game.history[-1].events
    )
