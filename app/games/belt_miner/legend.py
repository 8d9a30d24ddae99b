"""A key to the marks on the board."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from app.games.belt_miner.art import DriftMark, Threat, Waypoint
from app.games.belt_miner.marks import WORK_RIM
from app.games.belt_miner.signs import Aim, Risk, eye_of
from app.play.words import percent
from app.table.effects import GOOD_PLATE
from app.table.hex_grid import hexagon
from app.table.scene import stroke
from app.toolkit.pictures import Picture, Tag
from app.toolkit.theme import theme, tint
from engine.games.belt_miner.model import Colour
from engine.i18n import _


@dataclass(frozen=True)
class _Swatch(Picture):
    colour: str

    def paint(self, painter: QPainter) -> None:
        painter.setPen(stroke(self.colour, 8))
        painter.setBrush(tint(self.colour, 0.45))
        painter.drawPolygon(hexagon(QPointF(), 46))
        painter.drawPolygon(hexagon(QPointF(), 46 - 1.5 * WORK_RIM))


@dataclass(frozen=True)
class _DriftMarks(Picture):
    def width(self) -> float:
        return 210

    def paint(self, painter: QPainter) -> None:
        for colour in Colour:
            DriftMark(colour).paint_at(painter, 70 * (colour - 1), 0, 72)


def legend() -> list[tuple[Picture, str]]:
    return [
        # Translators: this and the next nine explain the marks on the board, in a few words.
        (_Swatch(theme().good), _("Scan, drill or haul here")),
        (Risk(percent(1 / 3)), _("Risk of loss")),
        (Aim(percent(0.72)), _("Your attack odds")),
        (Tag(percent(0.55), GOOD_PLATE), _("Hint: chance to win")),
        (Tag("=", GOOD_PLATE), _("Hint: just as good")),
        (Threat(percent(1 / 6)), _("Risk of a raid")),
        (Threat(), _("In a rival scout's reach")),
        (Waypoint(2, 0), _("A stop on a route")),
        (eye_of(1, 1), _("Scanned by player 2")),
        (_DriftMarks(), _("May drift this way")),
    ]
