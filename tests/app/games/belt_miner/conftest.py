import pytest

from engine.game import Game
from tests.engine.games.belt_miner.tables import game_file


@pytest.fixture
def seat(app):
    """Seats a human, and rivals who are paused, at a position."""

    def start(*things, **fields):
        file = game_file(*things, **fields)
        rivals = [{"player": "greedy", "name": "Rex"}] * (file["players"] - 1)
        app.play(Game.from_json(file | {"seats": [{"name": "Ann"}, *rivals]}))
        app.session.pause(True)
        return app

    return start
