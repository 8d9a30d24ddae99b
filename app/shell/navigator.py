"""Which game, lesson or puzzle is open, and going from one to another without losing either."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.campaign.tries import StarKeeper
from app.display.page import Page
from app.play.lesson import LessonSession
from app.play.lesson_fitting import fitted
from app.play.session import Session
from app.ratings.scorer import Scorer, as_entered
from app.ratings.scoring_messages import ScoringMessages
from app.services import Services
from app.shell.game_files import GameFiles
from app.shell.puzzles import offer_puzzle
from app.storage.library import SavedGame
from app.toolkit.questions import ask, tell
from engine.game import Game
from engine.i18n import _


class Navigator(QObject):
    """`session` is None at home and on a page. `page` makes that page, and may raise StorageError.

    Signals:
        leaving(): the session is about to close.
        arrived(): there is another session, or it has other players.
    """

    leaving = Signal()
    arrived = Signal()

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services = services
        self.window = window
        self.session: Session | None = None
        self.page: Callable[[], Page] | None = None
        self.files = GameFiles(services, window)
        self.files.opened.connect(self.play)

    def play(self, game: Game, source: SavedGame | None = None) -> None:
        if game.record().puzzle:
            offer_puzzle(self._services, self, game)
            return
        mission = game.record().mission
        if mission and mission.briefing and game.save_id is None:  # not begun from the star chart
            game.notice = game.notice or _(mission.briefing)

        def start() -> None:
            is_autosave = source is not None and source.automatic
            session = Session(as_entered(game, self._services.profiles, latest=is_autosave))
            session.paused = bool(session.game.notice)
            self._switch_to(session, keep=lambda: self._keep(session, source))
            if session.game.notice:
                notice = tell(self.window, _("About this game"), session.game.notice)
                notice.finished.connect(lambda: self._resume(session))

        self.once_safe(start)

    def teach(self, lesson: str) -> None:
        edition_of = self._services.settings.now.edition_of
        self.guide(LessonSession(fitted(lesson, edition_of)))

    def guide(self, session: Session) -> None:
        """Open a lesson or a puzzle, which is neither autosaved nor scored as a game."""
        keep = partial(self.files.keep_on_request, session)
        self.once_safe(lambda: self._switch_to(session, keep=keep))

    def open_page(self, page: Callable[[], Page]) -> None:
        self.once_safe(lambda: self._switch_to(None, page=page))

    def go_home(self) -> None:
        self.once_safe(lambda: self._switch_to(None))

    def once_safe(self, leave: Callable[[], object]) -> None:
        """Leaving a game needs no question, unless it could not be autosaved."""
        if self.files.is_safe():
            leave()
            return
        details = _("It could not be autosaved. To keep it, cancel and use Save as.")
        ask(self.window, _("Leave this game unsaved?"), details, _("Leave the game"), leave)

    def close_session(self) -> None:
        self.leaving.emit()
        self.files.keep(None)
        if self.session:
            self.session.close()
            self.session = None

    def _resume(self, session: Session) -> None:
        if session is self.session:
            session.pause(False)

    def _tell_failure(self, cause: str) -> None:
        details = _(
            "{cause}\n\nYour game is unharmed. Installing Belt Miner again should mend this."
        )
        tell(self.window, _("The computer cannot work out a move."), details.format(cause=cause))

    def _switch_to(
        self,
        session: Session | None,
        page: Callable[[], Page] | None = None,
        keep: Callable[[], None] = lambda: None,
    ) -> None:
        self.close_session()
        self.session, self.page = session, page
        if session:
            session.keep_secrets_by_peeking(self._services.settings.now.secrets == "peek")
            session.reseated.connect(self.arrived)
            session.thinking_failed.connect(self._tell_failure)
        keep()
        self.arrived.emit()

    def _keep(self, session: Session, source: SavedGame | None) -> None:
        """Store the game, and whatever it earns, as it goes."""
        assisted = self._services.assisted_games
        assisted.note_opening(session.game)
        session.changed.connect(lambda: assisted.note_change(session.game))
        scorer = Scorer(session, self._services.profiles)
        messages = ScoringMessages(session, scorer, self.window)
        messages.latest_wanted.connect(self.files.open_rated)
        self.files.keep(session, source)
        if session.game.progress:
            StarKeeper(session, self._services.mission_tries, self.window)
