from random import Random

import pytest
from ai.games.time_miners.skill import SKILL

from ai.rivals.decision import choose_move, suggest
from ai.rivals.kinds import RIVALS
from engine import Game
from engine.core.standard_position import position_in
from engine.games.time_miners.rule_functions import RULE_FUNCTIONS
from tests.engine.games.time_miners import extremes, variants
from tests.engine.games.time_miners.tables import fleet, play, table
from tests.engine.games.time_miners.test_knowledge import twins
from tests.engine.variants import random_games

FIVE = ["hoard", "variety", "fleet", "spread", "strength"]
THINKERS = ["greedy", "level4", "level6"]


def take_turn(game, rival):
    seat = game.to_move
    while game.result is None and game.view(None).turn == seat:
        game.play(suggest(game, rival))
    return game


@pytest.mark.parametrize("rival", [name for name in RIVALS if "-" not in name])
def test_no_rival_plays_differently_for_what_it_has_not_seen(rival):
    for players in 2, 4:
        for seed in range(3):
            game, twin = twins(players, seed)
            assert suggest(game, rival, simulations=40) == suggest(twin, rival, simulations=40)


def test_the_script_reads_no_hidden_card_even_in_the_true_position():
    for seed in range(4):
        state = Game.new("time-miners", 3, seed=seed).referee.state()
        while (seat := state.to_move()) is not None:
            move = SKILL.greedy(state)
            assert move == SKILL.greedy(state.imagined(seat, seed))
            state.play(move)


@pytest.mark.parametrize("rival", THINKERS)
@pytest.mark.parametrize(
    ("ships", "goal", "fields"),
    [
        ("corvette1 B3, solar1 A0", "raid", {}),
        ("solar1 C2, solar2 C8", "frontier", {}),
        ("corvette1 A0, solar1 D12", "uranium", {"time": [0, 0], "stock": [{"uranium": 1}, {}]}),
        ("solar1 A0, solar2 A0", "prospect", {"time": [2, 0]}),
    ],
)
def test_a_rival_takes_a_win_that_is_there(rival, ships, goal, fields):
    game = table(ships, goals=[[goal], []], scored=[FIVE, FIVE], **fields)
    assert take_turn(game, rival).result.winners == (0,)


@pytest.mark.parametrize("rival", THINKERS)
def test_a_rival_does_not_throw_a_corvette_at_a_battleship(rival):
    game = table("corvette1 A0, solar1 D8", "battleship1 A0, solar1 D1")
    assert "corvette1" in fleet(take_turn(game, rival), 1)


@pytest.mark.parametrize("rival", ["level1", *THINKERS])
def test_a_defender_fires_back(rival):
    game = play(table("corvette1 B0", "corvette1 B0"), "attack B0 seat2", "destroy corvette1")
    assert suggest(game, rival) == "destroy corvette1"


def finished(game, rivals):
    state = game.referee.state()
    while (seat := state.to_move()) is not None:
        state.play(choose_move("time-miners", state.imagined(seat, 0), rivals[seat]))
    return position_in(state, RULE_FUNCTIONS)


@pytest.mark.parametrize("options", [{}, extremes.OPTIONS])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_scripted_games_end_before_the_round_limit(players, options):
    for seed in range(10):
        game = Game.new("time-miners", players, seed=seed, options=options)
        assert finished(game, ["greedy"] * players).round < 60


def test_the_rivals_cope_with_whole_fleets_and_full_stocks():
    for seed in range(4):
        rivals = Random(seed).sample(["greedy", "level1", "level4", "random"], 4)
        assert finished(Game.from_json(extremes.crowd(seed)), rivals).winners


def test_search_beats_the_script_and_the_script_beats_chance():
    for stronger, weaker, least in ("greedy", "random", 20), ("level5", "greedy", 13):
        games = [Game.new("time-miners", 2, seed=seed) for seed in range(20)]
        assert sum(finished(game, [stronger, weaker]).winners == 1 for game in games) >= least


@pytest.mark.parametrize("rival", ["greedy", "level2"])
def test_the_rivals_play_legal_moves_to_the_end_of_any_variant(rival):
    small = Game.new("time-miners", 4, components=variants.SMALL)
    for game in small, *random_games("time-miners", 80):
        assert finished(game, [rival] * 4).winners


def test_the_script_does_not_attack_with_an_armed_ship_that_is_immune():
    ships = [
        {"owner": 1, "id": "probe1", "at": "Star", "immune": True},
        {"owner": 2, "id": "barge1", "at": "Star"},
    ]
    position = {"ships": [ships[0] | {"status": "active"}, ships[1]], "goals": [["raid"], []]}
    head = {"format": 1, "game": "time-miners", "players": 2, "components": variants.SMALL}
    state = Game.from_json(head | {"position": position}).knowledge()
    assert SKILL.greedy(state) in state.legal_moves()


@pytest.mark.parametrize("seed", [2, 3])
def test_the_rivals_cope_with_the_largest_components(seed):
    game = Game.from_json(extremes.crowd(seed, variants.LARGEST))
    for _move in range(5):
        game.play(suggest(game, "level2"))
    assert finished(game, ["greedy"] * 4).winners
