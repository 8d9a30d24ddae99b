"""What is drawn over a table to help a player: lit places, frames, tags and routes."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF

from app.table.effects import PLATE, inside
from app.table.interface import Tone
from app.table.layout import Layout, Spot
from app.table.scene import Layer, Stage, polyline, stroke
from app.table.selection import Selection
from app.table.sprites import Depth
from app.toolkit.pictures import BOX, Tag
from app.toolkit.theme import THEMES, theme, tint

# The frame of a lit place tells its kind without its colour too. That of a plain move is thin.
DASHES: dict[Tone, list[float]] = {Tone.GOOD: [], Tone.WARNING: [0.1, 2], Tone.DANGER: [3, 2.5]}


class Marks:
    """One set of marks. A place that the layout lacks gets none."""

    def __init__(self, stage: Stage, tag_height: float, air: float = Depth.MARKS) -> None:
        self._bounds = stage.sceneRect()
        self._tag_height = tag_height
        self.ground = Layer(stage, Depth.GROUND_MARKS)  # beneath the pieces
        self._frames = Layer(stage, Depth.FRAMES)
        self.air = Layer(stage, air)

    def clear(self) -> None:
        for layer in self.ground, self._frames, self.air:
            layer.clear()

    def frame(self, layout: Layout, places: Iterable[int], colour: str, width: float = 6) -> None:
        for place in places:
            if spot := layout.spots.get(place):
                self._frames.path(spot.outline(), stroke(colour, width))

    def trail(self, points: Sequence[QPointF], colour: str, *, beneath: bool = False) -> None:
        if len(points) > 1:
            pen = stroke(tint(colour, 0.75 if beneath else 1), 8, dotted=True)
            (self.ground if beneath else self._frames).path(polyline(list(points)), pen)

    def tag(self, spot: Spot, tag: Tag, *, above: bool = False) -> None:
        at = QPointF(spot.at.x(), spot.box.top() - 4 if above else spot.box.bottom() + 4)
        height = self._tag_height
        reach = tag.width() * height / BOX / 2
        self.air.sprite(tag, height, inside(self._bounds, at, reach, height / 2))

    def show_offers(self, layout: Layout, selection: Selection) -> None:
        self.frame(layout, selection.picked, theme().text, 7)
        for place in selection.ahead(selection.picked):
            bindings, spot = selection.ending_at(place), layout.spots[place]
            tone = bindings[0].tone if bindings else Tone.HEADING
            colour = getattr(theme(), tone.value)
            self._frames.path(spot.outline(), stroke(tint(colour, 0.3), 12))
            pen = stroke(colour, 6 if tone in DASHES else 4)
            pen.setDashPattern(DASHES.get(tone, []))
            self._frames.path(spot.outline(), pen, tint(colour, 0.1))
            if bindings and bindings[0].tag:
                plate = PLATE if tone is Tone.HEADING else getattr(THEMES["dark"], tone.value)
                self.tag(spot, Tag(bindings[0].tag, plate))
