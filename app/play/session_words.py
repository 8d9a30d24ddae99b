"""The words that a session keeps, which must follow a change of language."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from app.play.seating import players_of
from app.play.session import Session

Words = Callable[[], str]
"""It gives a text in the language of the moment."""


class _ClosingNote(QObject):
    words: Words


def close_with(session: Session, words: Words) -> None:
    """Set its closing note."""
    note = session.findChild(_ClosingNote) or _ClosingNote(session)
    note.words, session.closing_note = words, words()


def retranslate(session: Session) -> None:
    session.players = players_of(session.game.seats)
    if note := session.findChild(_ClosingNote):
        session.closing_note = note.words()
