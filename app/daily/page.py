"""The page of the daily game: a calendar of results, and the chosen day's game beside it."""

from datetime import date
from typing import Self

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ai.rivals.cast import CAST
from app.daily.calendar import Calendar
from app.daily.share import ShareBox, outcome, share_line
from app.display.page import Page
from app.games.registry import LISTINGS
from app.new_game.introduction import introduction
from app.play.daily import Daily, streak
from app.play.words import labelled, written
from app.services import Services
from app.storage.database import StorageError
from app.storage.profiles import new_ticket
from app.toolkit.dates import long_day
from app.toolkit.questions import tell
from app.toolkit.side_card import SideCard, main_button
from app.toolkit.speech import announce
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, label, picture_label
from engine.editions import shown_name
from engine.game import Game
from engine.i18n import _


class DailyPage(Page):
    """
    Signals:
        resumed(ticket: str): the player wants a counted game that is under way.
    """

    resumed = Signal(str)

    def __init__(self, services: Services, today: date) -> None:
        """Raises StorageError."""
        super().__init__()
        self._services = services
        self._today = today
        profile = services.known_profile()
        self._name = profile.name if profile else ""
        self._games = services.profiles.daily_games(profile) if profile else {}
        self._entries = services.entries()
        self.calendar = Calendar(self._games, today)
        self.calendar.selectionChanged.connect(self._show_day)
        self.calendar.selectionChanged.connect(self._tell_day)
        self.play = main_button("", self._play)
        self.calendar.activated.connect(self.play.setFocus)
        self._card = SideCard(170 + scaled(270), self.play)
        body = self._card.centred_with(framed(column(self.calendar, margin=8), "card"), scaled(760))
        finished = [each.score for each in self._games.values() if each.score is not None]
        counts = {"played": len(finished), "won": finished.count(1)}
        record = _("Played: {played} · Won: {won} · Days in a row: {streak}").format(
            **written(counts), streak=streak(self._games, today)
        )
        self.play.setAccessibleDescription(record)
        self.set_body(_("Daily game"), body, label(record, "strong"))
        self._show_day()

    def begin(self) -> None:
        self.play.setFocus()

    def take_over(self, old: Self) -> None:
        self.calendar.setSelectedDate(old.calendar.selectedDate())

    def _counts(self) -> bool:
        return self.calendar.day == self._today and self._today not in self._games

    def _show_day(self) -> None:
        day = self.calendar.day
        table, game = Daily(day).table(self._name), self._games.get(day)
        parts: list[QWidget] = [
            label(long_day(day), "muted", wrap=True),
            picture_label(LISTINGS[table.game].cover, 150),
            label(_(LISTINGS[table.game].title), "heading", wrap=True),
            *([label(shown_name(table.game, table.name), "bold", wrap=True)] if table.name else []),
            introduction(CAST[Daily(day).rival], table.game, self._entries),
        ]
        if game and game.score is not None:
            parts.append(ShareBox(share_line(self._games, day)))
        parts.append(label(self._terms(), "muted", wrap=True))
        self._card.present(framed(column(*parts, None)))
        if game and game.score is None:
            self.play.setText(_("Continue"))
        else:
            self.play.setText(
                _("Play today's game") if self._counts() else _("Play it for practice")
            )

    def _tell_day(self) -> None:
        day, game = self.calendar.day, self._games.get(self.calendar.day)
        announce(self, labelled(long_day(day), outcome(game) if game else _("Not played.")))

    def _terms(self) -> str:
        game = self._games.get(self.calendar.day)
        if self._counts() or (game and game.score is None):
            return _(
                "Everybody gets this game, with the same dice. You have one counted try. It is a "
                "rated game, so a hint or a take-back makes it a loss."
            )
        return _("Practice has the same dice, and changes neither the calendar nor your rating.")

    def _play(self) -> None:
        daily, game = Daily(self.calendar.day), self._games.get(self.calendar.day)
        if game and game.score is None:
            self.resumed.emit(game.ticket)
        elif self._counts():
            self._enter(daily)
        else:
            practice = Game(daily.table(self._name))
            practice.assisted = game is not None  # its dice are known
            self.played.emit(practice)

    def _enter(self, daily: Daily) -> None:
        try:
            profile = self._services.profile()
            game = Game(replace(daily.table(profile.name), rated=new_ticket()))
            self._services.profiles.start(profile, game, daily.rival, daily.day)
        except StorageError as error:
            tell(self.window(), _("The game could not be entered in your profile."), str(error))
        else:
            self.played.emit(game)
