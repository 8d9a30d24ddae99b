"""The game screen and its panels have room for a longer language."""

import pytest

from app.games.registry import GAME_UIS
from tests.app.driver import new_game
from tests.app.fitting import cut_texts
from tests.app.screens import finish_layout
from tests.app.test_whole_games import good_move


def stops(app):
    game = new_game("human", "greedy", game="mining-inc", seed=4)
    app.play(game.rewound(0))
    app.key("A")
    yield
    app.key("Esc")
    app.key("H")
    app.wait_until(lambda: app.screen.commands.hinter.list.items)
    yield
    for _move in range(12):
        game.play(good_move(game) if game.to_move else game.legal_moves()[-1])
    game.play("resign")
    app.play(game)
    app.screen.ending.race.reckon()
    app.wait_until(app.screen.ending.race.graph.isVisible)
    yield
    app.key("Ctrl+G")
    review = app.screen.commands.reviewing
    app.wait_until(review.graph.isVisible)
    yield
    review.panel.answer_wanted.emit(0)
    yield
    app.window.navigator.teach(GAME_UIS["belt-miner"].lessons[0])
    yield
    app.key("Ctrl+U")
    app.key("Return")
    yield
    app.session.choose(app.game.legal_moves()[-1])
    app.wait_until(lambda: app.session.verdict)
    yield


@pytest.mark.long
def test_no_text_beside_the_board_is_cut(pseudo_language, app):
    cut = []
    for _stop in stops(app):
        finish_layout()
        cut += cut_texts(app.window)
    assert cut == []
