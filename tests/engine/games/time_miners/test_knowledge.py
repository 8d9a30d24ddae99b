from collections import Counter
from random import Random

import pytest

from engine import Game
from engine.games.time_miners.events import Drew, Swapped
from engine.games.time_miners.referee import GAME_TYPE
from tests.engine.games.time_miners.tables import WORDS, play, table
from tests.engine.playing import random_move


def twins(players, seed):
    """A game, and one that differs from it only in what the seat to move has not seen."""
    game, random = Game.new("time-miners", players, seed=seed), Random(seed)
    for _move in range(4 * players):
        game.play(random_move(game, random))
    world = GAME_TYPE.position_of(game.referee.state().imagined(game.to_move, seed))
    assert world != game.position()
    return game, Game.from_json(game.to_json() | {"position": world, "moves": [], "luck": {}})


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nothing_that_a_seat_is_shown_depends_on_what_it_has_not_seen(players):
    for seed in range(6):
        game, twin = twins(players, seed)
        seat = game.to_move
        assert (game.view(seat), game.view(None)) == (twin.view(seat), twin.view(None))
        assert game.referee.choices() == twin.referee.choices()
        assert game.knowledge().memory() == twin.knowledge().memory()


def test_a_swap_and_a_draw_are_face_down_to_others():
    game = play(table("solar1 A0", deck=["time"]), "swap goal1")
    secret = [each for each in game.history[0].events if isinstance(each, Swapped | Drew)]
    assert [WORDS.goals[each.as_seen_by(0).goal] for each in secret] == ["battleship", "time"]
    assert {each.as_seen_by(seat).goal for each in secret for seat in (1, None)} == {None}
    for seat in 1, None:
        assert {(card.goal, card.progress) for card in game.view(seat).players[0].hand} == {
            (None, 0)
        }


def test_a_scored_card_keeps_its_place_under_the_deck_in_every_imagined_world():
    game = play(table("solar1 A0", goals=[["time", "raid", "fleet"], []], time=[9, 0]), "end")
    worlds = [GAME_TYPE.position_of(game.knowledge().imagined(1, seed)) for seed in range(30)]
    at = [card.get("seen_by") for card in game.position()["deck"]].index([1, 2])
    assert {world["deck"][at]["goal"] for world in worlds} == {"time"}
    assert len({world["deck"][0]["goal"] for world in worlds}) > 5


def test_whoever_saw_a_card_go_under_the_deck_knows_who_draws_it():
    game = play(table("solar1 A0", deck=[{"goal": "time", "seen_by": [2]}]), "swap goal1")
    assert WORDS.goals[game.view(1).players[0].hand[0].goal] == "time"
    assert game.view(0).players[0].hand[0].known_to == (1,)


def test_imagined_hands_hold_no_goal_twice_and_none_that_is_scored():
    scored = ["hoard", "variety", "fleet", "spread", "raid"]
    state, held = table("solar1 A0", scored=[[], scored]).knowledge(), Counter()
    for seed in range(200):
        goals = [
            card["goal"] for card in GAME_TYPE.position_of(state.imagined(0, seed))["goals"][1]
        ]
        assert len(set(goals)) == 3
        held.update(goals)
    assert set(held) == set(WORDS.goals.names) - set(scored)
    assert held["time"] > held["uranium"]  # of which the seat itself holds one
