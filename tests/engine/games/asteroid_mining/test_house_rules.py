"""Full tanks, the finder's fee, free probes, the goal and the draw for the first player."""

import pytest

from engine import Game, GameFileError
from engine.core.referee import Result
from engine.games.asteroid_mining.metrics import METRICS
from tests.engine.games.asteroid_mining.tables import (
    GAME,
    PRINTED,
    REVISED,
    money,
    new,
    pile,
    play,
    refused,
    reserve,
    ship,
    ship_of,
    table,
)

TANKS, FEE, RACE = {"full_tanks": True}, {"finders_fee": True}, {"money_goal": True}
LOT = {"first_by_lot": True}
GOAL = PRINTED.goal


def drawn(first, options=LOT, **fields):
    file = {"format": 1, "game": GAME, "players": 3, "options": options, "luck": {"first": first}}
    return Game.from_json(file | fields)


def test_a_hired_ship_comes_with_a_full_tank_that_costs_nothing():
    game = play(table(market=["mule"], options=REVISED | TANKS), "hire mule")
    assert (ship_of(game, "mule")["fuel"], money(game)[0]) == (PRINTED.tank, 10)
    assert reserve(game) == [30, 30]


def test_no_fuel_can_be_loaded_into_full_tanks():
    game = table(ship(1, "mule"), options=TANKS)
    assert not any(move.startswith("fuel") for move in game.legal_moves())
    refused(game, "fuel mule 1", "the base fills the tanks")


def test_a_ship_that_is_kept_is_filled_again_at_the_base():
    game = play(table(ship(1, "mule", "I0", 1), options=TANKS), "fly mule base")
    assert ship_of(game, "mule")["fuel"] == PRINTED.tank


def test_a_ship_that_ends_its_trip_gives_the_reserve_only_what_it_has_left():
    game = table(ship(1, "mule", "I0", 3), reserve=[0, 0], options=REVISED | TANKS)
    assert reserve(play(game, "fly mule base")) == [2, 0]


@pytest.mark.parametrize(("options", "fee"), [({}, 0), (FEE, PRINTED.fee)])
def test_only_a_new_marker_pays_its_fee_and_whatever_the_ship_carries(options, fee):
    game = table(ship(1, "mule", "I0", 9), pile("I0", "water water iron iron"), options=options)
    paid = [money(play(game, move))[0] - 15 for move in ("dig mule", *["deeper"] * 3)]
    assert paid == [fee, fee, 2 * fee, 2 * fee]


def test_the_worth_of_a_pile_counts_its_fees():
    game = table(pile("I0", "water iron iron", probed=[3, 0]), options=FEE)
    assert game.view(0).worth(0) == 2 * PRINTED.fee + 5


def test_the_lab_counts_as_used_up_only_what_the_fee_does_not_make_good():
    game = table(ship(1, "mule", "I0", 9), asteroids=[pile("I0", "water")], options=FEE)
    counts = METRICS.count(play(game, "dig mule").history[0].events, game.view(None))
    assert (counts["fate.loaded"], counts["fate.markers"]) == (PRINTED.fee, 20 - PRINTED.fee)


def test_a_free_probe_takes_fuel_but_no_action():
    game = table(pile("I0", "iron iron"), actions=3, options=REVISED | {"free_probes": True})
    play(game, "probe I0", "probe O4")
    assert (reserve(game), game.position()["actions"]) == ([28, 30], 3)


def test_the_round_in_which_the_goal_is_reached_is_played_out_and_the_richest_wins():
    rival = ship(2, "otter", "I0", 3), pile("I0", "water", markers=["water"])
    game = play(table(*rival, money=[GOAL, GOAL - 19], options=RACE), "end")
    assert game.result is None
    assert play(game, "dig otter", "end").result == Result("goal", (1,))


@pytest.mark.parametrize(
    ("options", "cash", "fuel", "reason"),
    [
        (RACE, GOAL - 20, 2, "goal"),
        (RACE, GOAL - 21, 2, "all-passed"),
        (RACE, GOAL - 20, 1, "all-passed"),
        ({}, GOAL, 2, "all-passed"),
    ],
)
def test_cargo_counts_for_the_goal_if_it_can_get_home(options, cash, fuel, reason):
    game = table(ship(1, "otter", "O0", fuel, water=1), money=[cash, 0], options=options)
    assert play(game, "end", "end").result.reason == reason


def test_the_money_of_a_player_who_has_resigned_reaches_no_goal():
    game = table(ship(2, "mule", fuel=9), players=3, money=[GOAL, 0, 0], options=RACE)
    assert play(game, "resign", "fly mule I0", "end", "end").result is None


def test_the_lot_may_pick_any_seat_and_a_save_keeps_it_under_another_seed():
    games = [new(3, seed, **LOT) for seed in range(12)]
    assert {game.to_move for game in games} == {0, 1, 2}
    for game in games[:4]:
        assert Game.from_json(game.to_json() | {"seed": 99}).to_move == game.to_move


def test_whoever_is_drawn_begins_each_phase_and_each_round():
    game = drawn(2)
    assert [play(game, "end").to_move for _seat in range(3)] == [2, 0, 1]
    assert game.position()["stage"] == "hire"
    play(game := drawn(2, LOT | REVISED), "redeal", "end", "end", "end")
    assert (game.referee.round, game.to_move) == (2, 1)


def test_a_tie_goes_to_whoever_plays_later_in_the_round():
    assert play(table(players=3, first=2), "end", "end", "end").result.winners == (0,)


def test_extra_money_goes_by_turn_order_and_a_head_start_by_seat():
    game = drawn(3, components={"start": {"extra_money": 5}}, head_start=[0, 0, 1])
    assert money(game) == [20, 25, 16]


@pytest.mark.parametrize(("first", "options"), [(4, LOT), (0, LOT), (2, {})])
def test_a_draw_that_cannot_happen_is_refused(first, options):
    with pytest.raises(GameFileError, match=r"luck\.first: "):
        drawn(first, options)
