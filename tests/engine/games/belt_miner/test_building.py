import pytest

from engine.games.belt_miner.events import Built, Damaged, Repaired
from engine.games.belt_miner.model import Cause
from tests.engine.games.belt_miner.tables import (
    HEXES,
    HOME_DOCKS,
    RING,
    asteroid,
    cell,
    debris,
    events,
    find,
    health,
    offered,
    ore,
    piece,
    piles,
    play,
    refinery,
    refusal,
    ship,
    table,
    token,
    within,
)

SITES = {name for name, (q, r) in HEXES.items() if q >= 0 and q + r < 0} - {"K1"}
WRECK = ship(1, "driller1", "I9", disabled=True)


@pytest.mark.parametrize(
    ("kind", "options", "price"),
    [("scout", {}, 2), ("driller", {}, 3), ("hauler", {}, 1), ("hauler", {"hauler_cost": 2}, 2)],
)
def test_a_ship_costs_its_price(kind, options, price):
    game = play(table(ore=[5, 2], options=options), f"build {kind} K2")
    assert (piles(game), find(game, 1, f"{kind}1")) == ([5 - price, 2], {"at": "K2"})
    assert events(game) == [Built(piece(1, f"{kind}1"), cell("K2"))]


def test_a_ship_appears_beside_either_of_its_owners_refineries_but_not_a_teammates():
    homes = refinery(1, "K1"), refinery(1, "I9", 2), refinery(3, "C12")
    game = table(*homes, players=4, team_size=2)
    assert offered(game, "build scout") == HOME_DOCKS | set(RING)


def test_a_dock_of_two_refineries_is_offered_once():
    game = table(refinery(1, "I8"), refinery(1, "I10", 2))
    assert game.legal_moves().count("build scout I9") == 1


@pytest.mark.parametrize(
    ("kind", "docks"),
    [("scout", {"H9"}), ("driller", {"H9", "J8"}), ("hauler", {"H9", "J8"})],
)
def test_a_ship_appears_where_it_may_stand_and_never_in_an_asteroid(kind, docks):
    tokens = asteroid("I8"), debris("J8"), token("planet", "J9"), token("black-hole", "I10")
    rivals = ship(2, "hauler1", "H10"), ship(2, "hauler2", "H9", disabled=True)
    assert offered(table(refinery(1, "I9"), *tokens, *rivals), f"build {kind}") == docks


def test_a_player_builds_any_number_of_ships():
    game = play(table(ore=[7, 2]), *["build hauler K2"] * 7)
    assert (len(game.position()["ships"]), piles(game)) == (7, [0, 2])


def test_a_new_ship_takes_its_owners_lowest_free_number():
    game = table(ship(1, "hauler1", "I9"), ship(1, "hauler3", "I9"), ship(2, "hauler2", "I5"))
    play(game, "build hauler K2", "build hauler L1")
    assert [find(game, 1, name)["at"] for name in ("hauler2", "hauler4")] == ["K2", "L1"]


def test_the_supply_is_ten_of_each_ship_disabled_ones_included():
    haulers = [ship(1, f"hauler{number}", "I9", disabled=True) for number in range(1, 10)]
    game = play(table(*haulers), "build hauler K2")
    assert "supply" in refusal(game, "build hauler K2")
    assert offered(game, "build scout") == HOME_DOCKS


def test_ships_are_not_built_without_a_refinery():
    game = table(ship(1, "scout1", "I9"), players=3, homeless=[1], ore=[9, 2, 2])
    assert "at a refinery" in refusal(game, "build hauler I8")


@pytest.mark.parametrize("kind", ["scout", "hauler"])
def test_a_new_ship_neither_scans_nor_loads(kind):
    game = play(table(asteroid("K3"), ore("K2", 3)), f"build {kind} K2")
    assert events(game) == [Built(piece(1, f"{kind}1"), cell("K2"))]


@pytest.mark.parametrize("full", [6, 4, 3])
def test_a_second_refinery_costs_six_and_has_full_health(full):
    game = play(table(ore=[7, 2], options={"refinery_health": full}), "build refinery L4")
    assert (piles(game), find(game, 1, "refinery2")) == ([1, 2], {"at": "L4", "health": full})


def test_a_refinery_is_paid_from_the_pile_alone():
    assert "6 ore from the pile" in refusal(table(ore=[5, 2]), "build refinery L4")


def test_a_refinery_is_built_in_its_owners_quadrant():
    assert offered(table(ore=[6, 2]), "build refinery") == SITES


@pytest.mark.parametrize(
    "thing",
    [
        ship(1, "scout1", "L4"),
        ship(2, "hauler1", "L4", disabled=True),
        refinery(2, "L4"),
        ore("L4", 2),
    ],
    ids=["own ship", "disabled rival", "refinery", "loose ore"],
)
def test_a_refinery_is_built_beside_but_not_on(thing):
    assert offered(table(thing, ore=[6, 2]), "build refinery") == SITES - {"L4"}


