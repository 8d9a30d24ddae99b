"""A review's panel: the graph, luck against skill, and the costliest decisions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.coach.review import Report
from app.coach.chance_graph import ChanceGraph
from app.coach.move_list import Item, MoveList, Waiting
from app.coach.words import signed_percent
from app.play.seating import Player
from app.play.words import percent
from app.toolkit.widgets import column, combo, label, row, select
from engine.i18n import _, ngettext, pgettext


class ReviewPanel(QWidget):
    """
    Signals:
        seat_chosen(seat: int), cancelled()
        retry_wanted(index: int), answer_wanted(index: int): at one of the slips.
    """

    seat_chosen = Signal(int)
    cancelled = Signal()
    retry_wanted = Signal(int)
    answer_wanted = Signal(int)

    def __init__(self, players: Sequence[Player], sides: Sequence[int]) -> None:
        super().__init__()
        self.seats = combo(_("Player to review"), [(each.name, each.seat) for each in players])
        self.seats.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.seats.activated.connect(self.seat_chosen)
        self.waiting = Waiting(_("Going through the game…"), self.cancelled.emit)
        self.summary = label(wrap=True)
        self._heading = label(look="small", wrap=True)
        self.list = MoveList(_("Costliest decisions"))
        self.graph = ChanceGraph(players, sides)
        head = row(label(pgettext("noun, of a game by the coach", "Review"), "strong"), self.seats)
        head.setStretch(1, 1)
        parts = self.waiting, self.graph, self.summary, self._heading, self.list
        self.setLayout(column(head, *parts, spacing=6))

    def begin(self, seat: int, *, any_seat: bool) -> None:
        select(self.seats, seat)
        self.seats.setEnabled(any_seat)
        self.waiting.advance(0)
        self.list.present([])
        self._show_parts(done=False)

    def present(self, report: Report, items: Sequence[Item]) -> None:
        course = report.course
        first, last = (course.points[end].chances[course.seat] for end in (0, -1))
        luck = round(100 * course.luck(course.seat))
        # Translators: all four are percentages. {luck} and {skill} have a sign, as in "+12%".
        text = _(
            "The chance to win went from {first} to {last}: {luck} by luck, "
            "and {skill} by the moves of all the players."
        )
        ends = {"first": percent(first), "last": percent(last)}
        skill = round(100 * last) - round(100 * first) - luck  # so that the figures add up
        self.summary.setText(
            text.format(luck=signed_percent(luck), skill=signed_percent(skill), **ends)
        )
        heading = (
            _(
                "The costliest decisions, by what was known then. "
                "A future is one way in which the game might have gone on."
            )
            if report.slips
            else _("No decision had a plainly better move.")
        )
        if count := report.delegated:
            left_out = ngettext(
                "The computer made {count} of this player's moves, which is not judged.",
                "The computer made {count} of this player's moves, which are not judged.",
                count,
            )
            heading = f"{left_out.format(count=count)} {heading}"
        self._heading.setText(heading)
        self.list.present(items)
        for index, card in enumerate(self.list.cards[: len(report.slips)]):
            card.offer(
                (_("Try again"), partial(self.retry_wanted.emit, index)),
                (_("Show the answer"), partial(self.answer_wanted.emit, index)),
            )
        self._show_parts(done=True)

    def spoken(self) -> list[str]:
        way_on = _("Tab leads to the graph, and then through the list.")
        return [self.summary.text(), self._heading.text(), way_on]

    def _show_parts(self, *, done: bool) -> None:
        self.waiting.setVisible(not done)
        for each in (self.summary, self._heading):
            each.setVisible(done)
