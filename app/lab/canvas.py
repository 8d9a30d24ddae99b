"""SVG text that both a browser and Qt draw alike, with the places that can be pointed at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement, tostring

from app.lab.readings import Reading
from engine.errors import printable

FONT = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif"
TEXT = 12
LINE = 15  # from one line of text to the next


@dataclass(frozen=True)
class Inks:
    text: str
    muted: str
    line: str
    heat: str
    sets: tuple[str, ...]

    @property
    def all(self) -> tuple[str, ...]:
        return (self.text, self.muted, self.line, self.heat, *self.sets)


LIGHT = Inks(
    "#141b31", "#56627f", "#d9dfec", "#e8452c",
    ("#3f93d8", "#cb7c0b", "#d666ab", "#1fa078", "#947df0", "#9a9118"),
)  # fmt: skip
DARK = Inks(
    "#eef2fb", "#a9b5d1", "#2f3c60", "#d64216",
    ("#3f9ad6", "#d98c14", "#cf63a6", "#21a67c", "#8f76ee", "#a89f25"),
)  # fmt: skip


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def attributes(self) -> dict[str, str]:
        return {name: f"{number:.1f}" for name, number in vars(self).items()}


@dataclass(frozen=True)
class Hit(Reading):
    """A bar, a bin, a hex or a point of a curve."""

    box: Box


class Canvas:
    def __init__(self, width: float, inks: Inks) -> None:
        self.width = width
        self.height = 0.0
        self.inks = inks
        self.hits: list[Hit] = []
        self._root = Element("svg", {"font-family": FONT})

    def svg(self) -> str:
        self._root.set("viewBox", f"0 0 {self.width:.0f} {self.height:.0f}")
        return tostring(self._root, "unicode")

    def box(self, box: Box, fill: str, opacity: float = 1, corner: float = 2) -> None:
        SubElement(self._root, "rect", box.attributes | _paint(fill, opacity), rx=f"{corner:g}")

    def line(
        self,
        points: Iterable[tuple[float, float]],
        ink: str,
        *,
        dashed: bool = False,
        width: float = 1.1,
    ) -> None:
        paint = {"fill": "none", "stroke": ink, "stroke-width": f"{width:g}"}
        dashes = {"stroke-dasharray": "4 3"} if dashed else {}
        SubElement(self._root, "polyline", paint | dashes, points=_spelled(points))

    def polygon(self, points: Iterable[tuple[float, float]], fill: str, opacity: float = 1) -> None:
        SubElement(self._root, "polygon", _paint(fill, opacity), points=_spelled(points))

    def tooltip(self, box: Box, text: str) -> None:
        """For a browser. The page's style sheet must make the class `hit` transparent."""
        area = SubElement(self._root, "rect", {"class": "hit"} | box.attributes)
        SubElement(area, "title").text = text

    def text(
        self,
        x: float,
        y: float,
        text: str,
        ink: str,
        anchor: str = "start",
        *,
        size: int = TEXT,
        bold: bool = False,
    ) -> None:
        """`y` is the middle of the line. Qt knows no baseline but the usual one."""
        place = {"x": f"{x:.1f}", "y": f"{y + 0.36 * size:.1f}", "text-anchor": anchor}
        look = {"font-size": str(size), "fill": ink} | ({"font-weight": "bold"} if bold else {})
        SubElement(self._root, "text", place | look).text = text

    def lines(
        self, x: float, y: float, lines: Sequence[str], ink: str, anchor: str = "start"
    ) -> None:
        """`y` is the middle of them all."""
        for number, line in enumerate(lines):
            self.text(x, y + LINE * (number - (len(lines) - 1) / 2), line, ink, anchor)

    def note(self, text: str) -> None:
        """Under all that has been drawn so far."""
        lines = wrapped(text, self.width)
        middle = self.height + LINE * len(lines) / 2
        self.lines(self.width / 2, middle, lines, self.inks.muted, "middle")
        self.height += LINE * len(lines) + 2


def text_width(text: str, size: int = TEXT) -> float:
    """A little more than it takes in any of the fonts, since a report cannot measure it."""
    return size * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in "MWmw%@" or east_asian_width(letter) in "WF":
        return 1.0
    return 0.36 if letter in " .,:;'!ijl" else 0.74 if letter.isupper() else 0.62


def wrapped(text: str, width: float) -> list[str]:
    """It breaks between words where it can, and loses no letter."""
    lines = [""]
    for letter in printable(text):
        if letter != " " and lines[-1] and text_width(lines[-1] + letter) > width + 0.01:
            head, space, tail = lines[-1].rpartition(" ")
            lines[-1:] = [head, tail] if space else [tail, ""]
        lines[-1] += letter
    return lines


def _paint(fill: str, opacity: float) -> dict[str, str]:
    return {"fill": fill} | ({"fill-opacity": f"{opacity:.2f}"} if opacity < 1 else {})


def _spelled(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
