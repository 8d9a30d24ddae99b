"""The upgrade tracks, with everybody's level and the price of the next."""

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import Chip, track_art
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.descriptions import level_mark, level_text
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.words import brief, short_name, track_name
from app.table.card_parts import LEFT, Plate, words
from app.table.sprites import Depth, Part
from app.toolkit.theme import INK, theme
from engine.games.mining_inc.kinds import PLAYED_CARDS, Track
from engine.i18n import _

RACK = QRectF(782, 8, 510, 604)
NAME_X, BOXES_X, PRICE_X = -195, 3, 205  # from the middle of a row
BOX_PITCH, BOXES_ROOM = 42, 168
ORDER = (
    Track.DRILL, Track.HULL, Track.ENERGY, Track.SCANNER, Track.CARGO, Track.TRADING,
    Track.COMPANY, Track.BLUEPRINT, Track.MANUAL1, Track.MANUAL2,
)  # fmt: skip


def lay_out_tracks(builder: LayoutBuilder) -> None:
    tracks = [track for track in ORDER if builder.own.levels[track]]
    pitch = RACK.height() / len(tracks)
    for index, track in enumerate(tracks):
        box = QRectF(RACK.left(), RACK.top() + index * pitch, RACK.width(), pitch - 5)
        _row(builder, track, box)
        _rivals(builder, track, box)


def _row(builder: LayoutBuilder, track: Track, box: QRectF) -> None:
    level, colours = builder.own.levels[track], theme()
    top, pitch = builder.components.tracks[track].top_level, _box_pitch(builder, track)
    name = (
        short_name(builder.components, PLAYED_CARDS[track])
        if track in PLAYED_CARDS
        else track_name(track)
    )
    parts = [
        Part(track_art(track), 50, x=-226),
        words(name, colours.text, NAME_X, -13, size=23, bold=True, align=LEFT, width=176),
        words(
            level_text(builder.components, track, level),
            colours.muted,
            NAME_X,
            13,
            size=20,
            align=LEFT,
            width=178,
        ),
    ]
    for each in range(1, top + 1):
        fill, ink = (
            (builder.colour(builder.seat), INK)
            if each == level
            else (colours.raised, colours.muted)
        )
        chip = Chip(pitch - 3, 34, level_mark(builder.components, track, each), fill, ink, size=20)
        parts.append(chip.part(_level_x(each, pitch), -7))
    if level == top:
        parts.append(words(_("Full"), colours.good, PRICE_X, size=22, bold=True))
    builder.panel(place_of(Area.TRACK, track), box, *parts)
    if level < top:
        button = box_at(box.center().x() + PRICE_X, box.center().y(), 86, 44)
        price = brief(builder.own.prices[track], builder.components.tracks[track].energy)
        builder.button(place_of(Area.UPGRADE, track), button, price)


def _rivals(builder: LayoutBuilder, track: Track, box: QRectF) -> None:
    """A dot of each rival's colour under their level."""
    rivals = [seat for seat in range(len(builder.players)) if seat != builder.seat]
    for index, seat in enumerate(rivals):
        level = builder.view.players[seat].levels[track]
        if level and seat not in builder.view.out:
            x = _level_x(level, _box_pitch(builder, track)) + 13 * (index - (len(rivals) - 1) / 2)
            dot = Plate(14, 14, builder.colour(seat), INK, corner=7, rim=1.5).part(
                depth=Depth.PIECES
            )
            builder.layout.put(("level", seat, track), box.center() + QPointF(x, 19), dot)


def _box_pitch(builder: LayoutBuilder, track: Track) -> float:
    return min(BOX_PITCH, BOXES_ROOM / builder.components.tracks[track].top_level)


def _level_x(level: int, pitch: float) -> float:
    return BOXES_X - BOX_PITCH / 2 + pitch * (level - 0.5)