@pytest.mark.parametrize("kind", ["big-asteroid", "debris", "planet", "black-hole", "white-dwarf"])
def test_a_refinery_is_built_neither_on_nor_beside(kind):
    game = table(token(kind, "L4", facing="N"), ore=[6, 2])
    assert offered(game, "build refinery") == SITES - within(1, "L4")


def test_the_supply_is_two_refineries():
    game = table(refinery(1, "K1"), refinery(1, "I9", 2), ore=[6, 2])
    assert "supply" in refusal(game, "build refinery L4")


def test_a_player_with_no_refinery_may_build_one_and_ships_at_it():
    game = table(ship(1, "scout1", "I9"), players=3, homeless=[1], ore=[7, 2, 2])
    play(game, "build refinery L4", "build hauler L5")
    assert (find(game, 1, "refinery1")["at"], find(game, 1, "hauler1")["at"]) == ("L4", "L5")


def test_a_new_refinery_takes_the_lowest_free_number():
    game = play(table(refinery(1, "K1", 2), ore=[6, 2]), "build refinery L4")
    assert find(game, 1, "refinery1")["at"] == "L4"


def test_a_new_refinery_makes_no_hauler_bank():
    game = play(table(ship(1, "hauler1", "L5", cargo=3), ore=[6, 2]), "build refinery L4")
    assert piles(game) == [0, 2]


def test_one_ore_repairs_a_disabled_ship_anywhere():
    game = play(table(WRECK), "repair driller1")
    assert (piles(game), find(game, 1, "driller1")) == ([1, 2], {"at": "I9"})
    assert events(game) == [Repaired(piece(1, "driller1"), cell("I9"))]


def test_a_ship_is_repaired_even_under_a_rival_and_without_a_refinery():
    others = ship(1, "scout1", "I5"), ship(2, "scout1", "I9")
    game = play(table(WRECK, *others, players=3, homeless=[1]), "repair driller1")
    assert find(game, 1, "driller1") == {"at": "I9"}


def test_one_ore_repairs_one_point_of_a_refinery():
    game = play(table(refinery(1, "K1", health=3)), "repair refinery1")
    assert (piles(game), health(game, 1)) == ([1, 2], 4)


def test_only_ones_own_damage_is_repaired():
    wrecks = ship(3, "hauler1", "I9", disabled=True), refinery(3, "I5", health=1)
    game = table(ship(1, "hauler1", "I9"), *wrecks, players=4, team_size=2)
    assert offered(game, "repair") == set()
    assert "not disabled" in refusal(game, "repair hauler1")
    assert "not damaged" in refusal(game, "repair refinery1")


def test_a_repaired_hauler_neither_loads_nor_banks():
    game = play(table(ship(1, "hauler1", "K2", disabled=True), ore("K2", 3)), "repair hauler1")
    assert events(game) == [Repaired(piece(1, "hauler1"), cell("K2"))]


def test_emergency_ore_pays_what_the_pile_does_not():
    game = play(table(ore=[2, 2]), "build driller K2")
    assert (piles(game), health(game, 1)) == ([0, 2], 5)
    damage = Damaged(piece(1, "refinery1"), cell("K1"), 1, 5, Cause.EMERGENCY_ORE)
    assert events(game, Damaged) == [damage]


@pytest.mark.parametrize(
    ("before", "after"), [((6, 6), (4, 5)), ((2, 6), (2, 3)), ((3, 4), (2, 2)), ((1, 4), (1, 1))]
)
def test_each_point_comes_off_the_healthiest_refinery_or_on_a_tie_the_first(before, after):
    homes = refinery(1, "K1", health=before[0]), refinery(1, "I9", 2, health=before[1])
    game = play(table(*homes, ore=[0, 2]), "build driller K2")
    assert (health(game, 1), health(game, 1, 2)) == after


def test_emergency_ore_never_takes_a_refinerys_last_point():
    game = table(refinery(1, "K1", health=2), refinery(1, "I9", 2, health=2), WRECK, ore=[0, 2])
    assert "spare health" in refusal(game, "build driller K2")
    assert play(game, "build scout K2").legal_moves() == ["end"]


def test_emergency_ore_repairs_a_ship():
    game = play(table(WRECK, ore=[0, 2]), "repair driller1")
    assert (piles(game), health(game, 1)) == ([0, 2], 5)


def test_emergency_ore_never_repairs_a_refinery():
    game = table(refinery(1, "K1", health=2), refinery(1, "I9", 2), ore=[0, 2])
    assert "from the pile" in refusal(game, "repair refinery1")
