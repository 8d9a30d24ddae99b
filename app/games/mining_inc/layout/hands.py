"""The viewer's money, energy and hand, and the rivals' hands below them."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CARGO,
    ENERGY,
    MONEY,
    SmallCard,
    card_picture,
    track_art,
)
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.labels import Caption
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.player_lines import focus_of, hold_size
from app.games.mining_inc.words import card_count, dollars
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Spot
from app.table.sprites import Depth, Part
from app.table.table import Table
from app.toolkit.pictures import BOX, Tag, seat_tag
from app.toolkit.theme import theme
from engine.games.mining_inc.components import CARD_LIMIT
from engine.games.mining_inc.events import Card
from engine.games.mining_inc.kinds import PLAYED_CARDS, Kind
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, decimal, pgettext

PURSE = QRectF(10, 752, 186, 241)
HOLD = QRectF(204, 752, 566, 170)
BENCH = QRectF(204, 930, 566, 63)
ZOOM = 1.08
DIMMED = 0.55
TAG_ROOM = 12  # under a card, so that its tag leaves its name in sight
WIDTH, HEIGHT = ZOOM * CARD_WIDTH, ZOOM * CARD_HEIGHT
APART, TUCKED = WIDTH + 10, 22  # from one card to the next of another kind, and of the same
MARGIN, LEAST_SCALE = 12, 0.68
SMALL_PITCH, PLAYED_PITCH = 41, 28  # of a rival's cards, in hand and in play


def lay_out_hands(builder: LayoutBuilder) -> None:
    _purse(builder)
    _hand(builder)
    rivals = [seat for seat in range(len(builder.players)) if seat != builder.seat]
    pitch = (BENCH.width() + 6) / len(rivals)
    for index, seat in enumerate(rivals):
        box = QRectF(BENCH.left() + index * pitch, BENCH.top(), pitch - 6, BENCH.height())
        _rival(builder, seat, box)


def _purse(builder: LayoutBuilder) -> None:
    own, colours = builder.own, theme()
    room, player = hold_size(builder.view, builder.seat), builder.players[builder.seat]
    # Translators: this and the next two stand under a figure. At most 16 letters.
    cap = _("at most {limit}").format(limit=dollars(builder.components.money_cap))
    held = len(own.hand)
    rows = (
        (ENERGY, decimal(own.energy), _("energy left"), False),
        (
            MONEY,
            dollars(own.money),
            _("no limit") if own.treasure == Kind.MOTHERLOAD else cap,
            False,
        ),
        (CARGO, card_count(held), _("at most {limit}").format(limit=room), held > room),
    )
    parts = [
        Part(seat_tag(player.seat, player.colour), 32, x=-63, y=-92),
        words(player.name, colours.text, -35, -92, bold=True, align=LEFT, width=122),
    ]
    for index, (picture, amount, note, is_over) in enumerate(rows):
        y, ink = 58 * index - 34, colours.danger if is_over else colours.text
        parts.append(Part(picture, 42, x=-63, y=y))
        parts.append(Caption(124, 32, amount, ink, 28, bold=True).part(27, y - 11))
        parts.append(Caption(124, 24, note, colours.muted, 19).part(27, y + 14))
    builder.panel(
        place_of(Area.SEAT, builder.seat), PURSE, *parts, edge=builder.colour(builder.seat)
    )


def _fanned(view: MiningIncView) -> tuple[list[tuple[Card, float]], float]:
    """Each card with its x, and their scale: many cards shrink before they cover each other.

    Cards of one kind lie together, since they are sold together.
    """
    cards = sorted(view.players[focus_of(view)].hand, key=lambda card: (card.kind or 0, card.deck))
    steps = [
        TUCKED if card.kind is not None and card.kind == before.kind else APART
        for before, card in pairwise(cards)
    ]
    room = HOLD.width() - 2 * MARGIN
    scale = min(1, max(LEAST_SCALE, room / (WIDTH + sum(steps))))
    squeeze = min(scale, (room - scale * WIDTH) / max(1, sum(steps)))
    first = HOLD.left() + MARGIN + scale * WIDTH / 2
    return [(card, first + squeeze * sum(steps[:at])) for at, card in enumerate(cards)], scale


def tag_that_fits(view: MiningIncView, kind: int, tags: Sequence[str]) -> str:
    """The first that stays clear of the tags of the next kinds, or else the last."""
    fan, scale = _fanned(view)
    xs = [x for card, x in fan if card.kind == kind]
    room = min((x for _card, x in fan if x > xs[-1]), default=xs[-1] + scale * APART) - xs[0]
    widths = {tag: Tag(tag, "").width() * Table.tag_height / BOX for tag in tags}
    return next((tag for tag in tags if widths[tag] <= room), tags[-1])


def _hand(builder: LayoutBuilder) -> None:
    layout, (fan, scale) = builder.layout, _fanned(builder.view)
    builder.panel(place_of(Area.HAND), HOLD)
    cards, y = [card for card, _x in fan], HOLD.top() + 9 + HEIGHT / 2
    for index, (card, x) in enumerate(fan):
        key = "hand", builder.seat, card, cards[:index].count(card)
        picture, depth = card_picture(builder.components, *card), index / (2 * CARD_LIMIT)
        layout.put(key, QPointF(x, y), Part(picture, scale * HEIGHT, Depth.PIECES + depth))
        if card.kind is not None:
            box = box_at(x, y, scale * WIDTH, scale * HEIGHT)
            _extend_spot(builder, card.kind, box.adjusted(0, 0, 0, TAG_ROOM))
    first_spare = fan[-1][1] + APART if fan else HOLD.left() + MARGIN + WIDTH / 2
    for slot in range(hold_size(builder.view, builder.seat) - len(cards)):
        at = QPointF(first_spare + APART * slot, y)
        if at.x() + WIDTH / 2 < HOLD.right():
            outline = Plate(WIDTH, HEIGHT, "", theme().line, rim=2).part()
            # Translators: a place for one more card. At most 9 letters.
            text = pgettext("place in the cargo hold", "Empty")
            name = words(text, theme().muted, size=20, width=WIDTH - 8)
            layout.put(("slot", slot), at, outline, name)


def _extend_spot(builder: LayoutBuilder, kind: int, box: QRectF) -> None:
    """Each kind's spot ends where the next kind covers it."""
    spots, place = builder.layout.spots, place_of(Area.CARD, kind)
    for other in (place_of(Area.CARD, each) for each in range(kind)):
        if other in spots and spots[other].box.right() > box.left() and place not in spots:
            spots[other] = Spot(QRectF(spots[other].box.topLeft(), box.bottomLeft()))
    spots[place] = Spot(box.united(spots[place].box) if place in spots else box)


