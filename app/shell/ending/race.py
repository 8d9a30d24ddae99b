"""How a finished game went: the graph of the chances, and its turning point."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ai.coach.course import Course, course_of
from app.coach.chance_graph import ChanceGraph
from app.coach.move_list import Item, MoveList
from app.display.announcer import Topic
from app.display.display import Display
from app.play.background_task import BackgroundTask
from app.play.qt_timers import timer
from app.play.session import Session, seen
from app.play.words import percent
from app.table.interface import Tone
from app.toolkit.widgets import column, label
from engine.game import RESIGN, Game
from engine.i18n import _, pgettext

DELAY_MS = 700  # the fanfare comes first, and whoever moves on at once has cost no thinking
MOST_LINES = 2
TELLING = (Tone.DANGER, Tone.GOOD, Tone.WARNING, Tone.PLAIN, Tone.QUIET)  # the most telling first


class Race(QWidget):
    """It takes a second or more to work out, on a thread of its own.

    Signals:
        reckoned(course: Course)
        sought(moves: int): the player wants to see the table after so many.
        replay_wanted(move: int): the player wants to see this one again.
    """

    reckoned = Signal(object)
    sought = Signal(int)
    replay_wanted = Signal(int)

    def __init__(self, session: Session, display: Display, seat: int) -> None:
        super().__init__()
        self._session = session
        self._display = display
        self._seat = seat
        self._is_done = False
        self._turning_move = 0
        self._task = BackgroundTask("race", self)
        self._delay = timer(self, self.reckon, DELAY_MS, once=True)
        self._caption = label(_("Working out how the chances went…"), "caption", wrap=True)
        self.graph = ChanceGraph(session.players, session.public.sides)
        self.graph.hide()
        self.graph.sought.connect(self.sought)
        self.graph.told.connect(partial(display.announcer.say, Topic.CHANCES))
        self.graph.mark_chosen.connect(self._replay)
        self.turning_point = MoveList(_("Turning point"))
        self.turning_point.chosen.connect(self._replay)
        self._steady = label(_("No single move turned this game."), "muted", wrap=True)
        self._steady.hide()
        self.setLayout(
            column(self._caption, self.graph, self.turning_point, self._steady, spacing=3)
        )

    def begin(self) -> None:
        if not (self._is_done or self._task.busy):
            self._delay.start()

    def stop(self) -> None:
        self._delay.stop()
        self._task.cancel()

    def reckon(self) -> None:
        self._delay.stop()
        record, seat = self._session.game.record(), self._seat
        self._task.start(
            lambda stop: course_of(Game(record), seat, stop), self._present, self._caption.setText
        )

    def _present(self, course: Course) -> None:
        self._is_done = True
        self._caption.setText(_("Each side's chance to win"))
        self.graph.present(course, {})
        result, sides = self._session.game.result, self._session.public.sides
        for winner in result.winners[:1] if result else ():
            steps = enumerate(self._session.game.history)
            own = {index for index, step in steps if sides[step.seat] == sides[winner]}
            if (move := course.turning_point(winner, own)) is not None:
                self._turning_move = move
                self.graph.present(course, {move: "!"}, marked_seat=winner)
                self.turning_point.present([self._item(course, move, winner)])
        self._steady.setVisible(not self.turning_point.items)
        self.graph.follow(len(course.points) - 1)
        self.reckoned.emit(course)

    def _item(self, course: Course, move: int, winner: int) -> Item:
        before, after = (point.chances[winner] for point in course.points[move : move + 2])
        if course.is_luck(move, winner):
            what = self._outcome(move) or self._choice(move)
            # Translators: {before} and {after} are chances to win the game, such as "45%".
            change = _("Mostly by luck, {name}'s chance rose from {before} to {after}.")
        else:
            what = self._choice(move)
            change = _("{name}'s chance then rose from {before} to {after}.")
        name = self._session.players[winner].name
        change = change.format(name=name, before=percent(before), after=percent(after))
        title = _("The turning point, in round {round}").format(round=course.points[move].round)
        return Item(title, pgettext("a move, on the board", "Show it"), f"{what} {change}")

    def _choice(self, move: int) -> str:
        step = self._session.game.history[move]
        if step.move == RESIGN:
            return self._outcome(move)
        return _("{name} chose “{move}”.").format(
            name=self._session.players[step.seat].name,
            move=self._display.deed_of(self._session.game.rewound(move), step.move),
        )

    def _outcome(self, move: int) -> str:
        """The most telling of the log's lines, in their own order."""
        told = self._display.narrate(seen(self._session.game.history[move], self._session.viewer))
        lines = [line for line in told if line.tone in TELLING]
        chosen = sorted(range(len(lines)), key=lambda n: TELLING.index(lines[n].tone))[:MOST_LINES]
        return " ".join(lines[index].text for index in sorted(chosen))

    def _replay(self) -> None:
        self.replay_wanted.emit(self._turning_move)
