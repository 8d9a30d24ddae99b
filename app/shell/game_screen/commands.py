"""What a player can do to any game besides moving: undo, hint, replay, pause, resign."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from ai.net.edition import edition_of
from ai.net.shipped import check_weights
from app.coach.hints import Hinter
from app.coach.review import CoachReview
from app.coach.teacher import Teacher
from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.display.panels.banner import Banner
from app.new_game.seats import ReseatDialog
from app.play.lesson import LessonSession
from app.play.new_games import played_on
from app.play.session import Phase, Session
from app.shell.dialogs.dice_statistics import DiceDialog
from app.storage.settings_store import SettingsStore
from app.toolkit.questions import ask
from app.toolkit.widgets import action, explain
from engine.errors import GameError
from engine.files.record import Seat
from engine.game import RESIGN
from engine.i18n import _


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
        self.hinter = Hinter(session, display, banner)
        self.reviewing = CoachReview(session, display, history_player)
        self.teacher = Teacher(session, display, settings, self.hinter.ask, screen)
        self._settings = settings
        self._screen = screen
        history_player.bar.branched.connect(self._branch)
        keys = QKeySequence.StandardKey
        self.undo = action(self, _("&Undo"), self._undo, keys.Undo)
        self.redo = action(self, _("&Redo"), session.redo, keys.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.hint = action(self, _("&Hint"), partial(self._with_help, self.hinter.ask), "H")
        coach = partial(self._with_help, self.reviewing.open)
        self.coach = action(self, _("Revie&w with the coach"), coach, "Ctrl+G")
        self.teaching = action(self, _("Teaching &mode"), self._teach)
        self.teaching.setCheckable(True)
        settings.changed.connect(self._show_teaching)
        self.replay = action(self, _("Replay since my &last turn"), self._replay, "L")
        self.review = action(self, _("&Step through the game"), self._review, "Ctrl+R")
        self.pause = action(self, _("&Pause"), self._pause, "P")
        self.rush = action(self, _("Fast-for&ward"), self._rush, "F")
        self.rush.setCheckable(True)
        self.dice = action(self, _("&Dice statistics…"), self._dice, "Ctrl+D")
        self.dice.setVisible(display.ui.luck is not None)
        self.reseat = action(self, _("&Change players…"), self._reseat)
        self.finish = action(self, _("Let the computer &finish for me…"), self._finish)
        self.resign = action(self, _("Resi&gn…"), self._resign)
        self.replay.setIconText(_("Replay"))
        explain(self.undo, _("Free until a die is rolled or something hidden is shown."))
        explain(self.rush, _("Skip every animation until a human is to decide."))
        explain(self.hint, _("Show the best few moves and their chances, from only what you know."))
        explain(self.teaching, _("The coach stops you at a blunder, and lets you take it back."))
        explain(self.replay, _("Watch again what has happened since you last ended a turn."))

    def refresh(self) -> None:
        session = self._session
        free = not isinstance(session, LessonSession)
        is_open_table = free and session.game.progress is None
        at_hand = session.awaits_human and not self._history_player.active
        view = session.public
        self.undo.setEnabled(session.undo_point() is not None)
        self.redo.setEnabled(session.can_redo)
        self.hinter.refresh()
        self.hint.setEnabled(at_hand and session.may_have_hint)
        self.teaching.setEnabled(free and self.teacher.is_allowed)
        self._show_teaching()
        self.replay.setEnabled(bool(session.game.history))
        self.review.setEnabled(bool(session.game.history))
        self.coach.setEnabled(
            free and session.game.is_played_to_win and self.reviewing.seat() is not None
        )
        self._history_player.bar.branch.setVisible(is_open_table)
        self.pause.setEnabled(free and session.decider is not None)
        self.pause.setText(_("Resume") if session.paused else _("&Pause"))
        self.rush.setEnabled(self.pause.isEnabled() and not session.is_up_to_human)
        self.rush.setChecked(
            self.rush.isChecked() and self.rush.isEnabled() and not self._history_player.active
        )
        self._display.animator.rushing = self.rush.isChecked()
        self.reseat.setEnabled(is_open_table and session.decider is not None)
        self.finish.setEnabled(is_open_table and at_hand)
        self.resign.setEnabled(
            free and at_hand and view.to_move == view.turn and not view.setting_up
        )

    def _teach(self) -> None:
        self._settings.change(teaching=self.teaching.isChecked())

    def _show_teaching(self) -> None:
        self.teaching.setChecked(self._settings.now.teaching and self.teaching.isEnabled())

    def _hold_for(self, dialog: QDialog) -> None:
        """What a dialog asks about must not change while it is open."""
        self._session.proceed()  # which ends any animation or replay
        self._session.interrupt()
        dialog.rejected.connect(self._session.proceed)

    def _confirm(
        self,
        question: str,
        details: str,
        go_ahead: str,
        run: Callable[[], None],
        *,
        final: bool = False,
    ) -> None:
        def go() -> None:
            self._session.proceed()
            run()

        self._hold_for(ask(self._screen, question, details, go_ahead, go, final=final))

    def _assisted(
        self, question: str, details: str, go_ahead: str, run: Callable[[], None]
    ) -> None:
        """Ask before help that marks the game. It is given only once the mark is stored."""
        session = self._session

        def marked() -> None:
            if session.mark_assisted():
                session.proceed()
                run()

        if session.rating_at_stake:
            details += " " + _("This rated game then counts as a loss, however it ends.")
        elif session.game.progress:
            details += " " + _("This try at the mission can then earn only the first star.")
        self._confirm(question, details, go_ahead, marked, final=session.rating_at_stake)

    def _with_help(self, run: Callable[[], None]) -> None:
        """Nobody gives up a rated game for help that cannot come."""
        try:
            check_weights(edition_of(self._session.game.record()))
        except GameError as error:
            self._session.thinking_failed.emit(str(error))
            return
        if self._session.rating_at_stake:
            details = _("A rated game is played without the coach.")
            self._assisted(
                _("Give up this game for the coach's help?"), details, _("Give it up"), run
            )
        elif self._session.stars_at_stake:
            details = _("The coach will help for the rest of the mission.")
            self._assisted(_("Ask the coach for help?"), details, _("Ask the coach"), run)
        else:
            run()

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
            self._assisted(_("Play on from here as a new game?"), details, _("Play on"), branch)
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
            self._assisted(_("Take the move back?"), details, _("Take back"), session.undo)
            return
        owner = session.players[session.game.history[session.undo_point() or 0].seat]
        if (
            session.phase is Phase.HAND_OVER
            or not session.is_up_to_human
            or owner == session.decider
        ):
            session.undo()
            return
        question = _("Undo {name}'s move?").format(name=owner.name)
        self._confirm(question, _("It is then their decision again."), _("Undo it"), session.undo)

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

    def _reseat(self) -> None:
        dialog = ReseatDialog(self._session.game.type.id, self._session.game.seats, self._screen)
        dialog.reseated.connect(self._change_players)
        self._hold_for(dialog)
        dialog.open()

    def _change_players(self, seats: Sequence[Seat]) -> None:
        reseat = partial(self._session.reseat, seats)
        if self._session.rating_at_stake and self._session.changes_players(seats):
            details = _("A rated game is between the two who began it.")
            self._assisted(_("Change who plays?"), details, _("Change"), reseat)
        else:
            reseat()

    def _finish(self) -> None:
        session, player = self._session, self._session.decider
        assert player
        confirm = self._assisted if session.rating_at_stake else self._confirm
        confirm(
            _("Let the computer finish for {name}?").format(name=player.name),
            _("You can take the seat again at any time with Change players."),
            _("Let it finish"),
            lambda: session.leave_to_computer(player),
        )

    def _resign(self) -> None:
        session, player = self._session, self._session.decider
        assert player
        if session.game.is_rated:
            details = _("It counts as a loss for your rating.")
        elif session.game.progress:
            details = _("The mission fails, and you can try it again.")
        elif len(session.players) - len(session.public.out) == 2:
            details = _("You lose the game, and it ends.")
        else:
            details = _("You leave the game, and the others play on.")
        question = _("Resign as {name}?").format(name=player.name)
        self._confirm(question, details, _("Resign"), lambda: session.choose(RESIGN), final=True)
