"""The rules that the Tuned edition adds. Each is off unless its option is given."""

import random

import pytest

from engine import Game, GameError
from engine.games.belt_miner.events import Clumped
from tests.engine.games.belt_miner.tables import (
    asteroid,
    debris,
    game_file,
    ore,
    refinery,
    ship,
    table,
    token,
)

RENEWAL = {"renewal": 2}
ALL = {"renewal": 12, "salvage": 1, "safe_start": True, "opening_drift": False}


def clumps(game):
    game.play("end")
    return [event for event in game.history[-1].events if isinstance(event, Clumped)]


def kinds(game):
    return {entry["at"]: entry["kind"] for entry in game.position()["tokens"]}


def test_one_debris_field_clumps_before_a_turn_while_asteroids_are_few():
    fields = debris("I9"), debris("E9")
    game = Game.from_json(game_file(*fields, options=RENEWAL) | {"luck": {"renewal": [1]}})
    assert len(clumps(game)) == 1
    assert kinds(game) == {"E9": "debris", "I9": "small-asteroid"}
    assert not clumps(table(*fields))
    assert not clumps(table(*fields, asteroid("M9"), asteroid("I13"), options=RENEWAL))


@pytest.mark.parametrize(
    "near", [ship(1, "hauler1", "I9"), ship(2, "scout1", "I8"), refinery(2, "J9"), asteroid("I9")]
)
def test_debris_by_a_piece_or_under_an_asteroid_never_clumps(near):
    assert not clumps(table(debris("I9"), near, options=RENEWAL))


def test_a_new_asteroid_needs_a_card_which_banking_returns_to_the_deck():
    things = debris("I9"), asteroid("E9"), ship(1, "hauler1", "K3", cargo=3)
    assert not clumps(table(*things, options=RENEWAL, deck=[1]))
    game = table(*things, options=RENEWAL, deck=[1])
    game.play("move hauler1 K2")
    assert game.position()["deck"] == [1, 3]
    assert clumps(game)


def test_a_belt_that_renews_itself_is_never_exhausted():
    assert table(debris("I9"), spare=False).result.reason == "belt-exhausted"
    assert table(debris("I9"), spare=False, options=RENEWAL).result is None


def test_cards_that_a_blast_destroys_go_back_into_the_deck():
    near = ship(1, "hauler1", "I8", cargo=3), ore("J8", 2), asteroid("J9", card=4)
    game = table(token("white-dwarf", "I9"), *near, options=RENEWAL, deck=[], dice=[6])
    game.play("end")
    assert game.position()["deck"] == [2, 3, 4]


@pytest.mark.parametrize(
    ("target", "dice", "pile"),
    [
        (ship(2, "scout1", "I8"), [6, 1], 4),
        (ship(2, "driller1", "I8"), [6, 1], 4),
        (ship(2, "hauler1", "I8"), [1, 6], 2),
        (refinery(2, "I8"), [6, 1], 2),
    ],
)
def test_a_scout_salvages_ore_from_a_ship_that_it_beats(target, dice, pile):
    game = table(ship(1, "scout1", "I9"), target, options={"salvage": 2}, dice=dice)
    game.play("attack scout1 I9 I8")
    assert game.position()["ore"] == [pile, 2]


def test_salvage_can_reach_the_goal():
    ships = ship(1, "scout1", "I9"), ship(2, "hauler1", "I8")
    game = table(*ships, options={"salvage": 1}, dice=[6, 1], ore=[11, 0])
    game.play("attack scout1 I9 I8")
    assert (game.result.reason, game.result.winners) == ("ore-goal", (0,))


def test_a_safe_start_forbids_attacks_on_those_who_have_had_no_turn():
    ships = ship(1, "scout1", "I9"), ship(2, "scout1", "I8"), refinery(2, "J9")
    game = table(*ships, options={"safe_start": True})
    assert not any(move.startswith("attack") for move in game.legal_moves())
    with pytest.raises(GameError, match="safe until their owner's first turn"):
        game.play("attack scout1 I9 I8")
    game.play("end")
    assert "attack scout1 I8 I9" in game.legal_moves()
    game.play("end")
    assert "attack scout1 I9 J9" in game.legal_moves()


@pytest.mark.parametrize(("number", "ships_left"), [(1, 1), (2, 0)])
def test_a_safe_start_spares_them_from_the_white_dwarf(number, ships_left):
    things = token("white-dwarf", "I9"), ship(1, "scout1", "I8"), ship(2, "hauler1", "J9")
    game = table(*things, options={"safe_start": True}, dice=[6], round=number)
    game.play("end")
    assert len(game.position()["ships"]) == ships_left


def test_extra_ore_goes_by_seat_and_must_leave_each_below_the_goal():
    game = Game.new("belt-miner", 3, components={"extra_ore": [0, 1, 3, 9, 30, 30]})
    assert game.position()["ore"] == [2, 3, 5]
    with pytest.raises(GameError, match=r"components\.extra_ore"):
        Game.new("belt-miner", 4, components={"extra_ore": [0, 1, 3, 9, 30, 30]})


def test_no_card_is_ever_lost_and_the_search_and_a_save_follow_the_same_game():
    few = {"tokens": {"small-asteroid": 1}}
    game, luck = Game.new("belt-miner", 4, options=ALL, components=few, seed=5), random.Random(1)
    state = game.referee.state()
    while game.result is None and len(game.history) < 250:
        move = luck.choice([each for each in game.legal_moves() if not each.startswith("build")])
        state.play(game.referee.parse(move))
        game.play(move)
    position = game.position()
    held = [each for each in position["tokens"] + position["ships"] if {"card", "cargo"} & {*each}]
    assert len(held + position["loose_ore"] + position["deck"]) == 14
    assert game.to_json()["luck"]["renewal"]
    searched = game.type.position_of(state)["tokens"]
    assert sorted(searched, key=str) == sorted(position["tokens"], key=str)
    assert Game.from_json(game.to_json()).position() == position
