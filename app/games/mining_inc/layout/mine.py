"""The mine in cross-section: the shaft with everybody's drill, and a deck at each depth."""

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_inc.art import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CHALK,
    LOCK,
    MINE,
    PICK,
    SCANNER,
    card_picture,
    eye,
    kind_art,
    rig,
)
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.deck_lines import clues_near_top
from app.games.mining_inc.descriptions import deepest_deck
from app.games.mining_inc.labels import Caption, marker_of
from app.games.mining_inc.layout.builder import LayoutBuilder, box_at
from app.games.mining_inc.words import card_count, price_tag
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Spot
from app.table.sprites import Depth, Part
from app.toolkit.theme import theme
from engine.games.mining_inc.components import DECK_LIMIT, PILE_LIMIT, SCAN_LIMIT, level_value
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.legality import Obstacle
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import DeckView, MiningIncView
from engine.i18n import _, pgettext

GROUND = QRectF(10, 8, 760, 736)
SURFACE_Y = GROUND.top() + 188
STRATUM = 137
RIG_HEIGHT = 56
SHAFT_X, TOP_X, BUTTON_X = 70, 178, 676
SPREAD, STACKED = 100, 7  # from one card to the next, after a known and an unknown one
STACK_ROOM = 84  # for the unknown cards, under as many known ones as a scan can show
TRAY_ZOOM, TRAY_PITCH, TRAY_DEPTH = 1.55, 174, Depth.PIECES + 0.5


def stratum_y(deck: float) -> float:
    return SURFACE_Y + (deck + 0.5) * STRATUM


def top_of(deck: int) -> QPointF:
    return QPointF(TOP_X, stratum_y(deck))


def lay_out_mine(builder: LayoutBuilder) -> None:
    builder.layout.put("ground", GROUND.center(), Part(MINE, GROUND.height(), Depth.BOARD))
    for deck in range(builder.components.deck_count):
        stratum = QRectF(GROUND.left(), SURFACE_Y + deck * STRATUM, GROUND.width(), STRATUM)
        builder.layout.spots[place_of(Area.STRATUM, deck)] = Spot(stratum)
        _deck(builder, deck)
        _buttons(builder, deck)
    _drills(builder)
    if builder.view.ordering is not None and _lifted(builder.view):
        _tray(builder, builder.view.ordering)


def _lifted(view: MiningIncView) -> int:
    """How many scanned cards the viewer is putting in order."""
    return view.decks[view.ordering or 0].scan_depth if view.seat == view.turn else 0


def _tray(builder: LayoutBuilder, deck: int) -> None:
    """The scanned cards, large, in front of the mine."""
    layout, colours, count = builder.layout, theme(), _lifted(builder.view)
    cards, middle = builder.view.decks[deck].cards, QPointF(GROUND.center().x(), stratum_y(1.5))
    plate = Plate(max(3, count) * TRAY_PITCH + 30, 330, colours.card, colours.accent, corner=18)
    title = _("Deck {deck}: choose the new order").format(deck=DECK_WORDS[deck])
    veil = Plate(GROUND.width(), DECK_LIMIT * STRATUM, "#99000000").part(depth=TRAY_DEPTH)
    room, above = plate.wide - 24, TRAY_DEPTH + 0.2
    heading = words(title, colours.text, 0, -134, size=26, bold=True, width=room, depth=above)
    layout.put("tray", middle, veil, plate.part(depth=TRAY_DEPTH + 0.1), heading)
    for depth, kind in enumerate(cards[:count]):
        at = middle + QPointF((depth - (count - 1) / 2) * TRAY_PITCH, 12)
        card = Part(
            card_picture(builder.components, deck, kind), TRAY_ZOOM * CARD_HEIGHT, TRAY_DEPTH + 0.3
        )
        layout.put(("card", deck, len(cards) - depth), at, card)
        spot = Spot.card(at, TRAY_ZOOM * CARD_WIDTH + 10, TRAY_ZOOM * CARD_HEIGHT + 10)
        layout.spots[place_of(Area.SCANNED, depth)] = spot
    # Translators: under the scanned card that was the top one. At most 18 letters.
    note = words(_("Was on top"), colours.muted, width=TRAY_PITCH + 10, depth=above)
    layout.put("tray note", middle + QPointF((1 - count) / 2 * TRAY_PITCH, 138), note)


