"""The sheet of a finished game: a column for each player, the winners first."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFrame

from ai.coach.course import Course
from app.coach.words import signed_percent
from app.play.seating import Player, role_of
from app.play.words import labelled
from app.table.closing import Closing, Row
from app.table.interface import Standing
from app.toolkit.eliding import ElidedLabel
from app.toolkit.portraits import badge
from app.toolkit.speech import give_role, sentences
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, grid, label, picture_label, styled
from engine.core.referee import View
from engine.i18n import _, decimal

MOST_WITH_ROLES = 4  # with more players, a column is too narrow for the name of a level


class ScoreSheet(QFrame):
    def __init__(
        self, view: View, players: Sequence[Player], standings: Sequence[Standing]
    ) -> None:
        super().__init__()
        give_role(self, QAccessible.Role.StaticText)
        styled(self, "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._spoken: list[str] = []
        self._standings = standings
        self._players = sorted(players, key=lambda each: _rank(each.seat, view, standings))
        self._cells = grid(6, 1)
        self._cells.setContentsMargins(8, 5, 8, 5)
        self._cells.setColumnStretch(0, 5)
        self.setLayout(self._cells)
        for place, player in enumerate(self._players, 1):
            picture = picture_label(badge(player), scaled(30 if player.face else 18))
            picture.setFixedHeight(scaled(30 if any(each.face for each in players) else 18))
            head = column(picture, spacing=0)
            name = ElidedLabel("bold")
            name.setText(player.name)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            head.addWidget(name)
            if len(players) <= MOST_WITH_ROLES:
                role = label(role_of(player, view), "small", wrap=True, centred=True)
                role.setMinimumWidth(1)
                head.addWidget(role)
            head.addStretch(1)
            self._cells.addLayout(head, 0, place)
            self._cells.setColumnStretch(place, 3 if len(players) <= MOST_WITH_ROLES else 2)

    def add_score(self, closing: Closing) -> None:
        plain = Row(_("Score"), [decimal(each.score) for each in self._standings], decides=True)
        for rows in filter(None, (closing.score or [plain], closing.figures)):
            rule = framed(column(), "rule")
            rule.setFixedHeight(5)
            self._cells.addWidget(rule, self._cells.rowCount(), 0, 1, -1)
            for each in rows:
                self._add(each)

    def add_luck(self, course: Course) -> None:
        luck = [round(100 * course.luck(seat)) for seat in range(len(self._players))]
        if any(luck):
            # Translators: how much the rolls and draws added to each player's chance to win.
            self._add(Row(_("Chance to win from luck"), list(map(signed_percent, luck))))

    def _add(self, row: Row) -> None:
        line, look = self._cells.rowCount(), "figure" if row.decides else "cell"
        self._cells.addWidget(label(row.name, look if row.decides else "small", wrap=True), line, 0)
        self._spoken.append(row.name)
        for place, player in enumerate(self._players, 1):
            text = row.cells[player.seat]
            cell = label(text, look, wrap=True, centred=True)
            cell.setMinimumWidth(1)
            self._cells.addWidget(cell, line, place)
            if text:
                self._spoken.append(labelled(player.name, text))
                cell.setAccessibleName(sentences([row.name, self._spoken[-1]]))
        self.setAccessibleName(sentences(self._spoken))


def _rank(seat: int, view: View, standings: Sequence[Standing]) -> tuple[bool, int, int, bool, int]:
    """Teams stay together."""
    winners, side = view.result.winners if view.result else (), view.sides[seat]
    team = [other for other, its in enumerate(view.sides) if its == side]
    total = sum(standings[other].score + 1 for other in team if other not in view.out)
    return seat not in winners, -total, side, seat in view.out, -standings[seat].score
