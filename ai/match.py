"""Games between rivals, with the seats rotated, on as many threads as wanted."""

import time
from collections import deque
from collections.abc import Generator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from threading import Event

from msgspec.structs import replace

from ai.rivals import RIVALS, rival_kind
from ai.thinking import decide, usual_simulations
from ai.trials import Budget
from engine.game import Game
from engine.native import below, mix, to_word
from engine.record import Seat
from engine.referee import Result

SEED_LIMIT = 1 << 31
DECISION_SHARE = 0.4  # of what is left of a turn's time, since the turn's length is not known
QUEUED_PER_JOB = 8
POLL_SECONDS = 0.1  # Windows delivers Ctrl-C only between waits


@dataclass(frozen=True)
class Outcome:
    """A finished game of a match."""

    number: int
    rivals: tuple[str, ...]  # by seat
    moves: tuple[str, ...]
    result: Result
    rounds: int


@dataclass(frozen=True)
class Match:
    """Bad settings raise GameError. `seconds` is CPU time for a turn, in place of simulations."""

    game_id: str
    rivals: tuple[str, ...]
    games: int
    team_size: int = 1
    options: Mapping[str, object] = field(default_factory=dict)
    seconds: float | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        for name in self.rivals:
            rival_kind(name)
        self._deal(0)

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """Play the games, and yield them in order. Closing the generator stops every thread."""
        stop = Event()
        queue: deque[Future[Outcome | None]] = deque()
        with ThreadPoolExecutor(jobs, "match") as pool:
            try:
                for number in range(self.games):
                    while len(queue) < min(jobs * QUEUED_PER_JOB, self.games - number):
                        queue.append(pool.submit(self._play, number + len(queue), stop))
                    while not wait([queue[0]], POLL_SECONDS).done:
                        pass
                    if outcome := queue.popleft().result():
                        yield outcome
            finally:
                stop.set()
                pool.shutdown(cancel_futures=True)

    def replayed(self, outcome: Outcome) -> Game:
        """The whole game, to save or to look at."""
        seats = tuple(Seat(player=name) for name in outcome.rivals)
        return Game(replace(self._deal(outcome.number).record(), seats=seats, moves=outcome.moves))

    def _deal(self, number: int) -> Game:
        """A deal is played once from every seat."""
        players = len(self.rivals)
        seed = below(mix(mix(0, to_word(self.seed)), number // players), SEED_LIMIT)
        return Game.new(
            self.game_id, players, team_size=self.team_size, options=self.options, seed=seed
        )

    def _play(self, number: int, stop: Event) -> Outcome | None:
        """Play on the compiled state, which is quick, while the referee follows for the result."""
        shift = number % len(self.rivals)
        rivals = self.rivals[shift:] + self.rivals[:shift]
        seed = mix(mix(1, to_word(self.seed)), number)
        referee = self._deal(number).referee
        state = referee.state()
        moves = []
        turn, spent = -1, dict[int, float]()
        while (seat := state.to_move()) is not None:
            if stop.is_set():
                return None
            began = time.thread_time()
            if turn != (turn := state.decision()[0]):
                spent.clear()
            budget = self._budget(rivals[seat], spent.get(seat, 0.0), stop)
            move = decide(self.game_id, state.imagined(seat, 0), RIVALS[rivals[seat]], seed, budget)
            spent[seat] = spent.get(seat, 0.0) + time.thread_time() - began
            state.play(move)
            referee.apply(move)
            moves.append(referee.spell(move))
        if referee.result is None:
            raise RuntimeError("the compiled rules are stale: build them again")
        return Outcome(number, rivals, tuple(moves), referee.result, referee.view(None).round)

    def _budget(self, rival: str, spent: float, stop: Event) -> Budget:
        if self.seconds is None:
            return Budget(usual_simulations(RIVALS[rival]), stop=stop)
        seconds = DECISION_SHARE * (self.seconds - spent)
        return Budget(seconds=seconds, clock=time.thread_time, stop=stop)
