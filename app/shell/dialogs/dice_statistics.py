"""Dice statistics: what each seat rolled, against what was to be expected."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.play.seating import Player
from app.play.words import labelled
from app.table.interface import ChanceOutcome, Roll
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import Die, seat_tag
from app.toolkit.reading import readable
from app.toolkit.speech import sentences
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, grid, label, picture_label, row
from engine.i18n import _, decimal, pgettext

FACES = range(1, 7)


def against_expected(trials: Sequence[ChanceOutcome]) -> str:
    if not trials:
        return "\N{EN DASH}"
    # Translators: how often a try succeeded, such as "3 of 8 (2.7 expected)"
    return _("{count} of {trials} ({expected} expected)").format(
        count=sum(trial.happened for trial in trials),
        trials=len(trials),
        expected=decimal(float(sum(trial.chance for trial in trials)), 1),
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
        decimal(len(rolls) / len(FACES), 1),
        decimal(sum(rolls) / len(rolls), 2) if rolls else "\N{EN DASH}",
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
            cells.addWidget(picture_label(Die(face), scaled(26)), 0, face)
        # Translators: how often each face of the die should have come up
        expected = _("Expected of each")
        average = _("Average ({average} expected)").format(average=decimal(mean(FACES), 1))
        titles = [expected, average, *names]
        for place, title in enumerate(titles, len(FACES) + 1):
            cells.addWidget(label(title, "small", wrap=True, centred=True), 0, place)
        # Translators: {face} is a face of the die. A count follows, as in "Rolls of 6: 4".
        titles[:0] = (_("Rolls of {face}").format(face=face) for face in FACES)
        spoken = []
        for line, player in enumerate(players, 1):
            tag = picture_label(seat_tag(player.seat, player.colour), scaled(22))
            cells.addLayout(row(tag, label(player.name), None), line, 0)
            figures = seat_figures(player.seat, luck, names)
            for place, figure in enumerate(figures, 1):
                cells.addWidget(label(figure), line, place, Qt.AlignmentFlag.AlignCenter)
            spoken += [player.name, *map(labelled, titles, figures)]
        cells.setContentsMargins(4, 4, 4, 4)
        sheet = readable(framed(cells, "stop"), self.windowTitle())
        body = column(sheet, spacing=6)
        body.addSpacing(8)
        for name in dict.fromkeys(trial.name for trial in trials if trial.seat is None):
            figure = against_expected([trial for trial in trials if trial.name == name])
            spoken.append(labelled(name, figure))
            body.addWidget(label(spoken[-1]))
        sheet.setAccessibleDescription(sentences(spoken))
        fair = _(
            "Every roll follows from the game's seed, whoever makes it. No rival can see it coming."
        )
        body.addWidget(label(fair, "small", wrap=True))
        self.add_button(pgettext("button", "Close"), self.accept, Role.AcceptRole)
        self.set_body(body, 520)
