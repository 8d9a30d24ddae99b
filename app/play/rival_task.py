"""Letting a rival, or the coach, think about the move in hand."""

import time
from collections.abc import Callable, Mapping
from threading import Event
from typing import TypeAlias

from PySide6.QtCore import QObject

from ai.coach.chances import ChanceEstimator
from ai.coach.hints import hints
from ai.rivals.decision import choose_move
from ai.rivals.time_budget import pace
from app.play.background_task import BackgroundTask
from engine.game import Game

Hints: TypeAlias = Mapping[str, float | None]
"""Moves with their winning chances, the best first. A lesson's move has no chance."""


class RivalTask(BackgroundTask):
    """An answer comes later, on this thread. The worker never touches the game."""

    def __init__(self, parent: QObject) -> None:
        super().__init__("rival", parent)
        self._turn = -1
        self._spent = 0.0  # seconds of thought in that turn

    def ask(self, game: Game, rival: str, answer: Callable[[str], None]) -> None:
        game_id, knowledge = game.type.id, game.knowledge()
        turn, _view = knowledge.decision()
        if turn != self._turn:
            self._turn, self._spent = turn, 0.0
        threads, seconds = pace(game_id, rival, self._spent)
        began = time.perf_counter()

        def think(stop: Event) -> int:
            return choose_move(
                game_id, knowledge, rival, threads=threads, seconds=seconds, stop=stop
            )

        def deliver(move: int) -> None:
            self._spent += time.perf_counter() - began
            answer(game.referee.spell(move))

        self.start(think, deliver)

    def advise(self, game: Game, seat: int, answer: Callable[[Hints], None]) -> None:
        game_id, knowledge, sides = game.type.id, game.knowledge(), game.view(None).sides
        self.start(
            lambda stop: hints(ChanceEstimator(game_id, seat, sides, stop), knowledge),
            lambda found: answer({game.referee.spell(each.move): each.chance for each in found}),
        )
