import pytest

from engine.games.belt_miner.events import (
    Damaged,
    Destroyed,
    Drifted,
    DriftRolled,
    Dropped,
    Shattered,
    TokenLost,
)
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.model import Cause
from tests.engine.games.belt_miner.tables import (
    FACINGS,
    RING,
    asteroid,
    cell,
    debris,
    events,
    find,
    health,
    loose,
    ore,
    piece,
    play,
    refinery,
    ship,
    table,
    token,
    tokens,
)

CENTRE = cell("I9")
DRIFTERS = pytest.mark.parametrize("drifter", [asteroid, debris])
WALLS = pytest.mark.parametrize("wall", ["planet", "white-dwarf"])


def drifted(*things, drift=("green",), **fields):
    """After the last turn of a round and the next round's drift."""
    return play(table(*things, turn=2, drift=drift, **fields), "end")


@DRIFTERS
@pytest.mark.parametrize(("colour", "turn"), [("red", -1), ("green", 0), ("blue", 1)])
@pytest.mark.parametrize("facing", range(6), ids=FACINGS)
def test_red_turns_a_token_anticlockwise_and_blue_clockwise(drifter, colour, turn, facing):
    game = drifted(drifter("I9", FACINGS[facing]), drift=[colour])
    heading = (facing + turn) % 6
    assert tokens(game) == [drifter(RING[heading], FACINGS[heading])]


def test_a_card_travels_with_its_asteroid():
    game = drifted(asteroid("I10", card=3, seen_by=[1]))
    assert tokens(game) == [asteroid("I9", card=3, seen_by=[1])]
    assert events(game, Drifted) == [Drifted(Terrain.MEDIUM_ASTEROID, cell("I10"), CENTRE, CENTRE)]


def test_planets_hazards_and_loose_ore_never_drift():
    fixed = [token("planet", "E9"), token("black-hole", "G9"), token("white-dwarf", "I9")]
    game = drifted(*fixed, debris("K9"), ore("K9", 2))
    assert (tokens(game), loose(game)) == ([*fixed, debris("K8")], [("K9", 2)])


def test_one_roll_serves_all_tokens():
    game = drifted(debris("E9"), debris("I9"), drift=["blue", "red"])
    assert tokens(game) == [debris("F8", "NE"), debris("J8", "NE")]


def test_with_a_roll_each_the_colours_go_by_hex_with_debris_last_and_by_facing():
    crowd = debris("I9", "S"), debris("I9", "NE"), asteroid("I9", "SW"), token("planet", "E9")
    colours = ["green", "red", "blue", "red", "green"]
    game = drifted(
        debris("I13"), *crowd, debris("H14"), drift=colours, options={"drift_roll": "each"}
    )
    assert tokens(game) == [
        token("planet", "E9"),
        debris("H13"),
        asteroid("I10", "S"),
        debris("I12"),
        debris("J9", "SE"),
        debris("J9", "SE"),
    ]
    assert events(game, DriftRolled) == [DriftRolled(None)]


@DRIFTERS
def test_a_token_heading_off_the_board_moves_the_opposite_way(drifter):
    assert tokens(drifted(drifter("I1"))) == [drifter("I2", "S")]


def test_it_is_the_turned_heading_that_is_reversed():
    assert tokens(drifted(debris("Q5", "N"), drift=["blue"])) == [debris("P6", "SW")]


@DRIFTERS
@WALLS
def test_a_token_heading_into_a_planet_or_the_dwarf_moves_the_opposite_way(drifter, wall):
    game = drifted(token(wall, "I8"), drifter("I9"))
    assert tokens(game) == [token(wall, "I8"), drifter("I10", "S")]


@WALLS
def test_a_token_blocked_both_ways_stays_reversed(wall):
    game = drifted(asteroid("I1"), token(wall, "I2"))
    assert tokens(game) == [asteroid("I1", "S"), token(wall, "I2")]


def test_two_tokens_that_swap_hexes_pass_each_other():
    game = drifted(asteroid("I8", "S", card=1), asteroid("I9", "N", card=2))
    assert tokens(game) == [asteroid("I8", "N", card=2), asteroid("I9", "S", card=1)]


