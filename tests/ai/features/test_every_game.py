"""What the facts of every game must keep to, at the printed table and in variants."""

from functools import cache
from random import Random

import numpy as np
import pytest

from ai import suggest
from ai.net.edition import Edition
from ai.net.game_features import GAME_FEATURES
from ai.rivals.decision import COMPILED
from ai.rivals.evaluators import evaluator_for
from ai.search.shortlist import WIDEST
from ai.self_play.layout import COLUMNS, Tier
from ai.self_play.rollout import Rollout
from engine import Game, GameError
from engine.catalogue import GAME_IDS
from engine.games.belt_miner.named_maps import map_in, named_maps
from engine.registry import game_type
from tests.ai.tables import states_of
from tools.training.bags import Bags
from tools.training.tables import VARIANTS

pytestmark = [
    pytest.mark.skipif(not COMPILED, reason="uncompiled, these games would take minutes"),
    pytest.mark.parametrize("game_id", GAME_IDS),
]


@cache
def variants(game_id):
    found = []
    for seed in range(8):
        try:
            found.append(
                Game.new(game_id, 3, components=VARIANTS[game_id](Random(seed)), seed=seed)
            )
        except GameError:
            continue
    return found


@cache
def states(game_id):
    tables = game_type(game_id).team_sizes.items()
    games = [Game.new(game_id, players, team_size=sizes[-1]) for players, sizes in tables]
    return [state for game in games + variants(game_id) for state in states_of(game, 3)]


def test_most_variants_for_training_are_valid_and_all_but_the_named_maps_differ(game_id):
    changes = [game.record().components for game in variants(game_id)]
    assert len(set(map(repr, changes))) >= 4
    maps = [map_in(each.components) for each in named_maps()]
    drawn = [it for it in changes if game_id != "belt-miner" or map_in(it) not in maps]
    assert len(set(map(repr, drawn))) == len(drawn) > 0


def test_the_policy_ranks_each_legal_move_once(game_id):
    evaluator = evaluator_for(Edition(game_id), states(game_id)[0])
    for state in states(game_id):
        ranked, legal = (
            [move for move, _ in evaluator.best_moves(state, WIDEST)],
            state.legal_moves(),
        )
        assert 0 < len(set(ranked) & set(legal)) == len(ranked)
        if state.components is states(game_id)[0].components:  # a variant may have idle moves
            assert len(ranked) == min(WIDEST, len(legal))


def test_the_policy_reads_only_what_the_decider_knows(game_id):
    evaluator = evaluator_for(Edition(game_id), states(game_id)[0])
    for seed, state in enumerate(states(game_id)):
        world = state.imagined(state.to_move(), seed)
        assert evaluator.best_moves(world, WIDEST) == evaluator.best_moves(state, WIDEST)


def test_an_answer_does_not_depend_on_what_was_evaluated_before(game_id):
    used = evaluator_for(Edition(game_id), states(game_id)[0])
    for state in Random(0).sample(states(game_id), 150):
        fresh = evaluator_for(Edition(game_id), state)
        assert used.best_moves(state, WIDEST) == fresh.best_moves(state, WIDEST)
        assert used.values(state) == evaluator_for(Edition(game_id), state).values(state)


def test_the_chances_of_the_sides_add_up(game_id):
    state = Game.new(game_id, 3).referee.state()
    assert sum(evaluator_for(Edition(game_id), state).values(state)) == pytest.approx(1)


def test_self_play_records_rows_of_the_tables_and_a_bag_for_every_seat(game_id):
    for state in states(game_id)[::40]:
        rollout = Rollout(evaluator_for(Edition(game_id), state), 0, 0.0, 0.0)
        steps = rollout.play((state.copy(), state.copy(), state.copy()), [], 20)
        value, (rows, _sizes, _tiers) = Bags.joined([rollout.value.take()]), rollout.policy.take()
        assert list(value.counts[:, Tier.GROUP]) == [state.seats] * (len(steps) // (8 * COLUMNS))
        rows = np.concatenate([value.embedding.rows, np.frombuffer(rows, "h")])
        assert 0 <= rows.min() <= rows.max() < GAME_FEATURES[game_id].facts.rows()


def test_a_seat_that_has_resigned_has_no_chance(game_id):
    game = Game.new(game_id, 3)
    for _ in range(30):
        game.play(suggest(game, "greedy"))
    seat = game.to_move
    game.play("resign")
    values = evaluator_for(Edition(game_id), game.knowledge()).values(game.knowledge())
    assert values[seat] == 0
    assert sum(values) == pytest.approx(1)
