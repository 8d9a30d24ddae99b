"""A game on show: its table with the shared panels, all drawn from views and events."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from app.display.announcer import Announcer
from app.display.log_entries import LogEntries
from app.display.panels.details import DetailsPanel
from app.display.panels.log import LogPanel
from app.display.panels.players import PlayersPanel
from app.play.session import Frame, Session, seen
from app.services import Services
from app.table.game_ui import GameUi
from app.table.interface import Line, Standing, Tone
from app.table.timeline import Animator
from app.toolkit import speech
from app.toolkit.speech import sentences
from app.toolkit.widgets import scroll_to
from engine.core.events import Event
from engine.core.referee import Choice, View
from engine.editions import title_of
from engine.game import Game, Step
from engine.i18n import _


class Display(QObject):
    """
    Signals:
        shown(moves: int): the game is on show as it stood after so many.
    """

    shown = Signal(int)

    def __init__(self, ui: GameUi, session: Session, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.ui = ui
        self._session = session
        self._log_entries = LogEntries(self.narrate, self._narrate_pass)
        self.table = ui.table(session.players, session.game.components, self)
        self.players = PlayersPanel(session.players)
        self.log = LogPanel(session.players)
        self.announcer = Announcer(self.log, self)
        self.details = DetailsPanel(self.table.legend)
        self.animator = Animator(services.settings, services.speaker, self)
        self.log.pointed.connect(self.table.spotlight)
        self.table.described.connect(self.details.describe)
        self._decider: int | None = None
        self._viewer: int | None = None
        table = session.game.record()
        # Translators: {edition} is a title, such as "Tuned" or "As printed, changed".
        text = _("{edition}.") if table.name else _("Edition: {edition}.")
        self._edition = text.format(edition=title_of(table))

    def show(self, view: View, choices: Sequence[Choice] = (), moves: int | None = None) -> None:
        """The log tells the first `moves` of the game, or all of it."""
        self.animator.stop()
        if self._viewer not in {None, view.seat}:
            self.announcer.hide_secrets()
        self._viewer = view.seat
        self.table.show(view, choices)
        game = self._session.game
        self.players.present(view, self._heading(view), self._standings(view))
        self.shown.emit(len(game.history) if moves is None else moves)
        if view.to_move is not None and view.to_move != self._decider:
            scroll_to(self.players.cards[view.to_move])  # large text leaves room for only a few
        self._decider = view.to_move
        self._tell(view.seat, moves)

    def _heading(self, view: View) -> str:
        """A mission has a panel for its goal."""
        game = self._session.game
        notes = {
            self._edition: game.progress is None,
            _("Rated game."): game.is_rated,
            _("Assisted game."): game.assisted,
            self.ui.goal(view): game.is_played_to_win,
        }
        return " ".join(note for note, holds in notes.items() if holds)

    def _standings(self, view: View) -> list[Standing]:
        standings = self.ui.standings(view, self._session.players)
        if self._session.game.is_played_to_win:
            return standings
        return [replace(it, goal=None, progress=None) for it in standings]

    def animate(self, frame: Frame, done: Callable[[], None], *, own_turn: bool = False) -> None:
        timeline = self.table.animate(frame.events, frame.view, own_turn=own_turn)
        self.animator.play(timeline, done)

    def note_latest_move(self, frame: Frame) -> None:
        """For a screen reader, which is told once the session has settled."""
        if speech.is_heard():
            history = self._session.game.history
            step, before = history[-1], history[-2] if len(history) > 1 else None
            told, public = (
                sentences(line.text for line in self._narrate_pass(step, before) + self.narrate(it))
                for it in (frame.events, seen(step, None))
            )
            self.announcer.note_move(told, public)

    def deed_of(self, game: Game, move: str) -> str:
        """What a move that is legal in that game does, as the table would offer it there."""
        return self.table.binding_in(game.view(game.to_move), game.referee.choices(), move).deed

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        return self.ui.narrate(events, self._session.players, self._session.game.components)

    def _narrate_pass(self, step: Step, before: Step | None) -> list[Line]:
        if not self.ui.is_pass(step, before):
            return []
        name = self._session.players[step.seat].name
        return [Line(_("{name} passed.").format(name=name), Tone.QUIET, step.seat)]

    def _tell(self, viewer: int | None, moves: int | None) -> None:
        entries = self._log_entries.entries(self._session.game.history, viewer)
        self.log.present(entries if moves is None else [e for e in entries if e.move < moves])
