"""A mission's three stars as a list: what each asks, and how far it has come."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from app.campaign.stars import Stars
from app.play.words import labelled, written
from app.toolkit.pictures import sharp_pixmap
from app.toolkit.theme import scaled
from app.toolkit.widgets import grid, label, styled
from engine.core.missions import Objective, Progress
from engine.files.mission import WIN
from engine.i18n import _, decimal, pgettext


def words_of(objective: Objective) -> str:
    """Not by `format`, since anybody may have written it."""
    return _(objective.condition.say).replace("{amount}", decimal(objective.bound))


def is_broken(objective: Objective) -> bool:
    return objective.condition.is_limit and not objective.holds


def _count_of(objective: Objective, *, is_won: bool) -> tuple[str, str, str]:
    """As it is shown, as it is spoken, and its look."""
    if is_broken(objective):
        return "\N{BALLOT X}", pgettext("goal of a mission", "Missed"), "danger"
    if objective.holds and (is_won or not (objective.condition.is_limit and objective.bound)):
        return "\N{CHECK MARK}", pgettext("goal of a mission", "Met"), "good"
    if objective.condition.count == WIN:
        return "", pgettext("goal of a mission", "Not yet met"), "figure"
    figures = written({"count": objective.count, "total": objective.bound})
    return "{count}/{total}".format(**figures), _("{count} of {total}").format(**figures), "figure"


class Objectives(QWidget):
    """The goal's conditions share the first star."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        cells = grid(6, 3)
        cells.setContentsMargins(0, 0, 0, 0)
        cells.setColumnStretch(1, 1)
        self._goal_rows = len(progress.goal)
        self._stars: list[QLabel] = []
        self._rows: list[tuple[QLabel, QLabel]] = []
        for index, objectives in enumerate([progress.goal, *zip(progress.bonuses)]):
            self._stars.append(label())
            cells.addWidget(self._stars[-1], len(self._rows), 0, Qt.AlignmentFlag.AlignTop)
            for objective in objectives:
                self._add_row(cells, objective, "cell" if index else "bold")
        self.setLayout(cells)
        self.show_stars(())

    def _add_row(self, cells: QGridLayout, objective: Objective, look: str) -> None:
        words, count = label(words_of(objective), look, wrap=True), label()
        words.setMinimumWidth(1)
        cells.addWidget(words, len(self._rows), 1)
        cells.addWidget(count, len(self._rows), 2, Qt.AlignmentFlag.AlignRight)
        self._rows.append((words, count))

    def show_stars(self, earned: Sequence[bool]) -> None:
        for index, star in enumerate(self._stars):
            is_earned = any(earned[index : index + 1])
            star.setPixmap(sharp_pixmap(Stars((is_earned,)), scaled(17), self.devicePixelRatioF()))
            star.setAccessibleName(_("Star earned") if is_earned else _("Star not earned"))

    def offer_bonuses(self, *, offered: bool) -> None:
        for part in chain(self._stars[1:], *self._rows[self._goal_rows :]):
            part.setVisible(offered)

    def show_counts(self, progress: Progress) -> None:
        for (words, count), each in zip(
            self._rows, (*progress.goal, *progress.bonuses), strict=True
        ):
            shown, spoken, look = _count_of(each, is_won=progress.is_won)
            count.setText(shown)
            count.setAccessibleName(labelled(words.text(), spoken))
            styled(count, look)