def test_an_asteroid_follows_another_into_the_hex_that_it_leaves():
    assert tokens(drifted(asteroid("I9"), asteroid("I10"))) == [asteroid("I8"), asteroid("I9")]


@DRIFTERS
def test_a_token_that_enters_the_black_hole_is_gone(drifter):
    game = drifted(token("black-hole", "I9"), drifter("I10"))
    assert tokens(game) == [token("black-hole", "I9")]
    assert [(lost.cell, lost.cause) for lost in events(game, TokenLost)] == [
        (CENTRE, Cause.BLACK_HOLE)
    ]


@pytest.mark.parametrize("end", [token("black-hole", "I9"), refinery(1, "I9")])
def test_an_asteroid_that_is_gone_takes_its_card_along(end):
    game = drifted(end, asteroid("I10", card=4))
    assert (loose(game), 4 in game.position()["deck"]) == ([], False)


def test_equal_asteroids_that_enter_the_black_hole_do_not_bounce():
    game = drifted(token("black-hole", "I9"), asteroid("I10"), asteroid("I8", "S"))
    assert tokens(game) == [token("black-hole", "I9")]


@DRIFTERS
def test_the_black_hole_takes_a_token_before_it_can_strike_a_refinery_there(drifter):
    assert health(drifted(token("black-hole", "I9"), refinery(1, "I9"), drifter("I10")), 1) == 6


@pytest.mark.parametrize("size", ["small", "medium", "big"])
def test_an_asteroid_that_enters_a_refinery_deals_three_and_is_gone(size):
    game = drifted(refinery(1, "I9"), asteroid("I10", size=size))
    assert (health(game, 1), tokens(game)) == (3, [])
    assert events(game, Damaged) == [Damaged(piece(1, "refinery1"), CENTRE, 3, 3, Cause.ASTEROID)]


def test_all_asteroids_that_enter_a_refinery_are_gone_though_the_first_destroys_it():
    homes = refinery(1, "I9", health=2), refinery(1, "K1", 2)
    game = drifted(*homes, asteroid("I10"), asteroid("I8", "S"))
    assert (find(game, 1, "refinery1"), tokens(game)) == (None, [])


def test_debris_that_enters_a_refinery_deals_one_and_stays_until_the_next_drift():
    game = drifted(refinery(1, "I9"), debris("I10"), debris("I8", "S"), drift=["green"] * 2)
    assert (health(game, 1), tokens(game)) == (4, [debris("I9"), debris("I9", "S")])
    play(game, "end", "end")
    assert (health(game, 1), tokens(game)) == (4, [debris("I8"), debris("I10", "S")])


def test_debris_that_is_stuck_on_a_refinery_deals_nothing_more():
    assert health(drifted(refinery(1, "I1"), debris("I1"), token("planet", "I2")), 1) == 6


def test_equal_asteroids_go_back_facing_opposite_to_the_way_they_moved():
    game = drifted(asteroid("I8", "SE"), asteroid("I10", "NW"), drift=["blue"])
    assert tokens(game) == [asteroid("I8", "N"), asteroid("I10", "S")]
    bounce = Drifted(Terrain.MEDIUM_ASTEROID, cell("I8"), CENTRE, cell("I8"))
    assert bounce in events(game)


def test_an_equal_asteroid_that_did_not_move_stays_as_it_is():
    game = drifted(asteroid("I1"), token("planet", "I2"), asteroid("J1", "NW"))
    assert tokens(game) == [asteroid("I1", "S"), token("planet", "I2"), asteroid("J1", "SE")]


def test_bouncing_repeats_until_no_hex_has_a_tie():
    game = drifted(asteroid("I8", "S"), asteroid("I10"), asteroid("I11"), asteroid("I12"))
    assert tokens(game) == [asteroid("I8"), *(asteroid(at, "S") for at in ("I10", "I11", "I12"))]


def test_a_smaller_asteroid_survives_where_two_larger_ones_bounce():
    game = drifted(asteroid("I8", "S"), asteroid("I10"), asteroid("H9", "SE", "small"))
    assert asteroid("I9", "SE", "small") in tokens(game)


