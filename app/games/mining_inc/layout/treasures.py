"""The treasures: who has each, and how far along they are, or the viewer would be."""

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import kind_art
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.descriptions import goal_text
from app.games.mining_inc.labels import Caption
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.words import card_name, dollars, last_deck, price_tag
from app.table.card_parts import LEFT, RIGHT, Plate, words
from app.table.sprites import Depth, Part
from app.toolkit.pictures import seat_tag
from app.toolkit.theme import theme
from engine.games.mining_inc.components import treasures_in_game
from engine.games.mining_inc.kinds import TREASURES, Kind, Track
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, ngettext

SHELF = QRectF(782, 646, 510, 352)
TEXT_X, BUTTON_X, BAR = -162, 178, 84  # the first two from the middle of a row


def owner_of(view: MiningIncView, treasure: int) -> int | None:
    return next((seat for seat, each in enumerate(view.players) if each.treasure == treasure), None)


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
    owner, colours = owner_of(builder.view, kind), theme()
    goal, task = goal_of(builder.components, kind), goal_text(builder.components, kind)
    grant = builder.view.motherload_grant if kind == Kind.MOTHERLOAD and owner is None else 0
    if grant:
        text = _("Reach {goal}. It comes with {grant}.")
        task = text.format(goal=dollars(goal), grant=dollars(grant))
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
        words(task, colours.muted, TEXT_X, 1, size=20, align=LEFT, width=400 if grant else 260),
    ]
    if owner is None:
        place = _("In deck {deck}").format(deck=last_deck(builder.components))
        parts.append(words(place, colours.muted, 240, -25, size=20, align=RIGHT))
        if builder.own.treasure is None:
            head_start = 0 if kind == Kind.STATUE else builder.own.progress[kind] + grant
            text = _("If mined now: {progress}").format(progress=_count(kind, head_start, goal))
            parts += _bar(head_start / goal, colours.faint, text)
    else:
        player = builder.players[owner]
        is_secret = kind == Kind.STATUE and owner != builder.view.seat
        done = (
            goal
            if _is_complete(builder.view, owner)
            else builder.view.players[owner].progress[kind]
        )
        text = _count(kind, done, goal)
        if is_secret and done < goal:
            text = _("Seen with {done} of {goal} Iron").format(done=done, goal=goal)
        parts += _bar(done / goal, builder.colour(owner), text)
        parts.append(Part(seat_tag(owner, player.colour), 30, Depth.PIECES, -236, -27))
        if owner != builder.seat or kind in {Kind.MACHINE, Kind.MOTHERLOAD}:
            parts.append(
                words(player.name, colours.text, 240, -25, bold=True, align=RIGHT, width=180)
            )
    edge = "" if owner is None else builder.colour(owner)
    builder.panel(place_of(Area.TREASURE, kind), box, *parts, edge=edge)


def _is_complete(view: MiningIncView, owner: int) -> bool:
    return view.result is not None and view.result.reason == "iron-statue" and owner == view.turn


def _count(treasure: Kind, done: int, goal: int) -> str:
    if treasure == Kind.MOTHERLOAD:
        return _("{done} of {goal}").format(done=dollars(done), goal=dollars(goal))
    if treasure == Kind.STATUE:
        return _("{done} of {goal} Iron").format(done=done, goal=goal)
    text = ngettext("{done} of {goal} upgrade", "{done} of {goal} upgrades", goal)
    return text.format(done=done, goal=goal)


def _bar(share: float, colour: str, text: str) -> list[Part]:
    filled = BAR * min(1, share)
    parts = [
        Plate(BAR, 12, theme().raised, corner=6).part(TEXT_X + BAR / 2, 26),
        words(text, theme().muted, TEXT_X + BAR + 10, 26, size=20, align=LEFT, width=318),
    ]
    if filled:
        parts.append(
            Plate(filled, 12, colour, corner=6).part(TEXT_X + filled / 2, 26, Depth.PIECES)
        )
    return parts


def _buttons(builder: LayoutBuilder, kind: Kind, box: QRectF) -> None:
    x, y = box.center().x() + BUTTON_X, box.center().y()
    if kind == Kind.CANNON:
        energy = builder.components.tracks[Track.CANNON].energy
        cost = price_tag(builder.own.prices[Track.CANNON], energy)
        place = place_of(Area.UPGRADE, Track.CANNON)
        builder.button(place, box_at(x, y, 140, 56), _("Upgrade"), cost)
    elif kind == Kind.STATUE:
        text = _("Recall Iron for {cost}").format(cost=dollars(builder.components.statue_recall))
        builder.button(place_of(Area.OFFER), box_at(x - 26, y - 20, 192, 35), _("Offer Iron"))
        builder.button(place_of(Area.RECALL), box_at(x - 26, y + 20, 192, 35), text)
