"""What a player can do to any game besides moving: undo, hint, replay and pause."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from app.coach.hints import Hinter
from app.coach.review import CoachReview
from app.coach.teacher import Teacher
from app.display.announcer import Topic
from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.display.panels.banner import Banner
from app.play.new_games import played_on
from app.play.session import Phase, Session
from app.shell.dialogs.dice_statistics import DiceDialog
from app.shell.game_screen.confirmer import Confirmer
from app.shell.game_screen.guide import Guide
from app.shell.game_screen.seat_commands import SeatCommands
from app.storage.settings_store import SettingsStore
from app.toolkit.widgets import action, explain
from engine.i18n import _, pgettext


class GameCommands(QObject):
    """
    Signals:
        branched(game: Game): the player wants to play this instead.
    """

    branched = Signal(object)

    def __init__(
        self,
        session: Session,
        display: Display,
        history_player: HistoryPlayer,
        banner: Banner,
        settings: SettingsStore,
        screen: QWidget,
    ) -> None:
        super().__init__(screen)
        self._session = session
        self._display = display
        self._history_player = history_player
        self.guide: Guide | None = None  # whoever sets up the screen gives it one
        self.confirmer = Confirmer(session, screen)
        self.hinter = Hinter(session, display, banner)
        self.reviewing = CoachReview(session, display, history_player)
        self.teacher = Teacher(session, display, settings, self.hinter.ask, screen)
        self._settings = settings
        self._screen = screen
        history_player.bar.branched.connect(self._branch)
        keys, with_help = QKeySequence.StandardKey, self.confirmer.with_help
        self.undo = action(self, _("&Undo"), self._undo, keys.Undo)
        self.redo = action(self, _("&Redo"), self._redo, keys.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.hint = action(
            self, pgettext("noun", "&Hint"), partial(with_help, self.hinter.ask), "H"
        )
        coach = partial(with_help, self.reviewing.open)
        self.coach = action(self, _("Revie&w with the coach"), coach, "Ctrl+G")
        self.teaching = action(self, _("Teaching &mode"), self._teach)
        self.teaching.setCheckable(True)
        settings.changed.connect(self._show_teaching)
        self.replay = action(self, _("Replay since my &last turn"), self._replay, "L")
        self.review = action(self, _("&Step through the game"), self._review, "Ctrl+R")
        self.pause = action(self, pgettext("verb", "&Pause"), self._pause, "P")
        self.rush = action(self, _("Fast-for&ward"), self._rush, "F")
        self.rush.setCheckable(True)
        self.dice = action(self, _("&Dice statistics…"), self._dice, "Ctrl+D")
        self.dice.setVisible(display.ui.luck is not None)
        self.seats = SeatCommands(session, self.confirmer, screen)
        self.replay.setIconText(pgettext("button, to watch again", "Replay"))
        explain(self.undo, _("Free until a die is rolled or something hidden is shown."))
        explain(self.rush, _("Skip every animation until a human is to decide."))
        explain(self.hint, _("Show the best few moves and their chances, from only what you know."))
        explain(self.teaching, _("The coach stops you at a blunder, and lets you take it back."))
        explain(self.replay, _("Watch again what has happened since you last ended a turn."))

    def refresh(self) -> None:
        session, free = self._session, self.guide is None
        at_hand = session.awaits_human and not self._history_player.active
        self.undo.setEnabled(session.undo_point() is not None)
        self.redo.setEnabled(session.can_redo)
        self.hinter.refresh()
        has_hint = self.guide.has_hint if self.guide else session.may_have_hint
        self.hint.setEnabled(at_hand and has_hint)
        self.teaching.setEnabled(free and self.teacher.is_allowed)
        self._show_teaching()
        self.replay.setEnabled(bool(session.game.history))
        self.review.setEnabled(bool(session.game.history))
        self.coach.setEnabled(
            free and session.game.is_played_to_win and self.reviewing.seat() is not None
        )
        self._history_player.bar.branch.setVisible(free and session.game.progress is None)
        self.pause.setEnabled(free and session.decider is not None)
        self.pause.setText(
            pgettext("button, after a pause", "Resume")
            if session.paused
            else pgettext("verb", "&Pause")
        )
        self.rush.setEnabled(self.pause.isEnabled() and not session.is_up_to_human)
        self.rush.setChecked(
            self.rush.isChecked() and self.rush.isEnabled() and not self._history_player.active
        )
        self._display.animator.rushing = self.rush.isChecked()
        self.seats.refresh(is_free=free, at_hand=at_hand)

    def _teach(self) -> None:
        self._settings.change(teaching=self.teaching.isChecked())

    def _show_teaching(self) -> None:
        self.teaching.setChecked(self._settings.now.teaching and self.teaching.isEnabled())

    def _branch(self) -> None:
        session = self._session
        humans = (player.seat for player in session.players if player.rival is None)
        viewer = self._history_player.viewer
        game = played_on(
            session.game, self._history_player.at, next(humans, 0) if viewer is None else viewer
        )

        branch = partial(self.branched.emit, game)
        if session.decider and not session.game.assisted:
            details = _(
                "The new game may show what is still hidden in this one, so this one is marked as "
                "assisted. You will find it under Saved games."
            )
            self.confirmer.assisted(
                _("Play on from here as a new game?"),
                details,
                pgettext("button", "Play on"),
                branch,
            )
        else:
            branch()

    def _undo(self) -> None:
        session = self._session
        if not (session.game.assisted or session.undo_is_free()):
            details = (
                _("The game is over, and its end shows what was hidden.")
                if session.decider is None
                else _("A die has been rolled or something hidden has been shown since that move.")
            )
            details += " " + _(
                "Taking the move back marks the game as assisted, and rerolls nothing."
            )
            self.confirmer.assisted(
                _("Take the move back?"),
                details,
                pgettext("button, a move", "Take back"),
                self._take_back,
            )
            return
        owner = session.players[session.game.history[session.undo_point() or 0].seat]
        if (
            session.phase is Phase.HAND_OVER
            or not session.is_up_to_human
            or owner == session.decider
        ):
            self._take_back()
            return
        question = _("Undo {name}'s move?").format(name=owner.name)
        self.confirmer.confirm(
            question,
            _("It is then their decision again."),
            pgettext("button, a move", "Undo it"),
            self._take_back,
        )

    def _take_back(self) -> None:
        self._tell_jump(self._session.undo, _("The move is undone."))

    def _redo(self) -> None:
        self._tell_jump(self._session.redo, _("The move is made again."))

    def _tell_jump(self, jump: Callable[[], None], text: str) -> None:
        before = self._session.game
        jump()
        if self._session.game is not before:
            self._display.announcer.say(Topic.POSITION, text)

    def _replay(self) -> None:
        self._history_player.replay(self._session.last_look())

    def _review(self) -> None:
        self._history_player.open(0)

    def _pause(self) -> None:
        self._session.pause(not self._session.paused)
        self.refresh()

    def _rush(self) -> None:
        self._session.pause(False)
        self.refresh()
        self._display.animator.skip()

    def _dice(self) -> None:
        if luck_of := self._display.ui.luck:
            luck = [
                item
                for event in self._session.events()
                for item in luck_of(event, self._session.game.components)
            ]
            DiceDialog(self._session.players, luck, self._screen).open()
