# kernel
"""The tree under one move of the root: a hash table of nodes, and how that move has fared."""

from ai.search.node import Node
from engine.kernel.native import Array, Word, allocated, assign, below

NO_NODE = -1


class Tree:
    """One thread at a time may grow it. At `limit` nodes it stops growing."""

    move: int
    logit: float
    limit: int
    size: int
    visit_count: int
    total_value: float
    depth: int  # the most edges that a simulation has taken below the move
    nodes: Array[Node]
    _slots: int

    def __init__(self, move: int, logit: float, limit: int) -> None:
        self.move = move
        self.logit = logit
        self.limit = limit
        self.size = 0
        self.visit_count = 0
        self.total_value = 0.0
        self.depth = 0
        self._slots = 1
        self.nodes = allocated(Node, 1)

    def reserve(self, more: int) -> "Tree":
        """Make room for so many more nodes. A table that is over two thirds full is slow."""
        if not self.has_room(more):
            old: Tree = Tree(self.move, self.logit, self.limit)
            old.copy_nodes(self)
            self._slots = 2 * min(self.limit, self.size + more)
            self.nodes = allocated(Node, self._slots)
            for index in range(self.size):
                assign(self.nodes[self._slot_of(old.nodes[index].key)], old.nodes[index])
        return self

    def copy_nodes(self, other: "Tree") -> "Tree":
        """Hold the other's nodes as a plain list."""
        self.nodes = allocated(Node, other.size)
        for index in range(other._slots):
            if other.nodes[index].taken:
                assign(self.nodes[self.size], other.nodes[index])
                self.size += 1
        return self

    def has_room(self, more: int) -> bool:
        return min(self.limit, self.size + more) * 3 // 2 < self._slots

    def visit(self, key: Word) -> int:
        """The slot of a node that has been met before. A new one is added, and gives NO_NODE."""
        slot = self._slot_of(key)
        if self.nodes[slot].taken:
            return slot
        if self.size < self.limit:
            self.nodes[slot].taken = True
            self.nodes[slot].key = key
            self.size += 1
        return NO_NODE

    def find(self, key: Word) -> int:
        """The slot of a node that has been expanded, or else NO_NODE. It adds none."""
        slot = self._slot_of(key)
        return slot if self.nodes[slot].width > 0 else NO_NODE

    def edges(self, key: Word) -> list[tuple[int, int, float]]:
        """For Python: a node's moves, each with its visit count and total value."""
        node = self.nodes[self._slot_of(key)]
        found = []
        for edge in range(node.width):
            visits = node.visit_counts[edge]
            found.append((node.moves[edge], visits, node.total_values[edge]))
        return found

    def _slot_of(self, key: Word) -> int:
        slot = below(key, self._slots)
        while self.nodes[slot].taken and self.nodes[slot].key != key:
            slot = slot + 1 if slot + 1 < self._slots else 0
        return slot
