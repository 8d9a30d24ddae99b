from collections import Counter

import pytest

from engine import Game
from engine.core.events import RoundBegan
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.events import DriftRolled, Placed, TokensTurnedUp
from tests.engine.games.belt_miner.deals import FIRST, SECOND, SUPPLY, deal, dealt
from tests.engine.games.belt_miner.tables import (
    FACINGS,
    HEXES,
    HOME_DOCKS,
    cell,
    events,
    find,
    offered,
    outcome,
    piece,
    piles,
    play,
    refusal,
)


def quadrants_offered(game):
    quadrants = []
    while game.position().get("stage") == "setup":
        if hexes := offered(game, "place refinery"):
            (quadrant,) = {PRINTED.quadrant_of[cell(name)] for name in hexes}
            quadrants.append(quadrant)
        game.play(game.legal_moves()[0])
    return quadrants


def test_the_32_tokens_are_dealt_onto_32_of_the_anchors():
    tokens = Game.new("belt-miner", 2, seed=5).position()["tokens"]
    assert Counter(entry["kind"] for entry in tokens) == SUPPLY
    assert len({cell(entry["at"]) for entry in tokens} & set(PRINTED.anchors)) == 32


def test_any_anchor_may_get_any_token_with_any_facing_or_stay_empty():
    seen = set()
    for seed in range(150):
        tokens = Game.new("belt-miner", 2, seed=seed).position()["tokens"]
        there = next((entry for entry in tokens if entry["at"] == "J7"), {"kind": "nothing"})
        seen |= {there["kind"], there.get("facing", "N")}
    assert seen == {*SUPPLY, *FACINGS, "nothing"}


@pytest.mark.parametrize(
    "quadrants", [[1, 4], [1, 3, 5], [1, 2, 4, 5], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6]]
)
def test_each_number_of_players_has_its_default_quadrants(quadrants):
    assert quadrants_offered(dealt(len(quadrants))) == quadrants


def test_players_may_choose_other_quadrants():
    assert quadrants_offered(dealt(3, quadrants=[6, 1, 2])) == [6, 1, 2]


def test_a_refinery_goes_on_any_empty_hex_of_the_quadrant():
    quadrant = {name for name, (q, r) in HEXES.items() if q >= 0 and q + r < 0}
    game = dealt()
    assert offered(game, "place refinery") == quadrant - {"J7", "I5", "K5", "J3", "L3", "N3"}
    assert "outside" in refusal(game, "place refinery I9")


@pytest.mark.parametrize(("second_dock", "allowed"), [("J9", True), ("I9", False)])
def test_a_refinery_needs_a_free_neighbour(second_dock, allowed):
    game = dealt(4, quadrants=[6, 2, 5, 1])
    # I8 lies between tokens on H8 and J7. Its other neighbours are I7, J8, I9 and H9.
    for home, dock in [("H7", "I7"), ("J8", second_dock), ("H10", "H9")]:
        play(game, f"place refinery {home}")
        play(game, *(f"place {kind} {dock}" for kind in ("scout", "driller", "hauler")))
    assert ("I8" in offered(game, "place refinery")) == allowed


def test_a_player_places_refinery_scout_driller_and_hauler_in_that_order():
    game = dealt()
    for move in FIRST:
        assert game.to_move == 0
        assert {legal.split()[1] for legal in game.legal_moves()} == {move.split()[1]}
        game.play(move)
    assert game.to_move == 1
    assert "must now place a refinery" in refusal(game, "end")


def test_ships_start_on_free_neighbours_of_the_refinery():
    assert offered(play(dealt(), "place refinery K1"), "place scout") == HOME_DOCKS
    game = play(dealt(), "place refinery K3")  # between the tokens on J3 and L3
    assert offered(game, "place scout") == {"K2", "L2", "K4", "J4"}


def test_ships_may_start_stacked():
    game = play(dealt(), "place refinery K1", "place scout K2", "place driller K2")
    assert find(game, 1, "scout1") == find(game, 1, "driller1") == {"at": "K2"}


def test_a_ship_does_not_start_on_a_rival_ship_or_refinery():
    game = dealt(quadrants=[1, 2])
    play(game, "place refinery P1", "place scout P2", "place driller P2", "place hauler P2")
    assert offered(play(game, "place refinery Q1"), "place scout") == {"Q2"}


def test_a_ship_may_start_on_a_teammates_ship():
    game = dealt(4, team_size=2, quadrants=[1, 4, 2, 5])
    play(game, "place refinery P1", "place scout P2", "place driller P2", "place hauler P2")
    assert offered(play(game, *SECOND, "place refinery Q1"), "place scout") == {"P2", "Q2"}


def test_players_start_with_two_ore_and_a_whole_refinery():
    game = play(dealt(), *FIRST, *SECOND)
    assert piles(game) == [2, 2]
    assert find(game, 2, "refinery1") == {"at": "G17", "health": 6}


def test_placing_beside_an_asteroid_scans_nothing():
    game = play(dealt(tokens=deal(J3="big-asteroid")), "place refinery K1", "place scout J2")
    assert events(game) == [Placed(piece(1, "scout1"), cell("J2"))]


def test_the_tokens_are_turned_up_after_the_last_ship_and_the_first_round_opens_with_a_drift():
    game = play(dealt(), *FIRST, *SECOND)
    opening = [Placed(piece(2, "hauler1"), cell("F17")), TokensTurnedUp(), RoundBegan(1)]
    assert events(game)[:4] == [*opening, DriftRolled(1)]
    assert (game.position()["round"], game.to_move) == (1, 0)


@pytest.mark.parametrize(("drifts", "scout"), [(True, None), (False, {"at": "J2"})])
def test_the_opening_drift_is_an_option_and_can_destroy_a_ship(drifts, scout):
    game = dealt(tokens=deal(J3="big-asteroid"), options={"opening_drift": drifts})
    play(game, "place refinery K1", "place scout J2", *FIRST[2:], *SECOND)
    assert find(game, 1, "scout1") == scout
    assert events(play(game, "end", "end"), DriftRolled)


def test_the_game_does_not_end_during_the_set_up():
    assert outcome(play(dealt(), *FIRST)) is None  # though only one side has a refinery
