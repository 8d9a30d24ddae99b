import pytest

from engine.games.belt_miner.events import Moved
from tests.engine.games.belt_miner.tables import (
    RING,
    asteroid,
    cell,
    debris,
    events,
    find,
    offered,
    ore,
    piece,
    play,
    refinery,
    refusal,
    ship,
    table,
    token,
    within,
)

SHIPS = ("scout1", "driller1", "hauler1")


def corridor(name, *things, **fields):
    """A ship on I9 whose only way out is through I8."""
    walls = [token("planet", at) for at in RING[1:]]
    return table(ship(1, name, "I9"), *walls, *things, **fields)


@pytest.mark.parametrize(("name", "steps"), [("scout1", 4), ("driller1", 3), ("hauler1", 2)])
@pytest.mark.parametrize("start", ["I9", "A9", "Q9"])
def test_a_ship_moves_up_to_its_range_and_stays_on_the_board(name, steps, start):
    game = table(ship(1, name, start))
    assert offered(game, f"move {name}") == within(steps, start) - {start}


@pytest.mark.parametrize("name", SHIPS)
@pytest.mark.parametrize(
    "obstacle",
    [
        token("planet", "I8"),
        token("white-dwarf", "I8"),
        token("black-hole", "I8"),
        refinery(1, "I8"),
        refinery(2, "I8"),
        ship(2, "hauler1", "I8"),
    ],
    ids=["planet", "dwarf", "black hole", "own refinery", "rival refinery", "rival ship"],
)
def test_no_ship_enters_or_crosses(name, obstacle):
    game = corridor(name, obstacle)
    assert offered(game, f"move {name}") == set()
    assert "may not enter I8" in refusal(game, f"move {name} I8")


@pytest.mark.parametrize("name", SHIPS)
@pytest.mark.parametrize(
    "other",
    [
        ship(1, "hauler2", "I8"),
        ship(3, "hauler1", "I8"),
        ship(2, "hauler1", "I8", disabled=True),
        ore("I8", 2),
    ],
    ids=["own ship", "teammate's ship", "disabled rival", "loose ore"],
)
def test_no_ship_is_blocked_by(name, other):
    game = corridor(name, other, players=4, team_size=2)
    assert {"I8", "I7"} <= offered(game, f"move {name}")


@pytest.mark.parametrize("name", ["scout1", "hauler1"])
def test_only_a_driller_enters_an_asteroid(name):
    game = corridor(name, asteroid("I8", card=1, seen_by=[1]))
    assert offered(game, f"move {name}") == set()


def test_a_driller_stops_in_an_asteroid():
    assert offered(corridor("driller1", asteroid("I8")), "move driller1") == {"I8"}


def test_a_driller_reaches_an_asteroid_three_hexes_away_but_not_four():
    game = table(ship(1, "driller1", "I9"), asteroid("I6"), asteroid("I13"))
    assert offered(game, "move driller1") & {"I6", "I13"} == {"I6"}


def test_a_scout_never_enters_debris():
    assert offered(corridor("scout1", debris("I8")), "move scout1") == set()


@pytest.mark.parametrize("name", ["driller1", "hauler1"])
def test_other_ships_enter_and_cross_debris(name):
    assert {"I8", "I7"} <= offered(corridor(name, debris("I8")), f"move {name}")


def test_going_round_an_obstacle_costs_steps():
    game = table(ship(1, "hauler1", "I9"), token("planet", "I8"))
    assert "no open route of 2 hexes" in refusal(game, "move hauler1 I7")


def test_a_move_tells_its_route():
    obstacles = token("planet", "I8"), asteroid("J8")
    game = play(table(ship(1, "driller1", "I9"), *obstacles), "move driller1 I7")
    route = tuple(map(cell, ("I9", "H9", "H8", "I7")))
    assert events(game) == [Moved(piece(1, "driller1"), route)]
    assert find(game, 1, "driller1") == {"at": "I7"}


@pytest.mark.parametrize("name", SHIPS)
def test_a_ship_may_not_stand_still_for_nothing(name):
    assert "stand still" in refusal(table(ship(1, name, "I9")), f"move {name} I9")


def test_a_disabled_ship_does_not_move():
    game = table(ship(1, "hauler1", "I9", disabled=True))
    assert "disabled" in refusal(game, "move hauler1 I8")


def test_a_player_moves_neither_a_rivals_ship_nor_a_teammates():
    game = table(ship(2, "scout1", "I9"), ship(3, "scout1", "I5"), players=4, team_size=2)
    assert offered(game, "move") == set()


def test_a_ship_may_leave_a_hex_that_it_could_not_enter():
    game = table(ship(1, "hauler1", "I9"), ship(2, "scout1", "I9"))
    assert offered(game, "move hauler1") == within(2, "I9") - {"I9"}
