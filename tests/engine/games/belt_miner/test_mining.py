import pytest

from engine.games.belt_miner.events import Banked, Drilled, Loaded, Moved, Scanned
from tests.engine.games.belt_miner.tables import (
    DECK,
    RING,
    asteroid,
    cell,
    debris,
    events,
    find,
    loose,
    ore,
    piece,
    piles,
    play,
    refinery,
    refusal,
    ship,
    table,
    tokens,
)

SCOUT, DRILLER, HAULER = (piece(1, name) for name in ("scout1", "driller1", "hauler1"))


def test_the_deck_has_14_cards_worth_27():
    deck = table(asteroid("I9"), spare=False).position()["deck"]
    assert (sorted(deck), sum(deck)) == (DECK, 27)


def test_rich_ore_adds_one_to_every_card():
    game = table(asteroid("I9"), spare=False, options={"ore_deck": "rich"})
    assert sorted(game.position()["deck"]) == [value + 1 for value in DECK]


def test_a_scout_scans_an_adjacent_asteroid_by_drawing_its_card():
    game = play(table(ship(1, "scout1", "I11"), asteroid("I9"), cards=[4]), "move scout1 I10")
    assert tokens(game) == [asteroid("I9", card=4, seen_by=[1])]
    assert 4 not in game.position()["deck"]
    assert events(game, Scanned) == [Scanned(SCOUT, cell("I9"), 4, team=0b1)]


def test_a_scout_scans_every_adjacent_asteroid_by_letter_and_then_number():
    game = table(ship(1, "scout1", "I9"), *map(asteroid, RING), cards=[1, 2, 3, 4, 2, 1])
    play(game, "move scout1 I9")
    cards = {entry["at"]: entry["card"] for _, entry in tokens(game)}
    assert cards == {"H9": 1, "H10": 2, "I8": 3, "I10": 4, "J8": 2, "J9": 1}


def test_a_scout_scans_nothing_on_its_way():
    game = play(table(ship(1, "scout1", "I11"), asteroid("J9")), "move scout1 I7")
    assert tokens(game) == [asteroid("J9")]


def test_a_second_scan_shows_the_same_card_and_draws_none():
    game = table(ship(1, "scout1", "I11"), asteroid("I9", card=3, seen_by=[2]))
    deck = game.position()["deck"]
    assert tokens(play(game, "move scout1 I10")) == [asteroid("I9", card=3, seen_by=[1, 2])]
    assert game.position()["deck"] == deck


@pytest.mark.parametrize(
    ("players", "team_size", "team"), [(4, 2, [1, 3]), (6, 2, [1, 4]), (6, 3, [1, 3, 5])]
)
def test_teammates_alternate_round_the_table_and_share_what_they_see(players, team_size, team):
    game = table(ship(1, "scout1", "I11"), asteroid("I9"), players=players, team_size=team_size)
    assert play(game, "move scout1 I10").position()["tokens"][0]["seen_by"] == team


def test_a_scout_stands_still_only_to_scan_something_new():
    unseen = table(ship(1, "scout1", "I10"), asteroid("I9", card=3, seen_by=[2]))
    assert events(play(unseen, "move scout1 I10"))[0] == Moved(SCOUT, (cell("I10"),))
    seen = table(ship(1, "scout1", "I10"), asteroid("I9", card=3, seen_by=[1]))
    assert "stand still" in refusal(seen, "move scout1 I10")


@pytest.mark.parametrize("name", ["driller1", "hauler1"])
def test_only_a_scout_scans(name):
    game = play(table(ship(1, name, "I11"), asteroid("I9")), f"move {name} I10")
    assert tokens(game) == [asteroid("I9")]


@pytest.mark.parametrize("size", ["small", "medium", "big"])
def test_drilling_leaves_debris_of_the_same_facing_and_a_card_face_up(size):
    game = table(ship(1, "driller1", "I11"), asteroid("I9", "SW", size), cards=[3])
    play(game, "move driller1 I9")
    assert (tokens(game), loose(game)) == ([debris("I9", "SW")], [("I9", 3)])
    assert events(game, Drilled) == [Drilled(DRILLER, cell("I9"), 3)]


def test_drilling_a_scanned_asteroid_turns_up_its_card():
    game = table(ship(1, "driller1", "I11"), asteroid("I9", card=4, seen_by=[2]), cards=[2])
    assert loose(play(game, "move driller1 I9")) == [("I9", 4)]
    assert game.position()["deck"].count(2) == 4


