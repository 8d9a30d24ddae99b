"""What the ending says of a mission."""

from PySide6.QtWidgets import QWidget

from app.campaign.objectives import Objectives, is_broken, words_of
from app.campaign.stars import Stars
from app.display.display import Display
from app.play.campaign import stars_earned
from app.play.session import Session, seen
from app.play.words import listed
from app.table.interface import Tone
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, label, picture_label
from engine.core.missions import Progress
from engine.files.mission import ROUND
from engine.game import RESIGN
from engine.i18n import _


def debriefing(session: Session, display: Display) -> list[QWidget]:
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
    if progress.is_won:
        outcome = _("You met the goal in round {round}.").format(round=game.referee.round)
    else:
        outcome = " ".join(_why_missed(session, display, progress))
    parts.append(label(outcome, "bold", wrap=True))
    if progress.is_won and game.assisted:
        # Translators: help is a hint or a take-back
        parts.append(label(_("With help, only the first star is earned."), "muted", wrap=True))
    if words := mission.debriefing if progress.is_won else mission.advice:
        parts.append(label(_(words), wrap=True))
    return parts


def _why_missed(session: Session, display: Display, progress: Progress) -> list[str]:
    game = session.game
    if game.history and game.history[-1].move == RESIGN:
        return [_("You gave up.")]
    if broken := next(filter(is_broken, progress.goal), None):
        if broken.condition.count == ROUND:
            return [_("Time ran out after round {round}.").format(round=broken.bound)]
        return [_("You missed this part of the goal: {part}").format(part=words_of(broken))]
    # The ending covers the log, which would have told of the last blow.
    events = [event for step in game.history[-1:] for event in seen(step, progress.seat)]
    blows = [line.text for line in display.narrate(events) if line.tone is Tone.DANGER]
    view = game.referee.view(progress.seat)
    if view.result is None:
        return blows or [_("You are out of the game.")]
    winners = [session.players[seat].name for seat in view.result.winners]
    if not winners or progress.seat in view.result.winners:
        ended = _("The game ended before you had met the goal.")
    else:
        # Translators: {names} won it, before the goal of the mission was met. It may be one name.
        ended = _("The game ended first, and went to {names}.").format(names=listed(winners))
    return [*blows, ended, display.ui.verdict(view, session.players)]
