"""All achievements, with how to earn each, or when it was earned."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from PySide6.QtWidgets import QFrame

from app.games.registry import LISTINGS
from app.play.achievements import ACHIEVEMENTS, COACHING, Achievement
from app.toolkit.dates import short_day
from app.toolkit.pictures import Art
from app.toolkit.reading import readable
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, grid, label, picture_label, row
from engine.i18n import _

ACROSS = 3


def by_heading() -> dict[str, Sequence[Achievement]]:
    games = {_(LISTINGS[game].title): each for game, each in ACHIEVEMENTS.items() if each}
    return games | {_("The coach"): COACHING}


def achievements_tab(earned: Mapping[str, datetime]) -> QFrame:
    terms = _(
        "To earn these, play a whole game against computer rivals, with the edition's own "
        "options, and with no head start, hint, take-back or change of players. Lessons and "
        "missions do not count."
    )
    whole = column(readable(framed(column(label(terms, wrap=True)), "stop")))
    for heading, achievements in by_heading().items():
        cells = grid(8, 8)
        for index, each in enumerate(achievements):
            cells.addWidget(_card(each, earned.get(each.key)), *divmod(index, ACROSS))
        for place in range(ACROSS):
            cells.setColumnStretch(place, 1)
        whole.addWidget(label(heading, "strong"))
        whole.addLayout(cells)
    whole.addStretch(1)
    return framed(whole)


def _card(achievement: Achievement, date: datetime | None) -> QFrame:
    # Translators: an achievement
    state = label(_("Not yet earned"), "small")
    if date:
        text = _("Earned on {date}").format(date=short_day(date))
        state = label(f"\N{CHECK MARK} {text}", "good", wrap=True)
        state.setAccessibleName(text)
    picture = picture_label(Art(achievement.art), scaled(48))
    picture.setFixedWidth(scaled(56))
    picture.setEnabled(date is not None)  # which takes its colours away
    words = column(
        label(_(achievement.title), "bold", wrap=True),
        label(_(achievement.task), "cell", wrap=True),
        label(_(achievement.idea), "small", wrap=True),
        None,
        state,
        spacing=2,
    )
    parts = row(picture, words, spacing=10, margin=8)
    return readable(framed(parts, "question" if date else "card"))
