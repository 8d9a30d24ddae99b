"""Gathering all that a screen reader is to say of a game, so that it comes once and in order."""

from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from app.play.qt_timers import timer
from app.toolkit import speech
from engine.i18n import ngettext

GATHER_MS = 40
FOCUS_WAITS = 6  # short ones, since a reader can ask about a new focus only while the app is idle
BUSY_MS = 200
MOST_NEWS = 60  # moves; more pile up only while the window is in the background


class Topic(IntEnum):
    """In the order in which they are spoken."""

    WELCOME = auto()
    NEWS = auto()
    GOAL = auto()
    RIVAL = auto()
    TURN = auto()
    WARNING = auto()
    RESULT = auto()
    GUIDE = auto()
    POSITION = auto()
    CHANCES = auto()
    COACH = auto()
    PLACE = auto()
    NOTICE = auto()
    PROMPT = auto()


class _Words(NamedTuple):
    topic: Topic
    text: str
    public: str = ""  # what is left of it once its secrets are off the screen


class Announcer(QObject):
    """What is said within a moment makes one announcement, in which each topic has its last word.

    Signals:
        caught_up(): the moves so far are about to be told.
    """

    caught_up = Signal()

    def __init__(self, source: QWidget, parent: QObject) -> None:
        """`source` is any widget of the screen."""
        super().__init__(parent)
        self._source = source
        self._news: list[_Words] = []  # held back until the turn is over
        self._due: list[_Words] = []
        self._last: list[_Words] = []
        self._goes_on = self._went_on = False
        self._waits = 0
        self._timer = timer(self, self._speak, once=True)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._let_focus_speak)

    def say(self, topic: Topic, *texts: str) -> None:
        """With no texts, it takes back what was about to be said on that topic."""
        if speech.is_heard():
            self._due = [each for each in self._due if each.topic is not topic]
            self._queue([_Words(topic, speech.sentences(texts))])

    def note_move(self, text: str, public: str) -> None:
        self._news.append(_Words(Topic.NEWS, text, public))

    def catch_up(self, *, goes_on: bool) -> None:
        """Tell the moves noted. If the story `goes_on`, it is later repeated as a whole."""
        news, self._news, self._goes_on = self._news, [], goes_on
        self._queue(news)
        self.caught_up.emit()

    def repeat(self) -> None:
        if speech.is_heard():
            speech.announce(self._source, _spoken(self._last))

    def hide_secrets(self) -> None:
        """Whoever could see them is no longer alone at the screen."""
        for words in self._news, self._due, self._last:
            words[:] = [each._replace(text=each.public) for each in words]
        speech.hush()

    def _queue(self, words: list[_Words]) -> None:
        self._due = [*self._due, *words][-MOST_NEWS:]
        self._timer.start(GATHER_MS)

    def _let_focus_speak(self, old: QWidget | None, new: QWidget | None) -> None:
        """A reader takes longer over another window."""
        if speech.is_heard():
            is_near = old and new and old.window() is new.window()
            self._waits = max(self._waits, FOCUS_WAITS if is_near else 3 * FOCUS_WAITS)
            self._timer.start(GATHER_MS)

    def _speak(self) -> None:
        if self._waits:
            self._waits -= 1
            self._timer.start(GATHER_MS)
        elif not (text := _spoken(self._due)):
            self._due = []
        elif _is_busy():
            self._timer.start(BUSY_MS)
        else:
            story = self._last if self._went_on else []
            self._last = [*(each for each in story if each.topic is Topic.NEWS), *self._due]
            self._due, self._went_on = [], self._goes_on
            speech.announce(self._source, text)


def _is_busy() -> bool:
    """Whether the player is in a dialog, a menu, a list or another program."""
    focus = QApplication.focusWidget()
    elsewhere = QApplication.activeModalWidget() or QApplication.activePopupWidget()
    return bool(elsewhere) or focus is None or isinstance(focus, QAbstractItemView)


def _spoken(words: list[_Words]) -> str:
    """A prompt is left out if it has just been said, and like moves in a row are counted."""
    texts: list[str] = []
    ordered = sorted((each for each in words if each.text), key=lambda it: it.topic)
    for (topic, text), alike in groupby(ordered, key=lambda it: (it.topic, it.text)):
        if not (topic is Topic.PROMPT and text in " ".join(texts)):
            texts.append(text)
        if (count := len(list(alike))) > 1:
            # Translators: it is spoken after a move that was made several times in a row.
            again = ngettext("That happened {count} time.", "That happened {count} times.", count)
            texts.append(again.format(count=count))
    return " ".join(texts)
