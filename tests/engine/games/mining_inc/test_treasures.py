import pytest

from engine.core.referee import Result
from tests.engine.games.mining_inc.tables import (
    READY,
    deck,
    discards,
    play,
    player,
    purse,
    refused,
    table,
)

TOP = {"company": 4, "drill": 4, "scanner": 4, "cargo": 3, "trading": 4, "hull": 3, "energy": 4}


def dug(treasure, digger=None, other=None, **fields):
    digger = {"energy": 4, "levels": READY} | (digger or {})
    return play(table(digger, other or {}, decks={"IV": [treasure]}, **fields), "mine IV")


def test_the_last_deck_takes_thirteen_dollars_and_nine_energy():
    game = table({"money": 13, "energy": 9}, decks={"IV": ["cannon"]})
    play(game, *["upgrade drill"] * 3, *["upgrade hull"] * 2, "mine IV")
    assert (purse(game), player(game)["treasure"], player(game)["hand"]) == ((0, 0), "cannon", [])


@pytest.mark.parametrize(("order", "total"), [(list(TOP), 18), ([*list(TOP)[1:], "company"], 56)])
def test_the_machine_takes_nineteen_upgrades(order, total):
    """Last of all, the company's own discount still takes $3 off the $59 of the price list."""
    levels, paid, count = dict.fromkeys(TOP, 1), 0, 0
    for track in order:
        while levels[track] < TOP[track]:
            game = table({"treasure": "machine", "levels": levels})
            assert game.result is None
            paid += 8 - purse(play(game, f"upgrade {track}"))[0]
            levels, count = player(game)["levels"], count + 1
    assert (count, paid, game.result) == (19, total, Result("ultimate-machine", (0,)))


def test_a_machine_found_with_everything_upgraded_wins_at_once():
    assert table({"levels": TOP}).result is None
    assert dug("machine", {"levels": TOP}).result == Result("ultimate-machine", (0,))


def test_the_motherload_grants_fifteen_lifts_the_cap_and_wins_at_thirty():
    game = dug("motherload", {"money": 14, "hand": ["copper"], "energy": 5})
    assert (purse(game), game.result) == ((29, 1), None)
    assert [choice.move for choice in game.referee.choices() if choice.wins] == ["sell copper"]
    assert play(game, "sell copper").result == Result("motherload", (0,))


def test_as_first_printed_the_motherload_grants_nothing():
    assert purse(dug("motherload", options={"errata": False})) == (8, 0)


def test_income_can_complete_the_motherload():
    game = table({}, {"treasure": "motherload", "money": 29, "levels": {"manual1": 2}})
    assert play(game, "end").result == Result("motherload", (1,))


def test_the_cannon_takes_three_upgrades_of_four_energy_whatever_the_discount():
    game = dug("cannon", {"energy": 16, "levels": READY | {"company": 4}})
    assert play(game, "upgrade cannon", "upgrade cannon").result is None
    assert play(game, "upgrade cannon").result == Result("laser-cannon", (0,))
    assert purse(game) == (8, 0)
    refused(table({"energy": 4}), "upgrade cannon", "in play")


def test_the_statue_sends_all_iron_and_discards_back_before_it_can_win():
    digger, other = {"hand": ["iron I", "iron I", "iron II"]}, {"hand": ["iron II", "gold III"]}
    game = dug("statue", digger, other, discards=["copper", "lava"])
    assert (player(game)["hand"], player(game, 2)["hand"], discards(game)) == ([], ["gold III"], [])
    assert [deck(game, name).count("iron") for name in ("I", "II")] == [4, 2]
    assert [len(deck(game, name)) for name in ("I", "II", "III")] == [16, 12, 7]
    refused(game, "offer-iron", "needs 3 Iron")


def test_the_statue_recalls_iron_again_for_five_dollars():
    game = play(table({"treasure": "statue"}, {"hand": ["iron"]}), "recall-iron")
    assert (purse(game), player(game, 2)["hand"]) == ((3, 2), [])
    refused(game, "recall-iron", r"costs \$5")
    refused(play(game, "end"), "recall-iron", "only the owner")


def test_three_iron_complete_the_statue_even_in_an_overfull_hold():
    game = table({"treasure": "statue", "hand": ["iron", "iron", "iron II", "gold"], "energy": 0})
    assert play(game, "offer-iron").result == Result("iron-statue", (0,))
