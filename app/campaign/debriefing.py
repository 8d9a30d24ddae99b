"""What the ending says of a mission."""

from PySide6.QtWidgets import QWidget

from app.campaign.objectives import Objectives, is_broken, words_of
from app.campaign.stars import Stars
from app.play.campaign import stars_earned
from app.play.session import Session
from app.play.words import listed
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, label, picture_label
from engine.core.missions import Progress
from engine.game import RESIGN
from engine.i18n import _


def debriefing(session: Session) -> list[QWidget]:
    game = session.game
    progress, mission = game.progress, game.record().mission
    assert progress
    assert mission
    stars = Stars(stars_earned(game))
    picture = picture_label(stars, scaled(52))
    picture.setAccessibleName(stars.in_words())
    objectives = Objectives(progress)
    objectives.show_counts(progress)
    objectives.show_stars(stars.earned)
    parts: list[QWidget] = [picture, framed(column(objectives, margin=10), "banner")]
    if not progress.is_won:
        parts.append(label(_why_missed(session, progress), "bold", wrap=True))
    elif game.assisted:
        parts.append(label(_("With help, only the first star is earned."), "muted", wrap=True))
    if words := mission.debriefing if progress.is_won else mission.advice:
        parts.append(label(_(words), wrap=True))
    return parts


def _why_missed(session: Session, progress: Progress) -> str:
    game = session.game
    if game.history and game.history[-1].move == RESIGN:
        return _("You gave up.")
    if broken := next(filter(is_broken, progress.goal), None):
        return _("You missed this part of the goal: {part}").format(part=words_of(broken))
    if game.referee.result is None:
        return _("You are out of the game.")
    winners = [session.players[seat].name for seat in game.referee.result.winners]
    if not winners or progress.seat in game.referee.result.winners:
        return _("The game ended before you had met the goal.")
    return _("The game ended first, and went to {names}.").format(names=listed(winners))
