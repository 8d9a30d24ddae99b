"""Positions whose answer follows from the rules, and whole games without an absurd move."""

import pytest

from ai import suggest
from ai.rivals.decision import COMPILED
from engine import Game
from engine.games.asteroid_mining.metrics import METRICS
from tests.engine.games.asteroid_mining.tables import (
    GAME,
    REVISED,
    new,
    pile,
    ship,
    ship_of,
    table,
)
from tests.engine.games.asteroid_mining.variants import FRONTIER, LARGEST

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, a rival hardly searches")

SOUND = pytest.mark.parametrize("rival", ["greedy", "level7"])


def after_turn(game, rival):
    seat = game.to_move
    while game.to_move == seat:
        game.play(suggest(game, rival))
    return game


def played_out(game, rival):
    while game.result is None:
        game.play(suggest(game, rival))
    return game


@SOUND
@pytest.mark.parametrize(("rich", "poor"), [("I1", "I3"), ("I3", "I1")])
def test_a_rival_goes_where_its_probes_found_ore(rival, rich, poor):
    found = pile(rich, "diamonds diamonds diamonds", probed=[3, 0])
    barren = pile(poor, "water iron energite", probed=[3, 0])
    game = table(ship(1, "magpie", fuel=4), ship(2, "lynx", fuel=9), found, barren)
    assert after_turn(game, rival).view(0).wealth[0] > game.view(0).wealth[1]


@SOUND
def test_a_rival_pays_for_a_fourth_tile_that_a_neighbour_would_take(rival):
    tiles = pile("I0", "iron energite water water", probed=[4, 4])
    game = table(ship(1, "otter", "I0", 9), ship(2, "heron", "I0", 9), tiles, actions=2)
    assert ship_of(after_turn(game, rival), "otter")["cargo"] == {"water": 1}


@SOUND
def test_a_rival_does_not_strand_the_winning_cargo_for_one_more_tile(rival):
    tiles = pile("O0", "iron", markers=["iron"])
    game = table(ship(1, "otter", "O0", 3, water=1), tiles, money=[15, 25])
    assert played_out(game, rival).result.winners == (0,)


def test_a_rival_converts_energite_to_reach_water():
    tiles = pile("I0", "water", markers=["water"], dug=1)
    ships = ship(1, "firefly", "I0", 1, energite=1), ship(2, "otter", fuel=9)
    game = table(*ships, tiles, actions=2)
    assert ship_of(after_turn(game, "level7"), "firefly")["cargo"] == {"water": 1}


def test_a_leader_passes_to_end_the_game_before_ore_that_it_cannot_carry_is_dug():
    tiles = pile("I0", "water water", markers=["water"], dug=2)
    game = table(ship(1, "otter"), ship(2, "mule", "I0", 5), tiles, money=[15, 20], turn=2)
    assert after_turn(game, "level7").result.winners == (1,)


@SOUND
def test_a_rival_hires_the_ship_that_carries_what_its_probes_found(rival):
    found = {"I0": "diamonds " * 3, "I1": "C-diamonds " * 3}
    piles = [pile(at, tiles, probed=[3, 3]) for at, tiles in found.items()]
    game = table(*piles, stage="last-call", market=["mule", "magpie"], money=[5, 5])
    assert suggest(game, rival) == "hire magpie"


@pytest.mark.parametrize("options", [{}, REVISED | {"pile_size": 10}], ids=["original", "revised"])
def test_rivals_mine_and_seldom_lose_a_ship(options):
    games = [played_out(new(2 + seed % 4, seed, **options), "greedy") for seed in range(8)]
    counts = [counts_of(game) for game in games]
    assert all(each["value.inner"] > 0 for each in counts)
    lost = sum(each.get("lost.dry", 0) + each.get("lost.stranded", 0) for each in counts)
    assert lost < len(games)


@pytest.mark.parametrize("components", [FRONTIER, LARGEST], ids=["frontier", "largest"])
def test_rivals_mine_a_variant_that_training_never_met(components):
    counts = counts_of(played_out(Game.new(GAME, 3, components=components), "greedy"))
    assert counts["value.inner"] > 0


def counts_of(game):
    return METRICS.count([each for step in game.history for each in step.events], game.view(None))
