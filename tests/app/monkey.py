"""A seeded player who clicks and types anything, at any time."""

import random

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog

from app.games.registry import GAME_UIS
from app.play.session import Phase
from app.toolkit.languages import codes
from engine.game import Game
from engine.registry import GAME_TYPES
from tests.app.driver import collect_garbage, new_game

KEYS = (
    *("Up", "Down", "Left", "Right", "Return", "Return", "Space", "Shift+Return", "Esc", "Tab"),
    *("Shift+N", "Shift+T", "Ctrl+Z", "Ctrl+Y", "Ctrl+G", *"NNTTT1234REHLPV+-0AIWSJOY"),
)
PLAYERS = ("human", "human", "human", "random", "greedy", "level1", "level5")


class Monkey:
    def __init__(self, app, seed, folder):
        self.app = app
        self.dice = random.Random(seed)
        self.save = folder / "monkey.beltminer"
        self.phases = set()
        self.moves = 0
        self.acts = {
            self.make_a_move: 50,
            self.click_anywhere: 14,
            self.point: 6,
            self.press_a_key: 30,
            self.push_a_button: 6,
            self.use_the_menus: 2,
            self.touch_the_log: 1.5,
            self.scroll: 1,
            self.wait: 25,
            self.save_and_load: 0.7,
            self.change_settings: 0.7,
            self.start_a_game: 0.25,
        }

    def act(self):
        app = self.app
        if app.menu:
            app.key(self.dice.choice(["Down", "Return", "Return", "Esc"]))
        elif app.dialog:
            self.answer(app.dialog)
        elif app.session is None:
            self.dice.choice([self.push_a_button, self.start_a_game])()
        else:
            self.phases.add(app.session.phase)
            game, made = app.game, len(app.game.history)
            self.dice.choices(list(self.acts), list(self.acts.values()))[0]()
            self.moves += max(0, len(game.history) - made)
        collect_garbage()

    def answer(self, dialog):
        boxes = [box for box in dialog.findChildren(QComboBox) if box.isVisible() and box.count()]
        if isinstance(dialog, QFileDialog):
            dialog.reject()
        elif boxes and self.dice.random() < 0.5:
            box = self.dice.choice(boxes)
            box.setCurrentIndex(self.dice.randrange(box.count()))
        else:
            self.push_a_button()

    def make_a_move(self):
        """Chance clicks seldom finish a move, and the game must get somewhere."""
        session = self.app.session
        if self.app.screen.history_player.active and self.dice.random() < 0.3:
            self.app.key("Esc")
        elif session.phase is Phase.PAUSED:
            self.app.key("P")
        elif session.phase is Phase.HAND_OVER:
            self.app.screen.cards.card.findChild(QAbstractButton).click()
        elif session.phase is Phase.OFFERING and self.app.screen.cards.card:
            self.dice.choice(self.app.screen.cards.card.findChildren(QAbstractButton)).click()
        elif session.phase is Phase.OVER and self.dice.random() < 0.2:
            self.start_a_game()
        elif choices := session.choices():
            verb = self.dice.choice(sorted({choice.move.split()[0] for choice in choices}))
            moves = [choice.move for choice in choices if choice.move.startswith(verb)]
            self.app.table.chosen.emit(self.dice.choice(moves))

    def _anywhere(self, widget):
        return QPoint(self.dice.randrange(widget.width()), self.dice.randrange(widget.height()))

    def click_anywhere(self):
        viewport = self.app.screen.board.viewport()
        button = self.dice.choice([Qt.MouseButton.LeftButton] * 4 + [Qt.MouseButton.RightButton])
        QTest.mouseClick(viewport, button, pos=self._anywhere(viewport))

    def point(self):
        board = self.app.screen.board
        board.pointed.emit(board.mapToScene(self._anywhere(board)))

    def press_a_key(self):
        self.app.key(self.dice.choice(KEYS))

    def push_a_button(self):
        buttons = (self.app.dialog or self.app.window).findChildren(QAbstractButton)
        shown = [each for each in buttons if each.isVisible() and not each.objectName()]
        shown = [each for each in shown if each.accessibleName() != "Balance lab"]
        QTest.mouseClick(self.dice.choice(shown), Qt.MouseButton.LeftButton)

    def use_the_menus(self):
        window = self.app.window
        items = [item for menu in window.menus.menus.values() for item in menu.actions()]
        elsewhere = window.commands.quit, window.commands.lab, window.commands.workshop
        self.dice.choice([item for item in items if item not in elsewhere]).trigger()

    def touch_the_log(self):
        viewport = self.app.screen.display.log.viewport()
        if viewport.isVisible():
            touch = self._anywhere(viewport)
            QTest.mouseMove(viewport, touch)
            QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=touch)

    def scroll(self):
        viewport = self.app.screen.board.viewport()
        at, turn = QPointF(self._anywhere(viewport)), QPoint(0, self.dice.choice([-240, 120]))
        still = (
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
        )
        QApplication.sendEvent(viewport, QWheelEvent(at, at, QPoint(), turn, *still, False))

    def wait(self):
        QTest.qWait(self.dice.choice([1, 1, 5, 20, 60]))

    def save_and_load(self):
        app = self.app
        if app.window.commands.save.isEnabled():
            app.window.navigator.files.save_to(self.save)
            assert Game.load(self.save).position() == app.session.game_to_save.position()
        if self.dice.random() < 0.6:
            app.window.navigator.files.open_path(self.save)

    def change_settings(self):
        options = {
            "speed": ["normal", "fast", "instant", "instant"],
            "language": codes(),
            "theme": ["dark", "light"],
            "secrets": ["hand-over", "peek"],
            "reduced_motion": [False, True],
        }
        key = self.dice.choice(sorted(options))
        self.app.services.settings.change(**{key: self.dice.choice(options[key])})

    def start_a_game(self):
        kind = GAME_TYPES[self.dice.choice(sorted(GAME_UIS))]
        count = self.dice.choice(sorted(kind.team_sizes))
        players = [self.dice.choice(PLAYERS) for _seat in range(count)]
        options = {each.key: self.dice.choice(list(each.choices)) for each in kind.options}
        table = {"team_size": self.dice.choice(kind.team_sizes[count]), "options": options}
        self.app.window.navigator.play(
            new_game(*players, game=kind.id, seed=self.dice.randrange(9999), **table)
        )
