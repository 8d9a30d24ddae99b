"""Adding the costly decisions of a review to the puzzles of whoever made them."""

import json

from PySide6.QtWidgets import QLabel

from ai.coach.review import Report
from ai.coach.slips import BLUNDER
from ai.puzzles.own import own_puzzle
from app.play.seating import stored_names
from app.play.session import Session
from app.services import Services
from app.storage.database import StorageError
from app.storage.profiles import Profile
from app.storage.puzzle_tries import PuzzleTries
from app.toolkit.widgets import label
from engine.files.record import HUMAN, json_of
from engine.i18n import _, ngettext


class Collector:
    """`note` tells the player what it has done."""

    def __init__(self, session: Session, services: Services) -> None:
        self._session = session
        self._services = services
        self.note: QLabel = label(look="small", wrap=True)
        self.note.hide()

    def collect(self, report: Report) -> None:
        game = self._session.game
        puzzles = (
            own_puzzle(game.rewound(index), slip)
            for index, slip in report.slips.items()
            if slip.cost >= BLUNDER and game.player_of(index) == HUMAN
        )
        files = {key: json.dumps(json_of(record)) for key, record in puzzles}
        try:
            owner = self._owner(report.course.seat) if files else None
            stored = PuzzleTries(self._services.database)
            count = stored.add_own(owner, game.type.id, files) if owner else 0
        except StorageError as error:
            text = _("These decisions could not be added to your puzzles: {cause}")
            self._say(text.format(cause=error))
            return
        text = ngettext(
            "{count} of these decisions has joined your puzzles.",
            "{count} of these decisions have joined your puzzles.",
            count,
        )
        self._say(text.format(count=count) if count else "")

    def _owner(self, seat: int) -> Profile | None:
        """The profile of that name. A person who played alone needs no name to be known."""
        game = self._session.game
        humans = {step.seat for n, step in enumerate(game.history) if game.player_of(n) == HUMAN}
        named = self._services.profiles.named(stored_names(game.seats)[seat])
        return named or (self._services.profile() if humans == {seat} else None)

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
