"""The viewer's money, energy and hand, and the rivals' hands below them."""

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
from app.games.mining_inc.words import dollars
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import seat_tag
from app.toolkit.theme import theme
from engine.games.mining_inc.components import CARD_LIMIT, level_value
from engine.games.mining_inc.kinds import PLAYED_CARDS, Kind, Track
from engine.i18n import _, ngettext

PURSE = QRectF(10, 752, 186, 170)
HOLD = QRectF(204, 752, 566, 170)
BENCH = QRectF(204, 930, 566, 63)
ZOOM = 1.08
DIMMED = 0.55
TAG_ROOM = 12  # under a card, so that its tag leaves its name in sight
WIDTH, HEIGHT = ZOOM * CARD_WIDTH, ZOOM * CARD_HEIGHT
APART, TUCKED = WIDTH + 10, 22  # from one card to the next of another kind, and of the same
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
    room = level_value(builder.components, Track.CARGO, own.levels[Track.CARGO])
    cap = _("at most {money}").format(money=dollars(builder.components.money_cap))
    held = len(own.hand)
    cards = ngettext("{count} card", "{count} cards", held).format(count=held)
    rows = (
        (ENERGY, str(own.energy), _("energy left"), False),
        (
            MONEY,
            dollars(own.money),
            _("no limit") if own.treasure == Kind.MOTHERLOAD else cap,
            False,
        ),
        (CARGO, cards, _("at most {count}").format(count=room), held > room),
    )
    parts = []
    for index, (picture, amount, note, is_over) in enumerate(rows):
        y, ink = 53 * (index - 1), colours.danger if is_over else colours.text
        parts.append(Part(picture, 42, x=-63, y=y))
        parts.append(Caption(124, 32, amount, ink, 28, bold=True).part(27, y - 11))
        parts.append(Caption(124, 24, note, colours.muted, 19).part(27, y + 14))
    builder.panel(
        place_of(Area.SEAT, builder.seat), PURSE, *parts, edge=builder.colour(builder.seat)
    )


def _hand(builder: LayoutBuilder) -> None:
    """Cards of one kind lie together, since they are sold together."""
    layout = builder.layout
    builder.panel(place_of(Area.HAND), HOLD)
    cards = sorted(builder.own.hand, key=lambda card: (card.kind or 0, card.deck))
    spare = max(
        0,
        level_value(builder.components, Track.CARGO, builder.own.levels[Track.CARGO]) - len(cards),
    )
    steps = [
        TUCKED if card.kind is not None and card.kind == before.kind else APART
        for before, card in pairwise(cards)
    ]
    squeeze = min(1, (HOLD.width() - WIDTH - 24) / max(1, sum(steps)))
    x, y = HOLD.left() + 12 + WIDTH / 2, HOLD.top() + 9 + HEIGHT / 2
    for index, card in enumerate(cards):
        x += squeeze * steps[index - 1] if index else 0
        key = "hand", builder.seat, card, cards[:index].count(card)
        layout.put(
            key,
            QPointF(x, y),
            Part(
                card_picture(builder.components, *card),
                HEIGHT,
                Depth.PIECES + index / (2 * CARD_LIMIT),
            ),
        )
        if card.kind is not None:
            _extend_spot(
                builder, card.kind, box_at(x, y, WIDTH, HEIGHT).adjusted(0, 0, 0, TAG_ROOM)
            )
    for slot in range(spare):
        at = QPointF(x + APART * (slot + bool(cards)), y)
        if at.x() + WIDTH / 2 < HOLD.right():
            outline = Plate(WIDTH, HEIGHT, "", theme().line, rim=2).part()
            name = words(_("Cargo"), theme().muted, size=20, width=WIDTH - 8)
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
        small = SmallCard(38, 50, builder.components, *card)
        parts.append(
            small.part(start + 19 + step * index, 0, Depth.PIECES + index / (2 * CARD_LIMIT))
        )
    is_deciding = seat == builder.view.to_move
    builder.panel(place_of(Area.SEAT, seat), box, *parts, edge=builder.colour(seat) * is_deciding)
