"""The coach's review on the table: it has the game judged, and shows what was found."""

from string import ascii_uppercase

from PySide6.QtCore import QObject, Signal

from ai.coach.review import Report, Slip, review
from app.coach.chance_graph import ChanceGraph
from app.coach.move_list import Item
from app.coach.review_panel import ReviewPanel
from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.play.background_task import BackgroundTask
from app.play.session import Session, seen
from app.play.words import percent
from app.table.effects import BAD_PLATE, GOOD_PLATE
from app.table.interface import Tone
from app.toolkit.pictures import Tag
from engine.game import Game
from engine.i18n import _

MOST_SLIPS = 5
MOST_LINES = 3


class CoachReview(QObject):
    """
    Signals:
        toggled(on_show: bool)
    """

    toggled = Signal(bool)
    _advanced = Signal(float)

    def __init__(self, session: Session, display: Display, history_player: HistoryPlayer) -> None:
        super().__init__(display)
        self._session = session
        self._display = display
        self._history_player = history_player
        self._task = BackgroundTask("review", self)
        self._reports: dict[tuple[int, tuple[str, ...]], Report] = {}  # by seat and moves
        self._slips: list[tuple[Slip, Game]] = []  # each with the game as it stood
        self._stroke: int | None = None  # the move that luck counted most in
        self.active = False
        self.panel = ReviewPanel(session.players)
        self.graph = ChanceGraph(session.players, session.public.sides)
        self.panel.hide()
        self.graph.hide()
        self.panel.seat_chosen.connect(self._begin)
        self.panel.cancelled.connect(session.proceed)
        self.panel.list.chosen.connect(self._show_item)
        self.graph.slip_chosen.connect(self._show_slip)
        self.graph.sought.connect(history_player.open)
        self._advanced.connect(self.panel.waiting.advance)
        history_player.moved.connect(self._follow)
        history_player.toggled.connect(self._end_with)

    def seat(self) -> int | None:
        """Whose game it would review. None while that would show what is hidden from the screen."""
        session = self._session
        if not session.game.history:
            return None
        if self._is_open_book():
            humans = [player.seat for player in session.players if player.rival is None]
            return next(iter(humans), 0) if session.viewer is None else session.viewer
        return None if session.privacy.peeking else session.viewer

    def _is_open_book(self) -> bool:
        return self._session.game.result is not None or not self._session.public.has_secrets

    def open(self) -> None:
        if (seat := self.seat()) is not None:
            self._begin(seat)

    def _begin(self, seat: int) -> None:
        game = self._session.game
        self._history_player.open_as(seat, self._history_player.at)
        self.active, self._slips = True, []
        self.panel.begin(seat, any_seat=self._is_open_book())
        self.graph.present(None, ())
        self.panel.show()
        self.toggled.emit(True)
        if report := self._reports.get(self._key(seat)):
            self._task.cancel()
            self._present(report)
        else:
            record = game.record()
            self._task.start(
                lambda stop: review(Game(record), seat, stop, self._advanced.emit), self._present
            )

    def _key(self, seat: int) -> tuple[int, tuple[str, ...]]:
        return seat, tuple(step.move for step in self._session.game.history)

    def _present(self, report: Report) -> None:
        self._reports[self._key(report.seat)] = report
        slips = report.slips[:MOST_SLIPS]
        self._slips = [(slip, self._session.game.rewound(slip.index)) for slip in slips]
        items = [
            self._item(letter, *each)
            for letter, each in zip(ascii_uppercase, self._slips, strict=False)
        ]
        self._stroke = report.greatest_luck
        if self._stroke is not None:
            items.append(self._luck_item(report, self._stroke))
        self.panel.present(report, items)
        self.graph.present(report, slips)
        self._follow(self._history_player.at)

    def _item(self, letter: str, slip: Slip, game: Game) -> Item:
        view, choices = game.view(game.to_move), {c.move: c for c in game.referee.choices()}
        played, better = (
            self._display.ui.advise(view, choices[move], self._session.players)
            for move in (slip.played, slip.better)
        )
        title = _("{letter}. Round {round}: {move}")
        detail = _("Better: {move}, with {better} to win against {played}. It {reason}.")
        chances = {"better": percent(slip.better_chance), "played": percent(slip.played_chance)}
        return Item(
            title.format(letter=letter, round=view.round, move=played.deed),
            "\N{MINUS SIGN}" + percent(round(slip.better_chance, 2) - round(slip.played_chance, 2)),
            detail.format(move=better.deed, reason=better.reason, **chances),
        )

    def _luck_item(self, report: Report, index: int) -> Item:
        events = seen(self._session.game.history[index], report.seat)
        lines = self._display.narrate(events)
        told = [line for line in lines if line.tone is not Tone.HEADING]
        grave = [line for line in told if line.tone not in {Tone.PLAIN, Tone.QUIET}]
        luck = report.luck_of(index)
        title = _("Best luck, round {round}") if luck > 0 else _("Worst luck, round {round}")
        return Item(
            title.format(round=report.points[index + 1].round),
            ("+" if luck > 0 else "\N{MINUS SIGN}") + percent(abs(luck)),
            " ".join(line.text for line in (grave or told)[:MOST_LINES]),
        )

    def _show_item(self, index: int) -> None:
        if index < len(self._slips):
            self._show_slip(index)
        elif self._stroke is not None:
            self._history_player.show_move(self._stroke)

    def _show_slip(self, index: int) -> None:
        slip, game = self._slips[index]
        self._history_player.open(slip.index)
        self._display.show(game.view(game.to_move), game.referee.choices(), slip.index)
        tags = {slip.better: Tag(_("Better"), GOOD_PLATE), slip.played: Tag(_("Played"), BAD_PLATE)}
        self._display.table.suggest(slip.better, tags)
        self.panel.list.mark(index)

    def _follow(self, moves: int) -> None:
        self.graph.follow(moves)
        self.panel.list.mark(None)

    def _end_with(self, reviewing: bool) -> None:
        if not reviewing:
            self.end()

    def end(self) -> None:
        self._task.cancel()
        if self.active:
            self.active = False
            self.panel.hide()
            self.graph.present(None, ())
            self.toggled.emit(False)
