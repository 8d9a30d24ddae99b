"""Text has a contrast of 4.5 to 1 with whatever is behind it, in every theme."""

import re
from dataclasses import asdict
from itertools import combinations, product
from string import Template

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtWidgets import QComboBox, QLineEdit, QTextEdit

import resources
from app.daily.calendar import SIGN_TINT
from app.shell.dialogs import lessons, rules
from app.table.backdrop import paint_space
from app.toolkit.pictures import blend
from app.toolkit.theme import INK, SEAT_COLOURS, THEMES, _palette, apply_theme

LEAST = 4.5
STATES = ("hover", "pressed", "checked", "selected", "focus", "enabled", "disabled")
ON_ACCENT = ("on accent", "strong on accent")  # labels inside a primary button

pytestmark = pytest.mark.parametrize("colours", THEMES.values(), ids=THEMES)


def contrast(one, other):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts)
        return sum(map(float.__mul__, linear, (0.2126, 0.7152, 0.0722)))

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def too_faint(pairs):
    found = {(*pair, round(contrast(*pair[-2:]), 2)) for pair in pairs}
    return sorted(each for each in found if each[-1] < LEAST)


def style_rules(colours):
    """Each selector's widget, looks, states and colours, from the weakest to the strongest."""
    sheet = re.sub(r"/\*.*?\*/", "", (resources.ROOT / "style.qss").read_text("utf-8"))
    found = []
    for selectors, body in re.findall(r"([^{}]+)\{([^}]*)\}", sheet):
        body = Template(body).safe_substitute(asdict(colours))
        values = dict(re.findall(r"(?<![\w-])([\w-]*(?:color|background)): (\S+);", body))
        for selector in selectors.split(","):
            states = {it for it in STATES if f":{it}" in selector}
            look = re.search(r'\[look~?="(.*?)"\]', selector)
            widget = re.sub(rf"\[.*?\]|:({'|'.join(STATES)})", "", selector).strip()
            found.append((widget, look and look[1], states, values))
    return sorted(found, key=lambda rule: bool(rule[1]) + len(rule[2]))


def styled_pairs(colours, grounds):
    """For every widget in every look and every mix of its states."""
    sheet = style_rules(colours)
    for widget, look in {rule[:2] for rule in sheet}:
        own = [
            rule[2:]
            for rule in sheet
            if rule[0] == widget and (not rule[1] or (look or "").endswith(rule[1]))
        ]
        states = set().union(*(needed for needed, _values in own))
        for mix in (it for n in range(len(states) + 1) for it in combinations(states, n)):
            if "disabled" in mix and len(mix) > 1:
                continue
            style = {k: v for needed, values in own if needed <= {*mix} for k, v in values.items()}
            if "selection-color" in style:
                yield widget, style["selection-color"], style["selection-background-color"]
            ground = style.get("background", "transparent")
            if "color" in style or widget.endswith("::item"):
                behind = [ground] if ground != "transparent" else grounds(widget, look)
                yield from (
                    (f"{widget} {look} {mix}", style.get("color", colours.text), it)
                    for it in behind
                )


def sky(colours, monkeypatch):
    """Its darkest and its lightest patch, which hold whole stars as a letter's surroundings do."""
    monkeypatch.setattr("app.toolkit.theme._current", colours)
    image = QImage(680, 350, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_space(painter, QRectF(image.rect()), QRectF(image.rect()))
    small = image.scaled(34, 17, mode=Qt.TransformationMode.SmoothTransformation)
    patches = {small.pixelColor(x, y).name() for x, y in product(range(34), range(17))}
    return [pick(patches, key=lambda it: contrast(it, "black")) for pick in (min, max)]


def test_the_style_sheet_has_it_in_every_state(qapp, colours, monkeypatch):
    panels, space = [colours.window, colours.card], sky(colours, monkeypatch)

    def grounds(widget, look):
        """A label may also stand on the sky, or inside a button that is pointed at."""
        if widget != "QLabel":
            return panels
        return [colours.accent] if look in ON_ACCENT else [*panels, colours.raised, *space]

    pairs = list(styled_pairs(colours, grounds))
    assert len(pairs) > 200
    assert too_faint(pairs) == []


def test_links_placeholders_tooltips_and_selections_have_it(qapp, colours):
    palette, role = _palette(colours), QPalette.ColorRole
    inks = role.Text, role.WindowText, role.Link, role.LinkVisited, role.PlaceholderText
    pairs = [
        *product(inks, (role.Base, role.AlternateBase, role.Window)),
        (role.ButtonText, role.Button),
        (role.ToolTipText, role.ToolTipBase),
        (role.HighlightedText, role.Highlight),
    ]
    assert too_faint([palette.color(each).name() for each in pair] for pair in pairs) == []


def test_a_field_shows_its_placeholder_unfaded(qtbot, colours):
    apply_theme("dark" if colours.is_dark else "light", 100)
    for field in (QLineEdit(), QComboBox(), QTextEdit()):
        qtbot.addWidget(field)
        field.ensurePolished()
        assert field.palette().placeholderText().color() == QColor(colours.faint)


def test_what_the_pages_paint_themselves_has_it(colours):
    plates = *SEAT_COLOURS, rules.FOUND, lessons.DONE.plate, lessons.TO_DO
    signs = colours.good, colours.danger, colours.warning, colours.text
    days = {sign: blend(colours.card, sign, SIGN_TINT) for sign in signs}
    pairs = [*product([INK], plates), *days.items(), (colours.text, colours.hover)]
    pairs += product((colours.text, colours.muted), (colours.space, colours.raised, *days.values()))
    assert too_faint(pairs) == []
