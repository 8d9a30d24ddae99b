# kernel
"""Simulations for any game: deal the unseen cards anew, descend the tree, and evaluate the leaf.

A seat's nodes learn only in worlds that were dealt from that seat's own view. The searcher's
secrets are the same in all of its worlds, so another seat's nodes would learn to act on them
there. When the turn passes to another seat, that seat therefore runs a simulation of its own, and
the searcher's simulation then follows the moves that it has found best.
"""

from dataclasses import dataclass

from ai.search.evaluator import Evaluator
from ai.search.node import EDGES, back_up, expand, most_visited, select
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from ai.search.tree import NO_NODE, Tree
from engine.kernel.native import Word, array, mix, nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

DEEPEST = 48
NODES_PER_SIMULATION = DEEPEST + 1  # its own leaf, and at most one for each seat that replies


@dataclass
class Path:
    """The edges that one seat selected, each with the rewards that it had got before."""

    length: int = 0
    rewards: float = 0.0
    slots: list[int] = array(int, DEEPEST)
    edges: list[int] = array(int, DEEPEST)
    earlier: list[float] = array(float, DEEPEST)


class Simulator:
    """One thread's part in the search of one decision."""

    _root: State
    _world: State
    _reply_world: State
    _evaluator: Evaluator
    _tree: Tree
    _seat: int
    _exploration: float

    def __init__(self, knowledge: State, evaluator: Evaluator, exploration: float) -> None:
        self._root = knowledge
        self._world = knowledge.copy()
        self._reply_world = knowledge.copy()
        self._evaluator = evaluator
        self._seat = knowledge.decider()
        self._exploration = exploration

    def simulate(self, tree: Tree, seed: Word, count: int) -> Tree:
        """Try the tree's move so many more times. Every tree meets the same worlds in turn."""
        self._tree = tree
        last: int = tree.visit_count + count
        while tree.visit_count < last:
            tree.reserve(last - tree.visit_count + NODES_PER_SIMULATION)
            with nogil:
                while tree.visit_count < last and tree.has_room(NODES_PER_SIMULATION):
                    tree.total_value += self._simulate(mix(seed, tree.visit_count))
                    tree.visit_count += 1
        return tree

    def _simulate(self, seed: Word) -> float:
        path = Path()
        self._world.copy_from(self._root)
        self._world.resample(self._seat, seed)
        path.rewards = self._evaluator.reward(self._world, self._tree.move)
        self._world.apply(self._tree.move)
        mover: int = self._seat
        depth = 0
        while depth < DEEPEST:
            seat = self._world.decider()
            if seat == mover and seat != self._seat:  # only its own simulations grow its reply
                slot = self._tree.find(self._world.fingerprint(seat))
            else:
                slot = self._node_at(self._world)
            if slot == NO_NODE:
                break
            if seat == self._seat:
                self._select(self._world, slot, path)
            else:
                if seat != mover:
                    self._reply(slot)
                node = self._tree.nodes[slot]
                self._world.apply(node.moves[most_visited(node)])
            mover = seat
            depth += 1
        self._tree.depth = max(self._tree.depth, depth)
        return self._back_up(self._world, self._seat, path)

    def _reply(self, slot: int) -> None:
        """One simulation of the seat that must decide, for as long as the decisions are its own."""
        path = Path()
        seat = self._world.decider()
        node = self._tree.nodes[slot]
        self._reply_world.copy_from(self._world)
        self._reply_world.resample(seat, mix(node.key, node.visit_count))
        while slot != NO_NODE:
            self._select(self._reply_world, slot, path)
            goes_on: bool = self._reply_world.decider() == seat and path.length < DEEPEST
            slot = self._node_at(self._reply_world) if goes_on else NO_NODE
        self._back_up(self._reply_world, seat, path)

    def _node_at(self, state: State) -> int:
        """NO_NODE at a leaf. The policy costs more than the value, so it awaits a second visit."""
        seat = state.decider()
        if seat == NOBODY or self._tree.limit == 0:
            return NO_NODE
        slot = self._tree.visit(state.fingerprint(seat))
        if slot != NO_NODE and self._tree.nodes[slot].width == 0:
            shortlist = Shortlist()
            begin(shortlist, EDGES)
            self._evaluator.prior(state, shortlist)
            expand(self._tree.nodes[slot], shortlist)
        return slot

    def _select(self, state: State, slot: int, path: Path) -> None:
        node = self._tree.nodes[slot]
        edge = select(node, self._exploration)
        path.slots[path.length] = slot
        path.edges[path.length] = edge
        path.earlier[path.length] = path.rewards
        path.length += 1
        path.rewards += self._evaluator.reward(state, node.moves[edge])
        state.apply(node.moves[edge])

    def _back_up(self, leaf: State, seat: int, path: Path) -> float:
        values = SeatValues()
        self._evaluator.value(leaf, values)
        value: float = values.of[seat] + path.rewards
        for step in range(path.length):
            node = self._tree.nodes[path.slots[step]]
            back_up(node, path.edges[step], value - path.earlier[step])
        return value
