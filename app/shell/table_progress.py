"""What a table shows of the profile: the record against its rivals, and new achievements."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from app.new_game.introduction import about_player, seated_introduction
from app.play.achievements import POST_MORTEM, SECOND_THOUGHTS, Achievement
from app.play.session import Session
from app.services import Services
from app.shell.ending.awards import Awards
from app.shell.ending.ending import as_they_sat_down
from app.shell.game_screen.screen import GameScreen
from app.storage.profiles import ProfileGame
from app.toolkit.speech import announce
from app.toolkit.widgets import column, framed, label
from engine.i18n import _

NOTICE_MS = 8000


def add_progress(screen: GameScreen, services: Services, top_row: QBoxLayout) -> None:
    """During a review the banner is hidden, so an achievement is told at the end of `top_row`."""
    session = screen.session
    entries = _entries_for(session, services)
    awards = session.findChild(Awards) or Awards(session, services)
    screen.ending.blocks.append(awards.announcement)
    screen.ending.footers.append(partial(_rivals, session, services))
    for card, player in zip(screen.display.players.cards, session.players, strict=True):
        card.introduce(about_player(player, session.game.type.id, entries))

    def award(achievement: Achievement, _index: int) -> None:
        if awards.award(achievement):
            notice = label(_("Achievement: {title}").format(title=_(achievement.title)), "award")
            top_row.addWidget(notice)
            announce(notice, notice.text())
            screen.destroyed.connect(notice.deleteLater)
            QTimer.singleShot(NOTICE_MS, notice, notice.deleteLater)

    review = screen.commands.reviewing.panel
    review.list.chosen.connect(partial(award, POST_MORTEM))
    review.retry_wanted.connect(partial(award, SECOND_THOUGHTS))


def _entries_for(session: Session, services: Services) -> list[ProfileGame] | None:
    """A record against a rival counts no missions, so a mission shows none."""
    return None if session.game.progress else services.entries()


def _rivals(session: Session, services: Services) -> QWidget:
    entries, whole = _entries_for(session, services), column(spacing=6)
    for player in as_they_sat_down(session):
        if lines := about_player(player, session.game.type.id, entries):
            whole.addWidget(seated_introduction(player, player.name, lines))
    return framed(whole)
