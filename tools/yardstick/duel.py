"""A match in which OpenSpiel's ISMCTSBot gets more time, with what each side really used."""

from dataclasses import dataclass, field
from typing import cast

from tqdm import tqdm

from ai.matches.entrants import ISMCTS, Entrant, entrant
from ai.matches.match import Match
from ai.matches.standings import Standings
from ai.net.edition import Edition
from ai.openspiel.bot import Ismcts
from ai.search.stopwatch import thinking_time
from engine.files.record import Record
from engine.kernel.state import State


@dataclass
class Meter:
    """An entrant that is timed. Forced moves are no decisions."""

    inner: Entrant
    seconds: float = 0.0
    turns: int = 0
    decisions: int = 0
    choices: int = 0
    turn: int | None = None

    def version(self, edition: Edition) -> object:
        return self.inner.version(edition)

    def move(self, table: Record, knowledge: State, seed: int, seconds: float | None) -> int:
        if (choices := len(knowledge.legal_moves())) > 1:
            self.decisions += 1
            self.choices += choices
        clock = knowledge.decision()[0]
        if clock != self.turn and clock % table.players == knowledge.to_move():
            self.turn, self.turns = clock, self.turns + 1
        began = thinking_time()
        move = self.inner.move(table, knowledge, seed, seconds)
        self.seconds += thinking_time() - began
        return move


@dataclass(frozen=True)
class Duel(Match):
    """It plays in this process, where the meters are."""

    odds: int = 1
    meters: dict[str, Meter] = field(default_factory=dict)

    def report(self) -> list[str]:
        standings = Standings(self.rivals)
        for outcome in tqdm(self.outcomes(1), total=self.games, leave=False, disable=None):
            standings.add(outcome)
        endings = dict(standings.endings)
        lines = [
            f"{standings.games} games, a median of {standings.median_rounds} rounds, {endings}"
        ]
        for name, (low, high) in standings.intervals.items():
            meter = self.meters[name]
            lines.append(
                f"{name}: {standings.scores[name]:.1%} (95% interval: {low:.1%} to {high:.1%}), "
                f"{meter.seconds / meter.turns:.3f} s of CPU time a turn"
            )
        meter = self.meters[ISMCTS]
        simulated = cast(Ismcts, meter.inner).simulated
        lines.append(
            f"{ISMCTS} ran {simulated / meter.turns:,.0f} simulations a turn: "
            f"{simulated / meter.decisions:,.0f} a decision, "
            f"among {meter.choices / meter.decisions:.0f} legal moves"
        )
        return lines

    def _entrant(self, name: str) -> Entrant:
        meter = self.meters.setdefault(name, Meter(entrant(name)))
        meter.turn = None
        return meter

    def _turn_seconds(self, name: str) -> float | None:
        return self.seconds and self.seconds * (self.odds if name == ISMCTS else 1)
