"""Which panel goes where beside the board."""

from collections.abc import Iterator

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from app.display.display import Display
from app.shell.game_screen.docks import LEFT, RIGHT, Panel
from app.shell.game_screen.guide import Guide
from app.toolkit.speech import give_role
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, label
from engine.i18n import _, pgettext


def panels_of(
    display: Display, turn: QWidget, guide: Guide | None, goal: QWidget | None
) -> Iterator[Panel]:
    """From the top of each side. A guide takes the place of the details, which move across."""
    if guide:
        yield Panel(guide.name, guide.windowTitle(), _headed(guide), LEFT, scaled(230))
    if goal:
        yield Panel("goal", goal.windowTitle(), goal, LEFT)
    yield Panel("players", _("Players"), display.players, LEFT)
    yield Panel("turn", pgettext("panel of a player's turn", "Turn"), turn, RIGHT)
    yield Panel("details", _("Details"), display.details, RIGHT if guide else LEFT, scaled(140))
    log = _headed(display.log)
    yield Panel("log", display.log.windowTitle(), log, RIGHT, scaled(80), gives_way=True)
    if side := display.table.side_panel:
        give_role(side, QAccessible.Role.Grouping)
        yield Panel("side", side.windowTitle(), _headed(side), RIGHT, gives_way=True)


def _headed(contents: QWidget) -> QWidget:
    parts = column(label(contents.windowTitle(), "caption"), contents, spacing=3)
    parts.setStretch(1, 1)
    return framed(parts)
