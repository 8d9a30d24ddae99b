"""The words of a review: luck against skill, and the costliest decisions."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ai.coach.review import Report
from app.coach.move_list import Item, MoveList, Waiting
from app.play.seating import Player
from app.play.words import percent
from app.toolkit.widgets import column, combo, framed, label, row, scrolling, select
from engine.i18n import _


class ReviewPanel(QWidget):
    """
    Signals:
        seat_chosen(seat: int), cancelled()
    """

    seat_chosen = Signal(int)
    cancelled = Signal()

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self.seats = combo(_("Player to review"), [(each.name, each.seat) for each in players])
        self.seats.setMinimumContentsLength(8)
        self.seats.setSizeAdjustPolicy(
            self.seats.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.seats.activated.connect(self.seat_chosen)
        self.waiting = Waiting(_("Going through the game…"), self.cancelled.emit)
        self.summary = label(wrap=True)
        self._heading = label(look="small", wrap=True)
        self.list = MoveList(_("Costliest decisions"))
        self._scroller = scrolling(framed(column(self.list, None)))
        self._scroller.setFixedHeight(260)
        head = row(label(_("Review of"), "strong"), self.seats)
        head.setStretch(1, 1)
        self.setLayout(column(head, self.waiting, self.summary, self._heading, self._scroller))

    def begin(self, seat: int, *, any_seat: bool) -> None:
        select(self.seats, seat)
        self.seats.setEnabled(any_seat)
        self.waiting.advance(0)
        self._show_parts(done=False)

    def present(self, report: Report, items: Sequence[Item]) -> None:
        first, last = (report.points[end].chances[report.seat] for end in (0, -1))
        luck = round(100 * report.luck)
        text = _(
            "The chance to win went from {first} to {last}: {luck:+}% by luck, "
            "and {skill:+}% by the moves of all the players."
        )
        ends = {"first": percent(first), "last": percent(last)}
        skill = round(100 * last) - round(100 * first) - luck  # so that the figures add up
        self.summary.setText(
            text.format(luck=luck, skill=skill, **ends).replace("-", "\N{MINUS SIGN}")
        )
        self._heading.setText(
            _("The costliest decisions, judged by what was known then:")
            if report.slips
            else _("No decision had a plainly better move.")
        )
        self.list.present(items)
        self._show_parts(done=True)

    def _show_parts(self, *, done: bool) -> None:
        self.waiting.setVisible(not done)
        for each in (self.summary, self._heading, self._scroller):
            each.setVisible(done)
