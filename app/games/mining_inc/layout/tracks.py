"""The upgrade tracks, with everybody's level and the price of the next."""

from PySide6.QtCore import QPointF, QRectF, Qt

from app.games.mining_inc.art import track_art
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.labels import Caption, Chip, pin_of
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.player_lines import tracks_of
from app.games.mining_inc.track_words import level_caption, level_mark
from app.games.mining_inc.words import track_name
from app.table.card_parts import LEFT, RIGHT, words
from app.table.sprites import Depth, Part
from app.toolkit.theme import INK, theme
from engine.games.mining_inc.kinds import Track
from engine.i18n import _

RACK = QRectF(782, 8, 510, 604)
NAME_X, BOXES_X, PRICE_X = -119, -33, 191  # from the middle of a row
NAME_ROOM, BOX_PITCH, BOXES_ROOM = 168, 39, 156
NAME_HEIGHT = 26


def lay_out_tracks(builder: LayoutBuilder) -> None:
    tracks = tracks_of(builder.view, builder.seat)
    pitch = RACK.height() / len(tracks)
    for index, track in enumerate(tracks):
        box = QRectF(RACK.left(), RACK.top() + index * pitch, RACK.width(), pitch - 5)
        _row(builder, track, box)
        _rivals(builder, track, box)


def _row(builder: LayoutBuilder, track: Track, box: QRectF) -> None:
    level, colours = builder.own.levels[track], theme()
    top, pitch = builder.components.tracks[track].top_level, _box_pitch(builder, track)
    name = Caption(NAME_ROOM, NAME_HEIGHT, track_name(track), colours.text, 23, bold=True)
    text, tall = level_caption(builder.components, track, level), box.height() - NAME_HEIGHT - 4
    parts = [
        Part(track_art(track), 44, x=-229),
        name.part(NAME_X, -tall / 2 + 1),
        Caption(NAME_ROOM, tall, text, colours.muted, 19).part(NAME_X, NAME_HEIGHT / 2),
    ]
    for each in range(1, top + 1):
        look = (
            (builder.colour(builder.seat), INK, colours.text)
            if each == level
            else (colours.raised, colours.muted, "")
        )
        chip = Chip(pitch - 3, 29, level_mark(builder.components, track, each), *look, size=20)
        parts.append(chip.part(_level_x(each, pitch), -11))
    if level == top:
        # Translators: the track is at its highest level. Two lines of about 11 letters fit.
        text = _("Top level")
        done = Caption(116, 52, text, colours.good, 22, True, Qt.AlignmentFlag.AlignHCenter)
        parts.append(done.part(PRICE_X))
    builder.panel(place_of(Area.TRACK, track), box, *parts)
    if level < top:
        button = box_at(box.center().x() + PRICE_X, box.center().y(), 116, 52)
        builder.upgrade_button(track, button)


def _rivals(builder: LayoutBuilder, track: Track, box: QRectF) -> None:
    """Each rival's pin points at their level. A sole rival leaves room for their name."""
    view, pitch = builder.view, _box_pitch(builder, track)
    rivals = [each for each in builder.players if each.seat not in {builder.seat, *view.out}]
    for level in range(1, builder.components.tracks[track].top_level + 1):
        here = [each for each in rivals if view.players[each.seat].levels[track] == level]
        for index, player in enumerate(here):
            wide = min(22, pitch / len(here))
            x = _level_x(level, pitch) + wide * (index - (len(here) - 1) / 2)
            parts = [pin_of(player, wide - 1).part(0, -4, Depth.PIECES)]
            if len(rivals) == 1:
                parts.append(_name_beside(player.name, x))
            builder.layout.put(("level", player.seat, track), box.center() + QPointF(x, 16), *parts)


def _name_beside(name: str, x: float) -> Part:
    """On that side of a pin which has more room."""
    before, after = x - BOXES_X, BOXES_X + BOXES_ROOM - x
    gap, align = (15, LEFT) if after >= before else (-15, RIGHT)
    return words(name, theme().muted, gap, size=18, align=align, width=max(before, after) - 15)


def _box_pitch(builder: LayoutBuilder, track: Track) -> float:
    return min(BOX_PITCH, BOXES_ROOM / builder.components.tracks[track].top_level)


def _level_x(level: int, pitch: float) -> float:
    return BOXES_X + pitch * (level - 0.5)
