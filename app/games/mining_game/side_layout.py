"""Beside the map: the score sheet, one player's cards, and the cards of the sites."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_game.art import (
    GOLD,
    PAPER,
    PAPER_BAD,
    PAPER_GOOD,
    PAPER_INK,
    PAPER_MUTED,
    art,
    colour_of,
    emblem,
    paper,
)
from app.games.mining_game.click_targets import SITE_CARDS, Thing
from app.games.mining_game.score_sheet import EDGE, FACE, PRINT, ROW, WIDE, lay_out_score_sheet
from app.games.mining_game.words import name_of, steps
from app.play.seating import Player
from app.table.card_parts import LEFT, RIGHT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Tag, blend, seat_tag
from app.toolkit.theme import INK, theme
from engine.games.mining_game.components import Components, Effect
from engine.games.mining_game.labels import EFFECT_LABELS, SCORE_LABELS
from engine.games.mining_game.model import MAX_PLAYERS
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import _, decimal, pgettext
from engine.kernel.bits import members

CARD_WIDE, CARD_TALL, PRODUCT_TALL, GAP = 149, 88, 74, 6.5
SITE_WIDE, SITE_TALL = 149, 64
SITE_COLUMNS, SITE_ROWS = 3, 5  # with more sites, the cards shrink to make room for a fourth column
HEADING = 44


def lay_out_side(
    layout: Layout, view: MiningGameView, players: Sequence[Player], host: int
) -> None:
    spare = ROW * (MAX_PLAYERS - len(players)) / 3
    top = lay_out_score_sheet(layout, view, players) + spare
    top = _hand(layout, view.components, view.players[host], players[host], top) + spare
    _sites(layout, view, players, top)


def _heading(layout: Layout, key: str, text: str, top: float, width: float) -> QPointF:
    at = QPointF(EDGE, top + HEADING / 2 + 2)
    layout.put(key, at, words(text, theme().text, 4, size=23, bold=True, align=LEFT, width=width))
    return at


def _hand(
    layout: Layout, components: Components, me: PlayerView, player: Player, top: float
) -> float:
    # Translators: {name} is a player. Where it would need an ending, write "{name}: cards".
    at = _heading(layout, "hand", _("Cards of {name}").format(name=player.name), top, 300)
    purse = words(decimal(me.money), theme().text, WIDE - 42, size=26, bold=True, align=RIGHT)
    layout.put("purse", at, purse, Part(art("money"), 34, PRINT, WIDE - 19))
    top += HEADING

    cards = (
        # Translators: this and the next are the names of cards. At most 14 letters.
        (Thing.PERMIT, "permit", pgettext("Mining Game card", "Permit"), me.permit),
        (Thing.DEGREES, "degree", pgettext("Mining Game card", "Degree"), len(me.degrees)),
        (Thing.EQUIPMENT, "equipment", _(SCORE_LABELS["equipment"]), len(me.equipment)),
        (Thing.CONTRACTOR, "contractor", pgettext("Mining Game card", "Contractor"), me.contractor),
        (Thing.REROLLS, "reroll", _(EFFECT_LABELS[Effect.REROLL]), me.rerolls),
        (Thing.MEMBERSHIPS, "membership", _(EFFECT_LABELS[Effect.MEMBERSHIP]), len(me.memberships)),
    )
    for index, (thing, picture, name, count) in enumerate(cards):
        row, column = divmod(index, SITE_COLUMNS)
        x, y = column * (CARD_WIDE + GAP) + CARD_WIDE / 2, row * (CARD_TALL + GAP) + CARD_TALL / 2
        at = QPointF(EDGE + x, top + y)
        layout.put(thing, at, *_card(picture, name, count))
        layout.spots[thing] = Spot.card(at, CARD_WIDE, CARD_TALL)
    box = QRectF(EDGE, top + 2 * (CARD_TALL + GAP), WIDE, PRODUCT_TALL)
    layout.put(Thing.PRODUCT, box.center(), *_product(components, me, colour_of(player)))
    layout.spots[Thing.PRODUCT] = Spot(box)
    return box.bottom()


def _empty(wide: float, tall: float) -> Part:
    fill = "#14808080" if theme().is_dark else "#50ffffff"
    return Plate(wide, tall, fill, theme().faint, rim=1.5).part(0, 0, FACE)


def _card(picture: str, name: str, count: int) -> list[Part]:
    """A card that is not held leaves its outline."""
    ink = PAPER_INK if count else theme().muted
    parts = [
        paper(CARD_WIDE, CARD_TALL).part(0, 0, FACE) if count else _empty(CARD_WIDE, CARD_TALL),
        Part(art(picture), 54, PRINT, 0, -13, opacity=1 if count else 0.3),
        words(name, ink, 0, 28, size=20, width=CARD_WIDE - 10),
    ]
    if count > 1:
        parts.append(Part(Tag(str(count), GOLD), 30, Depth.PIECES, 53, -23))
    return parts


def _product(components: Components, me: PlayerView, colour: str) -> list[Part]:
    picture = Part(art("product"), 58, PRINT, -188, 0, opacity=1 if me.product else 0.3)
    if me.product is None:
        text = pgettext("Mining Game card", "Product")
        name = words(text, theme().muted, -146, size=20, align=LEFT)
        return [_empty(WIDE, PRODUCT_TALL), picture, name]
    # Translators: on a Product's card. {place} is a name such as Tornio.
    buyer = _("Buyer: {place}").format(place=name_of(components, me.product.buyer))
    left = steps(len(me.way) - 1) if me.permit else _(EFFECT_LABELS[Effect.LOST_PERMIT])
    face = Plate(WIDE, PRODUCT_TALL, PAPER, colour, blend(colour, PAPER, 0.7), rim=5)
    price = decimal(me.product.income)
    return [
        face.part(0, 0, FACE),
        picture,
        words(price, PAPER_GOOD, 214, size=30, bold=True, align=RIGHT, width=112),
        words(left, PAPER_MUTED if me.permit else PAPER_BAD, -146, 15, align=LEFT, width=240),
        words(buyer, PAPER_INK, -146, -14, size=23, bold=True, align=LEFT, width=240),
    ]


def _sites(layout: Layout, view: MiningGameView, players: Sequence[Player], top: float) -> None:
    # Translators: a heading above the cards of the sites. At most 42 letters.
    _heading(layout, "sites", _("Sites, and what their Products pay"), top, WIDE - 8)
    top += HEADING
    layout.spots[Thing.SITES] = Spot(QRectF(EDGE, top, WIDE, SITE_ROWS * (SITE_TALL + GAP) - GAP))
    sites = members(view.components.sites)
    columns = SITE_COLUMNS + (len(sites) > SITE_COLUMNS * SITE_ROWS)
    scale = SITE_COLUMNS / columns
    for index, site in enumerate(sites):
        row, column = divmod(index, columns)
        x, y = column * (SITE_WIDE + GAP) + SITE_WIDE / 2, row * (SITE_TALL + GAP) + SITE_TALL / 2
        at, owner = QPointF(EDGE + x * scale, top + y * scale), view.owner(site)
        parts = _site(view.components, site, None if owner is None else players[owner])
        layout.put(("site", site), at, *(_scaled(part, scale) for part in parts))
        layout.spots[SITE_CARDS + site] = Spot.card(at, SITE_WIDE * scale, SITE_TALL * scale)


def _scaled(part: Part, scale: float) -> Part:
    return replace(part, height=part.height * scale, x=part.x * scale, y=part.y * scale)


def _site(components: Components, site: int, owner: Player | None) -> list[Part]:
    if owner is None:
        face, sign = paper(SITE_WIDE, SITE_TALL), emblem(components, site)
        price = decimal(components.price[site])
        note = words(price, PAPER_GOOD, -30, 15, size=21, bold=True, align=LEFT, width=100)
    else:
        face = Plate(SITE_WIDE, SITE_TALL, blend(colour_of(owner), PAPER, 0.25), colour_of(owner))
        sign = seat_tag(owner.seat, owner.colour)
        note = words(owner.name, INK, -30, 15, size=20, align=LEFT, width=100)
    name = words(
        name_of(components, site), PAPER_INK, -64, -15, size=21, bold=True, align=LEFT, width=132
    )
    return [face.part(0, 0, FACE), name, Part(sign, 28, PRINT, -50, 14), note]
