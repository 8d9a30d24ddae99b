"""Opening the puzzles page, and going from there, or from a file, to one puzzle after another."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ai.puzzles.shipped import shipped_puzzle
from app.display.page import Page
from app.games.registry import GAME_UIS
from app.play.puzzle import PuzzleSession
from app.play.session import Session
from app.puzzles.page import PuzzlesPage
from app.puzzles.tries import book_of, enter_try
from app.services import Services
from app.storage.database import StorageError
from app.storage.profiles import now
from app.toolkit.dialog import Role
from app.toolkit.questions import Message, ask, tell
from engine.errors import GameError
from engine.game import Game
from engine.i18n import _


class Navigating(Protocol):
    """What this needs of the navigator, which in its turn hands puzzle files over to this."""

    window: QWidget

    def play(self, game: Game) -> None: ...

    def guide(self, session: Session) -> None: ...

    def open_page(self, page: Callable[[], Page]) -> None: ...


def open_puzzles(services: Services, navigator: Navigating, game_id: str) -> None:
    def page() -> PuzzlesPage:
        made = PuzzlesPage(services, game_id)
        made.puzzle_wanted.connect(lambda *it: PuzzleRun(services, navigator, *it).pose_next())
        made.own_wanted.connect(lambda it: PuzzleRun(services, navigator, it, own=True).pose_next())
        return made

    navigator.open_page(page)


def offer_puzzle(services: Services, navigator: Navigating, game: Game) -> None:
    """For a file that has been opened. No try at it is kept."""
    details = _("Solving it does not change your puzzle rating.")
    message = Message(navigator.window, _("This file is a puzzle."), details)
    # Translators: it is a puzzle, here and in "Open it as a game"
    solve = message.add_button(_("Solve it"), message.accept, Role.AcceptRole)
    play = message.add_button(_("Open it as a game"), message.accept, Role.ActionRole)
    message.add_button(_("Cancel"), message.reject, Role.RejectRole)
    solve.clicked.connect(lambda: PuzzleRun(services, navigator, game.type.id).pose_file(game))
    play.clicked.connect(lambda: navigator.play(Game(replace(game.record(), puzzle=None))))
    message.set_body(message.body, 480)
    message.open()
    solve.setFocus()


@dataclass(frozen=True)
class PuzzleRun:
    """One puzzle after another of a game: all of them, those of a theme, or the player's own."""

    services: Services
    navigator: Navigating
    game_id: str
    theme: str | None = None
    own: bool = False

    def pose_next(self, but: str | None = None) -> None:
        """When there is none, or none but the one just tried, it leads back to the page."""
        try:
            book = book_of(self.services, self.game_id)
            others = (each for each in book.unsolved_own() if each.puzzle != but)
            chosen = next(others, None) if self.own else book.next_puzzle(self.theme, now())
            if chosen is None:
                self._open_page()
            elif isinstance(chosen, str):
                self._pose(shipped_puzzle(self.game_id, chosen), chosen)
            else:
                self._pose(Game.from_json(json.loads(chosen.file)), chosen.puzzle)
        except (StorageError, GameError, json.JSONDecodeError) as error:
            self._tell_failure(error)

    def pose_file(self, game: Game) -> None:
        try:
            self._pose(game, None)
        except GameError as error:
            self._tell_failure(error)

    def _pose(self, game: Game, key: str | None) -> None:
        session = PuzzleSession(game, GAME_UIS[self.game_id].stakes, self.services.own_name())
        if key:
            rating = session.puzzle.rating
            session.enter = partial(enter_try, self.services, self.game_id, key, rating)
        session.blocked.connect(lambda error: self._offer_practice(session, error))
        session.next_wanted.connect(lambda: self.pose_next(but=key))
        session.page_wanted.connect(lambda: self._open_page())
        self.navigator.guide(session)

    def _open_page(self) -> None:
        open_puzzles(self.services, self.navigator, self.game_id)

    def _offer_practice(self, session: PuzzleSession, error: Exception) -> None:
        heading = _("This try could not be entered in your profile, so it has not been judged.")
        go_on = _("Solve it for practice")
        ask(self.navigator.window, heading, str(error), go_on, session.stop_counting)

    def _tell_failure(self, error: Exception) -> None:
        tell(self.navigator.window, _("The puzzle could not be opened."), str(error))