def drill_at(view: MiningIncView, seat: int, level: int) -> QPointF:
    """Where a seat's drill hangs in the shaft at a level of its track."""
    deck = deepest_deck(view.components, level_value(view.components, Track.DRILL, level))
    down = 0 if len(view.players) == 2 else (seat // 2 - 0.5) * 60
    return QPointF(SHAFT_X + (seat % 2 - 0.5) * 40, stratum_y(deck) + down)


def _drills(builder: LayoutBuilder) -> None:
    view = builder.view
    for player, own in zip(builder.players, view.players, strict=True):
        if player.seat not in view.out:
            builder.layout.put(
                ("drill", player.seat),
                drill_at(view, player.seat, own.levels[Track.DRILL]),
                Part(rig(player.colour), RIG_HEIGHT, Depth.PIECES),
                marker_of(player).part(0, -14, Depth.PIECES + 0.1),
            )


def _deck(builder: LayoutBuilder, deck: int) -> None:
    """The top card is on the left. The cards that the viewer knows are spread out."""
    view, layout, y = builder.view, builder.layout, stratum_y(deck)
    pile = view.decks[deck]
    if not pile.cards:
        outline = Plate(CARD_WIDTH, CARD_HEIGHT, "#33000000", "#55ffffff").part()
        empty = words(pgettext("deck of cards", "Empty"), CHALK, size=21, width=CARD_WIDTH - 8)
        layout.put(("empty", deck), top_of(deck), outline, empty)
    x, lifted = float(TOP_X), _lifted(view) if view.ordering == deck else 0
    stacked = min(STACKED, STACK_ROOM / max(1, len(pile.cards) - SCAN_LIMIT))
    for depth, kind in enumerate(pile.cards[lifted:], lifted):
        is_spread = depth < SCAN_LIMIT and kind is not None
        x += 0 if depth == lifted else SPREAD if is_spread else stacked
        picture = card_picture(builder.components, deck, kind if is_spread else None)
        card = picture.part(depth=Depth.PIECES - depth / PILE_LIMIT)
        layout.put(("card", deck, len(pile.cards) - depth), QPointF(x, y), card)
    layout.spots[place_of(Area.TOP, deck)] = Spot.card(top_of(deck), CARD_WIDTH, CARD_HEIGHT)
    _notes(builder, deck, pile, x + CARD_WIDTH / 2 + 12)


def _notes(builder: LayoutBuilder, deck: int, pile: DeckView, left: float) -> None:
    """Beside the deck, as far as there is room: its size, who has scanned it, and the clues."""
    room = BUTTON_X - 90 - left
    parts = []
    if room > 100 and pile.cards:
        size = card_count(len(pile.cards))
        parts.append(words(size, CHALK, 0, -44, size=22, bold=True, align=LEFT, width=room))
    rivals = [seat for seat, seen in enumerate(pile.seen) if seen and seat != builder.view.seat]
    for index, seat in enumerate(rivals):
        x, y = (20 + 66 * index, -8) if room > 66 * len(rivals) else (room - 42, 30 * index - 8)
        parts.append(Part(eye(builder.players[seat].colour), 38, Depth.PIECES + 0.1, x, y))
        parts.append(marker_of(builder.players[seat]).part(x + 29, y, Depth.PIECES + 0.1))
    near = [clue.kind for clue in clues_near_top(pile)]
    if near and room > 240:
        # Translators: pictures of the cards that were seen there follow. At most 16 letters.
        parts.append(Caption(134, 40, _("Near the top:"), CHALK).part(67, 38))
        for index, kind in enumerate(near[: int(room - 136) // 38]):
            chip = Plate(36, 40, CHALK, corner=10).part(156 + 38 * index, 38)
            parts += [chip, Part(kind_art(kind), 32, Depth.PIECES, chip.x, chip.y)]
    if parts:
        builder.layout.put(("notes", deck), QPointF(left, stratum_y(deck)), *parts)


def _buttons(builder: LayoutBuilder, deck: int) -> None:
    values = builder.components.decks[deck]
    locks = {
        # Translators: this and the next stand on a locked button. At most 18 letters.
        Obstacle.WEAK_DRILL: _("needs Drill {level}").format(level=values.drill),
        Obstacle.WEAK_HULL: _("needs Hull {level}").format(level=values.hull),
        # Translators: each player may mine only one treasure. At most 18 letters.
        Obstacle.HAS_TREASURE: _("only one each"),
    }
    lock = locks.get(builder.own.obstacles[deck])
    box = box_at(BUTTON_X, stratum_y(deck) - 32, 168, 56)
    empty = "" if builder.view.decks[deck].cards else pgettext("deck of cards", "no cards")
    note = empty or lock or price_tag(0, values.energy)
    builder.button(place_of(Area.MINE, deck), box, note, LOCK if lock else PICK)
    note = empty or price_tag(0, builder.own.scan_energy)
    builder.button(place_of(Area.SCAN, deck), box.translated(0, 64), note, SCANNER)
