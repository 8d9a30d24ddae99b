# kernel
"""Simulations for any game: imagine what is hidden, descend the tree, play on and evaluate."""

from dataclasses import dataclass
from threading import Event

from ai.search.batch import LARGEST_BATCH, Batch
from ai.search.nodes import NO_NODE, Nodes, credit, expand, select, visit
from ai.search.seat_values import SeatValues
from ai.search.shortlist import WIDEST, Shortlist, begin
from ai.search.strategy import Strategy
from engine.kernel.bits import among
from engine.kernel.native import INTERPRETED, Word, array, below, mix, nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

DEEPEST = 64
SECRET_PROBES = 16
HASTE = 0.004  # what a win gains for each turn that it comes sooner


@dataclass
class Path:
    """The edges that one simulation took, and who chose each."""

    length: int = 0
    edges: list[int] = array(int, DEEPEST)
    seats: list[int] = array(int, DEEPEST)


class Tree:
    """One thread's search of one decision. With `grows` false it only plays out."""

    root: State
    state: State
    strategy: Strategy
    seat: int
    horizon: int
    leeway: int
    planners: int  # a bit for each seat whose decisions have nodes
    stop: Event  # ends an uncompiled simulation, which is too slow to wait for
    _nodes: Nodes
    _shortlist: Shortlist
    _batch: Batch
    _path: Path

    def __init__(self, knowledge: State, strategy: Strategy, grows: bool, stop: Event) -> None:
        self.root = knowledge
        self.seat = knowledge.decider()
        self.state = knowledge.imagined(self.seat, 0)
        self.strategy = strategy
        self.horizon = strategy.horizon(knowledge)
        self.leeway = strategy.leeway(knowledge)
        self.planners = self._seats_in_the_know() if grows else 0
        self.stop = stop
        self._nodes = Nodes()
        self._shortlist = Shortlist()
        self._batch = Batch()
        self._path = Path()

    def candidates(self) -> list[tuple[int, float, float]]:
        """The strategy's shortlist, best first: each move with its score and its leaning."""
        begin(self._shortlist, WIDEST)
        self.strategy.rank(self.root, self._shortlist)
        found = []
        for index in range(self._shortlist.count):
            move = self._shortlist.moves[index]
            leaning = self.strategy.leaning(self.root, move)
            found.append((move, self._shortlist.scores[index], leaning))
        return found

    def simulate(self, trials: list[tuple[int, int]]) -> list[float]:
        """Try each legal move in the world of its seed, and tell how it went for the decider."""
        count: int = len(trials)
        if count > LARGEST_BATCH:
            raise ValueError("too many trials for one batch")
        for index in range(count):
            self._batch.moves[index] = trials[index][0]
            self._batch.seeds[index] = trials[index][1]
        with nogil:
            for index in range(count):
                value = self._simulate(self._batch.moves[index], self._batch.seeds[index])
                self._batch.values[index] = value
        values = []
        for index in range(count):
            values.append(self._batch.values[index])  # noqa: PERF401
        return values

    def _seats_in_the_know(self) -> int:
        """The seats from which the decider has no secret.

        A secret is the same in every simulation, so the nodes of any other seat would learn it.
        Those seats follow the playout policy.
        """
        known = self.root.fingerprint(self.seat)
        seats = 0
        for seat in range(self.root.seats):
            self.state.copy_from(self.root)
            probes = 0
            while probes < SECRET_PROBES and self.state.fingerprint(self.seat) == known:
                self.state.resample(seat, probes)
                probes += 1
            if self.state.fingerprint(self.seat) == known:
                seats |= 1 << seat
        return seats

    def _simulate(self, move: int, seed: Word) -> float:
        self.state.copy_from(self.root)
        self.state.resample(self.seat, seed)
        self.state.apply(move)
        self._path.length = 0
        in_tree = True
        horizon = self.horizon - below(mix(seed, 0), self.leeway + 1)
        while self.state.decider() != NOBODY and self.state.clock() < horizon:
            if INTERPRETED:  # noqa: SIM102
                if self.stop.is_set():
                    break
            if in_tree and among(self.planners, self.state.decider()):
                in_tree = self._descend()
            else:
                self.state.apply(self.strategy.playout_move(self.state))
        return self._back_up()

    def _descend(self) -> bool:
        """Play the move that the tree selects. False, with no move made, at the tree's edge."""
        seat = self.state.decider()
        node = visit(self._nodes, self.state.fingerprint(seat))
        if node == NO_NODE or self._nodes.visits[node] < self.strategy.ripeness():
            return False
        if self._nodes.widths[node] == 0:
            begin(self._shortlist, WIDEST)
            self.strategy.rank(self.state, self._shortlist)
            expand(self._nodes, node, self._shortlist)
        edge = select(self._nodes, node)
        self._path.edges[self._path.length] = edge
        self._path.seats[self._path.length] = seat
        self._path.length += 1
        self.state.apply(self._nodes.moves[edge])
        return self._path.length < DEEPEST

    def _back_up(self) -> float:
        """Each seat's edges get that seat's own result."""
        results = SeatValues()
        self.strategy.evaluate(self.state, results)
        if self.state.decider() == NOBODY:
            haste = HASTE * (self.horizon - self.state.clock())
            for seat in range(self.state.seats):
                results.of[seat] += haste * self.state.share(seat)
        path = self._path
        for index in range(path.length):
            credit(self._nodes, path.edges[index], results.of[path.seats[index]])
        return results.of[self.seat]
