"""Positions with an evident answer, which the script and the search must both find."""

import pytest

from ai import suggest
from engine.belt_miner.board import CELL_NAMED, distance
from tests.ai.tables import asteroid, ship, table

pytestmark = pytest.mark.parametrize("rival", ["greedy", "level6"])

CREW = [ship(2, "hauler1", "G16"), ship(2, "driller1", "G16")]
BELT = [asteroid(at, "S") for at in ["A9", "C8", "E6", "M9", "O7", "Q8"]]


def turn_of(game, rival):
    """Play seat 1's turn up to its end, and return the moves."""
    moves = []
    while game.to_move is not None and (move := suggest(game, rival)) != "end":
        game.play(move)
        moves.append(move)
    return moves


def hex_of(game, name):
    return next(s["at"] for s in game.position()["ships"] if (s["owner"], s["id"]) == (1, name))


def test_it_banks_the_winning_ore_before_the_rival_can(rival):
    ships = [ship(1, "hauler1", "K4", cargo=2), ship(1, "scout1", "I9"), ship(1, "driller1", "B9")]
    game = table(ore=[10, 11], ships=[*ships, ship(2, "hauler1", "G15", cargo=1)])
    turn_of(game, rival)
    assert (game.result.reason, game.result.winners) == ("ore-goal", (0,))


def test_it_attacks_the_hauler_that_is_about_to_win(rival):
    ships = [ship(1, "scout1", "G11"), ship(2, "hauler1", "G14", cargo=2), ship(2, "hauler2", "G9")]
    moves = turn_of(table(ore=[5, 10], ships=ships), rival)
    assert any(move.startswith("attack scout1") and move.endswith("G14") for move in moves)


def test_it_loads_the_richer_of_two_cards(rival):
    loose = [{"at": "J5", "value": 1}, {"at": "L4", "value": 4}]
    game = table(ships=[ship(1, "hauler1", "K4"), *CREW], loose_ore=loose, tokens=BELT)
    assert "move hauler1 L4" in turn_of(game, rival)


def test_it_drills_first_and_then_loads(rival):
    ships = [ship(1, "hauler1", "K3"), ship(1, "driller1", "I4"), *CREW]
    game = table(ships=ships, tokens=[*BELT, asteroid("K5", "S", card=4, seen_by=[1])])
    assert turn_of(game, rival)[:2] == ["move driller1 K5", "move hauler1 K5"]


def test_it_leaves_the_side_of_the_black_hole(rival):
    tokens = [*BELT, {"kind": "black-hole", "at": "K6"}]
    game = table(ships=[ship(1, "hauler1", "K7", cargo=3), *CREW], tokens=tokens)
    turn_of(game, rival)
    assert distance(CELL_NAMED[hex_of(game, "hauler1")], CELL_NAMED["K6"]) > 1


def test_it_keeps_out_of_an_asteroids_path(rival):
    game = table(
        ships=[ship(1, "hauler1", "K7", cargo=3), *CREW], tokens=[*BELT, asteroid("K4", "S")]
    )
    turn_of(game, rival)
    assert hex_of(game, "hauler1") not in {"K5", "J5", "L4"}


def test_it_defends_a_loaded_hauler_with_the_driller(rival):
    ships = [ship(1, "scout1", "G12"), ship(2, "hauler1", "G14", cargo=3)]
    game = table(["attack scout1 G13 G14"], ships=[*ships, ship(2, "driller1", "G14")], tokens=BELT)
    assert suggest(game, rival) == "defend driller1"


def test_it_builds_a_hauler_with_emergency_ore_when_it_has_none(rival):
    loose = [{"at": "K4", "value": 3}, {"at": "L3", "value": 2}]
    game = table(ore=[0, 3], ships=[ship(1, "driller1", "K4"), *CREW], loose_ore=loose)
    assert any(move.startswith("build hauler") for move in turn_of(game, rival))


def test_it_repairs_a_refinery_that_debris_may_destroy(rival):
    refineries = [
        {"owner": 1, "id": "refinery1", "at": "K3", "health": 1},
        {"owner": 2, "id": "refinery1", "at": "G17"},
    ]
    tokens = [*BELT, {"kind": "debris", "at": "K4", "facing": "N"}]
    ships = [ship(1, "hauler1", "M7"), ship(1, "driller1", "M7"), *CREW]
    game = table(ore=[4, 2], refineries=refineries, ships=ships, tokens=tokens)
    assert "repair refinery1" in turn_of(game, rival)


def test_it_does_not_spend_its_lead_when_the_last_card_is_nearly_home(rival):
    ships = [ship(1, "hauler1", "K8", cargo=1), *CREW]
    game = table(ore=[6, 6], ships=ships, tokens=[])
    turn_of(game, rival)
    assert game.position()["ore"] == [6, 6]
    assert distance(CELL_NAMED[hex_of(game, "hauler1")], CELL_NAMED["K1"]) == 5