def test_a_hauler_may_collect_ore_in_the_turn_that_it_is_drilled():
    game = table(ship(1, "driller1", "I11"), ship(1, "hauler1", "I7"), asteroid("I9", card=2))
    assert find(play(game, "move driller1 I9", "move hauler1 I9"), 1, "hauler1")["cargo"] == 2


def test_an_empty_hauler_loads_the_most_valuable_card_in_its_hex():
    game = table(ship(1, "hauler1", "I11"), ore("I9", 1), ore("I9", 3), ore("I9", 2))
    play(game, "move hauler1 I9")
    assert find(game, 1, "hauler1") == {"at": "I9", "cargo": 3}
    assert loose(game) == [("I9", 1), ("I9", 2)]
    assert events(game, Loaded, Banked) == [Loaded(HAULER, cell("I9"), 3)]


def test_a_hauler_loads_nothing_on_its_way():
    game = play(table(ship(1, "hauler1", "I11"), ore("I10", 2)), "move hauler1 I9")
    assert loose(game) == [("I10", 2)]


def test_a_loaded_hauler_does_not_swap_its_card():
    game = play(table(ship(1, "hauler1", "I11", cargo=1), ore("I9", 4)), "move hauler1 I9")
    assert (find(game, 1, "hauler1")["cargo"], loose(game)) == (1, [("I9", 4)])


@pytest.mark.parametrize("name", ["scout1", "driller1"])
def test_only_a_hauler_loads(name):
    game = play(table(ship(1, name, "I11"), ore("I9", 2)), f"move {name} I9")
    assert loose(game) == [("I9", 2)]


@pytest.mark.parametrize("number", [1, 2])
def test_a_loaded_hauler_banks_beside_either_of_its_owners_refineries(number):
    game = table(refinery(1, "I9", number), ship(1, "hauler1", "I12", cargo=3), round=5)
    play(game, "move hauler1 I10")
    assert (piles(game), find(game, 1, "hauler1")) == ([5, 2], {"at": "I10"})
    assert game.position()["last_banked"] == 5
    assert events(game, Banked) == [Banked(HAULER, cell("I10"), 3)]


@pytest.mark.parametrize("owner", [2, 3], ids=["rival", "teammate"])
def test_a_hauler_does_not_bank_at_anothers_refinery(owner):
    game = table(refinery(owner, "I9"), ship(1, "hauler1", "I12", cargo=3), players=4, team_size=2)
    assert piles(play(game, "move hauler1 I10")) == [2, 2, 2, 2]


def test_a_hauler_loads_and_banks_in_one_move_and_loads_nothing_more():
    game = table(ship(1, "hauler1", "K3"), ore("K2", 3), ore("K2", 2))
    play(game, "move hauler1 K2")
    assert (piles(game), loose(game)) == ([5, 2], [("K2", 2)])
    assert events(game)[1:] == [Loaded(HAULER, cell("K2"), 3), Banked(HAULER, cell("K2"), 3)]


def test_a_hauler_that_arrives_loaded_banks_and_leaves_the_ore_there():
    game = play(table(ship(1, "hauler1", "K3", cargo=1), ore("K2", 3)), "move hauler1 K2")
    assert (piles(game), find(game, 1, "hauler1")) == ([3, 2], {"at": "K2"})
    assert loose(game) == [("K2", 3)]


def test_a_hauler_stands_still_to_load():
    game = play(table(ship(1, "hauler1", "I9"), ore("I9", 2)), "move hauler1 I9")
    assert find(game, 1, "hauler1")["cargo"] == 2


def test_a_hauler_stands_still_to_bank():
    assert piles(play(table(ship(1, "hauler1", "K2", cargo=2)), "move hauler1 K2")) == [4, 2]


def test_a_hauler_does_not_stand_still_if_it_can_neither_load_nor_bank():
    game = table(ship(1, "hauler1", "I9", cargo=2), ore("I9", 3), ship(1, "hauler2", "K2"))
    assert "stand still" in refusal(game, "move hauler1 I9")
    assert "stand still" in refusal(game, "move hauler2 K2")


def test_a_hauler_banks_nothing_without_a_move():
    assert piles(play(table(ship(1, "hauler1", "K2", cargo=2)), "end", "end")) == [2, 2]
