"""The games behind a figure, of which one can be opened."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from ai.lab.plan import Plan
from ai.lab.run_folder import Run
from ai.lab.samples import Sample, SampleGames, games_behind
from app.lab import words
from app.lab.canvas import Hit
from app.play.background_task import BackgroundTask
from app.toolkit.widgets import button, column, item_list, label
from engine.core.metrics import GAME_METRICS
from engine.i18n import _, ngettext

MOST_LISTED = 1000


class GamesPanel(QWidget):
    """
    Signals:
        replay_wanted(Game)
    """

    replay_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._run: Run | None = None
        self._names: list[str] = []
        self._task = BackgroundTask("lab", self)
        self.figure, self.note = label(wrap=True), label(look="small", wrap=True)
        self.list = item_list(_("Games behind the figure"), QSize())
        self.list.itemActivated.connect(self._open)
        self._replay = button(_("Open in the replay"), self._open, "primary")
        heading = label(_("Games behind a figure"), "strong")
        self.setLayout(column(heading, self.figure, self.note, self.list, self._replay, spacing=5))
        self.clear()

    def clear(self) -> None:
        """It also ends the panel's work."""
        self._task.cancel()
        self.figure.hide()
        self.note.setText(_("Click any bar, point or hex to list its games."))
        self.list.clear()
        self._replay.setEnabled(False)

    def show_games(self, run: Run, title: str, hit: Hit) -> None:
        self.clear()
        self._run, figure = run, (hit.set_index, hit.key)
        self.figure.setText(
            words.breakable(f"{title} · {hit.label} · {words.set_title(hit.set_index)}")
        )
        self.figure.show()
        self.note.setText(_("Looking…"))
        self._task.start(
            lambda stop: games_behind(run, {figure}, MOST_LISTED, stop)[figure],
            self._list,
            self.note.setText,
        )

    def _list(self, behind: SampleGames) -> None:
        assert self._run
        samples, note = behind.samples, words.games(behind.games)
        if len(samples) < behind.games:
            note = _("{count:,} of {games}").format(count=len(samples), games=note)
        self.note.setText(note)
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
    seats = ", ".join(str(seat + 1) for seat in winners)
    won = ngettext("Seat {seats} won", "Seats {seats} won", len(winners)).format(seats=seats)
    ending = _(GAME_METRICS[plan.game].endings.get(reason, reason))
    facts = [sample.name, rounds]
    if sample.amount != 1:
        facts.append(_("counts {amount:g}").format(amount=round(sample.amount, 2)))
    return f"{' · '.join(facts)}\n{won if winners else _('Nobody won')} · {ending}"
