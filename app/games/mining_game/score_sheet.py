"""The score sheet, at the top of the column beside the map."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_game.art import (
    PAPER,
    PAPER_BAD,
    PAPER_INK,
    PAPER_MUTED,
    colour_of,
    paper,
)
from app.games.mining_game.click_targets import SCORE_ROWS, Thing
from app.games.mining_game.standings import score_parts
from app.play.seating import Player
from app.table.card_parts import LEFT, RIGHT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import blend, seat_tag
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, pgettext

EDGE, WIDE = 836, 460
SHEET_TOP, SHEET_HEAD, ROW = 4, 92, 42
TOTAL_AT = WIDE - 42
LAST_CALL = 10  # the round limit is shown once it is so near
FACE, PRINT = Depth.UNDERLAY, Depth.TOKENS


def is_last_call(view: MiningGameView) -> bool:
    return view.last_round is not None and view.last_round - view.round <= LAST_CALL


def lay_out_score_sheet(layout: Layout, view: MiningGameView, players: Sequence[Player]) -> float:
    box = QRectF(EDGE, SHEET_TOP, WIDE, SHEET_HEAD + ROW * len(players) + 8)
    layout.spots[Thing.SCORES] = Spot(box)
    if not is_last_call(view):
        note, ink = _("Round {round}").format(round=view.round), PAPER_MUTED
    else:
        note = _("Round {round} of {last}").format(round=view.round, last=view.last_round)
        ink = PAPER_BAD
    text = pgettext("Mining Game", "Score sheet")
    title = words(text, PAPER_INK, 16, 26, size=24, bold=True, align=LEFT, width=220)
    icons = [
        Part(part.picture, 34, PRINT, _column(index), 68)
        for index, part in enumerate(score_parts(view.players[0]))
    ]
    # Translators: it heads a narrow column of points. At most 7 letters.
    text = pgettext("Mining Game score sheet", "Total")
    total = words(text, PAPER_INK, TOTAL_AT, 70, size=20, bold=True, width=74)
    layout.put("sheet", box.center(), paper(WIDE, box.height()).part(0, 0, FACE))
    layout.put("sheet head", box.topLeft(), title, total, *icons)
    layout.put("round", box.topLeft(), words(note, ink, WIDE - 16, 26, align=RIGHT, width=200))
    for player in players:
        at = QPointF(EDGE, SHEET_TOP + SHEET_HEAD + ROW * (player.seat + 0.5))
        _score_row(layout, view, player, at)
    return box.bottom()


def _column(index: int) -> float:
    return 168 + 38 * index


def _score_row(layout: Layout, view: MiningGameView, player: Player, at: QPointF) -> None:
    me, seat = view.players[player.seat], player.seat
    ink = PAPER_MUTED if seat in view.out else PAPER_INK
    band = Plate(WIDE - 16, ROW - 4, blend(colour_of(player), PAPER, 0.68), corner=9)
    layout.put(
        ("row", seat),
        at,
        band.part(WIDE / 2, 0, FACE + 0.1),
        Part(seat_tag(seat, player.colour), 28, PRINT, 27),
        words(player.name, ink, 47, size=21, bold=True, align=LEFT, width=104),
    )
    layout.spots[SCORE_ROWS + seat] = Spot.card(at + QPointF(WIDE / 2, 0), WIDE - 16, ROW - 4)
    if seat in view.out:
        # Translators: it stands in place of the points of a player who has given up.
        text = pgettext("Mining Game score sheet", "Resigned")
        layout.put(("out", seat), at, words(text, ink, _column(0), align=LEFT, width=270))
        return
    for index, part in enumerate(score_parts(me)):
        count = words(str(part.points or "·"), ink, _column(index), size=23)
        layout.put(("score", seat, index), at, count)
    layout.put(("total", seat), at, words(str(me.points), ink, TOTAL_AT, size=28, bold=True))
