"""The games behind a figure, of which one can be opened."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ai.lab.plan import Plan
from ai.lab.run_folder import Run
from ai.lab.samples import Sample, SampleGames, games_behind
from app.lab import words
from app.lab.readings import Reading
from app.play.background_task import BackgroundTask
from app.play.words import listed
from app.toolkit.speech import announce
from app.toolkit.widgets import button, column, item_list, label
from engine.core.metrics import GAME_METRICS
from engine.i18n import _, decimal, ngettext, trimmed

MOST_LISTED = 1000


class GamesPanel(QWidget):
    """
    Signals:
        replay_wanted(Game)
        left(): the keys should go back to the figure.
    """

    replay_wanted = Signal(object)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._run: Run | None = None
        self._names: list[str] = []
        self._task = BackgroundTask("lab", self)
        self.figure, self.note = label(wrap=True), label(look="small", wrap=True)
        self.list = item_list(_("Games behind a figure"), QSize())
        self.list.setAccessibleDescription(
            _("Enter opens a game, and Esc goes back to the figure.")
        )
        self.list.itemActivated.connect(self._open)
        self._replay = button(_("Watch the game"), self._open, "primary")
        heading = label(_("Games behind a figure"), "strong", wrap=True)
        self.setLayout(column(heading, self.figure, self.note, self.list, self._replay, spacing=5))
        self.clear()

    def clear(self) -> None:
        """It also ends the panel's work."""
        self._task.cancel()
        self.figure.hide()
        self.note.setText(_("Click a figure in a chart, or press Enter on it, to list its games."))
        self.list.clear()
        self._replay.setEnabled(False)

    def show_games(self, run: Run, title: str, reading: Reading) -> None:
        self.clear()
        self._run, figure = run, (reading.set_index, reading.key)
        self.figure.setText(
            words.breakable(f"{title} · {reading.label} · {words.set_title(reading.set_index)}")
        )
        self.figure.show()
        self.note.setText(_("One moment…"))
        self.list.setFocus()
        self._task.start(
            lambda stop: games_behind(run, {figure}, MOST_LISTED, stop)[figure],
            self._list,
            self.note.setText,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _list(self, behind: SampleGames) -> None:
        assert self._run
        samples, note = behind.samples, words.games(behind.games)
        if len(samples) < behind.games:
            note = ngettext("{shown} of {count} game", "{shown} of {count} games", behind.games)
            note = note.format(shown=decimal(len(samples)), count=decimal(behind.games))
        self.note.setText(note)
        announce(self, note)
        self._names = [sample.name for sample in samples]
        self.list.addItems([_described(self._run.plan, sample) for sample in samples])
        self.list.setCurrentRow(0)
        self._replay.setEnabled(bool(samples))

    def _open(self) -> None:
        run, name = self._run, self._names[self.list.currentRow()]
        assert run
        self._task.start(partial(run.game, name), self.replay_wanted.emit, self.note.setText)


def _described(plan: Plan, sample: Sample) -> str:
    reason, winners = sample.result.reason, sample.result.winners
    rounds = ngettext("{count} round", "{count} rounds", sample.rounds).format(count=sample.rounds)
    won = _("Nobody won")
    if winners:
        # Translators: {seats} is such as "2" or "1 and 3".
        won = ngettext("Seat {seats} won", "Seats {seats} won", len(winners))
        won = won.format(seats=listed(str(seat + 1) for seat in winners))
    ending = _(GAME_METRICS[plan.game].endings.get(reason, reason))
    facts = [sample.name, rounds]
    if sample.amount != 1:
        # Translators: what one game adds to a figure, such as 0.5 for a shared win.
        facts.append(_("counts as {amount}").format(amount=trimmed(sample.amount)))
    return f"{' · '.join(facts)}\n{won} · {ending}"
