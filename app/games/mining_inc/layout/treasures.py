"""The treasures: who has each, and how far along they are, or the viewer would be."""

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import kind_art
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.descriptions import goal_text
from app.games.mining_inc.labels import Caption
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.player_lines import (
    grant_text,
    may_hide_iron,
    owner_of,
    progress_count,
    progress_towards,
)
from app.games.mining_inc.words import card_name, last_deck
from app.table.card_parts import RIGHT, Plate, words
from app.table.sprites import Depth, Part
from app.toolkit.pictures import seat_tag
from app.toolkit.theme import theme
from engine.games.mining_inc.components import treasures_in_game
from engine.games.mining_inc.kinds import TREASURES, Kind, Track
from engine.games.mining_inc.treasures import goal_of
from engine.i18n import _

SHELF = QRectF(782, 646, 510, 352)
TEXT_X, NAME_END, END_X, BUTTON_X = -162, 90, 244, 178  # from the middle of a row
BUTTON_STARTS = {Kind.CANNON: 108, Kind.STATUE: 56}
BAR = 84


def lay_out_treasures(builder: LayoutBuilder) -> None:
    title = _("To win, mine a treasure and complete it")
    heading = Caption(SHELF.width() - 8, 30, title, theme().text, 23, bold=True)
    builder.layout.put("shelf", QPointF(SHELF.center().x(), SHELF.top() - 19), heading.part())
    pitch = SHELF.height() / len(TREASURES)
    for index, kind in enumerate(treasures_in_game(builder.components)):
        box = QRectF(SHELF.left(), SHELF.top() + index * pitch, SHELF.width(), pitch - 5)
        _row(builder, kind, box)
        if builder.own.treasure == kind:
            _buttons(builder, kind, box)


def _row(builder: LayoutBuilder, kind: Kind, box: QRectF) -> None:
    view, owner, colours = builder.view, owner_of(builder.view, kind), theme()
    has_buttons = owner == builder.seat and kind in BUTTON_STARTS
    end = BUTTON_STARTS[kind] - 6 if has_buttons else END_X
    name, task = card_name(builder.components, kind), goal_text(builder.components, kind)
    if kind == Kind.MOTHERLOAD and owner is None and view.motherload_grant:
        task = f"{task} {grant_text(view.motherload_grant)}"
    parts = [
        Plate(78, 77, "#463378", foot="#1a1330", corner=9).part(-210, 0, Depth.UNDERLAY + 0.5),
        Part(kind_art(kind), 68, x=-210),
        _line(name, colours.text, TEXT_X, min(end, NAME_END), -25, is_title=True),
        _line(task, colours.muted, TEXT_X, end, 1),
    ]
    if owner is not None or builder.own.treasure is None:
        parts += _bar(builder, kind, owner, end)
    room = END_X - NAME_END - 8
    if owner is None:
        text = _("In deck {deck}").format(deck=last_deck(builder.components))
        parts.append(words(text, colours.muted, END_X, -25, size=20, align=RIGHT, width=room))
    else:
        player = builder.players[owner]
        parts.append(Part(seat_tag(owner, player.colour), 30, Depth.PIECES, -236, -27))
        if not has_buttons:
            name = player.name
            parts.append(words(name, colours.text, END_X, -25, bold=True, align=RIGHT, width=room))
    edge = "" if owner is None else builder.colour(owner)
    builder.panel(place_of(Area.TREASURE, kind), box, *parts, edge=edge)


def _line(
    text: str, ink: str, start: float, end: float, y: float, *, is_title: bool = False
) -> Part:
    caption = Caption(end - start, 26, text, ink, 23 if is_title else 20, is_title)
    return caption.part((start + end) / 2, y)


def _bar(builder: LayoutBuilder, kind: Kind, owner: int | None, end: float) -> list[Part]:
    done, goal = progress_towards(builder.view, kind), goal_of(builder.components, kind)
    text = progress_count(kind, done, goal)
    if owner is None:
        # Translators: beside a treasure. {progress} is such as "2 of 19 upgrades".
        text = _("If mined now: {progress}").format(progress=text)
    elif may_hide_iron(builder.view, kind):
        # Translators: a rival may hold more. {progress} is such as "1 of 3 Iron".
        text = _("Seen so far: {progress}").format(progress=text)
    parts = [
        Plate(BAR, 12, theme().raised, corner=6).part(TEXT_X + BAR / 2, 26),
        _line(text, theme().muted, TEXT_X + BAR + 10, end, 26),
    ]
    if filled := BAR * min(1, done / goal):
        colour = theme().faint if owner is None else builder.colour(owner)
        bar = Plate(filled, 12, colour, corner=6)
        parts.append(bar.part(TEXT_X + filled / 2, 26, Depth.PIECES))
    return parts


def _buttons(builder: LayoutBuilder, kind: Kind, box: QRectF) -> None:
    x, y = box.center().x() + BUTTON_X, box.center().y()
    if kind == Kind.CANNON:
        builder.upgrade_button(Track.CANNON, box_at(x, y, 140, 56))
    elif kind == Kind.STATUE:
        builder.button(place_of(Area.OFFER), box_at(x - 26, y - 20, 192, 35))
        builder.button(place_of(Area.RECALL), box_at(x - 26, y + 20, 192, 35))
