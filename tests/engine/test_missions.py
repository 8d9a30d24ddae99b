"""A mission's goal and stars, and what a file may say of them."""

import json

import pytest

from engine.errors import GameFileError, IllegalMoveError
from engine.game import Game

HOMES = [{"owner": 1, "id": "refinery1", "at": "K1"}, {"owner": 2, "id": "refinery1", "at": "G17"}]
SHIPS = [
    {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
    {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 2},
]
BANK, RIVAL_BANKS = "move hauler1 K2", "move hauler1 G16"


def condition(count, **fields):
    return {"say": "Do It", "count": count, **fields}


def mission_file(*goal, moves=(), ships=SHIPS, seats=None, **fields):
    goal = goal or [condition("ore", at_least=3), condition("round", at_most=2)]
    tokens = [{"kind": "small-asteroid", "at": "B10", "facing": "N"}]
    return {
        "format": 1,
        "game": "belt-miner",
        "players": 2,
        "seats": seats or [{}, {"player": "level3"}],
        "position": {"refineries": HOMES, "ships": ships, "ore": [0, 0], "tokens": tokens},
        "moves": moves,
        "mission": {"name": "First Haul", "goal": goal, **fields},
    }


def mission(*goal, **fields):
    return Game.from_json(mission_file(*goal, **fields))


def test_a_mission_ends_as_soon_as_its_goal_is_met():
    game = mission()
    assert (game.result, game.progress.stars, game.progress.goal[0].count) == (None, 0, 0)
    game.play(BANK)
    assert (game.result.reason, game.result.winners, game.progress.stars) == ("goal-met", (0,), 1)
    assert (game.to_move, game.legal_moves(), game.view(0).result) == (None, [], game.result)
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play("end")


def test_a_limit_holds_to_its_last_round_and_no_longer():
    assert mission(moves=["end", "end", BANK]).progress.is_won
    assert mission(moves=["end"] * 3).result is None
    assert mission(moves=["end"] * 4).result.winners == (1,)


def test_resigning_misses_the_goal():
    assert mission(moves=["resign"]).result.reason == "goal-missed"


def test_whoever_wins_the_game_has_outlasted_its_rounds_but_gained_no_ore_by_it():
    moves = ["end", "resign"]
    assert mission(condition("round", at_least=9), moves=moves).progress.is_won
    assert mission(condition("win", at_least=1), moves=moves).progress.is_won
    assert not mission(condition("ore", at_least=9), moves=moves).progress.is_won


def test_winning_the_game_reaches_an_amount_that_says_so():
    goal = condition("ore", at_least=9, or_win=True)
    assert mission(goal, moves=["end", "resign"]).progress.is_won
    assert not mission(goal, moves=["resign"]).progress.is_won
    with pytest.raises(GameFileError, match=r"goal\[1\].or_win: it goes with `at_least`"):
        mission(goal, condition("round", at_most=2, or_win=True))


def test_a_star_needs_the_goal_and_its_own_condition():
    stars = [condition("ore", of="rivals", at_most=1), condition("round", at_most=2)]
    assert mission(stars=stars, moves=[BANK]).progress.stars == 3
    late = mission(stars=stars, moves=["end", RIVAL_BANKS, "end", BANK])
    assert late.progress.earned == (True, False, True)
    assert mission(stars=stars, moves=["end"] * 4).progress.stars == 0


def test_what_is_gained_and_lost_adds_up_while_what_is_held_goes_down_again():
    tenses = [condition("ore", at_least=9, **{"as": each}) for each in ("held", "gained", "lost")]
    game = mission(*tenses, moves=[BANK, "build scout J2"])
    assert [each.count for each in game.progress.goal] == [1, 3, 2]


@pytest.mark.parametrize(("difficulty", "is_won"), [("easy", True), ("hard", False)])
def test_three_numbers_go_by_difficulty(difficulty, is_won):
    game = mission(condition("ore", at_least=[3, 4, 5]), difficulty=difficulty, moves=[BANK])
    assert game.progress.is_won is is_won


def test_a_save_and_a_rewound_game_keep_the_mission_its_words_and_its_progress():
    gained = condition("ore", at_least=9, **{"as": "gained"})
    game = mission(gained, briefing="Go, Ada!", moves=[BANK, "build scout J2", *["end"] * 16])
    saved = Game.from_json(json.loads(json.dumps(game.to_json())))
    assert saved.progress == game.progress == game.rewound(18).progress
    assert (saved.record().mission.briefing, saved.progress.goal[0].condition.say) == (
        "Go, Ada!",
        "Do It",
    )
    assert [game.rewound(moves).progress.goal[0].count for moves in (0, 1, 17)] == [0, 3, 3]


@pytest.mark.parametrize(
    ("goal", "fields", "error"),
    [
        (
            [condition("gold", at_least=1)],
            {},
            r"goal\[0\].count: there is no \"gold\" to count; use ore",
        ),
        ([condition("ore")], {}, "either `at_least` or `at_most`"),
        ([condition("ore", at_most=1)], {}, "something to reach"),
        ([condition("round", at_least=2, **{"as": "lost"})], {}, "neither gained nor lost"),
        ([], {"seat": 3}, "mission.seat: there is no seat 3"),
        ([], {"script": "print()"}, "unknown field `script`"),
        ([], {"briefing": "x" * 801}, "mission.briefing"),
    ],
)
def test_a_mission_that_cannot_be_played_is_refused_with_its_cause(goal, fields, error):
    with pytest.raises(GameFileError, match=error):
        mission(*goal, **fields)
