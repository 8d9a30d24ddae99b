"""Dice statistics: what each seat rolled, against what was to be expected."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.play.seating import Player
from app.table.interface import ChanceOutcome, Roll
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import Die, seat_tag
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, grid, label, picture_label, row
from engine.i18n import _

FACES = range(1, 7)


def against_expected(trials: Sequence[ChanceOutcome]) -> str:
    if not trials:
        return "\N{EN DASH}"
    return _("{count} of {trials} ({expected:.1f} expected)").format(
        count=sum(trial.happened for trial in trials),
        trials=len(trials),
        expected=float(sum(trial.chance for trial in trials)),
    )


def seat_figures(
    seat: int, luck: Sequence[Roll | ChanceOutcome], names: Sequence[str]
) -> list[str]:
    """The count of each face, the count to expect, the average, and each kind of trial."""
    rolls = [item.value for item in luck if isinstance(item, Roll) and item.seat == seat]
    trials = [item for item in luck if isinstance(item, ChanceOutcome) and item.seat == seat]
    counts = Counter(rolls)
    return [
        *(str(counts[face]) for face in FACES),
        f"{len(rolls) / len(FACES):.1f}",
        f"{sum(rolls) / len(rolls):.2f}" if rolls else "\N{EN DASH}",
        *(against_expected([trial for trial in trials if trial.name == name]) for name in names),
    ]


class DiceDialog(Dialog):
    def __init__(
        self, players: Sequence[Player], luck: Sequence[Roll | ChanceOutcome], parent: QWidget
    ) -> None:
        super().__init__(_("Dice statistics"), parent)
        trials = [item for item in luck if isinstance(item, ChanceOutcome)]
        names = list(dict.fromkeys(trial.name for trial in trials if trial.seat is not None))
        cells = grid(14, 8)
        for face in FACES:
            die = picture_label(Die(face), scaled(26))
            die.setAccessibleName(str(face))
            cells.addWidget(die, 0, face)
        for place, title in enumerate(
            [_("Expected\nof each"), _("Average\n(3.5 expected)"), *names]
        ):
            cells.addWidget(label(title, "small", centred=True), 0, len(FACES) + 1 + place)
        for line, player in enumerate(players, 1):
            tag = picture_label(seat_tag(player.seat, player.colour), scaled(22))
            cells.addLayout(row(tag, label(player.name), None), line, 0)
            for place, figure in enumerate(seat_figures(player.seat, luck, names), 1):
                cells.addWidget(label(figure), line, place, Qt.AlignmentFlag.AlignCenter)
        body = column(cells, spacing=6)
        body.addSpacing(8)
        for name in dict.fromkeys(trial.name for trial in trials if trial.seat is None):
            figure = against_expected([trial for trial in trials if trial.name == name])
            body.addWidget(label(f"{name}: {figure}"))
        fair = _(
            "Every roll follows from the game's seed, whoever makes it. No rival can see it coming."
        )
        body.addWidget(label(fair, "small", wrap=True))
        self.add_button(_("Close"), self.accept, Role.AcceptRole)
        self.set_body(body, 520)
