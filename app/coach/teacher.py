"""The teaching mode, in which the coach holds back a blunder before any of it happens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ai.coach.slips import Slip, blunder
from app.coach.words import why_worse
from app.display.display import Display
from app.play.session import Session
from app.play.words import percent
from app.storage.settings_store import SettingsStore
from app.toolkit.dialog import Role
from app.toolkit.questions import Message
from engine.i18n import _


class Teacher:
    def __init__(
        self,
        session: Session,
        display: Display,
        settings: SettingsStore,
        show_hints: Callable[[], object],
        screen: QWidget,
    ) -> None:
        self._session = session
        self._display = display
        self._settings = settings
        self._show_hints = show_hints
        self._screen = screen
        self._is_judging = False

    @property
    def is_allowed(self) -> bool:
        return not self._session.rating_at_stake and self._session.game.progress is None

    def choose(self, move: str) -> None:
        """In place of `Session.choose`. It is silent where its words would show a secret."""
        session = self._session
        if self._is_judging and session.is_advising:  # this move was meant to follow that one
            return
        teaches = self._settings.now.teaching and self.is_allowed and session.may_have_hint
        if not teaches or session.public.setting_up or session.may_peek:
            session.choose(move)
            return
        question = partial(blunder, move=session.game.referee.parse(move))
        self._is_judging = True
        session.consult(question, partial(self._judged, move))

    def _judged(self, move: str, slip: Slip | None) -> None:
        self._is_judging = False
        if slip is None:
            self._session.choose(move)
            return
        self._session.mark_assisted()
        # Translators: {played} and {better} are chances to win the game, such as "45%".
        details = _("“{move}” leaves you {played} to win, where a better move gives {better}.")
        details = details.format(
            move=self._display.table.selection.bindings[move].deed,
            played=percent(slip.played.chance),
            better=percent(slip.better.chance),
        )
        why = why_worse(slip.played, slip.better, self._display.ui.stakes)
        message = Message(self._screen, _("That move is a blunder."), f"{details}\n\n{why}")
        # Translators: a button. "It" is the move.
        back = message.add_button(_("Take it back"), message.accept, Role.AcceptRole)
        # Translators: a button that shows the coach's hints.
        show = message.add_button(_("Show me"), message.accept, Role.ActionRole)
        # Translators: a button. "It" is the move.
        play = message.add_button(_("Play it anyway"), message.accept, Role.DestructiveRole)
        show.clicked.connect(self._show_hints)
        play.clicked.connect(lambda: self._session.choose(move))
        message.set_body(message.body, 480)
        message.open()
        back.setFocus()
