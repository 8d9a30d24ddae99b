"""Ending a peek when its key is let go."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent

from app.shell.game_screen.screen import PEEK_KEY, GameScreen


class PeekGuard(QObject):
    """The board and any open menu keep a key's release to themselves, so it listens to all."""

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._session = screen.session
        screen.presenter.presented.connect(self._listen)

    def _listen(self) -> None:
        """Only during a peek, since it then sees every event of the app."""
        app = QCoreApplication.instance()
        assert app
        if self._session.privacy.peeking:
            app.installEventFilter(self)
        else:
            app.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A window hears a release before the input gate has judged it; a widget, after."""
        if watched.isWidgetType() and isinstance(event, QKeyEvent) and _lets_go(event):
            self._session.peek(False)
        return False


def _lets_go(event: QKeyEvent) -> bool:
    is_release = event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat()
    return is_release and event.key() == PEEK_KEY
