"""What the player is told and asked when a game cannot be entered in their profile."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.play.session import BlockedError, Session
from app.ratings.scorer import SETTLED, Scorer
from app.storage.profiles import PlayedOnError
from app.toolkit.dialog import Role
from app.toolkit.questions import Message, ask, tell
from engine.i18n import _


class ScoringMessages(QObject):
    """
    Signals:
        latest_wanted(ticket: str): the player wants the rated game as it stands.
    """

    latest_wanted = Signal(str)

    def __init__(self, session: Session, scorer: Scorer, window: QWidget) -> None:
        super().__init__(session)
        self._session = session
        self._scorer = scorer
        self._window = window
        session.blocked.connect(self._blocked)
        scorer.settled.connect(self._settled)
        scorer.failed.connect(self._failed)

    def _blocked(self, error: BlockedError) -> None:
        if isinstance(error.__cause__, PlayedOnError):
            self._offer_latest()
            return
        details = _(
            "{cause}\n\nNothing has happened and nothing is lost. "
            "A rated game goes on once it can be stored, so try again then."
        )
        heading = _("The rated game could not be stored.")
        tell(self._window, heading, details.format(cause=error.__cause__))

    def _offer_latest(self) -> None:
        details = _(
            "This is an earlier position. You can look through it freely, "
            "but playing on from here is a take-back, which counts as a loss for your rating."
        )
        message = Message(
            self._window, _("This rated game has gone on since this file was saved."), details
        )
        latest = message.add_button(_("Go to the latest position"), message.accept, Role.AcceptRole)
        back = message.add_button(_("Play on, as a loss"), message.reject, Role.DestructiveRole)
        message.add_button(_("Cancel"), message.reject, Role.RejectRole)
        message.accepted.connect(partial(self.latest_wanted.emit, self._session.game.rated))
        back.clicked.connect(self._play_on)
        message.set_body(message.body, 540)
        message.open()
        latest.setFocus()

    def _play_on(self) -> None:
        if self._session.mark_assisted():
            self._session.pause(False)

    def _settled(self) -> None:
        tell(self._window, _("About this game"), _(SETTLED))

    def _failed(self, cause: str) -> None:
        again = partial(self._scorer.enter_unrated, self._session.game)
        heading = _("The game could not be entered in your profile.")
        ask(self._window, heading, cause, _("Try again"), again, stay=_("Leave it out"))
