"""Prospectors in the real window."""

from app.play.session import Phase
from tests.app.driver import new_game

ROLLS = {"cards": [5, 0, 1, 2, 3, 4], "dice": [1, 1, 6]}


def table_of(*players, **fields):
    return new_game(*players, game="prospectors", luck=ROLLS, **fields)


def test_two_humans_play_by_clicks_and_by_keys_and_keep_their_secrets(app):
    def turn(make, move):
        assert app.session.phase is Phase.HAND_OVER
        app.key("Return")
        secrets.append("sees 5 gold" in app.log)
        make(move)
        app.settle()

    secrets = []
    app.play(table_of("human", "human"))
    turn(app.click_move, "survey creek")
    turn(app.key_move, "dig ridge")
    turn(app.click_move, "rest")
    turn(app.key_move, "rest")
    turn(app.key_move, "dig creek")
    turn(app.click_move, "dig summit")
    assert secrets == [False, False, True, False, True, False]
    assert app.game.view(None).gold == (5, 3)
    assert "Player 1 rolls 1 at Creek and digs up 5 gold." in app.log
