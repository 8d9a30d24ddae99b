"""Showing the result of a finished game, putting it away and bringing it back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.display.announcer import Topic
from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.display.presenter import headline
from app.play.lesson import LessonSession
from app.play.seating import Player
from app.play.session import STAND_IN, Session
from app.shell.ending.race import Race
from app.shell.ending.result_panel import ResultPanel, Way
from app.shell.ending.score_sheet import ScoreSheet
from app.table.closing import Finish
from app.toolkit.speech import sentences, words_in
from app.toolkit.widgets import action, column, label
from engine.core.referee import View
from engine.files.record import HUMAN
from engine.game import RESIGN
from engine.i18n import _


class Story(NamedTuple):
    """All that an ending shows below its headline."""

    parts: Sequence[QWidget]
    ways_on: Sequence[Way]
    has_trophy: bool = True


class Ending(QWidget):
    """It stands beside the board, in place of the other panels.

    Whoever sets up the screen fills in `ways_on`, of which the first gets the focus, and may add
    to `blocks` a maker of a widget that is to go under the headline, and to `footers` one for the
    foot. A game that has no score to tell of, such as a mission, gets a `story` instead.

    Signals:
        toggled(shown: bool)
    """

    toggled = Signal(bool)

    def __init__(self, session: Session, display: Display, history_player: HistoryPlayer) -> None:
        super().__init__()
        self._session = session
        self._display = display
        self._history_player = history_player
        self.ways_on: list[Way] = []
        self.blocks: list[Callable[[], QWidget]] = []
        self.footers: list[Callable[[], QWidget]] = []
        self.story: Callable[[], Story] | None = None
        self.panel: ResultPanel | None = None
        self.race: Race | None = None
        self.spoken = ""  # the result, for a screen reader
        self.recall = action(self, _("Show the r&esult"), self._recall, "Ctrl+E")
        self.recall.setEnabled(False)
        self._is_seeking = False
        self._column = column()
        self.setLayout(self._column)
        self.hide()
        history_player.toggled.connect(self._follow_history)

    def present(self, seat: int | None) -> None:
        """The game has just ended. The race is told by what this seat knew, if there is one."""
        self.discard()
        story = self.story() if self.story else self._scores(seat)
        title = headline(self._session.game)
        parts = [*story.parts, *(make() for make in self.footers)]
        self.panel = ResultPanel(title, parts, story.ways_on, has_trophy=story.has_trophy)
        self.panel.dismissed.connect(self.put_away)
        self._column.addWidget(self.panel)
        self.recall.setEnabled(True)
        self._bring()
        told = (each for each in story.parts if each is not self.race)
        self.spoken = sentences([title, *words_in(*told)])
        self._display.announcer.say(Topic.RESULT, self.spoken)

    def _scores(self, seat: int | None) -> Story:
        session, ui = self._session, self._display.ui
        finish = _finish_of(session)
        closing = ui.closing(finish)
        standings = ui.standings(finish.end, session.players)
        sheet = ScoreSheet(finish.end, as_they_sat_down(session), standings)
        sheet.add_score(closing)
        parts = [label(self._notes(closing.note), "muted", wrap=True)]
        if session.closing_note:
            parts.append(label(session.closing_note, "figure", wrap=True))
        below: list[QWidget] = [sheet]
        if seat is not None and not isinstance(session, LessonSession):
            self.race = Race(session, self._display, seat)
            self.race.reckoned.connect(sheet.add_luck)
            self.race.sought.connect(self._seek)
            self.race.replay_wanted.connect(self._replay)
            self._history_player.moved.connect(self.race.graph.follow)
            below.append(self.race)
        return Story([*(make() for make in self.blocks), *parts, *below], self.ways_on)

    def _notes(self, last: str) -> str:
        session = self._session
        notes = [
            _("{name} resigned.").format(name=session.players[step.seat].name)
            for step in session.game.history
            if step.move == RESIGN
        ]
        notes += [
            _("The computer finished the game for {name}.").format(name=began.name)
            for began, now in zip(as_they_sat_down(session), session.players, strict=True)
            if began != now
        ]
        notes += [self._display.ui.verdict(session.view(), session.players), last]
        if session.game.assisted:
            notes.append(_("This game was assisted."))
        return " ".join(filter(None, notes))

    def _recall(self) -> None:
        self._session.proceed()  # which ends any review
        self._bring()
        self._display.announcer.say(Topic.RESULT, self.spoken)

    def _bring(self) -> None:
        if self.panel:
            self.toggled.emit(True)
            self.show()
            self.panel.show()
            self.panel.setFocus()
        if self.race:
            self.race.begin()

    def stop(self) -> None:
        """Leave no thread at work."""
        if self.race:
            self.race.stop()

    def put_away(self) -> None:
        self.stop()
        if not self.isHidden():
            self.hide()
            self.toggled.emit(False)

    def discard(self) -> None:
        """The game goes on after all."""
        self.put_away()
        self.recall.setEnabled(False)
        if self.panel:
            self.panel.hide()
            self.panel.deleteLater()
        self.panel = self.race = None
        self.spoken = ""

    def _seek(self, moves: int) -> None:
        self._is_seeking = True
        self._history_player.open(moves)
        self._is_seeking = False

    def _replay(self, move: int) -> None:
        self._seek(move)
        self._history_player.show_move(move)

    def _follow_history(self, active: bool) -> None:
        """Whoever steps through the game from elsewhere wants the log and the players' cards."""
        if active and not self._is_seeking:
            self.put_away()
        elif not active and self.race:
            self.race.graph.follow(len(self._session.game.history))


def as_they_sat_down(session: Session) -> list[Player]:
    """A person for whom the computer has finished is still that person."""
    game = session.game
    humans = {step.seat for n, step in enumerate(game.history) if game.player_of(n) == HUMAN}
    humans |= {n for n, seat in enumerate(session.chosen_seats) if seat.player == HUMAN}
    return [
        replace(each, rival=None, face=None)
        if each.seat in humans and each.rival == STAND_IN
        else each
        for each in session.players
    ]


def _finish_of(session: Session) -> Finish[View]:
    game = session.game
    own = [game.view(player.seat) for player in session.players]
    return Finish(
        session.players, game.rewound(0).view(None), session.view(), own, session.events()
    )
