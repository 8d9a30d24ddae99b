"""The endings of missions and daily games, which lead back to their pages."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from app.campaign.debriefing import debriefing
from app.campaign.tries import shipped_mission
from app.daily.share import ShareBox, share_line
from app.services import Services
from app.shell.ending.ending import Story
from app.shell.ending.result_panel import Way
from app.shell.game_screen.screen import GameScreen
from app.shell.navigator import Navigator
from app.shell.pages import Pages
from app.storage.database import StorageError
from engine.files.mission import DIFFICULTIES
from engine.game import Game
from engine.i18n import _


@dataclass(frozen=True)
class OwnEndings:
    _services: Services
    _navigator: Navigator
    _pages: Pages

    def lead_on_from(self, screen: GameScreen) -> None:
        game = screen.session.game
        if game.progress:
            screen.ending.story = partial(self._mission_story, screen)
        elif game.rated:
            with suppress(StorageError):
                if self._services.profiles.day_of(game.rated):
                    screen.ending.blocks.append(partial(self._share_box, game.rated))
                    screen.ending.ways_on[0] = _("Calendar"), self._pages.daily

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
        ways: list[Way] = [(_("Try again"), partial(self._pages.try_again, game))]
        if not progress.is_won and (level := DIFFICULTIES.index(mission.difficulty)):
            easier = DIFFICULTIES[level - 1]
            # Translators: Easy and Normal are difficulties of a mission.
            text = _("Try it on Easy") if easier == "easy" else _("Try it on Normal")
            ways.append((text, partial(self._pages.try_again, game, easier)))
        chart: Callable[[], None] = partial(self._pages.missions, game.type.id)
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
