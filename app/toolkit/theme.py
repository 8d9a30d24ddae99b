"""Colours and type. Screens read them when they are built, and are built again on a change."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources
from engine.i18n import NC_

FAMILY = "Inter"
BASE_PIXELS = 14
INK = "#0b1020"  # on seat colours and gems, in either theme
SEAT_COLOURS = ("#56b4e9", "#f0a020", "#e377b8", "#2fc495", "#f0e442", "#a58bff")
SEAT_COLOUR_NAMES = (
    NC_("colour of a player", "Blue"),
    NC_("colour of a player", "Orange"),
    NC_("colour of a player", "Pink"),
    NC_("colour of a player", "Green"),
    NC_("colour of a player", "Yellow"),
    NC_("colour of a player", "Violet"),
)


@dataclass(frozen=True)
class Theme:
    is_dark: bool
    window: str
    card: str
    raised: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    danger: str
    warning: str
    good: str
    pointer: str  # what a lesson points at
    space: str
    star: str
    nebulae: tuple[str, str]


THEMES = {
    "dark": Theme(
        is_dark=True,
        window="#0e1426", card="#172038", raised="#24304f", hover="#31406a", line="#35446b",
        text="#eef2fb", muted="#a9b5d1", faint="#8290b3", accent="#62c1f5", on_accent=INK,
        danger="#ff8078", warning="#ffc24d", good="#62e0a5", space="#060916", star="#ffffff",
        pointer="#ff6bf0", nebulae=("#5a2fb0", "#0c7f95"),
    ),
    "light": Theme(
        is_dark=False,
        window="#e9edf6", card="#ffffff", raised="#d7deee", hover="#c4cfe8", line="#b0bcd8",
        text="#141b31", muted="#47536f", faint="#5c6885", accent="#0f56a0", on_accent="#ffffff",
        danger="#a81a13", warning="#784800", good="#08603a", space="#d3dcef", star="#5d6f9e",
        pointer="#c400b0", nebulae=("#c9b2f5", "#9fdde6"),
    ),
}  # fmt: skip

_current = THEMES["dark"]
_scale = 1.0


def theme() -> Theme:
    return _current


def scaled(pixels: float) -> int:
    """A length that grows with the player's text size."""
    return round(pixels * _scale)


def font(pixels: float, *, bold: bool = False) -> QFont:
    made = QFont(FAMILY)
    made.setPixelSize(round(pixels))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


def tint(colour: str, alpha: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(alpha)
    return made


def apply_theme(name: str, text_size: int) -> None:
    global _current, _scale
    _current, _scale = THEMES[name], text_size / 100
    _set_up_once()
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sizes = {f"px{pixels}": f"{scaled(pixels)}px" for pixels in (13, 14, 16, 22, 28)}
    glyphs = {
        way: (resources.ROOT / "art" / f"{way}.svg").as_posix() for way in ("up", "down", "tick")
    }
    sheet = Template((resources.ROOT / "style.qss").read_text("utf-8"))
    app.setPalette(_palette(_current))
    # The font is set twice. Open widgets take it only as the style sheet is applied, and a new
    # style then brings back the system's own fonts for lists, menus and the like.
    app.setFont(font(scaled(BASE_PIXELS)))
    app.setStyleSheet(sheet.substitute(asdict(_current) | sizes | glyphs, family=FAMILY))
    app.setFont(font(scaled(BASE_PIXELS)))


@cache
def _set_up_once() -> None:
    QApplication.setStyle("Fusion")
    # macOS would let Tab reach only lists and text fields.
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    for path in (resources.ROOT / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.raised), QColor(colours.window))
    for roles, colour in (
        ((role.Base, role.AlternateBase, role.ToolTipBase), colours.card),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Highlight, role.Link, role.LinkVisited, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
        ((role.PlaceholderText,), colours.faint),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faint))
    return palette
