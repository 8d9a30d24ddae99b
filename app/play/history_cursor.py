"""Stepping through the moves of a game, which leaves the game itself alone."""

from app.play.session import Frame, seen
from engine.core.referee import View
from engine.game import Game


class HistoryCursor:
    """A cursor over a game's history, with one viewer's knowledge at each point."""

    def __init__(self, game: Game, viewer: int | None) -> None:
        self._game = game.rewound(len(game.history))
        self._replay = self._game
        self.viewer = viewer
        self.length = self.at = len(game.history)  # `at` is how many moves have been made

    def seek(self, moves: int) -> View:
        self.at = max(0, min(self.length, moves))
        if self.at == len(self._replay.history) + 1:
            self._replay.play(self._game.history[self.at - 1].move)
        elif self.at != len(self._replay.history):
            self._replay = self._game.rewound(self.at)
        return self._replay.view(self.viewer)

    def advance(self) -> Frame:
        """There must be a move left."""
        step = self._game.history[self.at]
        return Frame(step.seat, seen(step, self.viewer), self.seek(self.at + 1))
