from dataclasses import replace

import pytest

from ai.bench import measure
from ai.net.edition import Edition
from ai.rivals.decision import COMPILED
from ai.rivals.evaluators import evaluator_for
from ai.search.budget import Budget
from ai.search.root import EXPLORATION, NODE_LIMIT, _is_blunder
from ai.search.simulator import Simulator
from ai.search.tree import Tree
from engine import Game
from engine.catalogue import GAME_IDS
from tests.ai.tables import (
    FEW,
    GAME,
    midgame,
    search,
    ship,
    states_of,
    summary,
    table,
    two_asteroids,
)

searching = pytest.mark.skipif(not COMPILED, reason="uncompiled, it would take minutes")


def grown(game, move, simulations, limit=NODE_LIMIT):
    knowledge, tree = game.knowledge(), Tree(game.referee.parse(move), 0.0, limit)
    simulator = Simulator(knowledge, evaluator_for(Edition(GAME), knowledge), EXPLORATION)
    return simulator.simulate(tree, 0, simulations)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_uses_its_simulations_and_no_more(threads):
    searching = search(midgame().knowledge(), Budget(200), threads)
    assert 190 < searching.with_tree().simulations <= 200
    assert 100 < searching.flat().simulations <= 200


@pytest.mark.parametrize("simulations", [1, 2, 3])
def test_the_smallest_searches_give_a_legal_move(simulations):
    knowledge = midgame().knowledge()
    assert search(knowledge, Budget(simulations)).with_tree().move in knowledge.legal_moves()


def test_neither_the_threads_nor_the_size_of_the_rounds_change_a_search(monkeypatch):
    knowledge = midgame().knowledge()
    found = summary(search(knowledge, Budget(100)).with_tree())
    assert summary(search(knowledge, Budget(100), 3).with_tree()) == found
    monkeypatch.setattr("ai.search.workers.ROUND_SECONDS", 1e-12)
    assert summary(search(knowledge, Budget(100)).with_tree()) == found


@searching
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_search_finds_the_same_in_every_world_that_looks_alike(game_id):
    def goes_on(state):
        """A move that hands the turn to a seat with secrets seldom meets a node twice."""
        verdict = search(state, Budget(FEW), game=game_id).with_tree()
        return any(tree.depth for tree in verdict.trees)

    states = states_of(Game.new(game_id, 3, seed=2))
    for quarter in (1, 2, 3):
        state = next(filter(goes_on, states[quarter * len(states) // 4 :]))
        worlds = [state, *(state.imagined(state.to_move(), seed) for seed in (1, 2))]
        found = [summary(search(w, Budget(256), game=game_id).with_tree()) for w in worlds]
        assert found[0] == found[1] == found[2]


def test_a_few_dozen_simulations_reach_the_tree_and_flat_never_does():
    searching = search(midgame().knowledge(), Budget(FEW))
    assert searching.with_tree().trees[0].depth >= 2
    assert {tree.depth for tree in searching.flat().trees} == {0}


def test_a_full_tree_stops_growing_and_keeps_its_nodes():
    game = midgame()
    tree = grown(game, game.legal_moves()[0], 40, limit=5)
    game.play(game.legal_moves()[0])
    assert tree.size == 5
    assert sum(visits for _, visits, _ in tree.edges(game.knowledge().decision()[1])) > 0


def rivals_reply(cards, seen_by):
    """What seat 2 finds for its driller between two asteroids, while seat 1 searches."""
    ships = [ship(1, "hauler1", "A10"), ship(2, "driller1", "K4"), ship(2, "hauler1", "K4")]
    game = two_asteroids(cards, seen_by, ships=ships)
    tree = grown(game, "end", 300)
    game.play("end")
    edges = tree.edges(game.knowledge().decision()[1])
    assert sum(visits for _, visits, _ in edges) > 250
    return [(game.referee.spell(move), visits, total) for move, visits, total in edges]


@searching
def test_another_seat_searches_without_acting_on_a_card_that_only_the_searcher_has_seen():
    assert rivals_reply((1, 4), [1]) == rivals_reply((4, 1), [1])


@searching
def test_another_seat_does_act_on_a_card_that_it_has_seen():
    def favourite(cards):
        return max(rivals_reply(cards, [1, 2]), key=lambda edge: edge[1])[0]

    assert (favourite((4, 1)), favourite((1, 4))) == ("move driller1 I5", "move driller1 M3")


class Whim:
    """An instinct that likes only these moves, the first best."""

    def __init__(self, game, *moves):
        self.moves = [(game.referee.parse(move), -rank) for rank, move in enumerate(moves)]

    def best_moves(self, _state, _limit):
        return self.moves

    def rewarded(self, _state, _move):
        return 0


def hasty_move(game, instinct, tolerance, spread=0, seed=0):
    searching = replace(search(game.knowledge(), Budget(FEW)), seed=seed)
    return game.referee.spell(searching.hastily(instinct, spread, tolerance).move)


def open_game():
    fleets = [(1, "driller1", "K4"), (1, "hauler1", "K4"), (2, "driller1", "J6")]
    return two_asteroids((1, 1), [1], ships=[ship(*it) for it in [*fleets, (2, "hauler1", "J6")]])


def test_a_hasty_rival_follows_its_instinct_unless_that_is_a_blunder():
    game = open_game()
    assert hasty_move(game, Whim(game, "end"), 100) == "end"
    assert hasty_move(game, Whim(game, "end"), 0.01) != "end"


def test_a_hasty_rival_does_not_throw_away_a_win():
    ships = [ship(1, "hauler1", "K3", cargo=3), ship(2, "hauler1", "G15")]
    game = table(ships=ships, ore=[11, 0])
    game.play(hasty_move(game, Whim(game, "end", "move hauler1 K5"), 100))
    assert game.result.winners == (0,)


def test_in_a_decided_game_a_hasty_rival_follows_the_best_policy():
    game = two_asteroids((1, 1), [1], ore=[9, 0])
    best = search(game.knowledge(), Budget(FEW)).by_policy().move
    assert hasty_move(game, Whim(game, "end"), 100) == game.referee.spell(best) != "end"


def test_a_move_that_gives_up_the_last_chance_is_a_blunder_however_small_that_is():
    assert _is_blunder(0.0, 0.04, tolerance=1)
    assert not _is_blunder(0.46, 0.5, tolerance=0.1)


def test_a_hasty_rival_varies_among_the_moves_within_its_spread():
    game = open_game()
    moves = ["move hauler1 K3", "move hauler1 J4", "move hauler1 L3"]
    played = {hasty_move(game, Whim(game, *moves), 100, 1.99, seed) for seed in range(30)}
    assert played == {*moves[:2]}


def test_the_signature_reaches_the_tree_and_changes_only_with_a_change_of_play():
    states = measure.positions()
    assert all(verdict.trees[0].depth >= 2 for verdict in measure.signed_searches(states))
    assert measure.signature(states) == 849661614
