"""Mining Inc's rivals find the plain moves, and never peek."""

import pytest
from ai.games.mining_inc.evaluation import judge
from ai.games.mining_inc.skill import SKILL

from ai import suggest
from ai.rivals.kinds import RIVALS
from ai.search.seat_values import SeatValues
from engine import Game
from engine.core.standard_position import position_in
from engine.games.mining_inc.rule_functions import RULE_FUNCTIONS
from tests.engine.games.mining_inc.tables import READY, all_of, deck, play, player, table
from tests.engine.games.mining_inc.test_knowledge import twin
from tests.engine.games.mining_inc.variants import LARGEST, SHALLOW, game_with
from tests.engine.variants import random_games

STRONG = ["greedy", "level5"]


def finish_turn(game, rival):
    seat = game.to_move
    while game.to_move == seat:
        game.play(suggest(game, rival))
    return game


@pytest.mark.parametrize("rival", ["greedy", "level1", "level5"])
@pytest.mark.parametrize(
    "winner",
    [
        {"treasure": "statue", "hand": ["iron"] * 3},
        {"treasure": "motherload", "money": 25, "hand": ["copper", "gold"]},
        {"treasure": "cannon", "energy": 4, "levels": READY | {"cannon": 3}},
    ],
)
def test_a_win_in_one_move_is_taken(rival, winner):
    game = table(winner)
    assert play(game, suggest(game, rival)).result.winners == (0,)


@pytest.mark.parametrize("rival", STRONG)
@pytest.mark.parametrize(
    "winner",
    [
        {"treasure": "cannon", "energy": 2, "money": 7, "levels": READY | {"cannon": 3}},
        {"treasure": "motherload", "energy": 3, "money": 27, "levels": READY},
    ],
)
def test_the_exchange_is_used_to_win_this_turn(rival, winner):
    threat = {"treasure": "statue", "hand": ["iron"] * 3, "levels": READY}
    game = table(winner | {"clues": [{"card": "iron", "hands": [2]}] * 3}, threat)
    assert finish_turn(game, rival).result.winners == (0,)


@pytest.mark.parametrize("rival", STRONG)
def test_a_scan_brings_up_the_treasure_that_wins_soonest(rival):
    digger = {"money": 14, "energy": 6, "hand": ["gold"], "levels": READY | {"scanner": 4}}
    game = table(digger, {"levels": READY}, decks={"IV": ["machine", "cannon", "statue"]})
    assert player(finish_turn(play(game, "scan IV"), rival))["treasure"] == "motherload"


@pytest.mark.parametrize("rival", STRONG)
def test_a_rival_who_digs_first_is_left_the_worse_treasure(rival):
    scanner = {"energy": 1, "money": 0, "levels": READY | {"scanner": 2, "energy": 3}}
    ahead = {"money": 14, "hand": ["gold"], "levels": READY | {"energy": 4}}
    game = play(table(scanner, ahead, decks={"IV": ["motherload", "machine"]}), "scan IV")
    assert deck(play(game, suggest(game, rival)), "IV")[0] == "machine"


@pytest.mark.parametrize("rival", STRONG)
def test_with_nothing_to_mine_energy_is_sold(rival):
    game = table({"money": 1, "energy": 3}, {"levels": READY}, rate=2, discards=all_of("I"))
    assert "sell-energy" in [step.move for step in finish_turn(game, rival).history]


def test_even_the_weakest_level_spends_its_energy():
    moves = {suggest(table(), "level1", seed=seed) for seed in range(30)}
    assert len(moves) > 2
    assert "end" not in moves


def test_the_evaluation_follows_the_race():
    def chance(first, second):
        chances = SeatValues()
        judge(
            position_in(table(first, second).referee.state(), RULE_FUNCTIONS), chances, SeatValues()
        )
        return chances.of[0]

    nearly = {"treasure": "cannon", "levels": READY | {"cannon": 3, "energy": 3}}
    assert chance(nearly, {}) > 0.95 > 0.7 > chance({}, {}) > 0.5 > 0.05 > chance({}, nearly)


@pytest.mark.parametrize("players", [2, 4])
def test_no_rivals_move_depends_on_what_it_has_not_seen(players):
    game, rivals = Game.new("mining-inc", players, seed=3), [*RIVALS][:12]
    while game.result is None:
        other = twin(game, game.to_move, len(game.history))
        rival = rivals[len(game.history) % len(rivals)]
        assert suggest(other, rival, simulations=8) == suggest(game, rival, simulations=8)
        # In a playout the script is handed every card, and must not read the hidden ones.
        move = SKILL.greedy(game.referee.state())
        assert move == SKILL.greedy(other.referee.state())
        game.play(game.referee.spell(move))
    assert game.result.reason != "round-limit"


@pytest.mark.parametrize("rival", ["greedy", "level2"])
def test_the_rivals_play_any_variant_to_its_end(rival):
    games = [game_with(each, round_limit=5) for each in (SHALLOW, LARGEST)]
    games += random_games("mining-inc", 24)
    for game in games:
        while game.result is None:
            game.play(suggest(game, rival))
    assert len({game.result.reason for game in games}) > 2
