# kernel
"""The statistics of a search. A node is an information set: all that look alike to the decider."""

from dataclasses import dataclass

from ai.search.shortlist import WIDEST, Shortlist
from engine.kernel.native import Word, array, below, exp, sqrt

SLOTS = 1 << 15
NODE_LIMIT = SLOTS * 3 // 4  # a fuller hash table is slow to probe
EDGE_LIMIT = 1 << 15
NO_NODE = -1

EXPLORATION = 0.3  # small, since sibling moves seldom differ by a tenth of a win
WIDENING = 0.75  # open edges, by the root of a node's visits


@dataclass
class Nodes:
    """A hash table of nodes, each with a run of edges. When it is full the tree stops growing."""

    node_count: int = 0
    edge_count: int = 0
    keys: list[Word] = array(int, SLOTS)
    visits: list[int] = array(int, SLOTS)  # 0 in a free slot
    first_edges: list[int] = array(int, SLOTS)
    widths: list[int] = array(int, SLOTS)  # 0 until the node has its edges
    moves: list[int] = array(int, EDGE_LIMIT)
    priors: list[float] = array(float, EDGE_LIMIT)
    tries: list[int] = array(int, EDGE_LIMIT)
    totals: list[float] = array(float, EDGE_LIMIT)


def visit(nodes: Nodes, key: Word) -> int:
    """Count a visit, and return the node. NO_NODE if it is new or there is no room for it."""
    slot = below(key, SLOTS)
    while nodes.visits[slot] > 0:
        if nodes.keys[slot] == key:
            nodes.visits[slot] += 1
            has_room = nodes.edge_count + WIDEST <= EDGE_LIMIT
            return slot if has_room or nodes.widths[slot] > 0 else NO_NODE
        slot = (slot + 1) & (SLOTS - 1)
    if nodes.node_count < NODE_LIMIT:
        nodes.node_count += 1
        nodes.keys[slot] = key
        nodes.visits[slot] = 1
    return NO_NODE


def expand(nodes: Nodes, node: int, shortlist: Shortlist) -> None:
    first = nodes.edge_count
    nodes.first_edges[node] = first
    nodes.widths[node] = shortlist.count
    nodes.edge_count += shortlist.count
    total = 0.0
    for index in range(shortlist.count):
        nodes.moves[first + index] = shortlist.moves[index]
        nodes.priors[first + index] = exp(shortlist.scores[index] - shortlist.scores[0])
        total += nodes.priors[first + index]
    for index in range(shortlist.count):
        nodes.priors[first + index] /= total


def select(nodes: Nodes, node: int) -> int:
    """The edge to try next, by PUCT. More of the edges open as the node's visits grow."""
    first = nodes.first_edges[node]
    root: float = sqrt(nodes.visits[node])
    best = first
    best_urge = -1.0
    for edge in range(first, first + nodes.widths[node]):
        if edge - first > WIDENING * root - 1:
            break
        if nodes.tries[edge] == 0:
            return edge
        mean = nodes.totals[edge] / nodes.tries[edge]
        urge = mean + EXPLORATION * nodes.priors[edge] * root / (1 + nodes.tries[edge])
        if urge > best_urge:
            best = edge
            best_urge = urge
    return best


def credit(nodes: Nodes, edge: int, value: float) -> None:
    nodes.tries[edge] += 1
    nodes.totals[edge] += value
