"""Games between rivals, with the seats rotated, on as many cores as wanted."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any
from zlib import crc32

from msgspec.structs import replace

from ai.bench.measure import positions, signature
from ai.matches.entrants import Entrant, entrant, seat_of
from ai.matches.process_pool import in_order
from ai.net.edition import edition_of
from ai.search.stopwatch import thinking_time
from engine.core.events import Event
from engine.core.referee import Referee, Result, View
from engine.editions import PRINTED, edition_at
from engine.files.record import Record, on_top
from engine.game import Game
from engine.kernel.native import below, mix, to_word

SEED_LIMIT = 1 << 31
DECISION_SHARE = 0.4  # of what is left of a turn's time, since the turn's length is not known

Watcher = Callable[[Referee[View], Sequence[Event], int], None]
"""Is told after each move of its events, and of how many whole rounds the game's clock shows."""


@dataclass(frozen=True)
class Outcome:
    """A finished game of a match."""

    number: int
    rivals: tuple[str, ...]  # by seat
    moves: tuple[str, ...]
    result: Result
    rounds: int

    @property
    def shares(self) -> dict[int, Fraction]:
        """By seat. The winners split the game's one win. If nobody wins, all the seats do."""
        winners = self.result.winners or range(len(self.rivals))
        return dict.fromkeys(winners, Fraction(1, len(winners)))

    def is_between(self, rivals: tuple[str, ...]) -> bool:
        """For one that was read from a file."""
        return self.rivals == rivals and set(self.result.winners) <= set(range(len(rivals)))


def seating(rivals: tuple[str, ...], number: int) -> tuple[str, ...]:
    """Teams alternate round the table, so moving everyone on keeps them together."""
    shift = number % len(rivals)
    return rivals[shift:] + rivals[:shift]


def deal_seed(seed: int, deal: int) -> int:
    return below(mix(mix(0, to_word(seed)), deal), SEED_LIMIT)


def replay(deal: Game, outcome: Outcome) -> Game:
    """The whole game, to save or to look at. It runs no rival."""
    seats = tuple(seat_of(name) for name in outcome.rivals)
    return Game(replace(deal.record(), seats=seats, moves=outcome.moves))


@dataclass(frozen=True)
class Match:
    """Bad settings raise GameError. `seconds` is CPU time for a turn, in place of simulations.

    `options` go on top of `base`, an edition or a variant at this table, or else the printed game.
    """

    game_id: str
    rivals: tuple[str, ...]
    games: int
    team_size: int = 1
    options: Mapping[str, object] = field(default_factory=dict)
    seconds: float | None = None
    seed: int = 0
    base: Record | None = None

    def __post_init__(self) -> None:
        for name in self.rivals:
            entrant(name)
        self._deal(0)

    def outcomes(self, jobs: int, first: int = 0) -> Generator[Outcome, None, None]:
        """Play the games from number `first`, and yield them in order.

        Several jobs are spawned processes, so a script needs `if __name__ == "__main__"`.
        """
        return in_order(self._play, range(first, self.games), jobs)

    def identity(self) -> dict[str, Any]:
        """All that decides the games, as JSON. A longer match starts with the same ones.

        What the printed game lacks is None, which is also how a key that is left out reads.
        """
        game = self._deal(0)
        table = game.record()
        versions = [entrant(name).version(edition_of(table)) for name in self.rivals]
        return {
            "game": self.game_id,
            "rivals": list(self.rivals),
            "team size": self.team_size,
            "edition": None if table.edition == PRINTED else table.edition,
            "variant": table.name or None,
            "options": table.options,
            "components": table.components,
            "head start": list(table.head_start or ()) or None,
            "seat options": {key: list(each) for key, each in table.seat_options.items()} or None,
            "seconds": self.seconds,
            "seed": to_word(self.seed),
            "rules": game.type.revision,
            "how the rivals play": crc32(repr((versions, signature(positions()))).encode()),
        }

    def seating(self, number: int) -> tuple[str, ...]:
        return seating(self.rivals, number)

    def replayed(self, outcome: Outcome) -> Game:
        return replay(self._deal(outcome.number), outcome)

    def _deal(self, number: int) -> Game:
        """A deal is played once from every seat."""
        players = len(self.rivals)
        seed = deal_seed(self.seed, number // players)
        base = self.base or edition_at(self.game_id, PRINTED, players, self.team_size)
        return Game(replace(on_top(base, self.options), seed=seed))

    def _play(self, number: int) -> Outcome:
        return self.play(number, self._deal(number))

    def play(self, number: int, deal: Game, watcher: Watcher | None = None) -> Outcome:
        """Play on the compiled state, which is quick, while the referee follows for the result."""
        rivals = self.seating(number)
        seed = mix(mix(1, to_word(self.seed)), number)
        entrants = [self._entrant(name) for name in rivals]
        table, referee = deal.record(), deal.referee
        state = referee.state()
        moves = []
        turn, spent = -1, dict[int, float]()
        while (seat := state.to_move()) is not None:
            began = thinking_time()
            if turn != (turn := state.decision()[0]):
                spent.clear()
            limit = self._turn_seconds(rivals[seat])
            seconds = None if limit is None else DECISION_SHARE * (limit - spent.get(seat, 0.0))
            move = entrants[seat].move(table, state.imagined(seat, 0), seed, seconds)
            spent[seat] = spent.get(seat, 0.0) + thinking_time() - began
            state.play(move)
            events = referee.follow(move)
            moves.append(referee.spell(move))
            if watcher:
                watcher(referee, events, state.decision()[0] // len(rivals))
        if referee.result is None:
            raise RuntimeError("the compiled rules are stale: build them again")
        return Outcome(number, rivals, tuple(moves), referee.result, referee.round)

    def _entrant(self, name: str) -> Entrant:
        return entrant(name)

    def _turn_seconds(self, name: str) -> float | None:
        """A subclass can give odds."""
        return self.seconds
