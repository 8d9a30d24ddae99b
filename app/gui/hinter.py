"""Showing a hint, which is as private as the secrets that it draws on."""

from app.gui.display import Display
from app.gui.panels.banner import Banner
from app.gui.table import Tone
from app.play.session import Phase, Session
from engine.i18n import _
from engine.referee import View


class Hinter:
    def __init__(self, session: Session, display: Display, banner: Banner) -> None:
        self._session = session
        self._display = display
        self._banner = banner
        self._private: tuple[View, str] | None = None  # the position, and the hint to peek at
        self._on_show = False

    def ask(self) -> None:
        self._display.animator.skip()
        self._session.advise(self._receive)

    def _receive(self, move: str) -> None:
        session = self._session
        if not session.may_peek:
            self._show(move)
            return
        self._private = session.public, move
        self._banner.notify(_("The hint draws on your secrets. Peek to see it."), lasting=True)
        self.refresh()

    def refresh(self) -> None:
        """Call it whenever the table has been drawn anew."""
        session = self._session
        if self._private and self._private[0] is not session.public:
            self._private, self._on_show = None, False
        if self._private and session.phase is Phase.CHOOSING:
            if session.privacy.peeking:
                self._show(self._private[1])
            elif self._on_show:
                self._wipe()
            self._on_show = session.privacy.peeking

    def _show(self, move: str) -> None:
        session = self._session
        self._display.table.suggest(move, {})
        choice = next(each for each in session.choices() if each.move == move)
        advice = self._display.ui.advise(session.view(), choice, session.players)
        text = _("Hint: {move}").format(move=advice.deed)
        self._banner.notify(text, Tone.GOOD, lasting=True)

    def _wipe(self) -> None:
        """A table keeps its selection for as long as it is offered the same choices."""
        self._banner.prompt("")
        self._display.table.point(None)
        for choices in ((), self._session.choices()):
            self._display.show(self._session.view(), choices)