def test_an_asteroid_that_bounces_back_shatters_a_smaller_one_there():
    game = drifted(asteroid("I8", "S"), asteroid("I10"), asteroid("I11", size="small", card=2))
    assert tokens(game) == [asteroid("I8"), asteroid("I10", "S"), debris("I10")]


def test_all_ties_bounce_at_once():
    # The small pair meets on I10, to which one of the medium pair returns.
    small = asteroid("I11", size="small"), asteroid("H10", "SE", "small")
    game = drifted(asteroid("I8", "S"), asteroid("I10"), *small)
    assert events(game, Shattered) == []
    assert asteroid("I11", "S", "small") in tokens(game)


def test_the_smaller_asteroid_becomes_debris_and_its_card_lies_face_up():
    game = drifted(asteroid("I8", "S", "big", card=1), asteroid("I10", card=3, seen_by=[1]))
    assert tokens(game) == [asteroid("I9", "S", "big", card=1), debris("I9")]
    assert loose(game) == [("I9", 3)]
    assert events(game, Shattered) == [Shattered(Terrain.MEDIUM_ASTEROID, CENTRE, 3)]


def test_equal_asteroids_both_shatter_against_a_larger_one():
    game = drifted(asteroid("I8", "S"), asteroid("I10"), asteroid("H9", "SE", "big"))
    assert tokens(game) == [asteroid("I9", "SE", "big"), debris("I9"), debris("I9", "S")]


def test_shattered_asteroids_draw_their_cards_by_hex_and_the_smaller_first():
    centre = asteroid("I8", "S"), asteroid("I10", size="small"), asteroid("H9", "SE", "big")
    west = asteroid("E10", "S", "big"), asteroid("E12")
    game = drifted(*centre, *west, cards=[2, 3, 4])
    assert events(game, Shattered) == [
        Shattered(Terrain.MEDIUM_ASTEROID, cell("E11"), 2),
        Shattered(Terrain.SMALL_ASTEROID, CENTRE, 3),
        Shattered(Terrain.MEDIUM_ASTEROID, CENTRE, 4),
    ]


def test_debris_collides_with_no_other_token():
    game = drifted(debris("I8", "S"), debris("I10"), asteroid("H9", "SE", "small"))
    assert tokens(game) == [asteroid("I9", "SE", "small"), debris("I9"), debris("I9", "S")]


@pytest.mark.parametrize("name", ["scout1", "driller1", "hauler1"])
@pytest.mark.parametrize("disabled", [False, True])
def test_an_asteroid_destroys_any_ship_and_goes_on(name, disabled):
    game = drifted(asteroid("I10"), ship(1, name, "I9", disabled=disabled))
    assert (find(game, 1, name), tokens(game)) == (None, [asteroid("I9")])
    assert events(game, Destroyed) == [Destroyed(piece(1, name), CENTRE, Cause.ASTEROID)]


def test_a_hauler_that_an_asteroid_destroys_drops_its_cargo():
    game = drifted(asteroid("I10"), ship(1, "hauler1", "I9", cargo=2))
    assert loose(game) == [("I9", 2)]
    assert events(game, Dropped) == [Dropped(piece(1, "hauler1"), CENTRE, 2)]


def test_debris_destroys_a_scout_but_neither_a_driller_nor_a_hauler():
    ships = [ship(1, name, "I9") for name in ("scout1", "driller1", "hauler1")]
    game = drifted(debris("I10"), *ships)
    assert [entry["id"] for entry in game.position()["ships"]] == ["driller1", "hauler1"]
    assert events(game, Destroyed) == [Destroyed(piece(1, "scout1"), CENTRE, Cause.DEBRIS)]


def test_a_ship_survives_where_two_asteroids_bounce():
    game = drifted(asteroid("I8", "S"), asteroid("I10"), ship(1, "scout1", "I9"))
    assert find(game, 1, "scout1") == {"at": "I9"}


def test_the_drift_makes_no_scout_scan():
    game = drifted(asteroid("I11"), ship(1, "scout1", "I9"))
    assert tokens(game) == [asteroid("I10")]
