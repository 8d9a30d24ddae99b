"""Opening the pages that are neither home nor a table, and going on from a game to one of them.

Each page is loaded when it is first wanted, so the app starts sooner.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from app.campaign.debriefing import debriefing
from app.campaign.tries import shipped_mission, tried_again
from app.daily.share import ShareBox, share_line
from app.display.page import Page
from app.play.campaign import DIFFICULTY_NAMES
from app.services import Services
from app.shell.ending.ending import Story
from app.shell.ending.result_panel import Way
from app.shell.game_screen.screen import GameScreen
from app.shell.navigator import Navigator
from app.storage.database import StorageError
from app.toolkit.questions import tell
from engine.files.mission import DIFFICULTIES, Difficulty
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

    def lead_on_from(self, screen: GameScreen) -> None:
        """Give a mission or a daily game an ending of its own."""
        game = screen.session.game
        if game.progress:
            screen.ending.story = partial(self._mission_story, screen)
        elif game.rated:
            with suppress(StorageError):
                if self._services.profiles.day_of(game.rated):
                    screen.ending.blocks.append(partial(self._share_box, game.rated))
                    screen.ending.ways_on[0] = _("Calendar"), self.daily

    def _share_box(self, ticket: str) -> QWidget:
        """If the profile cannot be read just now, the calendar has the line later."""
        with suppress(StorageError):
            if found := self._services.profiles.day_of(ticket):
                return ShareBox(share_line(self._services.profiles.daily_games(found[0]), found[1]))
        return QWidget()

    def _mission_story(self, screen: GameScreen) -> Story:
        game = screen.session.game
        progress, mission = game.progress_after(len(game.history)), game.record().mission
        assert mission
        ways: list[Way] = [(_("Try again"), partial(self.try_again, game))]
        if not progress.is_won and (level := DIFFICULTIES.index(mission.difficulty)):
            easier = DIFFICULTIES[level - 1]
            text = _("Try it on {difficulty}").format(difficulty=_(DIFFICULTY_NAMES[easier]))
            ways.append((text, partial(self.try_again, game, easier)))
        chart: Callable[[], None] = partial(self.missions, game.type.id)
        if not self._is_shipped(game):
            ways.append((_("Home"), self._navigator.go_home))
        elif progress.is_won:
            ways.insert(0, (_("On to the star chart"), chart))
        else:
            ways.append((_("Star chart"), chart))
        if progress.needs_win:
            ways.append((_("Review with the coach"), screen.commands.coach.trigger))
        ways.append((_("See the table"), screen.ending.put_away))
        parts = debriefing(screen.session, screen.display)
        return Story(parts, ways, has_trophy=progress.is_won)

    def _is_shipped(self, game: Game) -> bool:
        with suppress(StorageError):
            return shipped_mission(self._services.mission_tries, game) is not None
        return False
