"""Opening the pages that are neither home nor a table.

Each page is loaded when it is first wanted, so the app starts sooner.
"""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from app.campaign.tries import tried_again
from app.display.page import Page
from app.services import Services
from app.shell.navigator import Navigator
from app.storage.database import StorageError
from app.toolkit.questions import tell
from engine.files.mission import Difficulty
from engine.game import Game
from engine.i18n import _


class Pages:
    def __init__(self, services: Services, navigator: Navigator, window: QWidget) -> None:
        self._services = services
        self._navigator = navigator
        self._window = window

    def missions(self, game_id: str) -> None:
        from app.campaign.page import CampaignPage

        self._navigator.open_page(partial(CampaignPage, self._services, game_id))

    def puzzles(self, game_id: str) -> None:
        from app.shell.puzzles import open_puzzles

        open_puzzles(self._services, self._navigator, game_id)

    def daily(self) -> None:
        self._navigator.open_page(self._daily_page)

    def _daily_page(self) -> Page:
        from app.daily.page import DailyPage

        page = DailyPage(self._services, date.today())
        page.resumed.connect(self._navigator.files.open_rated)
        return page

    def profile(self, tab: str, game_id: str) -> None:
        """`tab` names one of the page's. A rated game in hand is offered again in its edition."""
        from app.profile.page import ProfilePage, Tab

        session, edition = self._navigator.session, self._services.settings.now.edition_of(game_id)
        if session and session.game.rated:
            edition = session.game.record().edition

        def page() -> Page:
            made = ProfilePage(self._services, Tab[tab], game_id, edition)
            made.resumed.connect(self._navigator.files.open_rated)
            return made

        self._navigator.open_page(page)

    def try_again(self, game: Game, difficulty: Difficulty | None = None) -> None:
        mission = game.record().mission
        assert mission
        try:
            self._navigator.play(
                tried_again(self._services, game, difficulty or mission.difficulty)
            )
        except StorageError as error:
            tell(self._window, _("The mission could not be entered in your profile."), str(error))
