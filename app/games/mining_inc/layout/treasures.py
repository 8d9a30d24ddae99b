"""The treasures: who has each, and how far along they are, or the viewer would be."""

from PySide6.QtCore import QRectF

from app.games.mining_inc.art import kind_art
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.descriptions import goal_text
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.words import brief, card_name
from app.table.card_parts import LEFT, RIGHT, Plate, words
from app.table.sprites import Depth, Part
from app.toolkit.pictures import seat_tag
from app.toolkit.theme import theme
from engine.games.mining_inc.components import treasures_in_game
from engine.games.mining_inc.kinds import TREASURES, Kind, Track
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _

SHELF = QRectF(782, 622, 510, 376)
TEXT_X, BUTTON_X, BAR = -162, 178, 190  # the first two from the middle of a row


def owner_of(view: MiningIncView, treasure: int) -> int | None:
    return next((seat for seat, each in enumerate(view.players) if each.treasure == treasure), None)


def lay_out_treasures(builder: LayoutBuilder) -> None:
    pitch = SHELF.height() / len(TREASURES)
    for index, kind in enumerate(treasures_in_game(builder.components)):
        box = QRectF(SHELF.left(), SHELF.top() + index * pitch, SHELF.width(), pitch - 5)
        _row(builder, kind, box)
        if builder.own.treasure == kind:
            _buttons(builder, kind, box)


def _row(builder: LayoutBuilder, kind: Kind, box: QRectF) -> None:
    owner, colours = owner_of(builder.view, kind), theme()
    goal = goal_of(builder.components, kind)
    parts = [
        Plate(78, 77, "#463378", foot="#1a1330", corner=9).part(-210, 0, Depth.UNDERLAY + 0.5),
        Part(kind_art(kind), 68, x=-210),
        words(
            card_name(builder.components, kind),
            colours.text,
            TEXT_X,
            -25,
            size=23,
            bold=True,
            align=LEFT,
            width=250,
        ),
        words(
            goal_text(builder.components, kind),
            colours.muted,
            TEXT_X,
            1,
            size=20,
            align=LEFT,
            width=260,
        ),
    ]
    if owner is None:
        parts.append(words(_("Buried"), colours.muted, 240, -25, size=20, align=RIGHT))
        if builder.own.treasure is None:
            grant = builder.view.motherload_grant if kind == Kind.MOTHERLOAD else 0
            head_start = 0 if kind == Kind.STATUE else builder.own.progress[kind] + grant
            parts += _bar(head_start, goal, colours.faint, _("{done} of {goal} if found now"))
    else:
        player = builder.players[owner]
        is_secret = kind == Kind.STATUE and owner != builder.view.seat
        done = (
            goal
            if _is_complete(builder.view, owner)
            else builder.view.players[owner].progress[kind]
        )
        text = _("{done} of {goal} known") if is_secret and done < goal else _("{done} of {goal}")
        parts += _bar(done, goal, builder.colour(owner), text)
        parts.append(Part(seat_tag(owner, player.colour), 30, Depth.PIECES, -236, -27))
        if owner != builder.seat or kind in {Kind.MACHINE, Kind.MOTHERLOAD}:
            parts.append(
                words(player.name, colours.text, 240, -25, bold=True, align=RIGHT, width=180)
            )
    edge = "" if owner is None else builder.colour(owner)
    builder.panel(place_of(Area.TREASURE, kind), box, *parts, edge=edge)


def _is_complete(view: MiningIncView, owner: int) -> bool:
    return view.result is not None and view.result.reason == "iron-statue" and owner == view.turn


def _bar(done: int, goal: int, colour: str, text: str) -> list[Part]:
    filled = BAR * min(1, done / goal)
    caption = text.format(done=done, goal=goal)
    parts = [
        Plate(BAR, 12, theme().raised, corner=6).part(TEXT_X + BAR / 2, 27),
        words(caption, theme().muted, TEXT_X + BAR + 10, 27, size=20, align=LEFT, width=216),
    ]
    if done:
        parts.append(
            Plate(filled, 12, colour, corner=6).part(TEXT_X + filled / 2, 27, Depth.PIECES)
        )
    return parts


def _buttons(builder: LayoutBuilder, kind: Kind, box: QRectF) -> None:
    x, y = box.center().x() + BUTTON_X, box.center().y()
    if kind == Kind.CANNON:
        cost = brief(
            builder.own.prices[Track.CANNON], builder.components.tracks[Track.CANNON].energy
        )
        text = _("Upgrade {cost}").format(cost=cost)
        builder.button(place_of(Area.UPGRADE, Track.CANNON), box_at(x, y, 140, 48), text)
    elif kind == Kind.STATUE:
        text = _("Recall {cost}").format(cost=brief(builder.components.statue_recall, 0))
        builder.button(place_of(Area.OFFER), box_at(x, y - 21, 140, 36), _("Offer Iron"))
        builder.button(place_of(Area.RECALL), box_at(x, y + 21, 140, 36), text)
