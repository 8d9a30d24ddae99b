"""The upgrade tracks, with everybody's level and the price of the next."""

from PySide6.QtCore import QPointF, QRectF

from app.gui.figures import Depth, Part
from app.gui.theme import INK, theme
from app.mining_inc.art import Chip, track_art
from app.mining_inc.layout.sheet import Sheet, box_at
from app.mining_inc.places import Area, place_of
from app.mining_inc.words import brief, level_mark, level_text, short_name, track_name
from app.tabletop.parts import LEFT, Plate, words
from engine.i18n import _
from engine.mining_inc.cards import TOP_LEVEL, UPGRADE_ENERGY
from engine.mining_inc.kinds import Kind, Track

RACK = QRectF(782, 8, 510, 604)
NAME_X, BOXES_X, PRICE_X = -195, 3, 205  # from the middle of a row
BOX_PITCH = 42
ORDER = (
    Track.DRILL, Track.HULL, Track.ENERGY, Track.SCANNER, Track.CARGO, Track.TRADING,
    Track.COMPANY, Track.BLUEPRINT, Track.MANUAL1, Track.MANUAL2,
)  # fmt: skip
_CARDS = {Track.BLUEPRINT: Kind.BLUEPRINT, Track.MANUAL1: Kind.MANUAL, Track.MANUAL2: Kind.MANUAL}


def lay_out_tracks(sheet: Sheet) -> None:
    tracks = [track for track in ORDER if sheet.own.levels[track]]
    pitch = RACK.height() / len(tracks)
    for index, track in enumerate(tracks):
        box = QRectF(RACK.left(), RACK.top() + index * pitch, RACK.width(), pitch - 5)
        _row(sheet, track, box)
        _rivals(sheet, track, box)


def _row(sheet: Sheet, track: Track, box: QRectF) -> None:
    level, colours = sheet.own.levels[track], theme()
    name = short_name(_CARDS[track]) if track in _CARDS else track_name(track)
    parts = [
        Part(track_art(track), 50, x=-226),
        words(name, colours.text, NAME_X, -13, size=23, bold=True, align=LEFT, width=176),
        words(level_text(track, level), colours.muted, NAME_X, 13, size=20, align=LEFT, width=178),
    ]
    for each in range(1, TOP_LEVEL[track] + 1):
        fill, ink = (
            (sheet.colour(sheet.seat), INK) if each == level else (colours.raised, colours.muted)
        )
        chip = Chip(BOX_PITCH - 3, 34, level_mark(track, each), fill, ink, size=20)
        parts.append(chip.part(_level_x(each), -7))
    if level == TOP_LEVEL[track]:
        parts.append(words(_("Full"), colours.good, PRICE_X, size=22, bold=True))
    sheet.panel(place_of(Area.TRACK, track), box, *parts)
    if level < TOP_LEVEL[track]:
        button = box_at(box.center().x() + PRICE_X, box.center().y(), 86, 44)
        price = brief(sheet.own.prices[track], UPGRADE_ENERGY[track])
        sheet.button(place_of(Area.UPGRADE, track), button, price)


def _rivals(sheet: Sheet, track: Track, box: QRectF) -> None:
    """A dot of each rival's colour under their level."""
    rivals = [seat for seat in range(len(sheet.players)) if seat != sheet.seat]
    for index, seat in enumerate(rivals):
        level = sheet.view.players[seat].levels[track]
        if level and seat not in sheet.view.out:
            x = _level_x(level) + 13 * (index - (len(rivals) - 1) / 2)
            dot = Plate(14, 14, sheet.colour(seat), INK, corner=7, rim=1.5).part(depth=Depth.PIECES)
            sheet.layout.put(("level", seat, track), box.center() + QPointF(x, 19), dot)


def _level_x(level: int) -> float:
    return BOXES_X + BOX_PITCH * (level - 1)
