"""Keeping the player's place while a screen is built anew in another look or language."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

if TYPE_CHECKING:
    from app.shell.game_screen.screen import GameScreen


@runtime_checkable
class HasChoices(Protocol):
    def take_over(self, old: Any) -> None:
        """Choose what is chosen on this other page of its kind."""


def bookmark_in(table: GameScreen) -> Callable[[GameScreen], None]:
    """What takes another screen of the session to the move that this one is looking back at."""
    history = table.history_player
    is_looking_back, moves, viewer = history.active, history.at, history.viewer
    is_coached = table.commands.reviewing.active

    def go_there(new: GameScreen) -> None:
        if is_looking_back:
            new.history_player.open(moves)
        if is_coached:
            new.commands.reviewing.panel.seat_chosen.emit(viewer)

    return go_there
