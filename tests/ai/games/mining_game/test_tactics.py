"""What any watcher would expect of a rival."""

import pytest
from ai.games.mining_game.skill import SKILL, strategy
from ai.search.style import Manner

from ai.rivals.decision import suggest
from engine import Game
from engine.games.mining_game.events import Moved
from tests.engine.games.mining_game.tables import FOUR_SITES, MINER, data, play, table

CARRIER = {**MINER, "sites": ["kemi"], "product": "kemi"}
RICH = {**MINER, "sites": FOUR_SITES, "money": 30_000}


def rolled(die, *players, **fields):
    return table(*players, stage="move", die=die, **fields)


TACTICS = {
    "sells in reach": (lambda: rolled(5, {**CARRIER, "at": "oulu"}), "go tornio"),
    "heads for Tukes": (lambda: rolled(3, {"at": "oulu", "permit": False}), "go tornio"),
    "takes the sure try": (lambda: table({"at": "oulu", "tries": 2}), "study"),
    "keeps the whole price": (lambda: table({**MINER, "at": "kemi"}), "claim"),
    "walks in to win": (lambda: rolled(2, {**RICH, "at": "pampalo"}, announced=1), "go museum"),
    "announces when far ahead": (
        lambda: table({**RICH, "at": "pampalo"}, stage="finish"),
        "announce",
    ),
    "ends a hopeless game": (
        lambda: rolled(1, {"at": "kylylahti"}, {"money": 500_000}, announced=1),
        "go museum",
    ),
}


@pytest.mark.parametrize("rival", ["greedy", "level4", "level6"])
@pytest.mark.parametrize("name", TACTICS)
def test_a_rival_finds_the_plain_move(name, rival):
    make, move = TACTICS[name]
    assert suggest(make(), rival) == move


@pytest.mark.parametrize("rival", ["greedy", "level1", "level6"])
def test_nobody_walks_in_to_lose_a_close_game(rival):
    game = rolled(2, {**MINER, "at": "pampalo"}, {"money": 26_000}, announced=1)
    assert all(suggest(game, rival, seed=seed) != "go museum" for seed in range(5))


@pytest.mark.parametrize("rival", ["greedy", "level1", "level4"])
def test_a_rival_cannot_peek_at_the_luck_to_come(rival):
    file = data({**MINER, "rerolls": 1}, {}, stage="move", die=4)
    futures = [
        {"seed": 1, "luck": {"dice": [6] * 9, "events": ["engineers-guild"]}},
        {"seed": 2, "luck": {"dice": [1] * 9, "events": ["inspection"]}},
    ]
    one, other = (Game.from_json(file | future) for future in futures)
    assert (one.view(0), one.referee.choices()) == (other.view(0), other.referee.choices())
    for seed in range(4):
        assert suggest(one, rival, seed=seed) == suggest(other, rival, seed=seed)


@pytest.mark.parametrize("rival", ["greedy", "level1"])
def test_rivals_finish_by_the_rules_and_never_idle_before_the_race(rival):
    for seed in range(3):
        game = Game.new("mining-game", 3, seed=seed)
        while game.result is None:
            in_race = "announced" in game.position()
            step = play(game, suggest(game, rival)).history[-1]
            assert in_race or all(len(e.route) > 1 for e in step.events if isinstance(e, Moved))
        assert game.result.reason == "museum"


def test_the_script_plays_only_legal_moves_under_every_option():
    options = {"equipment": "per-site", "counted_sites": "mines", "museum_roll": "any-path"}
    state = Game.new("mining-game", 4, options=options).knowledge()
    while state.to_move() is not None:
        move = SKILL.greedy(state)
        assert move in state.legal_moves()
        state.play(move)


def test_the_chances_favour_the_leader_and_add_up_to_about_one():
    state = table({**RICH, "at": "pampalo"}, MINER, {}, announced=1).knowledge()
    chances = [strategy(state, Manner()).chance(state, seat) for seat in range(3)]
    assert chances[0] > 0.9
    assert chances[1] > chances[2]
    assert sum(chances) == pytest.approx(1, abs=0.02)
