"""The profile page. Each tab is built when it is first looked at."""

from enum import IntEnum
from typing import Self, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from app.display.page import Page
from app.play.new_games import rated_game
from app.profile.achievements_tab import achievements_tab
from app.profile.cast_tab import CastTab
from app.profile.chooser import ProfileChooser
from app.profile.overview import Overview
from app.profile.rated_tab import RatedTab
from app.services import Services
from app.storage.database import StorageError
from app.toolkit.questions import tell
from app.toolkit.side_card import Holder
from app.toolkit.widgets import column, framed, label, styled
from engine.errors import GameError
from engine.i18n import N_, _


class Tab(IntEnum):
    OVERVIEW = 0
    RATED = 1
    CAST = 2
    ACHIEVEMENTS = 3


TITLES = (N_("Overview"), N_("Rated games"), N_("Rivals"), N_("Achievements"))


class ProfilePage(Page):
    """
    Signals:
        resumed(ticket: str): the player wants to go on with this rated game.
    """

    resumed = Signal(str)

    def __init__(self, services: Services, tab: Tab, game_id: str, edition: str) -> None:
        """The game and its edition are those that the player has in mind. Raises StorageError."""
        super().__init__()
        self._services, self._game_id, self._edition = services, game_id, edition
        self.chooser = ProfileChooser(services)
        self.tabs = styled(QTabWidget(), "pages")
        self.tabs.tabBar().setAccessibleName(_("Parts of the profile"))
        # The bar itself is the stop of the Tab key, and comes before what is in the tabs.
        self.tabs.setFocusProxy(cast(QWidget, None))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.tabBar().lower()
        self._areas = [Holder() for _tab in Tab]
        self._built: dict[Tab, QWidget] = {}
        for area, title in zip(self._areas, TITLES, strict=True):
            self.tabs.addTab(area, _(title))
            area.setAccessibleName(_(title))
        self.tabs.setCurrentIndex(tab)
        self.set_body(_("Profile"), column(self.tabs), self.chooser)
        self.tabs.currentChanged.connect(self._build)
        self.tabs.currentChanged.connect(self.begin)
        self.chooser.changed.connect(self._renew)
        self._build()

    @property
    def shown(self) -> QWidget:
        return self._built[Tab(self.tabs.currentIndex())]

    def begin(self) -> None:
        self.tabs.tabBar().setFocus()

    def take_over(self, old: Self) -> None:
        self.tabs.setCurrentIndex(old.tabs.currentIndex())
        if type(self.shown) is type(old.shown):  # unless only one of them could be read
            boxes = (each.shown.findChildren(QComboBox) for each in (self, old))
            for box, old_box in zip(*boxes, strict=False):
                box.setCurrentIndex(old_box.currentIndex())

    def _renew(self) -> None:
        self._built.clear()
        self._build()

    def _build(self) -> None:
        if (tab := Tab(self.tabs.currentIndex())) not in self._built:
            try:
                made = self._made(tab)
            except (StorageError, GameError) as error:
                fault = _("The profile cannot be read. {cause}").format(cause=error)
                made = framed(column(label(fault, "danger", wrap=True), None))
            self._built[tab] = made
            self._areas[tab].hold(made)

    def _made(self, tab: Tab) -> QWidget:
        services, profile = self._services, self._services.known_profile()
        entries = services.profiles.entries(profile) if profile else []
        match tab:
            case Tab.OVERVIEW:
                return Overview(services, profile, entries, self.resumed.emit)
            case Tab.RATED:
                editions = {self._game_id: self._edition}
                return RatedTab(services, editions, entries, self._play_rated, self.resumed.emit)
            case Tab.CAST:
                return CastTab(services, self._game_id, entries, self.played.emit)
            case Tab.ACHIEVEMENTS:
                return achievements_tab(services.milestones.of(profile) if profile else {})

    def _play_rated(self, game_id: str, edition: str, level: int) -> None:
        services = self._services
        try:
            game = rated_game(services.profiles, services.profile(), game_id, edition, level)
        except StorageError as error:
            tell(self.window(), _("The game could not be entered in your profile."), str(error))
        else:
            services.settings.choose_edition(game_id, edition)
            self.played.emit(game)
