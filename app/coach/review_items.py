"""The entries of a review's list: the costliest decisions, and the greatest strokes of luck."""

from collections.abc import Sequence
from string import ascii_uppercase

from ai.coach.review import Report
from app.coach.move_list import Item
from app.coach.words import loss, what_was_lucky, what_went_wrong
from app.display.display import Display
from app.play.session import seen
from app.play.words import percent
from app.table.interface import Line, Tone
from engine.game import Game
from engine.i18n import _


def review_items(report: Report, game: Game, display: Display) -> list[Item]:
    """First the slips, and then the strokes."""
    slips = zip(ascii_uppercase, report.slips, strict=False)
    return [
        *(_slip_item(letter, report, game.rewound(index), display) for letter, index in slips),
        *(_luck_item(report, index, game, display) for index in report.strokes),
    ]


def _slip_item(letter: str, report: Report, game: Game, display: Display) -> Item:
    """It does not name the better move, which the player may want to look for."""
    slip, view = report.slips[len(game.history)], game.view(game.to_move)
    deed = display.deed_of(game, game.referee.spell(slip.played.move))
    played, better = slip.played.chance, slip.better.chance
    # Translators: "it" is a move. {played} and {better} are chances to win, such as "45%".
    detail = _("It left {played} to win, where a better move gave {better}.")
    detail = detail.format(played=percent(played), better=percent(better))
    detail += " " + what_went_wrong(slip.played, slip.better, display.ui.stakes)
    if view.setting_up:
        # Translators: {letter} numbers a decision in a list, from A. {move} is what was played.
        title = _("{letter}. Set-up: {move}")
    else:
        title = _("{letter}. Round {round}: {move}")
    title = title.format(letter=letter, round=view.round, move=deed)
    return Item(title, loss(slip.cost), detail)


def _luck_item(report: Report, index: int, game: Game, display: Display) -> Item:
    stroke = report.strokes[index]
    what, later = what_was_lucky(stroke, display.ui.stakes)
    lines = display.narrate(seen(game.history[index], report.course.seat))
    what = what or _telling_line(lines, report.course.seat, is_lucky=stroke.luck > 0)
    opens_round = any(line.tone is Tone.HEADING for line in lines[:-1])  # as a drift does
    if later:
        what = " ".join([what, _("Compare what follows with what was to be expected."), later])
    title = _("Best luck, round {round}") if stroke.luck > 0 else _("Worst luck, round {round}")
    return Item(
        title.format(round=report.course.points[index + opens_round].round),
        "+" + percent(stroke.luck) if stroke.luck > 0 else loss(-stroke.luck),
        what.strip(),
    )


def _telling_line(lines: Sequence[Line], seat: int, *, is_lucky: bool) -> str:
    """A gain or loss that went against the luck would mislead, so only a neutral line stands in."""
    tones = {Tone.GOOD} if is_lucky else {Tone.DANGER, Tone.WARNING}
    own = [line for line in lines if line.seat == seat and line.tone in tones]
    neutral = [line for line in lines if line.tone in {Tone.PLAIN, Tone.QUIET}]
    return next((line.text for line in own + neutral), "")
