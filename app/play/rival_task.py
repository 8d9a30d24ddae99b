"""Letting a rival, or the coach, think about the move in hand."""

import time
from collections.abc import Callable, Mapping
from threading import Event
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QObject

from ai.coach.chances import ChanceEstimator
from ai.coach.hints import hints
from ai.net.edition import edition_of
from ai.rivals.decision import choose_move
from ai.rivals.kinds import Method, rival_kind
from ai.rivals.resignation import is_hopeless
from ai.rivals.time_budget import pace
from app.play.background_task import BackgroundTask
from app.play.resignation_offers import may_resign
from engine.game import Game

Hints: TypeAlias = Mapping[str, float | None]
"""Moves with their winning chances, the best first. A lesson's move has no chance."""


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
        judges = may_offer and rival_kind(rival).method is not Method.RANDOM
        began = time.perf_counter()

        def think(stop: Event) -> tuple[int, bool]:
            move = choose_move(
                edition, knowledge, rival, threads=threads, seconds=seconds, stop=stop
            )
            return move, judges and is_hopeless(edition, knowledge)

        def deliver(found: tuple[int, bool]) -> None:
            move, hopeless = found
            self._spent += time.perf_counter() - began
            answer(Decision(game.referee.spell(move), hopeless and may_resign(game)))

        self.start(think, deliver, self._report_failure)

    def advise(self, game: Game, seat: int, answer: Callable[[Hints], None]) -> None:
        edition, knowledge = edition_of(game.record()), game.knowledge()
        sides = game.view(None).sides
        self.start(
            lambda stop: hints(ChanceEstimator(edition, seat, sides, stop), knowledge),
            lambda found: answer({game.referee.spell(each.move): each.chance for each in found}),
            self._report_failure,
        )
