"""Positions of Mining Inc whose answer follows from the rules."""

import pytest

from ai import suggest
from ai.rivals.decision import COMPILED
from engine import Game
from tests.engine.games.mining_inc.tables import READY, play, table

searching = pytest.mark.skipif(not COMPILED, reason="uncompiled, a rival hardly searches")

THREAT = {"treasure": "cannon", "money": 14, "levels": READY | {"cannon": 3, "energy": 4}}
"""A second player who wins in their next turn."""
LAST_SHOT = {"treasure": "cannon", "levels": READY | {"cannon": 3}}
CLOSE = {"treasure": "motherload", "money": 29, "levels": READY | {"energy": 4}}
"""Another, for when the first player has the cannon."""


def wins_this_turn(game, rival):
    while game.to_move == 0:
        game.play(suggest(game, rival))
    return game.result is not None and game.result.winners == (0,)


@pytest.mark.parametrize("rival", ["greedy", "level7"])
@pytest.mark.parametrize(
    "players",
    [
        ({"treasure": "statue", "hand": ["iron"] * 3}, THREAT),
        ({"treasure": "motherload", "money": 25, "hand": ["copper", "gold"]}, THREAT),
        (LAST_SHOT | {"energy": 4}, CLOSE),
    ],
    ids=["statue", "motherload", "cannon"],
)
def test_a_win_that_is_one_move_away_is_taken(players, rival):
    assert wins_this_turn(table(*players), rival)


@searching
@pytest.mark.parametrize(
    "players",
    [
        (LAST_SHOT | {"energy": 2, "money": 7}, CLOSE),
        ({"treasure": "motherload", "energy": 3, "money": 27, "levels": READY}, THREAT),
    ],
    ids=["buying", "selling"],
)
def test_the_exchange_is_used_to_win_before_a_rival_can(players):
    assert wins_this_turn(table(*players), "level7")


@searching
def test_a_scan_brings_up_the_only_treasure_that_wins_at_once():
    digger = {"money": 14, "energy": 6, "hand": ["gold"], "levels": READY | {"scanner": 3}}
    game = table(digger, THREAT, decks={"IV": ["machine", "statue", "motherload"]})
    assert wins_this_turn(play(game, "scan IV"), "level7")


@searching
def test_the_last_iron_is_put_on_top_and_mined():
    owner = {"treasure": "statue", "money": 0, "hand": ["iron"] * 2}
    owner["levels"] = READY | {"scanner": 3}
    game = table(owner, THREAT, decks={"I": ["silver", "copper", "iron"]})
    assert wins_this_turn(play(game, "scan I"), "level7")


@pytest.mark.parametrize("rival", ["greedy", "level7"])
def test_the_first_turn_is_not_passed(rival):
    assert suggest(table(), rival) != "end"


def test_the_statues_owner_neither_sells_nor_recalls_the_iron_in_hand():
    owner = {"treasure": "statue", "hand": ["iron"] * 2, "levels": READY}
    assert suggest(table(owner, {"levels": READY}), "greedy") not in {"sell iron", "recall-iron"}


@pytest.mark.parametrize("rival", ["greedy", "level1"])
def test_a_free_scan_is_not_repeated_when_it_would_show_nothing(rival):
    game, last = Game.new("mining-inc", 2, components={"scan_energy": 0}), ""
    for _ in range(100):
        if game.result is None:
            game.play(move := suggest(game, rival))
            assert not (move.startswith("scan") and move == last)
            last = move