def _rival(builder: LayoutBuilder, seat: int, box: QRectF) -> None:
    player, left = builder.players[seat], -box.width() / 2
    hand = sorted(builder.view.players[seat].hand, key=lambda card: card.kind is not None)
    parts = [Part(seat_tag(seat, player.colour), 32, x=left + 24)]
    start = left + 46
    end = box.width() / 2
    for track in PLAYED_CARDS:
        if level := builder.view.players[seat].levels[track]:
            end -= PLAYED_PITCH
            parts.append(Part(track_art(track), 30, x=end + 10, opacity=1 if level > 1 else DIMMED))
    name_room = min(128, end - start - 12 - SMALL_PITCH * len(hand))
    if name_room >= 80:
        name = words(player.name, theme().text, start + 2, bold=True, align=LEFT, width=name_room)
        parts.append(name)
        start += name_room + 8
    if not hand and end - start > 100:
        parts.append(words(_("No cards"), theme().muted, start, align=LEFT, width=end - start))
    step = min(SMALL_PITCH, max(4, (end - start - 44) / max(1, len(hand) - 1)))
    for index, card in enumerate(hand):
        small = SmallCard(38, 50, *card)
        parts.append(
            small.part(start + 19 + step * index, 0, Depth.PIECES + index / (2 * CARD_LIMIT))
        )
    is_deciding = seat == builder.view.to_move
    builder.panel(place_of(Area.SEAT, seat), box, *parts, edge=builder.colour(seat) * is_deciding)
