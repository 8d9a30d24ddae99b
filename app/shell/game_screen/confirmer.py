"""Asking before a command that cannot be undone, or that costs the player something."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from ai.net.edition import edition_of
from ai.net.shipped import check_weights
from app.play.session import Session
from app.toolkit.questions import ask
from engine.errors import GameError
from engine.i18n import _, pgettext


class Confirmer:
    def __init__(self, session: Session, screen: QWidget) -> None:
        self._session = session
        self._screen = screen

    def hold_for(self, dialog: QDialog) -> None:
        """What a dialog asks about must not change while it is open."""
        self._session.proceed()  # which ends any animation or replay
        self._session.interrupt()
        dialog.rejected.connect(self._session.proceed)

    def confirm(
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

        self.hold_for(ask(self._screen, question, details, go_ahead, go, final=final))

    def assisted(self, question: str, details: str, go_ahead: str, run: Callable[[], None]) -> None:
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
        self.confirm(question, details, go_ahead, marked, final=session.rating_at_stake)

    def with_help(self, run: Callable[[], None]) -> None:
        """Nobody gives up a rated game for help that cannot come."""
        try:
            check_weights(edition_of(self._session.game.record()))
        except GameError as error:
            self._session.thinking_failed.emit(str(error))
            return
        give_up = pgettext("button, a game or a try at a puzzle", "Give it up")
        if self._session.rating_at_stake:
            details = _("A rated game is played without the coach.")
            self.assisted(_("Give up this game for the coach's help?"), details, give_up, run)
        elif self._session.stars_at_stake:
            details = _("The coach will help for the rest of the mission.")
            self.assisted(_("Ask the coach for help?"), details, _("Ask the coach"), run)
        elif self._session.puzzle_at_stake:
            details = _("The puzzle then counts as missed.")
            self.assisted(_("Give up this try for help?"), details, give_up, run)
        elif not self._session.is_contest or self._session.mark_assisted():
            run()
