import pytest

from engine import Game
from tests.ai.tables import GAME, play_out
from tests.engine.games.belt_miner.variants import CHANGED, EXAMPLE
from tests.engine.variants import random_games


@pytest.mark.parametrize(
    ("rival", "every"),
    [("greedy", 1), ("level2", 4), pytest.param("level2", 1, marks=pytest.mark.long)],
)
def test_rivals_play_legal_moves_to_the_end_of_any_variant(rival, every):
    games = [Game.new(GAME, 2, components=changes) for changes in (EXAMPLE, CHANGED)]
    games += random_games(GAME, 30)
    assert len(games) > 10
    for game in games[::every]:
        state = game.referee.state()
        play_out(state, [rival])
        assert state.to_move() is None
