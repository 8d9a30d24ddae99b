"""Options and components on top of an edition or a variant."""

import pytest

from ai.lab.component_paths import change_at, values_in, whole_components
from ai.lab.plan import Plan
from ai.lab.rule_sets import RuleSet, settings_of
from engine.catalogue import GAME_IDS
from engine.errors import GameError


def table_of(game="belt-miner"):
    return Plan(game=game, rivals=("greedy",) * 2, games=1).table


def in_force(rules, game="belt-miner"):
    return settings_of(rules.at(table_of(game)))


@pytest.mark.parametrize(
    ("game", "path"),
    [
        ("belt-miner", "ships.hauler.range"),
        ("belt-miner", "moves_per_turn"),
        ("belt-miner", "goal.solo[1]"),
        ("asteroid-mining", "ships.otter.price"),
        ("time-miners", "ships.cruiser.cost.iron"),
        ("time-miners", "ships.cruiser.cost.carbon"),
        ("mining-inc", "decks[0].energy"),
    ],
)
def test_a_path_changes_its_own_number_and_no_other(game, path):
    before = in_force(RuleSet(), game)
    after = in_force(RuleSet().changed(table_of(game), {path: 4}), game)
    assert changed(before, after) == {path: 4}
    assert in_force(RuleSet(), game) == before


def changed(before, after):
    return {key: value for key, value in after.items() if before.get(key) != value}


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_listed_path_can_be_set(game):
    table = table_of(game)
    values = dict(values_in(whole_components(table)))
    for path in [path for path, value in values.items() if type(value) is int][::7]:
        assert dict(values_in(change_at(table, path, -77)))[path] == -77


@pytest.mark.parametrize("price", [1, 3])
def test_a_component_on_top_is_not_hidden_by_an_option_below(price):
    base = RuleSet(options={"hauler_cost": 2, "ore_deck": "rich"})
    found = in_force(base.changed(table_of(), {"ships.hauler.price": price}))
    assert (found["hauler_cost"], found["ore_deck"]) == (price, "rich")


def test_an_option_wins_over_a_component_given_with_it():
    rules = RuleSet().changed(table_of(), {"hauler_cost": 2, "ships.hauler.price": 3})
    assert in_force(rules)["hauler_cost"] == 2


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("ships.barge.range", 'no "barge" there, only scout, driller, hauler'),
        ("ships.hauler", "is no single value"),
        ("goal.solo[9]", 'no "9" there'),
        ("starting_ore.more", "nothing comes under"),
    ],
)
def test_a_path_that_leads_nowhere_says_where_it_ends(path, cause):
    with pytest.raises(GameError, match=cause):
        RuleSet().changed(table_of(), {path: 1})
