import pytest

from engine import Game, GameFileError
from engine.registry import game_type
from tests.engine.games.belt_miner.tables import game_file, health, table

OPTIONS = {
    "hauler_cost": (1, {1, 2}),
    "refinery_health": (6, {6, 4, 3}),
    "refinery_defence": (2, {2, 4}),
    "drift_roll": ("once", {"once", "each"}),
    "round_limit": (60, set(range(10, 201))),
    "quiet_limit": (12, set(range(3, 201))),
    "opening_drift": (True, {True, False}),
    "ore_goal": (None, set(range(3, 61))),
    "ore_deck": ("standard", {"standard", "rich"}),
    "safe_start": (False, {True, False}),
    "renewal": (0, set(range(21))),
    "salvage": (0, {0, 1, 2, 3}),
}


def test_each_option_has_its_default_and_its_choices():
    options = game_type("belt-miner").options
    assert {option.key: (option.default, set(option.choices)) for option in options} == OPTIONS


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("hauler_cost", 0),
        ("hauler_cost", True),
        ("hauler_cost", "1"),
        ("refinery_health", 5),
        ("drift_roll", "twice"),
        ("round_limit", 201),
        ("round_limit", 20.0),
        ("opening_drift", 1),
        ("ore_goal", 2),
        ("ore_deck", ["rich"]),
    ],
)
def test_any_other_value_is_refused(key, value):
    with pytest.raises(GameFileError, match=rf"options\.{key}: .* is not allowed; use "):
        table(options={key: value})


@pytest.mark.parametrize("full", [6, 4, 3])
def test_a_refinerys_health_is_full_by_default(full):
    assert health(table(options={"refinery_health": full}), 1) == full


@pytest.mark.parametrize("quadrants", [[], [1], [1, 1], [0, 1], [1, 7], [1, 2, 3]])
def test_each_player_needs_a_quadrant_of_their_own(quadrants):
    with pytest.raises(GameFileError, match=r"^quadrants: "):
        Game.from_json(game_file() | {"quadrants": quadrants})
