import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ai.search.nodes import EDGE_LIMIT, NO_NODE, NODE_LIMIT, Nodes, credit, expand, select, visit

from ai.bench import measure
from ai.search.budget import Budget
from ai.search.shortlist import WIDEST, Shortlist, begin, offer
from engine.kernel.native import mix
from tests.ai.tables import midgame, search

ROOT = Path(__file__).parents[2]
PROBE = """
import json
from ai.bench import measure
from ai.rivals import decision
from ai.matches.match import Match
games = Match("belt-miner", ("greedy", "random", "greedy", "greedy"), 1, team_size=2).outcomes(1)
print(json.dumps([decision.COMPILED, measure.signature(measure.positions()), next(games).moves]))
"""


def shortlist_of(scores, limit=WIDEST):
    shortlist = Shortlist()
    begin(shortlist, limit)
    for move, score in enumerate(scores):
        offer(shortlist, move, score)
    return shortlist


def test_a_shortlist_keeps_the_best_in_order_and_the_first_of_equals():
    shortlist = shortlist_of([1.0, 5.0, -2.0, 5.0, 3.0, 3.0], limit=3)
    assert shortlist.moves[: shortlist.count] == [1, 3, 4]


def test_a_node_starts_with_its_best_prior_and_comes_to_prefer_its_best_result():
    nodes = Nodes()
    assert visit(nodes, 7) == NO_NODE
    node = visit(nodes, 7)
    expand(nodes, node, shortlist_of([2.0, 1.0, 0.0]))
    assert nodes.moves[select(nodes, node)] == 0
    for _ in range(200):
        edge = select(nodes, visit(nodes, 7))
        credit(nodes, edge, 0.9 if nodes.moves[edge] == 2 else 0.4)
    assert nodes.tries[2] > 150


def test_a_full_tree_stops_growing_and_keeps_its_nodes():
    nodes = Nodes()
    widest = shortlist_of([0.0] * WIDEST)
    for key in (mix(0, number) for number in range(2 * NODE_LIMIT)):
        visit(nodes, key)
        if (node := visit(nodes, key)) != NO_NODE:
            expand(nodes, node, widest)
    assert (nodes.node_count, nodes.edge_count) == (NODE_LIMIT, EDGE_LIMIT)
    assert visit(nodes, mix(0, 0)) != NO_NODE


@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_uses_its_simulations_and_no_more(threads):
    searching = search(midgame().knowledge(), Budget(200), threads)
    assert 190 < searching.with_tree().simulations <= 200
    assert 100 < searching.flat().simulations <= 200


def test_the_size_of_the_batches_does_not_change_a_search(monkeypatch):
    searching = search(midgame().knowledge(), Budget(100))
    verdict = searching.with_tree()
    monkeypatch.setattr("ai.search.simulations.LARGEST_BATCH", 1)
    assert searching.with_tree() == verdict


def test_the_signature_changes_only_with_a_change_of_play():
    assert measure.signature(measure.positions()) == 1579068551


def test_the_compiled_and_the_interpreted_rivals_agree(tmp_path):
    for package in ("ai", "engine", "resources"):
        ignored = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(ROOT / package, tmp_path / package, ignore=ignored)
    here, plain = (
        json.loads(subprocess.check_output([sys.executable, "-c", PROBE], cwd=folder))
        for folder in (ROOT, tmp_path)
    )
    assert not plain[0]
    if not here[0]:
        pytest.skip("nothing is compiled")
    assert here[1:] == plain[1:]
