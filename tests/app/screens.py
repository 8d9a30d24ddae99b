"""All that a window shows or says, as data, and ways to work it that the driver lacks."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QTabBar,
    QTextEdit,
    QWidget,
)

from app.table.scene import Sprite
from app.toolkit.widgets import select
from engine.game import Game
from tests.engine.games.belt_miner.tables import game_file

QTS_OWN = {"Close", "Float", "Closes the dock widget", "Undocks and re-attaches the dock widget"}
"""Qt's own catalogue translates these."""


def seated(players, *things, names=(), moves=(), **fields):
    """A game from a small position. `players` is such as "human greedy"."""
    seats = [{"player": player} for player in players.split()]
    for seat, name in zip(seats, names, strict=False):
        seat["name"] = name
    file = game_file(*things, players=len(seats), **fields)
    return Game.from_json(file | {"seats": seats, "moves": moves})


def finish_layout():
    """Each pass of the event loop carries a new size only one widget further up."""
    for _depth in range(12):
        QCoreApplication.processEvents()


def _own_texts(widget):
    match widget:
        case QLabel() | QAbstractButton():
            return [widget.text()]
        case QTextEdit():
            return [*widget.toPlainText().splitlines(), widget.placeholderText()]
        case QLineEdit():
            return [widget.placeholderText()]
        case QSpinBox():
            return [widget.specialValueText()]
        case QComboBox():
            roles = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
            return [widget.itemData(n, role) for n in range(widget.count()) for role in roles]
        case QTabBar():
            return [widget.tabText(index) for index in range(widget.count())]
        case QListWidget():
            return [widget.item(row).text() for row in range(widget.count())]
    return []


def texts(root):
    """Of every widget that is not hidden, and of their actions."""
    found = []
    for each in [root, *root.findChildren(QWidget)]:
        if each.isVisibleTo(root):
            found += [*_own_texts(each), each.toolTip(), each.windowTitle()]
            found += [each.accessibleName(), each.accessibleDescription()]
    for action in root.findChildren(QAction):
        found += [action.text(), action.toolTip()]
    return sorted(filter(None, found))


def drawing(stage):
    """With the figures that an animation is yet to bring in."""
    return sorted(
        repr((item.picture, item.pos().toPoint()))
        if isinstance(item, Sprite)
        else repr(item.path().controlPointRect().toRect())
        for item in stage.items()
    )


def command(app, text):
    """Choose the menu entry that starts so."""
    entries = [each for menu in app.window.menus.menus.values() for each in menu.actions()]
    entry = next(each for each in entries if each.text().replace("&", "").startswith(text))
    assert entry.isEnabled()
    entry.trigger()


def hold_peek(app):
    QTest.keyPress(app.screen.board, Qt.Key.Key_V)


def release_peek(app):
    QTest.keyRelease(app.screen.board, Qt.Key.Key_V)


def change_players(app, players):
    command(app, "Change players")
    for box, player in zip(app.dialog.grid.players, players.split(), strict=True):
        assert box.findData(player) >= 0, f"{player} is not on offer"
        select(box, player)
    app.push("Change")


def browse(app):
    """Open the saved games, and wait until the first row is filled."""
    app.key("Ctrl+L")
    dialog = app.dialog
    app.wait_until(lambda: "\n" in dialog.list.item(0).text())
    return dialog


def profile_tab(app):
    """The one on show."""
    return app.window.centralWidget().shown
