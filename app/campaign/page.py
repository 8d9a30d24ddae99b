"""The page on which a mission is chosen: a game's star chart, and the briefing beside it."""

from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from app.campaign.briefing import briefing_of
from app.campaign.star_chart import StarChart
from app.campaign.stars import Stars
from app.campaign.tries import start_mission
from app.display.page import Page
from app.games.registry import LISTINGS
from app.play.campaign import DIFFICULTY_NAMES, Campaign
from app.services import Services
from app.storage.database import StorageError
from app.toolkit.questions import tell
from app.toolkit.side_card import Holder, SideCard, main_button
from app.toolkit.theme import scaled
from app.toolkit.widgets import (
    combo,
    label,
    picture_label,
    row,
    select,
)
from engine.campaigns import missions_of
from engine.catalogue import FLAGSHIP
from engine.i18n import _


class CampaignPage(Page):
    def __init__(self, services: Services, game_id: str) -> None:
        """Raises StorageError."""
        super().__init__()
        self._services = services
        profile = services.known_profile()
        self._tries = services.mission_tries.of(profile) if profile else []
        self._chosen: str | None = None
        games = [(_title_of(each), each) for each in LISTINGS if missions_of(each)]
        self.games = combo(_("Game"), games, game_id)
        names = [(_(name), key) for key, name in DIFFICULTY_NAMES.items()]
        self.difficulty = combo(_("Difficulty"), names, services.settings.now.difficulty)
        self._count = label(look="strong")
        self._charts = Holder()
        self.start = main_button(_("Start the mission"), self._start)
        choice = row(label(_("Difficulty")), self.difficulty)
        choice.setStretch(1, 1)
        self._card = SideCard(150 + scaled(240), choice, self.start)
        star = picture_label(Stars((True,)), scaled(22))
        self.set_body(_("Missions"), row(self._charts, self._card), self.games, star, self._count)
        self.games.activated.connect(self._change_game)
        self.difficulty.activated.connect(self._change_difficulty)
        self._draw()

    def begin(self) -> None:
        self.start.setFocus()
        self._bring_into_view()

    def take_over(self, old: Self) -> None:
        select(self.games, old.games.currentData())
        self._chosen = old._chosen
        self._draw()

    def _draw(self) -> None:
        """The stars on show are those of the chosen difficulty and the harder ones."""
        difficulty = self.difficulty.currentData()
        campaign = self._campaign = Campaign.of(self.games.currentData(), self._tries)
        stars = {"earned": campaign.stars(difficulty), "all": campaign.most_stars}
        self._count.setText("{earned}/{all}".format(**stars))
        self._count.setAccessibleName(_("Stars: {earned} of {all}").format(**stars))
        self.games.setAccessibleDescription(self._count.accessibleName())
        self.chart = StarChart(campaign, difficulty)
        self.chart.chosen.connect(self._brief)
        self.chart.opened.connect(self.start.click)
        self._charts.hold(self.chart)
        chosen = self._chosen or campaign.next_mission() or [*campaign.missions][-1]
        self.chart.nodes[chosen].setChecked(True)

    def _brief(self, mission: str) -> None:
        self._chosen = mission
        self._card.present(briefing_of(self._campaign, mission, self.difficulty.currentData()))
        self.start.setAccessibleDescription(_(self._campaign.missions[mission].name))
        self.start.setEnabled(self._campaign.is_open(mission))
        self._bring_into_view()

    def _bring_into_view(self) -> None:
        if self._chosen and self.isVisible():
            self._charts.ensureWidgetVisible(self.chart.nodes[self._chosen])

    def _change_game(self) -> None:
        self._chosen = None
        self._draw()

    def _change_difficulty(self) -> None:
        self._services.settings.change(difficulty=self.difficulty.currentData())
        self._draw()

    def _start(self) -> None:
        assert self._chosen
        chosen = self._campaign.game, self._chosen, self.difficulty.currentData()
        try:
            game = start_mission(self._services, *chosen)
        except StorageError as error:
            tell(self.window(), _("The mission could not be entered in your profile."), str(error))
        else:
            self.played.emit(game)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            self.start.click()
        else:
            super().keyPressEvent(event)


def _title_of(game_id: str) -> str:
    # Translators: challenges are a game's few missions, where it has no whole campaign
    text = _("{game}: the campaign") if game_id == FLAGSHIP else _("{game}: challenges")
    return text.format(game=_(LISTINGS[game_id].title))
