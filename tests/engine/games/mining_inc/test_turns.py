"""The set-up, turns, options and endings that no treasure brings."""

from collections import Counter

import pytest

from engine import Game
from engine.core.referee import Result
from tests.engine.games.mining_inc.tables import deck, discards, play, player, purse, refused, table


def test_everybody_starts_with_eight_dollars_and_every_track_on_its_first_level():
    game = Game.new("mining-inc", 4)
    for number in range(1, 5):
        assert purse(game, number) == (8, 2 if number - 1 == game.to_move else 0)
        assert list(player(game, number)["levels"].values()) == [1] * 7
    assert (game.position()["rate"], game.position()["counter"]) == (3, 1)


def test_the_decks_hold_the_designers_cards():
    game = Game.new("mining-inc", 2)
    singles = ["silver", "civilisation", "landmine", "fuel", "scrap", "blueprint"]
    assert Counter(deck(game, "I")) == Counter(singles, copper=4, iron=4, artefact=2)
    assert Counter(deck(game, "II")) == Counter(silver=4, iron=2, gold=2, gas=2, manual=2)
    assert Counter(deck(game, "III")) == Counter(gold=4, lava=2, platinum=1, oil=1)
    assert sorted(deck(game, "IV")) == ["cannon", "machine", "motherload", "statue"]


def test_the_seed_picks_the_starter_and_the_order_of_the_decks():
    games = [Game.new("mining-inc", 3, seed=seed) for seed in range(30)]
    assert {game.to_move for game in games} == {0, 1, 2}
    assert len({deck(game, "IV")[0] for game in games}) == 4


def test_a_head_start_is_extra_money():
    game = Game.from_json({"format": 1, "game": "mining-inc", "players": 2, "head_start": [0, 6]})
    assert [purse(game, number)[0] for number in (1, 2)] == [8, 14]


def test_a_round_runs_clockwise_from_the_starter():
    game, seen = table(seats=3, turn=3, starter=3), []
    for _ in range(4):
        seen.append((game.view(None).round, game.to_move, game.knowledge().decision()[0]))
        game.play("end")
    assert seen == [(1, 2, 0), (1, 0, 1), (1, 1, 2), (2, 2, 3)]


def test_a_turn_brings_the_energy_of_the_track_and_unspent_energy_is_lost():
    game = play(table({"levels": {"energy": 3}}), "end")
    assert purse(game) == (8, 0)
    assert purse(play(game, "end")) == (8, 4)


@pytest.mark.parametrize(("energy", "then"), [(3, 5), (9, 7)])
def test_with_the_option_up_to_five_energy_is_kept(energy, then):
    game = table({"energy": energy}, options={"unspent_energy": "kept"})
    assert purse(play(game, "end", "end")) == (8, then)


def test_energy_from_fuel_is_spent_first_and_never_kept():
    game = table({"hand": ["fuel"]}, options={"unspent_energy": "kept"})
    assert purse(play(game, "use fuel", "scan I", "end")) == (8, 2)


def test_money_above_fourteen_is_lost():
    game = table({"money": 12, "hand": ["gold"]})
    (sale,) = (choice for choice in game.referee.choices() if choice.move == "sell gold")
    assert (sale.money_gain, sale.money_lost, sale.energy_cost) == (2, 3, 1)
    assert purse(play(game, "sell gold")) == (14, 1)


def test_after_sixty_actions_the_turn_can_only_end():
    game = play(table({"energy": 99}), *["scan I"] * 60)
    assert game.legal_moves() == ["end"]
    refused(game, "mine I", "at most 60 actions")


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ({"treasure": "statue", "money": 0}, {"levels": {"drill": 4}, "money": 14}, (0,)),
        ({"money": 14}, {"levels": {"scanner": 2}, "money": 0}, (1,)),
        ({"money": 9}, {}, (0,)),
        ({}, {}, (0, 1)),
    ],
)
def test_at_the_round_limit_a_treasure_counts_then_upgrades_then_money(first, second, winners):
    game = play(table(first, second, round=60), "end")
    assert game.result is None
    assert play(game, "end").result == Result("round-limit", winners)


def test_the_round_limit_is_an_option():
    game = play(table(round=5, options={"round_limit": 5}), "end", "end")
    assert game.result.reason == "round-limit"


def test_a_resigning_player_discards_and_is_passed_over_and_the_last_one_wins():
    game = play(table({"hand": ["gold"]}, seats=3), "resign", "end", "end")
    assert (discards(game), game.to_move, game.view(None).round) == (["gold II"], 1, 2)
    assert play(game, "resign").result == Result("resignation", (2,))
    again = game.to_json() | {"position": game.position(), "moves": []}
    assert Game.from_json(again).result == game.result
