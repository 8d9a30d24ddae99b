"""One of our rivals against the first release's, which sits in every other seat."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ai.matches.match import deal_seed
from ai.net.edition import Edition
from ai.rivals.decision import decide, usual_simulations
from ai.rivals.kinds import rival_kind
from ai.search.budget import Budget
from ai.search.stopwatch import thinking_time
from engine.game import Game

CATCHING_UP = 0.05  # the share of a gap in time that one decision makes up


@dataclass(frozen=True)
class Played:
    """The times are CPU seconds of thought, for one seat."""

    number: int
    share: float
    reason: str
    our_seconds: float
    their_seconds: float


class FirstRelease:
    """A process of it, and how long it has thought beside us."""

    def __init__(self, folder: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("player.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(folder)},
        )
        self.decisions = 0
        self.seconds = 0.0
        self.lead = 0.0  # in the time of one of its seats over ours

    def ask(self, request: dict[str, Any]) -> tuple[str, float]:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        move, seconds = json.loads(self._process.stdout.readline())
        return move, seconds

    def equal_budget(self) -> Budget:
        usual = self.seconds / max(1, self.decisions)
        return Budget(seconds=max(0.0, usual + CATCHING_UP * self.lead), clock=thinking_time)


_first_release = cache(FirstRelease)


@dataclass(frozen=True)
class Duel:
    folder: Path
    game_id: str
    players: int
    ours: str
    theirs: str
    their_simulations: int | None
    equal_time: bool
    seed: int

    def play(self, number: int) -> Played:
        """Each deal is played from every seat."""
        old, kind = _first_release(self.folder), rival_kind(self.ours)
        deal, our_seat = divmod(number, self.players)
        table = {"format": 1, "game": self.game_id, "players": self.players}
        table["seed"] = deal_seed(self.seed, deal)
        referee = Game.from_json(table).referee
        settings = {"rival": self.theirs, "seed": number, "simulations": self.their_simulations}
        request: dict[str, Any] = {"table": table, "moves": [], "settings": settings}
        request["timed"] = self.equal_time
        state, ours, theirs = referee.state(), 0.0, 0.0
        while (seat := state.to_move()) is not None:
            if len(legal := state.legal_moves()) == 1:
                move = legal[0]
            elif seat == our_seat:
                began, usual = (
                    thinking_time(),
                    Budget(usual_simulations(Edition(self.game_id), kind)),
                )
                budget = old.equal_budget() if self.equal_time else usual
                move = decide(Edition(self.game_id), state.imagined(seat, 0), kind, number, budget)
                ours += (seconds := thinking_time() - began)
                old.lead -= seconds
            else:
                text, seconds = old.ask(request)
                move, request["table"], request["moves"] = referee.parse(text), None, []
                old.decisions += 1
                old.seconds += seconds
                old.lead += seconds / (self.players - 1)
                theirs += seconds / (self.players - 1)
            request["moves"].append(referee.spell(move))
            state.play(move)
            referee.apply(move)
        assert referee.result
        winners = referee.result.winners or range(self.players)
        share = (our_seat in winners) / len(winners)
        return Played(number, share, referee.result.reason, ours, theirs)
