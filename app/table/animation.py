"""One move's animation on a table."""

from collections.abc import Hashable, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF

from app.table.effects import Effects
from app.table.geometry import span
from app.table.layout import Layout
from app.table.sprites import Look, SpriteGroup, Sprites
from app.table.timeline import Timeline, eased
from app.toolkit.pictures import Picture

GLIDE = 0.3
FADE = 0.15


class Animation(Effects):
    """From one layout to the next. What a game does not stage itself, `settle` does at the end."""

    def __init__(self, sprites: Sprites, before: Layout, after: Layout) -> None:
        self.time = Timeline()
        super().__init__(self.time, sprites)
        self.before, self.after = before, after
        self._looks = dict(before.looks)  # as they will be by `time.now`
        self._lent: dict[Hashable, SpriteGroup] = {}

    def at(self, place: int) -> QPointF:
        """The middle of a place, as it was if it is there no more."""
        spot = self.after.spots.get(place) or self.before.spots.get(place)
        return spot.at if spot else self.sprites.bounds.center()

    def thing(self, key: Hashable) -> SpriteGroup | None:
        if key not in self._lent and (sprite := self.sprites.lend(key)):
            self._lent[key] = sprite
        return self._lent.get(key)

    def travel(
        self, key: Hashable, via: Sequence[QPointF], seconds: float, *, halts: bool = False
    ) -> None:
        """Move a thing through these points to where it ends up, or else to the last of them.

        One that `halts` stops at the last of them, and goes on later in the move.
        """
        if sprite := self.thing(key):
            look, rest = self._looks[key], None if halts else self.after.looks.get(key)
            points = [look.at, *via, *([rest.at] if rest else [])]
            self._looks[key] = Look(points[-1], look.parts)
            self.time.call(sprite.lift)
            self.time.move(seconds, lambda done: sprite.place(_along(points, eased(done))))

    def toss(
        self, picture: Picture, height: float, start: QPointF, end: QPointF, seconds: float = 0.45
    ) -> None:
        """Something that is only on its way, such as a coin."""
        sprite = self.sprite(picture, height, start)
        self.hold(sprite, seconds)
        self.glide(sprite, start, end, seconds)

    def settle(self, *keys: Hashable) -> float:
        """Bring these things, or all, to how they end up. It tells how long that takes."""
        longest = 0.0
        for key in keys or [*self._looks | self.after.looks]:
            look, rest = self._looks.get(key), self.after.looks.get(key)
            if look != rest:
                longest = max(longest, self._change(key, look, rest))
        return longest

    def _change(self, key: Hashable, look: Look | None, rest: Look | None) -> float:
        old = self.thing(key)
        if rest is None:
            self.vanish(old, FADE)
            del self._looks[key]
            self._lent.pop(key, None)
            return FADE
        self._looks[key] = rest
        start = look.at if look else rest.at
        seconds = FADE if start == rest.at else GLIDE
        if old and start != rest.at:
            self.glide(old, start, rest.at, seconds)
        if look is None or look.parts != rest.parts:
            new = self._lent[key] = self.sprites.conjure(rest)
            self.glide(new, start, rest.at, seconds)
            self.time.fade(seconds, lambda done: new.set_opacity(min(1, 2 * done)))
            if old:
                self.time.fade(seconds, lambda done: old.set_opacity(min(1, 2 - 2 * done)))
        return seconds


def _along(points: Sequence[QPointF], share: float) -> QPointF:
    marks = [0, *accumulate(span(*leg) for leg in pairwise(points))]
    gone = share * marks[-1]
    for (start, end), (low, high) in zip(pairwise(points), pairwise(marks), strict=True):
        if gone < high:
            return start + (end - start) * ((gone - low) / (high - low))
    return points[-1]
