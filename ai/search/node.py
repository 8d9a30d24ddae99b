# kernel
"""A node of the tree, and choosing among its edges.

A node is an information set: all the positions that look alike to the seat that decides there.
Its values are that seat's own.
"""

from dataclasses import dataclass

from ai.search.shortlist import Shortlist
from engine.kernel.native import Word, array, exp, sqrt

EDGES = 8  # the moves with the highest priors


@dataclass
class Node:
    key: Word = 0
    taken: bool = False  # whether this slot of the tree's table holds a node
    width: int = 0  # 0 until it is expanded
    visit_count: int = 0
    total_value: float = 0.0
    moves: list[int] = array(int, EDGES)
    visit_counts: list[int] = array(int, EDGES)
    total_values: list[float] = array(float, EDGES)
    priors: list[float] = array(float, EDGES)


def expand(node: Node, shortlist: Shortlist) -> None:
    node.width = shortlist.count
    total = 0.0
    for edge in range(node.width):
        node.moves[edge] = shortlist.moves[edge]
        node.priors[edge] = exp(shortlist.scores[edge] - shortlist.scores[0])
        total += node.priors[edge]
    for edge in range(node.width):
        node.priors[edge] /= total


def select(node: Node, exploration: float) -> int:
    """The edge to try next, by AlphaZero's PUCT rule. An untried one has the node's mean value."""
    if node.visit_count == 0:
        return 0
    mean: float = node.total_value / node.visit_count
    bonus: float = exploration * sqrt(node.visit_count)
    best = 0
    best_score = 0.0
    for edge in range(node.width):
        visits = node.visit_counts[edge]
        score: float = node.total_values[edge] / visits if visits else mean
        score += bonus * node.priors[edge] / (1 + visits)
        if edge == 0 or score > best_score:
            best = edge
            best_score = score
    return best


def most_visited(node: Node) -> int:
    """Of equals, the edge with the higher prior."""
    best = 0
    for edge in range(1, node.width):
        if node.visit_counts[edge] > node.visit_counts[best]:
            best = edge
    return best


def back_up(node: Node, edge: int, value: float) -> None:
    node.visit_count += 1
    node.total_value += value
    node.visit_counts[edge] += 1
    node.total_values[edge] += value
