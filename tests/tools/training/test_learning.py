"""The trainer's floats against the game's integers, its gradients, and a whole short run."""

from functools import cache

import jax
import numpy as np
import pytest

from ai.net.edition import Edition
from ai.net.game_features import GAME_FEATURES
from ai.net.net import Net
from ai.net.shipped import shipped_path
from ai.net.weights_file import read_recipe, read_stored
from ai.rivals.decision import COMPILED
from engine import Game
from tests.ai.tables import GAME
from tools.training import __main__ as command
from tools.training import gradients, losses, model, run
from tools.training.experience import SelfPlay
from tools.training.learner import POLICY
from tools.training.parts import inherited
from tools.training.recipe import Recipe
from tools.training.tables import Tables

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs the compiled search")

FEATURES = GAME_FEATURES[GAME]
RECIPE = Recipe(
    game=GAME, revival=0, batches=1, games_at_once=6, steps=30, value_lambda=0, styled_seats=0.5
)
SMALL = ["--set=games_at_once=8", "--set=steps=16", "--set=minibatch=64", "--deals=1"]


@cache
def shipped():
    """The shipped weights as floats, and some play of theirs alone and in teams."""
    memory, shapes = read_stored(shipped_path(Edition(GAME)))
    seatings = [Game.new(GAME, 2), Game.new(GAME, 3), Game.new(GAME, 6, team_size=2)]
    records = iter([game.record() for game in seatings])
    tables = Tables(lambda _luck: next(records), 0)
    tables.renew(len(seatings))
    net = Net(memory, FEATURES.facts.rows(), False)
    seen = SelfPlay(FEATURES, tables, RECIPE, 1).batch(net, RECIPE.effort)
    return inherited(memory, shapes, shapes), seen


def whole(bags):
    return bags.minibatch(np.arange(len(bags)), bags.shape(len(bags) + 9, None))


def summed(bags, table, chosen, length):
    """As JAX would do it by itself."""
    rows, ends = bags.embedding.rows, bags.embedding.ends
    counts = np.zeros((length, len(table)), np.float32)
    for index, bag in enumerate(chosen):
        np.add.at(counts[index], rows[ends[bag] : ends[bag + 1]], 1)
    return counts @ table


def tier_sums(bags, some, tables):
    tiers = some.positions, some.groups, some.members
    return [summed(bags, *each) for each in zip(tables, tiers, some.shape, strict=True)]


def logits_by_jax(weights, bags, some):
    tables = weights["group_table"], weights["group_table"], weights["move_table"]
    *sums, moves = tier_sums(bags, some, tables)
    gates = model.gates_of(weights, tuple(sums), some.position_of_group)[some.group_of_member]
    return (jax.nn.relu(gates[:, :32] + moves) * gates[:, 32:]).sum(axis=1)


def value_inputs_by_jax(weights, bags, some):
    *sums, things = tier_sums(bags, some, [weights["value_table"]] * 3)
    units = jax.nn.relu(things + weights["thing_bias"])
    return tuple(sums), jax.ops.segment_sum(units, some.group_of_member, some.shape.groups)


def assert_same_gradients(ours, theirs):
    for name, gradient in theirs.items():
        assert np.abs(gradient).max() > 0, name
        np.testing.assert_allclose(ours[name], gradient, atol=1e-3 * np.abs(gradient).max())


def test_the_float_policy_gives_each_move_the_chance_that_the_integer_one_did():
    parts, seen = shipped()
    some = whole(seen.policy)
    logits = np.asarray(jax.jit(lambda it: logits_by_jax(it, seen.policy, some))(parts))
    for moves, choice, chance in zip(
        np.split(logits[: len(some.members)], some.first_members[1:]),
        seen.choices,
        seen.chances,
        strict=True,
    ):
        weights = np.exp(moves - moves.max())
        assert weights[choice] / weights.sum() == pytest.approx(chance, abs=0.03)


def test_the_float_value_agrees_with_the_integer_one_also_in_teams():
    parts, seen = shipped()
    some = whole(seen.value)
    batch = jax.device_put(gradients._positions(seen, some))

    def outlooks(weights):
        inputs = value_inputs_by_jax(weights, seen.value, some)
        logits, earnings = model.side_outputs(weights, *inputs, batch.position_of_seat, batch.sides)
        return jax.numpy.stack([jax.nn.softmax(logits), earnings], axis=1)

    found = np.asarray(jax.jit(outlooks)(parts))[: len(seen.outlooks)]
    assert set(zip(seen.sides, seen.value.counts[:, 1], strict=True)) == {(2, 2), (3, 3), (3, 6)}
    for ours, theirs, sides in zip(found, seen.outlooks, seen.sides, strict=True):
        np.testing.assert_allclose(ours[:, :sides], theirs.reshape(2, -1)[:, :sides], atol=0.01)


@pytest.mark.long
def test_the_kernels_gradients_are_those_that_jax_finds():
    parts, seen = shipped()
    policy = {name: parts[name] for name in POLICY}
    value = {name: part for name, part in parts.items() if name not in POLICY}
    decisions, positions = whole(seen.policy), whole(seen.value)

    def policy_loss(weights):
        logits = logits_by_jax(weights, seen.policy, decisions)
        return losses.policy_loss(RECIPE, logits, on_device(gradients._decisions, decisions))[0]

    def value_loss(weights):
        inputs = value_inputs_by_jax(weights, seen.value, positions)
        return losses.value_loss(weights, *inputs, on_device(gradients._positions, positions))[0]

    def on_device(batch, some):
        return jax.tree.map(jax.numpy.asarray, batch(seen, some))

    ours, _entropy = gradients.policy_gradients(RECIPE, seen, policy, decisions)
    assert_same_gradients(ours, jax.jit(jax.grad(policy_loss))(policy))
    ours, _error = gradients.value_gradients(seen, value, positions)
    assert_same_gradients(ours, jax.jit(jax.grad(value_loss))(value))


@pytest.mark.long
def test_a_run_that_is_interrupted_resumes_and_refuses_another_recipe(
    tmp_path, capsys, monkeypatch
):
    Game.new(GAME, 2).save(table := tmp_path / "table.json")
    out = tmp_path / "out.weights"
    arguments = [GAME, "--batches=2", *SMALL, f"--table={table}", f"--folder={tmp_path}"]
    arguments.append(f"--out={out}")
    batches = run.Run.batches

    def interrupted(self, table):
        yield next(batches(self, table))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="resumes"):  # noqa: PT012
        patch.setattr(run.Run, "batches", interrupted)
        command.main(arguments)
    assert not out.exists()
    command.main(arguments)
    printed = capsys.readouterr().out
    assert "Resuming after batch 1" in printed
    assert printed.count("v random") == 2
    assert read_recipe(out)["batches_done"] == 2
    with pytest.raises(SystemExit, match="another recipe"):
        command.main([*arguments, "--seed=9"])
    with pytest.raises(SystemExit, match="unknown field `speed`"):
        command.main([*arguments, "--set=speed=9"])


@pytest.mark.long
def test_a_short_run_from_nothing_learns_to_beat_its_own_beginnings(tmp_path, capsys):
    command.main([GAME, "--batches=80", f"--folder={tmp_path}", f"--out={tmp_path / 'out'}"])
    last = capsys.readouterr().out.splitlines()[-2]
    assert float(last.rsplit(", ", 1)[1].split("%")[0]) > 80, last
