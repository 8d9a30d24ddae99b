"""The buttons under a game's own turn panel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.play.session import Session
from app.shell.game_screen.commands import GameCommands
from app.toolkit.theme import scaled
from app.toolkit.widgets import action_button, button, column, row
from engine.i18n import _


class TurnButtons(QWidget):
    """While rivals play, the big button gives way to Pause and Fast-forward.

    Once the game is over, it gives way to the one that brings the result back.
    """

    def __init__(
        self, session: Session, commands: GameCommands, main_action: QAction, result: QAction
    ) -> None:
        super().__init__()
        self._session = session
        self._commands = commands
        # Translators: to look at your secrets while the button, or the key V, is held down.
        self.peek = button(_("Hold to peek (V)"), lambda: None)
        self.peek.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.peek.pressed.connect(lambda: session.peek(True))
        self.peek.released.connect(lambda: session.peek(False))
        self._main = action_button(main_action, "primary")
        # A long text must not widen the panel.
        self._main.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._result = action_button(result, "primary")
        self._watching = [action_button(commands.pause), action_button(commands.rush)]
        small = [action_button(each) for each in (commands.undo, commands.hint, commands.replay)]
        for each in small:
            each.setMinimumHeight(scaled(32))
        for each in (self._main, self._result, *self._watching):
            each.setMinimumHeight(scaled(40))
        for seldom in (self.peek, self._result, *self._watching):
            seldom.hide()  # together they would widen the panel for good
        self._small = small
        big = row(self._main, self._result, *self._watching, spacing=6)
        self.setLayout(column(row(*small, spacing=6), self.peek, big, spacing=6))

    def refresh(self) -> None:
        session = self._session
        self.peek.setVisible(session.keeps_secrets_by_peeking)
        self.peek.setEnabled(session.may_peek)
        rival_in_turn = session.players[session.public.turn].rival is not None
        watching = self._commands.pause.isEnabled() and not session.awaits_human
        watching &= rival_in_turn or session.paused
        retrying = self._commands.reviewing.retry.active
        watching &= not retrying
        for each in self._small:
            each.setVisible(not retrying)
        over = session.decider is None and not retrying
        self._result.setVisible(over and self._result.defaultAction().isVisible())
        self._main.setVisible(not watching and not over)
        for each in self._watching:
            each.setVisible(watching)
