"""Stepping through the moves of a game, which leaves the game itself alone."""

from app.play.session import Frame, seen
from engine.game import Game
from engine.referee import View


class Review:
    """A cursor over a game's history, with one viewer's knowledge at each point."""

    def __init__(self, game: Game, viewer: int | None) -> None:
        self._steps = list(game.history)
        self.viewer = viewer
        self._replay = game.rewound(0)
        self._views = [self._replay.view(viewer)]
        self.length = len(self._steps)
        self.at = 0  # how many moves have been made

    def seek(self, moves: int) -> View:
        self.at = max(0, min(self.length, moves))
        while len(self._views) <= self.at:
            self._replay.play(self._steps[len(self._views) - 1].move)
            self._views.append(self._replay.view(self.viewer))
        return self._views[self.at]

    def advance(self) -> Frame:
        """There must be a move left."""
        step = self._steps[self.at]
        return Frame(step.seat, seen(step, self.viewer), self.seek(self.at + 1))
