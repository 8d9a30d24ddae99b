"""A search never outlives the question that it was asked."""

import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from app.play import rival_task
from app.play.session import Phase
from tests.app.driver import new_game
from tests.app.screens import command, seated
from tests.engine.games.belt_miner.tables import asteroid, ship


def thinking():
    return [thread for thread in threading.enumerate() if thread.name == "rival"]


@pytest.fixture
def endless(monkeypatch):
    """The real search, with no end but being stopped."""
    search = rival_task.choose_move

    def choose(game_id, knowledge, rival, *, threads, seconds, stop, mission):
        move = search(game_id, knowledge, rival, simulations=10**9, seconds=30, stop=stop)
        assert stop.is_set()
        return move

    monkeypatch.setattr(rival_task, "choose_move", choose)


def duel():
    ships = ship(1, "scout1", "I12"), ship(2, "scout1", "I4")
    return seated("human level8", *ships, asteroid("E9"))


def open_other(app, path):
    duel().save(path)
    app.window.navigator.files.open_path(path)


@pytest.mark.parametrize("keys", ["Ctrl+Shift+N", "open", "Ctrl+Z", "P", "Ctrl+W", "Ctrl+Q"])
def test_a_command_during_a_search_ends_it_without_a_move(app, endless, tmp_path, keys):
    app.play(duel())
    app.session.choose("end")
    session = app.session
    assert (session.phase, len(thinking())) == (Phase.THINKING, 1)
    if keys == "open":
        open_other(app, tmp_path / "other.beltminer")
    else:
        app.key(keys)
    assert not thinking()
    app.qtbot.wait(30)
    assert [step.move for step in session.game.history] == ([] if keys == "Ctrl+Z" else ["end"])
    assert app.session is None or app.session is session or not app.game.history


@pytest.mark.parametrize(
    "overtake",
    [
        lambda app: app.session.choose("move scout1 I13"),
        lambda app: app.services.settings.change(theme="light"),
        lambda app: app.window.navigator.play(duel()),
        lambda app: app.screen.history_player.open(0),
    ],
    ids=["move", "theme", "new game", "review"],
)
def test_a_late_hint_is_dropped(app, overtake):
    app.play(duel())
    app.screen.commands.hint.trigger()
    for thread in thinking():
        thread.join()  # the answer is now on its way
    overtake(app)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.qtbot.wait(30)
    assert "Hint" not in app.banner
    assert app.table.suggestion.move is None


def test_a_hint_names_a_legal_move_and_makes_none(app):
    app.play(duel())
    app.key("H")
    app.wait_until(lambda: app.banner.startswith("Hint: "))
    assert app.table.suggestion.move in app.game.legal_moves()
    assert not app.game.history


def test_an_exception_in_a_rival_is_raised_in_the_window_and_resume_tries_again(app, monkeypatch):
    with monkeypatch.context() as patch, app.qtbot.capture_exceptions() as caught:
        patch.setattr(rival_task, "choose_move", lambda *_, **__: 1 / 0)
        app.window.navigator.play(new_game("greedy", "human"))
        app.wait_until(lambda: caught)
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]
    app.key("P")
    command(app, "Resume")
    app.settle()
    assert app.game.to_move == 1


def test_a_rival_gets_less_time_once_its_turn_has_been_long(app, monkeypatch):
    spent = []
    monkeypatch.setattr(
        rival_task, "pace", lambda _game, _rival, so_far: spent.append(so_far) or (1, 1.0)
    )
    app.play(
        seated("human greedy", ship(1, "scout1", "I12"), ship(2, "driller1", "E7"), asteroid("E9"))
    )
    app.session.choose("end")
    app.settle()
    first_turn = len(spent)
    app.session.choose("end")
    app.settle()
    assert spent[0] == spent[first_turn] == 0 < spent[1]


def test_a_rival_without_its_weights_says_so_and_waits(app, damage_weights):
    damage_weights()
    app.play(duel())
    app.session.choose("end")
    app.settle()
    assert "weights cannot be read" in app.words()
    assert (app.session.phase, len(app.dialogs()), thinking()) == (Phase.PAUSED, 1, [])


@pytest.mark.parametrize("keys", ["H", "Ctrl+G"])
def test_the_coach_without_its_weights_says_so_and_the_game_goes_on(app, damage_weights, keys):
    damage_weights()
    app.play(seated("human random", moves=["end", "end"]))
    app.key(keys)
    assert "weights cannot be read" in app.words()
    assert app.session.phase is Phase.CHOOSING
