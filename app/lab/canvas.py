"""SVG text that both a browser and Qt draw alike, with the places that can be pointed at."""

from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

FONT = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif"
TEXT = 12
LETTER = 0.56  # of the text size: a letter's usual width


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
    ("#4a9bdc", "#eda02e", "#dc74b4", "#2fb189", "#9a84ee", "#b0a52a"),
)  # fmt: skip
DARK = Inks(
    "#eef2fb", "#a9b5d1", "#2f3c60", "#f2652e",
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
class Hit:
    """A bar, a bin or a hex."""

    box: Box
    set_index: int
    key: str
    label: str
    figure: str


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
        self, points: Iterable[tuple[float, float]], ink: str, *, dashed: bool = False
    ) -> None:
        paint = {"fill": "none", "stroke": ink, "stroke-width": "1.1"}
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


def text_width(text: str, size: int = TEXT) -> float:
    return len(text) * LETTER * size


def fitted(text: str, width: float) -> str:
    """The middle goes, since two long names often differ only at their ends."""
    letters = "".join(char if char.isprintable() else "?" for char in text)
    room = int(width / (LETTER * TEXT) + 0.01)
    half = max(1, (room - 1) // 2)
    return letters if len(letters) <= room else f"{letters[:half]}…{letters[-half:]}"


def _paint(fill: str, opacity: float) -> dict[str, str]:
    return {"fill": fill} | ({"fill-opacity": f"{opacity:.2f}"} if opacity < 1 else {})


def _spelled(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
