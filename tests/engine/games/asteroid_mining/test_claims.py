"""What the designer and the critics said of the game, worked out from its components."""

from math import comb, prod
from statistics import mean

import pytest

from engine.games.asteroid_mining.components import carries
from engine.games.asteroid_mining.metrics import METRICS
from engine.games.asteroid_mining.tiles import ORES, Ore
from tests.engine.games.asteroid_mining.tables import (
    PRINTED,
    money,
    new,
    pile,
    play,
    ship,
    ship_of,
    table,
)

FACES = [sum(PRINTED.supply[ore::ORES]) for ore in Ore]
WHOLE_PILE = ["deeper"] * 4


def collectible(ore, size):
    """The mean number of a pile's tiles of one ore, less its marker."""
    tiles, box = FACES[ore] * size // 5, 10 * size
    return size * tiles / box - (1 - comb(box - tiles, size) / comb(box, size))


def pile_value(size):
    return sum(PRINTED.prices[ore] * collectible(ore, size) for ore in Ore)


def counted(game):
    return METRICS.count([event for step in game.history for event in step.events], game.view(None))


def test_the_box_is_worth_375_dollars_and_not_425():
    assert sum(price * count for price, count in zip(PRINTED.prices, FACES, strict=True)) == 375


def test_an_asteroid_yields_10_to_15_dollars_and_almost_no_water():
    assert (round(pile_value(5), 2), round(collectible(Ore.WATER, 5), 2)) == (13.24, 0.08)
    assert round(pile_value(10), 2) == 42.70


def test_the_games_own_deals_and_odds_agree_with_that():
    views = [new(seed=seed).view(None) for seed in range(40)]
    assert mean(view.worth(n) for view in views for n in range(10)) == pytest.approx(13.24, abs=0.2)


def test_two_asteroids_can_yield_120_dollars_in_two_turns_on_20_fuel():
    water = pile("O0", "water water B-water C-water C-water")
    diamonds = pile("O2", "diamonds diamonds diamonds diamonds B-diamonds")
    game = table(ship(1, "heron"), ship(1, "atlas"), water, diamonds, money=[0, 0], reserve=[20, 0])
    for name, at in ("heron", "O0"), ("atlas", "O2"):
        play(game, f"fuel {name} 10", f"fly {name} {at}", f"dig {name}", *WHOLE_PILE)
        play(game, f"fly {name} base", "end", "end")
        assert ship_of(game, name) == {"owner": 1, "id": name}
    assert money(game)[0] == 120


def test_ten_basic_probes_leave_twenty_tiles_unseen_which_nobody_could_guess():
    probes = [f"probe {ring}{k}" for ring in "IO" for k in range(5)]
    game = play(new(), *probes, "end", *probes)
    hidden = [tile for each in game.view(0).asteroids for tile in each.tiles if tile.face is None]
    assert len(hidden) == counted(game)["unprobed"] == 20
    assert prod(max(tile.odds) for tile in hidden) < 1e-4


def test_nine_ships_carry_water_or_diamonds_six_water_and_four_no_iron():
    cards = range(PRINTED.ship_count)
    assert (
        sum(
            carries(PRINTED, card, Ore.WATER) or carries(PRINTED, card, Ore.DIAMONDS)
            for card in cards
        )
        == 9
    )
    assert sum(carries(PRINTED, card, Ore.WATER) for card in cards) == 6
    assert sum(not carries(PRINTED, card, Ore.IRON) for card in cards) == 4


def test_the_metrics_counts_what_happened():
    ships = ship(1, "mule", "I0", 9), ship(1, "otter", "I1", 1), ship(2, "lynx", "O1", 1)
    game = table(*ships, pile("I0", "iron iron energite energite"), pile("O0", "water water"))
    play(game, "dig mule", *WHOLE_PILE[:3], "convert mule", "fly otter I2", *["end"] * 4)
    assert counted(game) == {
        "fate.loaded": 10,
        "fate.left": 20,
        "fate.markers": 35,
        "unprobed": 50,
        "value.inner": 10,
        "value.left": 20,
        "value.markers": 35,
        "fuel.converted": 1,
        "lost.dry": 1,
        "lost.stranded": 1,
        "sales.iron": 5,
        "earnings.mule": 5,
    }
