"""The building blocks of a table's animations."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF

from app.table.geometry import towards
from app.table.sprites import Depth, Look, Part, SpriteGroup, Sprites
from app.table.timeline import Timeline, eased
from app.toolkit.pictures import BOX, EXPLOSION, SPARK, Die, Picture, Tag
from app.toolkit.sound import Sound

PLATE = "#f4f6fc"
GOOD_PLATE = "#62e0a5"
BAD_PLATE = "#ff8078"
TUMBLE = 0.4


class Effects:
    """Each effect starts at the timeline's `now` and leaves `now` alone."""

    def __init__(self, timeline: Timeline, sprites: Sprites) -> None:
        self._time = timeline
        self.sprites = sprites

    def sprite(
        self, picture: Picture, height: float, at: QPointF, depth: Depth = Depth.EFFECTS
    ) -> SpriteGroup:
        return self.sprites.conjure(Look(at, (Part(picture, height, depth),)))

    def appear(self, sprite: SpriteGroup, seconds: float = 0.25) -> None:
        at = sprite.at
        self._time.fade(seconds, lambda done: sprite.set_opacity(min(1, 2 * done)))
        self._time.move(seconds, lambda done: sprite.place(at, done + 0.5 * sin(pi * done)))

    def vanish(self, sprite: SpriteGroup | None, seconds: float = 0.25) -> None:
        if sprite:
            self._time.fade(seconds, lambda done: sprite.set_opacity(1 - done))

    def glide(
        self, sprite: SpriteGroup, start: QPointF, end: QPointF, seconds: float, scale: float = 1
    ) -> None:
        def update(progress: float) -> None:
            done = eased(progress)
            sprite.place(start + (end - start) * done, 1 + (scale - 1) * done)

        self._time.move(seconds, update)

    def shake(self, sprite: SpriteGroup | None, seconds: float = 0.35) -> None:
        if sprite:
            body = sprite.body

            def update(done: float) -> None:
                body.setPos(sprite.at + QPointF(sin(done * 10 * pi) * 7 * (1 - done), 0))

            self._time.move(seconds, update)

    def flash(self, picture: Picture, height: float, at: QPointF, seconds: float = 0.5) -> None:
        """It swells and fades."""
        sprite = self.sprite(picture, height, at)
        self._time.fade(seconds, lambda done: sprite.set_opacity(min(1, 2.2 * (1 - done))))
        self._time.move(seconds, lambda done: sprite.place(at, 0.35 + 0.65 * done**0.4))

    def sparks(self, at: QPointF, reach: float = 62, seconds: float = 0.45) -> None:
        for angle in range(20, 380, 60):
            spark = self.sprite(SPARK, 34, at)
            self.glide(spark, at, at + towards(angle, reach), seconds, 0.6)
            self.vanish(spark, seconds)

    def explode(self, at: QPointF, height: float = 150) -> None:
        self._time.sound(Sound.EXPLODE)
        self.flash(EXPLOSION, height, at, 0.65)
        self.sparks(at, 0.6 * height, 0.55)

    def hold(self, sprite: SpriteGroup, seconds: float) -> None:
        """Fade in, stay, and fade out."""
        edge = seconds / 0.12
        self._time.fade(seconds, lambda t: sprite.set_opacity(min(1, edge * t, edge * (1 - t))))

    def caption(
        self, text: str, at: QPointF, plate: str = PLATE, seconds: float = 0.9, height: float = 46
    ) -> None:
        tag = Tag(text, plate)
        at = inside(self.sprites.bounds, at, tag.width() * height / BOX / 2, height / 2)
        self.hold(self.sprite(tag, height, at, Depth.CAPTIONS), seconds)

    def roll(self, value: int, colour: str, at: QPointF, seconds: float) -> None:
        """A die tumbles for TUMBLE seconds, and then shows its value."""
        die = self.sprite(Die(value, colour), 84, at, Depth.CAPTIONS)
        self.hold(die, seconds)

        def tumble(done: float) -> None:
            die.redraw(Die((value + round((1 - done) * 7) * 5 - 1) % 6 + 1, colour))
            die.body.setRotation(-270 * (1 - done) ** 2)

        self._time.move(TUMBLE, tumble)


def inside(bounds: QRectF, at: QPointF, across: float, down: float) -> QPointF:
    """The nearest point at which something that reaches so far stays on the board."""
    room = bounds.adjusted(across, down, -across, -down)
    x, y = min(room.right(), at.x()), min(room.bottom(), at.y())
    return QPointF(max(room.left(), x), max(room.top(), y))
