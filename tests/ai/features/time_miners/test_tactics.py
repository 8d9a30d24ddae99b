"""Positions in which the rules leave one sensible answer, and whole games at any table."""

import pytest

from ai.net.edition import Edition
from ai.rivals.decision import COMPILED, choose_move, suggest
from engine import Game
from tests.engine.games.time_miners import extremes, variants
from tests.engine.games.time_miners.tables import fleet, play, table
from tests.engine.variants import random_games

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, a rival hardly searches")

FIVE = ["hoard", "variety", "fleet", "spread", "strength"]


def take_turn(game, rival):
    while game.result is None and game.view(None).turn == 0:
        game.play(suggest(game, rival))
    return game


def played_out(game, rivals):
    """`State.play` refuses an illegal move."""
    state = game.referee.state()
    while (seat := state.to_move()) is not None:
        state.play(choose_move(Edition("time-miners"), state.imagined(seat, 0), rivals[seat]))
    return state


@pytest.mark.parametrize(
    ("ships", "goal", "fields"),
    [
        ("solar1 A0", "time", {"time": [4, 4]}),
        ("corvette1 B3, solar1 A0", "raid", {}),
        ("solar1 C2, solar2 C8", "frontier", {}),
        ("corvette1 A0, solar1 D12", "uranium", {"time": [0, 4], "stock": [{"uranium": 1}, {}]}),
        ("solar1 A0, solar2 A0", "prospect", {"time": [2, 4]}),
        ("solar1 A0", "battleship", {"stock": [{"iron": 1, "silicon": 1, "uranium": 2}, {}]}),
    ],
)
def test_a_rival_takes_a_win_that_cannot_wait(ships, goal, fields):
    goals = [[goal], [{"goal": "time", "seen_by": [1]}]]
    game = table(ships, goals=goals, scored=[FIVE, FIVE], **{"time": [1, 4]} | fields)
    result = take_turn(game, "level7").result
    assert result is not None
    assert result.winners == (0,)


@pytest.mark.parametrize("rival", ["greedy", "level7"])
def test_a_rival_does_not_throw_a_corvette_at_a_battleship(rival):
    game = table("corvette1 A0, solar1 D8", "battleship1 A0, solar1 D1")
    assert "corvette1" in fleet(take_turn(game, rival), 1)


@pytest.mark.parametrize("rival", ["greedy", "level7"])
def test_a_defender_fires_back(rival):
    game = table("corvette1 B0, solar1 A0", "corvette1 B0, solar1 B5")
    play(game, "attack B0 seat2", "destroy corvette1")
    assert suggest(game, rival) == "destroy corvette1"


@pytest.mark.parametrize("options", [{}, extremes.OPTIONS])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_policy_beats_chance_long_before_the_round_limit(players, options):
    game = Game.new("time-miners", players, seed=players, options=options)
    state = played_out(game, ["greedy", "random", "random", "random"])
    turns, _view = state.decision()
    assert state.shares()[0] == 1
    assert turns < 45 * players


def test_the_policy_plays_any_variant_to_the_end():
    games = [Game.new("time-miners", 4, components=variants.SMALL)]
    games += random_games("time-miners", 30)
    assert len(games) > 5
    for game in games:
        assert sum(played_out(game, ["greedy"] * 4).shares()) == pytest.approx(1)


@pytest.mark.parametrize("components", [None, variants.LARGEST], ids=["printed", "largest"])
@pytest.mark.parametrize("seed", [2, 3])
def test_the_search_copes_with_whole_fleets_and_full_stocks(seed, components):
    game = Game.from_json(extremes.crowd(seed, components))
    for _move in range(3):
        move = suggest(game, "level7", simulations=16)
        assert move in game.legal_moves()
        game.play(move)
