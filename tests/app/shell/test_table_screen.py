"""Animation, zoom, and fitting a small screen."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QScrollArea

from app.games.belt_miner.geometry import centre
from app.play.session import Phase
from app.table.timeline import Animator, Timeline
from app.toolkit.snug_area import SnugArea
from app.toolkit.sound import Sound
from app.toolkit.theme import THEMES
from engine.game import Game
from tests.app.driver import SMALL_SCREEN, new_game
from tests.engine.games.belt_miner.tables import cell, game_file, ship


def two_ships():
    file = game_file(ship(1, "hauler1", "I9"), ship(1, "scout1", "E9"))
    return Game.from_json(file | {"seats": [{}, {"player": "greedy"}]})


def test_a_click_skips_ones_own_animation_and_still_counts(open_app):
    app = open_app(speed="slow")
    app.play(two_ships())
    app.click_move("move hauler1 I11")
    assert app.session.phase is Phase.SHOWING
    app.click("E9")
    assert app.session.phase is Phase.CHOOSING
    assert "scout 1" in app.banner


def test_end_turn_works_while_ones_own_move_is_still_shown(open_app):
    app = open_app(speed="slow")
    app.play(two_ships())
    app.click_move("move hauler1 I11")
    app.push("End turn")
    assert app.game.history[1].move == "end"


@pytest.mark.parametrize(("reduced", "jumps"), [(False, False), (True, True)])
def test_with_reduced_motion_things_jump_but_still_fade(open_app, reduced, jumps):
    app = open_app(speed="slow", reduced_motion=reduced)
    timeline, moved, faded = Timeline(), [], []
    timeline.move(600, moved.append)
    timeline.fade(600, faded.append)
    animator = Animator(app.services.settings, app.services.speaker, app.window)
    animator.play(timeline, lambda: None)
    animator.stop()
    assert (moved == [1]) == jumps
    assert faded[0] < 1


def test_at_instant_speed_a_move_is_over_at_once_but_is_heard(app):
    app.play(two_ships())
    app.click_move("move hauler1 I11")
    assert app.session.phase is Phase.CHOOSING
    assert app.services.speaker.played[-1] == Sound.FLY


def test_the_board_zooms_pans_without_clicking_and_fits_again(app):
    app.play(two_ships())
    board = app.screen.board

    def shows_all():
        return (
            board.viewport().rect().contains(board.mapFromScene(board.sceneRect()).boundingRect())
        )

    assert shows_all()
    for _press in range(3):
        app.key("+")
    assert not shows_all()
    start = board.mapFromScene(centre(cell("I9")))
    QTest.mousePress(board.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(board.viewport(), start + QPoint(40, 60))
    QTest.mouseRelease(board.viewport(), Qt.MouseButton.LeftButton, pos=start + QPoint(40, 60))
    assert board.mapFromScene(centre(cell("I9"))) == start + QPoint(40, 60)
    assert app.table.draft.selection.ship is None
    middle = board.mapToScene(board.viewport().rect().center())
    app.window.resize(1100, 600)
    app.settle()
    assert (board.mapFromScene(middle) - board.viewport().rect().center()).manhattanLength() < 5
    app.key("0")
    assert shows_all()


@pytest.mark.parametrize("text_size", [100, 150])
def test_every_screen_and_dialog_fits_a_small_screen_with_six_players(
    open_app, monkeypatch, text_size
):
    app, room = open_app(text_size=text_size), QRect(0, 0, *SMALL_SCREEN)
    monkeypatch.setattr("PySide6.QtGui.QScreen.availableGeometry", lambda _screen: room)

    def fits(widget):
        return room.contains(QRect(QPoint(), widget.minimumSizeHint()))

    app.play(new_game(*["human"] * 6, team_size=2))
    app.click_move(app.game.legal_moves()[0])
    assert fits(app.window)
    scrollers = app.screen.findChildren(SnugArea)
    assert text_size > 100 or not any(each.verticalScrollBar().isVisible() for each in scrollers)
    own, shared = app.screen.commands, app.window.commands
    for command in (own.dice, own.seats.reseat, shared.new, shared.browse, shared.settings,
                    shared.learn, shared.rules, shared.shortcuts, shared.about):  # fmt: skip
        command.trigger()
        assert fits(app.dialog)
        assert text_size > 100 or fits(app.dialog.findChild(QScrollArea).widget())
        assert_named(app.dialog)
        app.key("Esc")
    assert_named(app.window)
    app.window.navigator.go_home()
    assert app.window.centralWidget().buttons[0].accessibleName() == "Continue"
    assert fits(app.window)


def assert_named(window):
    """A screen reader needs a name for every control."""
    for kind in (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit):
        for each in window.findChildren(kind):
            is_part = isinstance(each.parent(), QAbstractSpinBox | QLineEdit)
            text = each.text() if kind is QAbstractButton else ""
            assert is_part or not each.isVisible() or each.accessibleName() or text, each


def luminance(colour):
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_a_contrast_of_at_least_four_and_a_half(theme):
    inks = (theme.text, theme.muted, theme.accent, theme.danger, theme.warning, theme.good)
    pairs = [(ink, paper) for ink in inks for paper in (theme.window, theme.card)]
    for pair in [*pairs, (theme.on_accent, theme.accent)]:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_fast_forward_skips_animation_until_a_human_decides(open_app):
    app = open_app(speed="slow")
    app.window.navigator.play(new_game("greedy", "greedy", "human"))
    app.push("Fast-forward")
    app.settle()
    assert len(app.game.history) == 8
    assert app.services.speaker.played.count(Sound.PLACE) <= 1
    app.click_move(app.game.legal_moves()[0])
    assert app.screen.display.animator.running


def test_the_key_to_the_marks_can_be_put_away_for_good(app):
    app.play(two_ships())
    assert "Risk of loss" in app.words(app.screen.display.details)
    app.key("K")
    app.play(two_ships())
    assert "Risk of loss" not in app.words(app.screen.display.details)


def test_the_panels_shrink_again_with_the_text(app):
    app.play(two_ships())
    width = app.screen.board.width()
    for size in (150, 100):
        app.services.settings.change(text_size=size)
        app.settle()
    assert app.screen.board.width() == width


def test_a_line_of_the_log_is_not_left_lit_once_it_is_gone(app):
    app.play(two_ships())
    app.click_move("move hauler1 I11")
    log, shown = app.screen.display.log, []
    log.pointed.connect(shown.append)
    log.setFocus()
    app.key("Up")
    app.key("Ctrl+Z")
    assert [bool(places) for places in shown] == [True, False]


def test_undoing_another_humans_move_asks_first(app):
    file = game_file(ship(1, "hauler1", "I9"), ship(2, "hauler1", "E9"))
    app.play(Game.from_json(file))
    for move in ("end", None):
        app.push("I am")
        if move:
            app.click_move(move)
    app.key("Ctrl+Z")
    assert "Undo Player 1's move?" in app.words()
    app.push("Undo it")
    assert app.game.history == []


def test_the_window_never_asks_for_more_than_a_tiny_screen_has(open_app):
    app = open_app(text_size=150)
    app.play(new_game(*["human"] * 6))
    app.window.resize(1024, 600)
    app.settle()
    assert app.window.size().toTuple() == (1024, 600)
