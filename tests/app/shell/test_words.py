"""On every screen, names stay text and all other words can be translated."""

import re

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from app.play.seating import players_of
from engine.files.record import Seat
from tests.app.driver import collect_garbage
from tests.app.screens import QTS_OWN, browse, seated, texts
from tests.engine.games.belt_miner.tables import asteroid, debris, ore, ship, token
from tests.pseudo import untranslated


def tour(app, name):
    """Stops at each screen, card and dialog that can show a name."""

    def visit(*actions):
        for action in actions:
            action.trigger()
            yield
            app.dialog.reject()
            collect_garbage()

    def move(text):
        app.session.choose(text)
        app.settle()

    things = [ship(1, "scout1", "I12"), ship(1, "scout2", "E11"), asteroid("E9"), debris("M9")]
    things += [ship(2, "hauler1", "I9", cargo=2), ship(2, "scout1", "I9"), ore("K9", 1)]
    things += [token("black-hole", "E12"), token("white-dwarf", "K6"), token("planet", "G5")]
    app.play(seated("human human", *things, names=[name, name], dice=[6, 1, 5], ore=[0, 2]))
    yield
    app.session.hand_over()
    move("move scout2 E10")
    app.click("I12")
    for place in ("E9", "I9", "K1", "L2", "M9", "K9", "E12", "K6", "G5", "I11"):
        app.hover(place)
        yield
    app.click("I9", Qt.MouseButton.RightButton)
    yield
    move("attack scout1 I10 I9")
    yield
    move("defend hauler1")
    app.session.hand_over()
    play, do = app.screen.commands, app.window.commands
    yield from visit(app.table.main_action) if app.table.cautions("end") else ()
    yield from visit(play.undo, play.dice, play.seats.reseat, play.seats.finish, play.seats.resign)
    play.review.trigger()
    yield
    do.home.trigger()
    yield
    browse(app)
    yield
    app.dialog.open_button.click()
    app.session.hand_over()
    move("resign")
    yield


def rendered(widget):
    """As Qt will take them: markup where it looks like markup, and `&` as a mnemonic."""

    def rich(text):
        looks_rich = re.match(r"[^\n]*<\w", text)
        return QTextDocumentFragment.fromHtml(text).toPlainText() if looks_rich else text

    yield rich(widget.toolTip())
    if isinstance(widget, QLabel):
        yield (
            widget.text() if widget.textFormat() == Qt.TextFormat.PlainText else rich(widget.text())
        )
    if isinstance(widget, QAbstractButton):
        yield re.sub("&(.)", r"\1", widget.text())
    for action in widget.actions():
        yield re.sub("&(.)", r"\1", action.text())


@pytest.mark.parametrize("name", ["Q<b>x</b><img src=x>", "QA&B&amp;{0}{name}%s%1"])
def test_a_name_is_always_shown_letter_for_letter(app, name):
    shown = set()
    for _stop in tour(app, name):
        widgets = [each for each in app.window.findChildren(QWidget) if each.isVisible()]
        shown |= {text for each in widgets for text in rendered(each)}
        shown |= {app.log} if app.screen else set()
    with_name = {text for text in shown if re.search(r"Q[<Ax]", text)}
    assert len(with_name) > 15
    assert [text for text in with_name if name not in text and "…" not in text] == []


def test_the_longest_name_widens_nothing_and_is_saved_whole(app):
    for _stop in tour(app, "W" * 200):
        assert (app.dialog or app.window).minimumSizeHint().width() <= 1366
    app.window.commands.new.trigger()
    app.dialog.grid.names[0].setText("W" * 200)
    app.dialog.start.click()
    app.screen.commands.seats.reseat.trigger()
    app.push("Change")
    assert app.game.seats[0].name == "W" * 200


def test_a_right_to_left_name_keeps_its_spelling_and_does_not_turn_the_sentence(app):
    name = "علی\N{ZERO WIDTH NON-JOINER}رضا"
    app.play(seated("human greedy", names=[name], moves=["resign"]))
    line = app.screen.display.log.document().firstBlock()
    assert name in line.text()
    assert line.textDirection() == Qt.LayoutDirection.LeftToRight


def test_a_name_is_one_line_without_control_characters():
    (player,) = players_of([Seat("A\n\tB\N{RIGHT-TO-LEFT OVERRIDE}\0")])
    assert player.name == "A B"


def test_every_word_at_the_table_can_be_translated(pseudo_language, open_app):
    app, found = open_app(), set()
    QLocale.setDefault(QLocale("el"))  # whose dates have no Latin letters
    for _stop in tour(app, "Åsa"):
        found.update(texts(app.window))
    found -= QTS_OWN
    assert len(found) > 200
    assert {text: untranslated(text) for text in found if untranslated(text)} == {}
