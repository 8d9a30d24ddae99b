"""Rivals play to stop a mission's goal."""

from ai import suggest
from ai.rivals.missions import at_difficulty
from engine.game import Game, read_record
from tests.engine.test_missions import condition, mission_file


def turn_of(game, rival):
    moves = []
    while game.to_move == 1:
        moves.append(suggest(game, rival))
        game.play(moves[-1])
    return moves


def test_a_rival_stops_the_hauler_that_would_meet_the_goal_and_not_the_richer_one():
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 1},
        {"owner": 1, "id": "hauler2", "at": "J9", "cargo": 4},
        {"owner": 2, "id": "scout1", "at": "K7"},
    ]
    file = mission_file(condition("ore", at_least=1), ships=ships, moves=["end"])
    for rival in ("level3", "level7"):
        attacks = [move for move in turn_of(Game.from_json(file), rival) if "attack" in move]
        assert [move.split()[-1] for move in attacks] == ["K4"]
    del file["mission"]
    assert not any(move.endswith("K4") for move in turn_of(Game.from_json(file), "level7"))


def test_a_difficulty_sets_the_rivals_levels_but_not_their_styles_or_an_allys_level():
    seats = [{}, {"player": "level3-raider"}, {"player": "level3"}, {"player": "level3"}]
    file = mission_file(seats=seats, levels=[1, 3, 6]) | {"players": 4, "team_size": 2}
    del file["position"]
    table = at_difficulty(read_record(file), "hard")
    assert [seat.player for seat in table.seats] == ["human", "level6-raider", "level3", "level6"]
    assert table.mission.difficulty == "hard"
