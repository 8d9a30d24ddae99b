"""A profile's latest games, from which an unfinished one can be taken up."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy

from ai.rivals.cast import CAST
from ai.rivals.kinds import RIVALS
from app.games.registry import LISTINGS
from app.play.words import listed
from app.storage.profiles import ALLY, ProfileGame
from app.toolkit.dates import short_day
from app.toolkit.pictures import Art, icon
from app.toolkit.portraits import portrait
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, item_list, label, styled
from engine.editions import EDITIONS
from engine.i18n import _, pgettext

MOST = 200


def latest_games(entries: Sequence[ProfileGame], resume: Callable[[str], object]) -> QListWidget:
    def take_up(item: QListWidgetItem) -> None:
        if ticket := item.data(Qt.ItemDataRole.UserRole):
            resume(ticket)

    games = styled(item_list(_("Latest games"), QSize(scaled(24), scaled(24))), "slim")
    games.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    games.setMinimumHeight(scaled(110))
    for entry in reversed(entries[-MOST:]):
        faces = (portrait(CAST[rival]) for rival in entry.rivals if rival in CAST)
        item = QListWidgetItem(icon(next(faces, Art("icon"))), _told(entry), games)
        item.setData(Qt.ItemDataRole.UserRole, entry.ticket if entry.score is None else "")
    if not entries:
        games.addItem(_("No games yet"))
    games.itemActivated.connect(take_up)
    return games


def in_card(games: QListWidget) -> QFrame:
    parts = column(label(_("Latest games"), "caption"), games, margin=10)
    parts.setStretch(1, 1)
    return framed(parts, "card")


def _called(rival: str) -> str:
    if rival in CAST:
        return CAST[rival].name_and_level
    if rival in RIVALS:
        return _(RIVALS[rival].title)
    # Translators: it only ever stands among the {rivals} of "Won against {rivals}" and the like.
    return pgettext("rival in a list", "a human")


def _told(entry: ProfileGame) -> str:
    outcomes = {
        # Translators: a game. {rivals} is such as "Milo (level 2) and Juno (level 3)".
        None: _("Unfinished against {rivals}"),
        0.0: _("Lost against {rivals}"),
        1.0: _("Won against {rivals}"),
    }
    outcome = outcomes.get(entry.score, _("Shared the win in a game against {rivals}"))
    rivals = [_called(each) for each in entry.rivals if each != ALLY]
    edition = _(EDITIONS.get(entry.edition, entry.edition))
    facts = [
        short_day(entry.date),
        _(LISTINGS[entry.game].title) if entry.game in LISTINGS else entry.game,
        outcome.format(rivals=listed(rivals or [""])),
        # Translators: a rated game. {edition} is Tuned or As printed.
        _("Rated: {edition}").format(edition=edition)
        if entry.rated
        else pgettext("kind of game", "Not rated"),
    ]
    if entry.score is None:
        facts.append(_("Double-click or press Enter to go on"))
    return " · ".join(facts)
