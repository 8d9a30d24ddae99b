"""The faces of the cast."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter

from ai.rivals.cast import Character
from app.play.seating import Player
from app.toolkit.pictures import BOX, Art, Picture, Tag, seat_tag

TAG = 58  # its height beside a face, and so twice what it sticks out


def portrait(character: Character) -> Art:
    return Art(f"cast/{character.name.lower()}")


@dataclass(frozen=True)
class _SeatedFace(Picture):
    face: Art
    tag: Tag

    def width(self) -> float:
        return BOX + TAG / 2

    def paint(self, painter: QPainter) -> None:
        self.face.paint_at(painter, TAG / 4, 0, BOX)
        self.tag.paint_at(painter, (TAG - self.width()) / 2, (BOX - TAG) / 2, TAG)


def badge(player: Player) -> Picture:
    """The seat's number and colour, with the face of a character who sits there."""
    tag = seat_tag(player.seat, player.colour)
    return _SeatedFace(portrait(player.face), tag) if player.face else tag
