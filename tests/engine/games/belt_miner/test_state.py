"""The search's state, compiled if a build is present, against the interpreted referee."""

import pytest

from engine import Game
from engine.games.belt_miner.events import Banked, OreLost
from engine.kernel.move_list import MAX_MOVES
from tests.engine.games.belt_miner.extremes import EXTREMES, crowd, play_both_ways, play_extreme
from tests.engine.games.belt_miner.tables import DECK

SEEDS = [*range(6), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(6, 100))]


def all_cards(game):
    position = game.position()
    cards = [*position["deck"], *(entry.get("card") for entry in position["tokens"])]
    cards += [entry.get("cargo") for entry in position["ships"]]
    cards += [entry["value"] for entry in position["loose_ore"] + position.get("lost_cards", [])]
    happened = [event for step in game.history for event in step.events]
    cards += [event.value for event in happened if isinstance(event, Banked | OreLost)]
    return sorted(filter(None, cards))


@pytest.mark.parametrize("seed", SEEDS)
def test_both_play_a_crowded_game_alike_and_ore_cards_are_conserved(seed):
    assert all_cards(play_both_ways(Game.from_json(crowd(seed)), seed, 120)) == DECK


@pytest.mark.parametrize("seed", SEEDS[5:25])
def test_both_play_a_whole_game_alike_and_ore_cards_are_conserved(seed):
    game = play_both_ways(Game.new("belt-miner", 2 + seed % 5, seed=seed), seed, 5000)
    assert game.result
    assert all_cards(game) == DECK


@pytest.mark.parametrize("name", EXTREMES)
def test_both_play_an_extreme_file_alike(name):
    deck = [7] * 30 if name == "largest supply" else DECK
    assert all_cards(play_extreme(EXTREMES[name])) == deck


@pytest.mark.parametrize(
    ("name", "field", "count"),
    [
        ("fullest rim", "ships", 180),
        ("fullest rim", "tokens", 32),
        ("fullest rim", "refineries", 12),
        ("last ship", "ships", 180),
        ("all cards loose", "loose_ore", 14),
        ("all cards lost", "lost_cards", 14),
    ],
)
def test_the_extreme_files_reach_the_limits(name, field, count):
    assert len(Game.from_json(EXTREMES[name]).position()[field]) == count


def test_the_move_list_holds_more_than_any_position_can_offer():
    scout = 61 + 37 * 6  # each hex within four, and six targets from each hex within three
    bound = 10 * (scout + 37 + 19) + 3 * 12 + 36 + 32 + 1  # with builds, repairs and `end`
    assert 1000 < len(Game.from_json(EXTREMES["most moves"]).legal_moves()) < bound <= MAX_MOVES


def test_the_state_refuses_an_illegal_move_and_an_unknown_seat():
    state = Game.new("belt-miner", 2).referee.state()
    with pytest.raises(ValueError, match="illegal move"):
        state.play(-1)
    with pytest.raises(ValueError, match="no such seat"):
        state.imagined(2, 0)
