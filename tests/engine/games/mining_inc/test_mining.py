"""Mining, hazards, the cargo hold, scanning and empty decks."""

import pytest

from tests.engine.games.mining_inc.tables import (
    READY,
    all_of,
    deck,
    discards,
    play,
    player,
    purse,
    refused,
    table,
)


@pytest.mark.parametrize(("name", "level"), [("I", 1), ("II", 2), ("III", 3), ("IV", 4)])
def test_a_deck_costs_its_number_in_energy_and_needs_that_drill(name, level):
    tops = {"I": ["iron"], "II": ["iron"], "III": ["gold"], "IV": ["cannon"]}
    miner = {"energy": level, "levels": {"drill": level, "hull": 3}}
    assert purse(play(table(miner, decks=tops), f"mine {name}")) == (8, 0)
    refused(table(miner | {"energy": level - 1}), f"mine {name}", f"takes {level} energy")
    if level > 1:
        weak = miner | {"levels": {"drill": level - 1, "hull": 3}}
        refused(table(weak), f"mine {name}", f"needs Drill {level}")


def test_a_mined_card_keeps_its_back():
    game = table({"energy": 3, "levels": READY}, decks={"I": ["iron"], "II": ["iron"]})
    assert player(play(game, "mine II", "mine I"))["hand"] == ["iron I", "iron II"]


def test_the_last_deck_needs_the_best_hull_and_gives_each_player_one_card():
    refused(table({"energy": 4, "levels": {"drill": 4, "hull": 2}}), "mine IV", "needs Hull 3")
    refused(table({"energy": 4, "levels": READY, "treasure": "cannon"}), "mine IV", "only one")


@pytest.mark.parametrize(
    ("name", "hazard", "hull", "after"),
    [
        ("I", "landmine", 1, (0, 2)),
        ("I", "landmine", 2, (5, 2)),
        ("II", "gas", 1, (0, 1)),
        ("II", "gas", 2, (0, 4)),
        ("III", "lava", 2, (0, 0)),
        ("III", "lava", 3, (7, 0)),
    ],
)
def test_a_hazard_is_discarded_and_pays_a_strong_hull(name, hazard, hull, after):
    miner = {"money": 0, "energy": 3, "levels": {"drill": 3, "hull": hull}}
    game = play(table(miner, decks={name: [hazard]}), f"mine {name}")
    assert (purse(game), player(game)["hand"], discards(game)) == (after, [], [f"{hazard} {name}"])


def test_a_card_over_the_cargo_limit_must_go_before_anything_else():
    game = table({"hand": ["iron I", "iron II", "manual"]}, decks={"I": ["fuel"]})
    game.play("mine I")
    assert sorted(game.legal_moves()) == [
        "discard fuel I", "discard iron I", "discard iron II", "discard manual II",
        "play manual", "use fuel", "use manual",
    ]  # fmt: skip
    refused(game, "sell iron", "over its limit")
    assert discards(play(game, "discard iron II")) == ["iron II"]
    refused(game, "discard iron I", "only when")


@pytest.mark.parametrize(("level", "room"), [(1, 3), (2, 5), (3, 7)])
def test_the_hold_takes_three_five_or_seven_cards(level, room):
    hand = (["copper"] * 4 + ["iron"] * 4)[:room]
    assert "end" in table({"hand": hand, "levels": {"cargo": level}}).legal_moves()
    assert "end" not in table({"hand": [*hand, "gold"], "levels": {"cargo": level}}).legal_moves()


def test_cards_in_play_take_no_room():
    game = table({"hand": ["copper", "copper", "iron", "manual"]})
    assert "end" in play(game, "play manual").legal_moves()


def test_a_scan_of_one_card_costs_one_energy_and_needs_no_drill():
    game = play(table(decks={"IV": ["statue"]}), "scan IV")
    assert (purse(game), player(game)["seen"]) == ((8, 1), {"IV": [1]})
    assert "end" in game.legal_moves()


def test_scanned_cards_go_back_in_any_order():
    game = table({"levels": {"scanner": 3}}, decks={"I": ["copper", "iron", "fuel", "scrap"]})
    assert len(play(game, "scan I").legal_moves()) == 6
    refused(game, "end", "put back first")
    refused(game, "resign", "put back first")
    refused(game, "order 21", "3 cards were scanned")
    assert deck(play(game, "order 312"), "I")[:4] == ["fuel", "copper", "iron", "scrap"]


def test_a_scan_stops_at_the_bottom_of_the_deck():
    game = table({"levels": {"scanner": 4}}, discards=all_of("III", but=["oil III", "gold III"]))
    assert play(game, "scan III").legal_moves() == ["order 12", "order 21"]


def test_an_empty_deck_is_closed_while_somebody_can_mine_another():
    game = table({}, {"levels": {"drill": 2}}, discards=all_of("I"))
    refused(game, "mine I", "empty")
    refused(game, "scan I", "empty")


def test_when_the_first_three_decks_are_empty_the_discards_go_back_to_their_own():
    gone = all_of("I", "II", "III", but=["iron II"])
    game = play(table({"levels": READY}, discards=gone), "mine II")
    assert [len(deck(game, name)) for name in ("I", "II", "III")] == [16, 11, 8]
    assert (discards(game), deck(game, "II").count("iron")) == ([], 1)


def test_the_discards_also_go_back_when_no_drill_reaches_a_card():
    game = table(discards=all_of("I", but=["iron I"]))
    deeper = deck(game, "II")
    game.play("mine I")
    assert (len(deck(game, "I")), deck(game, "II")) == (15, deeper)
