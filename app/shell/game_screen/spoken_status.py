"""What a screen reader is told of the game as a whole: at the start, on request, and of a goal."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.display.announcer import Topic
from app.display.display import Display
from app.shell.game_screen.lists import MOVES_KEY
from app.toolkit.speech import words_in
from app.toolkit.widgets import action
from engine.i18n import _

STATUS_KEY = "O"


class SpokenStatus(QObject):
    def __init__(
        self, display: Display, goal: QWidget | None, in_hand: Callable[[], Sequence[str]]
    ) -> None:
        """`in_hand` gives what the rest of the screen says just now, such as the prompt."""
        super().__init__(display)
        self._table = display.table
        self._players = display.players
        self._announcer = announcer = display.announcer
        self._goal = goal
        self._in_hand = in_hand
        self._told: list[str] = []  # of the goal
        # Translators: a command that has a screen reader tell how the game stands.
        self.tell = action(self, _("Speak the status"), self._tell, STATUS_KEY)
        # Translators: a command that has a screen reader repeat the last announcement.
        self.repeat = action(self, _("Speak that again"), announcer.repeat, "Y")
        announcer.caught_up.connect(self._tell_progress)
        # Translators: it is spoken as a game begins. {moves} and {status} are keys, such as A.
        keys = _(
            "Press {moves} for your moves, {status} for how things stand, "
            "or the question mark for all the keys."
        )
        announcer.say(Topic.WELCOME, keys.format(moves=MOVES_KEY, status=STATUS_KEY))

    def _goal_words(self) -> list[str]:
        return words_in(self._goal) if self._goal else []

    def _tell_progress(self) -> None:
        told, self._told = self._told, self._goal_words()
        if news := [text for text in self._told if text not in told]:
            self._announcer.say(Topic.GOAL, *news)

    def _tell(self) -> None:
        table = self._table
        status = table.status()
        texts = [status.heading, *(line.text for line in status.notes), *self._goal_words()]
        if status.step is not None:
            # Translators: {step} is the part of the turn that is in hand, such as "Build".
            texts.insert(1, _("Step: {step}").format(step=status.steps[status.step]))
        texts += self._in_hand()
        if table.choices and table.main_action.isEnabled():
            # Translators: {button} is what the big button says, such as "End turn".
            text = _("The key {key} presses “{button}”.")
            key, button = table.main_action.shortcut().toString(), table.main_action.iconText()
            texts.append(text.format(key=key, button=button))
        if table.cursor is not None:
            # Translators: {place} is the name of the place on the board where the cursor is.
            texts.append(_("Cursor: {place}").format(place=table.describe(table.cursor)[0].text))
        if table.choices and table.view.to_move is not None:  # the score, and what is left to spend
            texts.append(self._players.cards[table.view.to_move].accessibleName())
        self._announcer.say(Topic.NOTICE, *dict.fromkeys(texts))
