from random import Random

import pytest

from ai import suggest
from ai.rivals.decision import choose_move
from ai.rivals.imagine import imagine
from ai.rivals.kinds import RIVALS
from engine import Game
from engine.games.asteroid_mining.metrics import METRICS
from engine.games.asteroid_mining.options import OPTIONS
from tests.engine.games.asteroid_mining.tables import GAME, REVISED, new, pile, play, ship, table
from tests.engine.games.asteroid_mining.variants import FRONTIER, LARGEST
from tests.engine.variants import random_games

FEW = 4
SOUND = pytest.mark.parametrize("rival", ["greedy", "level6"])


def turn_of(game, rival):
    seat, start = game.to_move, len(game.history)
    while game.to_move == seat:
        game.play(suggest(game, rival, simulations=24))
    return [step.move for step in game.history[start:]]


@pytest.mark.parametrize("options", [{}, REVISED], ids=["original", "revised"])
def test_no_rival_changes_its_move_with_what_it_has_not_seen(options):
    game, random, rivals = new(seed=6, **options), Random(0), list(RIVALS)
    while game.result is None:
        worlds = game.referee.state(), imagine(game, 1).referee.state()
        for rival in "greedy", rivals[len(game.history) % len(rivals)]:
            seed = random.randrange(99)
            moves = {choose_move(GAME, each, rival, seed=seed, simulations=FEW) for each in worlds}
            assert len(moves) == 1
        game.play(suggest(game, "greedy"))
    assert len(game.history) > len(rivals)


@SOUND
@pytest.mark.parametrize(("rich", "poor"), [("I1", "I3"), ("I3", "I1")])
def test_a_rival_goes_where_its_probes_found_ore(rival, rich, poor):
    found = pile(rich, "diamonds diamonds diamonds", probed=[3, 0])
    barren = pile(poor, "water iron energite", probed=[3, 0])
    game = table(ship(1, "magpie", fuel=4), ship(2, "lynx", fuel=9), found, barren)
    assert turn_of(game, rival)[:4] == [f"fly magpie {rich}", "dig magpie", "deeper", "deeper"]


@SOUND
def test_a_rival_pays_for_a_fourth_tile_that_a_neighbour_would_take(rival):
    tiles = pile("I0", "iron energite water water", probed=[4, 4])
    game = table(ship(1, "otter", "I0", 9), ship(2, "heron", "I0", 9), tiles, actions=2)
    assert turn_of(game, rival) == ["dig otter", "deeper", "deeper", "deeper", "end"]


@SOUND
def test_a_rival_does_not_strand_its_cargo_for_one_more_tile(rival):
    tiles = pile("O0", "iron", markers=["iron"])
    assert turn_of(table(ship(1, "otter", "O0", 3, water=1), tiles), rival)[0] == "fly otter base"


@SOUND
def test_a_rival_converts_energite_to_reach_water(rival):
    tiles = pile("I0", "water", markers=["water"], dug=1)
    game = table(
        ship(1, "firefly", "I0", 1, energite=1), ship(2, "otter", fuel=9), tiles, actions=2
    )
    assert turn_of(game, rival)[:2] == ["convert firefly", "dig firefly"]


@SOUND
def test_a_rival_with_nothing_to_gain_passes(rival):
    assert turn_of(table(ship(1, "heron"), money=[0, 50]), rival) == ["end"]


def test_greedy_sells_water_when_its_price_is_up():
    fields = {"options": {"water_price": "cycling"}}
    moves = [
        suggest(table(ship(1, "otter", water=1), water_step=step, **fields), "greedy")
        for step in range(3)
    ]
    assert moves == ["end", "sell otter", "sell otter"]


@pytest.mark.parametrize("seed", range(12))
def test_under_any_options_rivals_mine_lose_no_ship_and_end_the_game_themselves(seed):
    random = Random(seed)
    options = {each.key: random.choice(list(each.choices)) for each in OPTIONS[:-2]}
    game = new(2 + seed % 4, seed, **options)
    while game.result is None:
        play(game, suggest(game, ["greedy", "level1"][game.to_move % 2]))
    counts = METRICS.count([each for step in game.history for each in step.events], game.view(None))
    assert game.result.reason != "round-limit"
    assert not {"lost.dry", "lost.stranded"} & set(counts)
    assert counts["value.inner"] > 0
    assert sum(value for key, value in counts.items() if key.startswith("value.")) == pytest.approx(
        75 * options["pile_size"]
    )


def play_to_the_end(game):
    while game.result is None:
        game.play(suggest(game, ["greedy", "level2"][game.to_move % 2]))
    return game


def test_rivals_play_only_legal_moves_on_random_variants():
    assert len([play_to_the_end(game) for game in random_games(GAME, 40)]) > 10


@pytest.mark.parametrize("components", [FRONTIER, LARGEST], ids=["frontier", "largest"])
def test_rivals_mine_a_variant_and_lose_no_ship(components):
    game = play_to_the_end(Game.new(GAME, 3, components=components))
    counts = METRICS.count([each for step in game.history for each in step.events], game.view(None))
    assert not {"lost.dry", "lost.stranded"} & set(counts)
    assert counts["value.outer"] > 0
