"""Letting a rival, or the coach, think about the move in hand."""

import time
from collections.abc import Callable
from dataclasses import replace
from threading import Event
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject

from ai.coach.chances import ChanceEstimator
from ai.net.edition import edition_of
from ai.rivals.decision import choose_move
from ai.rivals.kinds import Method, rival_kind
from ai.rivals.resignation import is_hopeless
from ai.rivals.time_budget import pace
from app.play.background_task import BackgroundTask
from app.play.resignation_offers import may_resign
from engine.game import Game
from engine.kernel.state import State

T = TypeVar("T")


class Decision(NamedTuple):
    move: str
    offers_to_resign: bool = False  # the move is then for when the offer is refused


class RivalTask(BackgroundTask):
    """An answer comes later, on this thread. The worker never touches the game."""

    def __init__(self, parent: QObject, failed: Callable[[str], None]) -> None:
        """`failed` is told why there is no answer, as when a file of weights is damaged."""
        super().__init__("rival", parent)
        self._report_failure = failed
        self._turn = -1
        self._spent = 0.0  # seconds of thought in that turn

    def ask(
        self, game: Game, rival: str, answer: Callable[[Decision], None], *, may_offer: bool
    ) -> None:
        edition, knowledge = edition_of(game.record()), game.knowledge()
        turn, _view = knowledge.decision()
        if turn != self._turn:
            self._turn, self._spent = turn, 0.0
        threads, seconds = pace(edition, rival, self._spent)
        mission = game.progress
        judges = may_offer and not mission and rival_kind(rival).method is not Method.RANDOM
        began = time.perf_counter()

        def think(stop: Event) -> tuple[int, bool]:
            move = choose_move(
                edition,
                knowledge,
                rival,
                threads=threads,
                seconds=seconds,
                stop=stop,
                mission=mission,
            )
            return move, judges and is_hopeless(edition, knowledge)

        def deliver(found: tuple[int, bool]) -> None:
            move, hopeless = found
            self._spent += time.perf_counter() - began
            answer(Decision(game.referee.spell(move), hopeless and may_resign(game)))

        self.start(think, deliver, self._report_failure)

    def consult(
        self,
        game: Game,
        seat: int,
        question: Callable[[ChanceEstimator, State], T],
        answer: Callable[[T], object],
    ) -> None:
        estimator, knowledge = ChanceEstimator.at(game, seat), game.knowledge()
        self.start(
            lambda stop: question(replace(estimator, stop=stop), knowledge),
            answer,
            self._report_failure,
        )
