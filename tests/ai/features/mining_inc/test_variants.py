"""Mining Inc's facts hold up at the limits of what a file may say."""

import pytest

from ai.net.edition import Edition
from ai.rivals.decision import COMPILED, choose_move
from engine import Game
from tests.engine.games.mining_inc.extremes import FILES
from tests.engine.games.mining_inc.variants import LARGEST, SHALLOW, game_with
from tests.engine.variants import random_games


@pytest.mark.skipif(not COMPILED, reason="uncompiled, these games would take minutes")
def test_a_rival_plays_legal_moves_to_the_end_of_any_variant():
    games = [game_with(each, 4) for each in (SHALLOW, LARGEST)]
    games += [*map(Game.from_json, FILES), *random_games("mining-inc", 24)]
    assert len(games) > 10
    for game in games:
        state = game.referee.state()
        while (seat := state.to_move()) is not None:
            state.play(
                choose_move(Edition("mining-inc"), state.imagined(seat, 0), "level7", simulations=4)
            )
        assert sum(state.shares()) == pytest.approx(1)
