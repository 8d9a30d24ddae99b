"""A day's result as one line of text, with a button that copies it."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from ai.rivals.kinds import RIVALS
from app.games.registry import LISTINGS
from app.play.daily import streak
from app.storage.profiles import ProfileGame
from app.toolkit.speech import announce
from app.toolkit.widgets import button, label, row, styled
from engine.i18n import _, ngettext, pgettext


def outcome(game: ProfileGame) -> str:
    if game.score is None:
        # Translators: this and the next ones tell how a day's game went
        return _("Under way.")
    if game.assisted:
        return _("Counted as a loss, for taking help.")
    rounds = game.rounds or 0
    if game.score == 1:
        text = ngettext("Won in {rounds} round.", "Won in {rounds} rounds.", rounds)
    elif game.score:
        text = ngettext("Drawn in {rounds} round.", "Drawn in {rounds} rounds.", rounds)
    else:
        text = ngettext("Lost in {rounds} round.", "Lost in {rounds} rounds.", rounds)
    return text.format(rounds=rounds)


def share_line(games: Mapping[date, ProfileGame], day: date) -> str:
    """It gives away nothing about the day's dice or cards."""
    game = games[day]
    # Translators: a line to send to friends. {date} is such as 2026-05-01 in every language.
    heading = _("Belt Miner daily {date}: {game} against level {level}.").format(
        date=day.isoformat(), game=_(LISTINGS[game.game].title), level=RIVALS[game.rivals[0]].level
    )
    days = streak(games, day)
    run = ngettext("{days} day in a row.", "{days} days in a row.", days).format(days=days)
    return " ".join([heading, outcome(game), *([run] if days > 1 else [])])


class ShareBox(QFrame):
    def __init__(self, line: str) -> None:
        super().__init__()
        styled(self, "question")
        self._line = line
        self._copy = button(pgettext("button", "Copy"), self._to_clipboard)
        self._copy.setAutoDefault(True)
        self._copy.setAccessibleDescription(line)
        parts = row(label(line, wrap=True), self._copy, margin=8)
        parts.setStretch(0, 1)
        self.setLayout(parts)

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(self._line)
        self._copy.setText(_("Copied"))
        announce(self, _("Copied"))
