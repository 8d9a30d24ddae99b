"""How soon a seat could reach the goal, which is 12 in a duel."""

import pytest

from ai.features.belt_miner.races import Races, time_races
from ai.features.belt_miner.survey import Survey, take_survey
from engine.games.belt_miner.model import Position
from engine.kernel.native import load_position
from tests.ai.tables import ship, table


def shortfalls(game):
    state, position, survey, races = game.referee.state(), Position(), Survey(), Races()
    load_position(position, state.memory(), state.components)
    take_survey(survey, position)
    time_races(races, survey, position)
    return list(races.seats[0].shortfalls), races.seats[0].finish


@pytest.mark.parametrize(
    ("hauler", "loose", "expected"),
    [
        ({"at": "K4", "cargo": 3}, [], ([0, 0, 0], 0)),
        ({"at": "K6", "cargo": 2}, [], ([3, 1, 1], 3)),
        ({"at": "K4"}, [{"at": "K2", "value": 3}], ([0, 0, 0], 0)),
        ({"at": "K2"}, [{"at": "K4", "value": 4}, {"at": "K3", "value": 1}], ([3, -1, -1], 1)),
    ],
)
def test_a_seat_banks_its_cargo_and_one_loose_card(hauler, loose, expected):
    game = table(ore=[9, 0], ships=[ship(1, "hauler1", **hauler)], loose_ore=loose)
    assert shortfalls(game) == expected
