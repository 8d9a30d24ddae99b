from ai.search.node import EDGES, Node, back_up, expand, most_visited, select
from ai.search.shortlist import Shortlist, begin, offer


def shortlist_of(scores, limit=EDGES):
    shortlist = Shortlist()
    begin(shortlist, limit)
    for move, score in enumerate(scores):
        offer(shortlist, move, score)
    return shortlist


def test_a_shortlist_keeps_the_best_in_order_and_the_first_of_equals():
    shortlist = shortlist_of([1.0, 5.0, -2.0, 5.0, 3.0, 3.0], limit=3)
    assert shortlist.moves[: shortlist.count] == [1, 3, 4]


def test_a_node_starts_with_its_highest_prior_and_comes_to_prefer_its_best_value():
    node = Node()
    expand(node, shortlist_of([2.0, 1.0, 0.0]))
    assert select(node, 0.2) == most_visited(node) == 0
    for _ in range(200):
        edge = select(node, 0.2)
        back_up(node, edge, 0.9 if node.moves[edge] == 2 else 0.4)
    assert most_visited(node) == 2
    assert node.visit_counts[2] > 150
