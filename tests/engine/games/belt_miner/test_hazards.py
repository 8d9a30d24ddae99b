import pytest

from engine.games.belt_miner.events import (
    Destroyed,
    DwarfExploded,
    HazardRolled,
    OreLost,
    TokenLost,
)
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.model import Cause
from tests.engine.games.belt_miner.tables import (
    asteroid,
    cell,
    debris,
    events,
    find,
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

HOLE, DWARF = token("black-hole", "I9"), token("white-dwarf", "I9")
SCOUT = ship(1, "scout1", "I8")


def ended(*things, **fields):
    return play(table(*things, **fields), "end")


@pytest.mark.parametrize("die", range(1, 7))
def test_the_black_hole_destroys_a_ship_beside_it_on_five_or_six(die):
    game = ended(HOLE, SCOUT, dice=[die])
    assert (find(game, 1, "scout1") is None) == (die >= 5)
    roll = HazardRolled(piece(1, "scout1"), cell("I8"), Cause.BLACK_HOLE, die, die >= 5)
    assert events(game, HazardRolled) == [roll]


def test_the_black_hole_destroys_the_cargo_too():
    game = ended(HOLE, ship(1, "hauler1", "I8", cargo=3), dice=[5])
    assert loose(game) == []
    destroyed = Destroyed(piece(1, "hauler1"), cell("I8"), Cause.BLACK_HOLE)
    assert events(game, OreLost, Destroyed) == [OreLost(cell("I8"), 3), destroyed]


def test_ships_roll_by_kind_alphabetically_and_then_by_number():
    order = ["driller2", "driller10", "hauler1", "scout1", "scout3"]
    game = ended(HOLE, *(ship(1, name, "I8") for name in reversed(order)), dice=[1, 6, 1, 5, 1])
    assert [name for name in order if not find(game, 1, name)] == ["driller10", "scout1"]


@pytest.mark.parametrize("hazard", [HOLE, DWARF], ids=["black hole", "dwarf"])
class TestEitherHazard:
    def test_a_disabled_ship_rolls(self, hazard):
        game = ended(hazard, ship(1, "driller1", "I8", disabled=True), dice=[6])
        assert find(game, 1, "driller1") is None

    def test_nothing_rolls_but_the_players_own_ships_beside_it(self, hazard):
        others = ship(2, "scout1", "I8"), ship(3, "scout1", "I10"), ship(1, "scout1", "I7")
        game = ended(hazard, *others, refinery(1, "J9"), players=4, team_size=2)
        assert events(game, HazardRolled) == []

    def test_a_ship_that_leaves_in_time_does_not_roll(self, hazard):
        game = play(table(hazard, SCOUT), "move scout1 I11", "end")
        assert game.to_json()["luck"]["dice"] == []

    def test_a_ship_rolls_in_every_turn_of_its_owner(self, hazard):
        game = play(table(hazard, SCOUT, dice=[1, 6]), "end", "end")
        assert find(game, 1, "scout1")
        assert not find(play(game, "end"), 1, "scout1")

    def test_a_ship_rolls_in_the_turn_that_it_is_built(self, hazard):
        game = play(table(hazard, refinery(1, "I7"), dice=[6]), "build hauler I8", "end")
        assert find(game, 1, "hauler1") is None


@pytest.mark.parametrize("die", range(1, 7))
def test_the_white_dwarf_explodes_on_a_six(die):
    game = ended(DWARF, SCOUT, dice=[die])
    assert tokens(game) == ([] if die == 6 else [DWARF])
    assert events(game, DwarfExploded) == ([DwarfExploded(cell("I9"))] if die == 6 else [])


def test_the_white_dwarf_takes_one_roll_however_many_ships_are_beside_it():
    game = ended(DWARF, SCOUT, ship(1, "hauler1", "I10"), dice=[1, 6])
    assert (len(events(game, HazardRolled)), tokens(game)) == (1, [DWARF])


def test_no_other_token_takes_a_roll():
    game = ended(DWARF, SCOUT, token("planet", "I7"), debris("J7"), dice=[1, 1, 1])
    assert len(events(game, HazardRolled)) == 1


def test_the_explosion_removes_everything_within_one_hex_whoever_owns_it():
    near = (
        ship(2, "hauler1", "J8", cargo=3),
        refinery(2, "J9", 2),
        asteroid("I10", card=4),
        token("planet", "H10"),
        token("black-hole", "H9"),
        debris("J8"),
        ore("J8", 2),
        ore("I8", 2),
    )
    far = refinery(2, "I11"), ship(2, "scout1", "I7"), debris("K9"), ore("K8", 2)
    game = ended(DWARF, ship(1, "scout1", "J8"), *near, *far, dice=[6])
    assert [entry["id"] for entry in game.position()["ships"]] == ["scout1"]
    assert find(game, 2, "scout1")
    assert (find(game, 2, "refinery2"), find(game, 2, "refinery1")["health"]) == (None, 6)
    assert (tokens(game), loose(game)) == ([debris("K9")], [("K8", 2)])
    assert 4 not in game.position()["deck"]
    assert TokenLost(Terrain.PLANET, cell("H10"), Cause.WHITE_DWARF) in events(game)
    assert Destroyed(piece(2, "refinery2"), cell("J9"), Cause.WHITE_DWARF) in events(game)
    assert sorted(lost.value for lost in events(game, OreLost)) == [2, 2, 3]


def test_ships_may_enter_where_the_dwarf_was():
    game = ended(DWARF, SCOUT, ship(2, "scout1", "I12"), dice=[6])
    assert "move scout1 I9" in game.legal_moves()


@pytest.mark.parametrize(
    ("dice", "rolls"),
    [([4, 6], [Cause.BLACK_HOLE, Cause.WHITE_DWARF]), ([5, 6], [Cause.BLACK_HOLE])],
)
def test_the_black_hole_comes_first_and_only_survivors_tempt_the_dwarf(dice, rolls):
    game = ended(DWARF, token("black-hole", "I7"), SCOUT, dice=dice)
    assert [roll.hazard for roll in events(game, HazardRolled)] == rolls


def test_a_ship_between_two_black_holes_rolls_once():
    game = ended(HOLE, token("black-hole", "I7"), SCOUT, dice=[1, 6])
    assert find(game, 1, "scout1")


def test_several_dwarfs_take_a_roll_each_by_hex():
    first = token("white-dwarf", "I7")
    assert tokens(ended(DWARF, first, SCOUT, dice=[1, 6])) == [first]
