"""The facts' arithmetic, against what the rules do. Interpreted, it has each index checked."""

from itertools import permutations
from pathlib import Path
from random import Random
from runpy import run_path
from statistics import mean
from types import SimpleNamespace

import pytest

from ai.features.asteroid_mining import features as compiled
from ai.features.asteroid_mining.amounts import CELL, NO_PROFIT
from ai.features.asteroid_mining.survey import Survey, take_survey
from ai.features.asteroid_mining.yields import loaded
from ai.net.description import Description, begin, finish
from engine import Game
from engine.games.asteroid_mining.model import Position
from engine.kernel.move_list import MoveList
from engine.kernel.native import load_position
from tests.engine.games.asteroid_mining.extremes import files
from tests.engine.games.asteroid_mining.tables import (
    PRINTED,
    REVISED,
    game_file,
    money,
    new,
    pile,
    pile_of,
    play,
    ship,
    ship_of,
    table,
)
from tests.engine.playing import random_move

SOURCE = Path(compiled.__file__).with_name("features.py")
FEATURES = run_path(str(SOURCE))["AsteroidMiningFeatures"]()
TOLD = Description()


def state_of(game):
    """An interpreted stand-in, since a compiled state does not show its position."""
    state, position = game.referee.state(), Position()
    load_position(position, state.memory(), state.components)
    return SimpleNamespace(position=position)


def survey_of(game):
    survey = Survey()
    take_survey(survey, state_of(game).position, game.to_move, Position())
    return survey


def position_facts(state):
    begin(TOLD)
    FEATURES.describe_position(state, TOLD)
    return TOLD.rows[: TOLD.size]


def move_facts(game):
    """The rows of each legal move, with those of its group."""
    moves = game.referee.state().legal_moves()
    begin(TOLD)
    FEATURES.describe_decision(state_of(game), MoveList(len(moves), moves), TOLD)
    finish(TOLD)
    bags = [TOLD.rows[TOLD.ends[bag] : TOLD.ends[bag + 1]] for bag in range(TOLD.bags)]
    return {
        game.referee.spell(TOLD.moves[bag]): (*bags[TOLD.heads[group]], *bags[bag])
        for group in range(TOLD.groups)
        for bag in range(TOLD.heads[group] + 1, TOLD.heads[group + 1])
    }


def test_a_piles_yield_is_the_mean_of_what_digs_load_over_all_its_arrangements():
    def dealt(order):
        piles = pile("I0", " ".join(order[:3]), markers=["iron"]), pile("I1", " ".join(order[3:]))
        return table(ship(1, "otter", "I0", 9), *piles)

    def earned(order):
        game = play(dealt(order), "dig otter", "deeper", "deeper", "fly otter base")
        return money(game)[0] - PRINTED.starting_money

    hidden = ["water", "water", "iron", "iron", "diamonds"]
    hold = PRINTED.holds[PRINTED.ids.ships.names.index("otter")]
    expected = loaded(survey_of(dealt(hidden)).yields.piles[0], hold, 3) / CELL
    assert expected == pytest.approx(mean(map(earned, set(permutations(hidden)))), abs=0.1)


@pytest.mark.parametrize(
    ("fuel", "moves"),
    [
        (6, ["dig otter", "deeper", "deeper", "stop"]),
        (8, ["dig otter", "deeper", "deeper", "stop", "dig otter", "deeper"]),
    ],
)
@pytest.mark.parametrize("price", [1, 2])
def test_the_best_visit_earns_and_burns_what_it_says_and_gets_the_ship_home(fuel, moves, price):
    tiles = pile("O0", "iron iron iron water water", probed=[5, 0])
    file = game_file(ship(1, "otter", fuel=fuel), tiles, money=[0, 0], reserve=[0, 0])
    game = Game.from_json(file | {"components": {"fuel": {"price": price}}})
    best = survey_of(game).tallies[0].best
    play(game, "fly otter O0", *moves, "end", "end", "fly otter base")
    assert best.depth == 5 - len(pile_of(game, "O0").get("tiles", []))
    assert best.worth == CELL * money(game)[0] // price
    assert best.fuel == fuel - ship_of(game, "otter").get("fuel", 0)


