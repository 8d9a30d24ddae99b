"""What a seat learns from moves, which decides whether undoing them is free."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import Game
from engine.catalogue import GAME_IDS
from engine.revealed_information import has_learned
from tests.engine.games.asteroid_mining import tables as asteroid_mining
from tests.engine.games.mining_inc.tables import table
from tests.engine.playing import random_move

FULL_HOLD = ["gold", "gold", "copper", "iron I"]


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        (["gold", "gold"], "sell gold"),
        (["fuel"], "use fuel"),
        (["blueprint"], "play blueprint"),
        (FULL_HOLD, "discard copper I"),
    ],
)
def test_a_card_from_a_hand_is_news_to_all_but_its_holder(hand, move):
    game = table({"hand": hand}, {}, moves=[move])
    assert (has_learned(game, [0], 0), has_learned(game, [1], 0)) == (False, True)


def test_a_card_that_the_seat_knew_of_is_no_news():
    clues = [{"card": "fuel", "hands": [1]}]
    assert not has_learned(table({"hand": ["fuel"]}, {"clues": clues}, moves=["use fuel"]), [1], 0)


def test_mining_is_news_unless_the_card_was_scanned_before():
    game = table({"energy": 5}, {}, decks={"I": ["copper"]}, moves=["scan I", "mine I"])
    assert [has_learned(game, [0], since) for since in (0, 1)] == [True, False]


def test_a_probe_is_news_only_to_whoever_made_it():
    game = asteroid_mining.new()
    game.play(next(move for move in game.legal_moves() if move.startswith("probe")))
    assert (has_learned(game, [0], 0), has_learned(game, [1], 0)) == (True, False)


def test_the_end_of_the_game_is_news_since_it_opens_every_secret():
    assert has_learned(table({}, {}, moves=["resign"]), [0], 0)


def elsewhere(game, seat, seed):
    """The game as it might be for all that the seat knows."""
    position = game.type.position_of(game.referee.state().imagined(seat, seed))
    return Game(replace(game.record(), position=position, luck={}, moves=(), seed=seed))


def shown(game, seat, move):
    if move not in game.legal_moves():
        return None
    game.play(move)
    return [event.as_seen_by(seat) for event in game.history[-1].events], game.view(seat)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_move_without_news_looks_the_same_however_the_secrets_lie(game_id, seed):
    game, random, verdicts = Game.new(game_id, 2, seed=seed), Random(seed), set()
    while game.result is None and len(game.history) < (300 if seed else 60):
        seat, move, since = random.randrange(2), random_move(game, random), len(game.history)
        worlds = [elsewhere(game, seat, world) for world in range(3)]
        truth = shown(game, seat, move)
        verdicts.add(learned := has_learned(game, [seat], since))
        assert learned or all(shown(world, seat, move) == truth for world in worlds), move
    assert verdicts == {False, True}