def test_a_visit_counts_the_finders_fees_and_no_more_fuel_than_a_full_tank():
    tiles = pile("O0", "water iron iron iron iron iron water", probed=[7, 0])
    options = {"full_tanks": True, "finders_fee": True, "pile_size": 10}
    game = table(ship(1, "otter"), tiles, money=[99, 0], options=options)
    best = survey_of(game).tallies[0].best
    assert (best.depth, best.fuel) == (6, PRINTED.tank)
    assert best.worth == CELL * (2 * PRINTED.fee + 4 * 5)


def test_a_pile_that_a_rival_closes_offers_no_visit():
    def visit(exclusive):
        things = ship(1, "otter"), ship(2, "mule", "I0", 5), pile("I0", "water water")
        return survey_of(table(*things, options={"exclusive": exclusive})).tallies[0].visits[0]

    assert visit(exclusive=False) > 0
    assert visit(exclusive=True) == NO_PROFIT


def test_a_seat_has_secured_the_money_that_it_would_end_with():
    converting, stranded = ship(1, "mule", "O0", 1, iron=1, energite=2), ship(2, "otter", "O1", 1)
    game = table(converting, stranded | {"cargo": {"water": 1}}, money=[0, 9])
    survey = survey_of(game)
    play(game, "end", "end")
    assert [tally.secured / CELL for tally in survey.tallies[:2]] == money(game) == [10, 9]
    assert game.result.winners == (survey.leader,)


def test_each_load_up_to_a_usual_tank_and_each_ship_on_offer_has_facts_of_its_own():
    things = ship(1, "mule"), pile("I0", "water water iron")
    facts = move_facts(table(*things, market=["heron", "lynx"], options=REVISED))
    moves = ["hire heron", "hire lynx", *(f"fuel mule {amount}" for amount in range(1, 17))]
    assert len({facts[move] for move in moves}) == len(moves)


@pytest.mark.parametrize(
    ("probed", "move", "is_luck"),
    [
        ([0, 0], "dig mule", True),
        ([0, 3], "dig mule", False),
        ([0, 0], "probe I0", True),
        ([0, 3], "probe I0", False),
        ([0, 0], "hire heron", True),
        ([0, 0], "fly mule I1", False),
    ],
)
def test_luck_is_a_card_or_a_tile_that_no_seat_had_seen(probed, move, is_luck):
    things = ship(1, "mule", "I0", 9), pile("I0", "iron water iron", probed=probed)
    game = table(*things, market=["heron", "lynx"], options=REVISED)
    before = FEATURES.luck_used(state_of(game))
    assert (FEATURES.luck_used(state_of(play(game, move))) != before) == is_luck


def test_redrawing_the_luck_changes_nothing_that_a_seat_or_the_value_has_seen():
    game = play(new(seed=3), "probe I0", "end", "probe I1", "probe I1")
    true, redrawn = state_of(game), state_of(game)
    FEATURES.redraw_luck(redrawn, 1)
    assert redrawn.position.asteroids != true.position.asteroids
    for one, other in zip(true.position.asteroids, redrawn.position.asteroids, strict=True):
        seen = max(one.probed)
        assert (one.probed, one.tiles[:seen]) == (other.probed, other.tiles[:seen])
    assert position_facts(redrawn) == position_facts(true)


def test_the_facts_of_extreme_files_stay_within_every_array():
    random = Random(0)
    for file in files():
        game = Game.from_json(file)
        while game.result is None and len(game.history) < 12:
            assert set(move_facts(game)) == set(game.legal_moves())
            assert position_facts(state_of(game))
            game.play(random_move(game, random))
