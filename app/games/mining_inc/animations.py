"""The sights and sounds of each event."""

from PySide6.QtCore import QPointF

from app.games.mining_inc.art import (
    CARD_HEIGHT,
    ENERGY,
    MONEY,
    SCANNER,
    card_picture,
    home_picture,
    kind_art,
    track_art,
)
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.descriptions import goal_text
from app.games.mining_inc.layout.mine import GROUND, top_of
from app.games.mining_inc.words import amounts, dollars
from app.table.animation import Animation
from app.table.effects import BAD_PLATE, GOOD_PLATE, PLATE
from app.toolkit.sound import Sound
from engine.core.events import Event
from engine.games.mining_inc import events as happened
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import Kind, Track, is_shown
from engine.i18n import _

STEP = 0.4
ABOVE = QPointF(0, -50)


def stage_event(components: Components, event: Event, show: Animation, mined: int) -> None:
    """`mined` is the deck that was mined last, which is where a hazard comes from."""
    _digging(components, event, show, mined)
    _dealing(components, event, show)


def _seat(show: Animation, seat: int) -> QPointF:
    return show.at(place_of(Area.SEAT, seat))


def _hand(show: Animation, seat: int, kind: int | None) -> QPointF:
    """Where the seat's cards of a kind lie, if they lie open on the table."""
    is_open = any(
        isinstance(key, tuple) and key[:2] == ("hand", seat)
        for key in show.before.looks | show.after.looks
    )
    if not is_open:
        return _seat(show, seat)
    card = None if kind is None else place_of(Area.CARD, kind)
    is_there = card in show.before.spots or card in show.after.spots
    return show.at(card if card is not None and is_there else place_of(Area.HAND))


def _settle_deck(show: Animation, deck: int) -> None:
    keys = show.before.looks | show.after.looks
    show.settle(
        ("notes", deck),
        *(key for key in keys if isinstance(key, tuple) and key[:2] == ("card", deck)),
    )


def _digging(components: Components, event: Event, show: Animation, mined: int) -> None:
    time = show.time
    match event:
        case happened.Mined(seat, deck, kind):
            time.sound(Sound.DRILL)
            show.shake(show.thing(("drill", seat)))
            show.sparks(top_of(deck))
            time.wait(0.15)
            _settle_deck(show, deck)
            if kind is None or not is_shown(kind):
                show.toss(
                    card_picture(components, deck, kind),
                    CARD_HEIGHT,
                    top_of(deck),
                    _hand(show, seat, kind),
                    STEP,
                )
                time.wait(STEP - 0.1)
        case happened.HazardMet(seat, kind, money, energy):
            at = top_of(mined)
            show.hold(
                show.sprite(card_picture(components, mined, kind), 1.3 * CARD_HEIGHT, at), 1.0
            )
            time.wait(0.35)
            if money or energy:
                time.sound(Sound.SHIELD)
                show.caption(f"+{amounts(money, energy)}", at + QPointF(170, 0), GOOD_PLATE)
                show.toss(MONEY if money else ENERGY, 56, at, _seat(show, seat))
            else:
                show.explode(at, 200)
            time.wait(0.6)
        case happened.TreasureFound(_owner, kind):
            _unearth(components, show, kind)
        case happened.Scanned(seat, deck):
            time.sound(Sound.SCAN)
            show.flash(SCANNER, 170, top_of(deck), 0.55)
            time.wait(STEP)
        case happened.Ordered():
            time.sound(Sound.PLACE)
        case happened.Shuffled(deck):
            time.sound(Sound.DRIFT)
            for offset in (-40, 0, 40):
                start = top_of(deck) + QPointF(320 + offset, offset / 4)
                show.toss(
                    card_picture(components, deck, None), CARD_HEIGHT, start, top_of(deck), STEP
                )
                time.wait(0.08)
        case happened.IronRecalled():
            time.sound(Sound.SWALLOW)
            show.caption(_("All Iron is recalled"), GROUND.center(), BAD_PLATE, 1.1, 60)
            for seat, hand in enumerate(event.hands):
                for deck, kind in hand:
                    if kind == Kind.IRON:
                        show.toss(
                            card_picture(components, deck, kind),
                            CARD_HEIGHT,
                            _seat(show, seat),
                            top_of(deck),
                            0.8,
                        )
            time.wait(0.9)


def _unearth(components: Components, show: Animation, kind: int) -> None:
    card, middle = card_picture(components, components.treasure_deck, kind), GROUND.center()
    sprite = show.sprite(card, 3 * CARD_HEIGHT, middle)
    show.time.sound(Sound.BANK)
    show.appear(sprite, 0.35)
    show.sparks(middle, 300, 0.8)
    show.caption(goal_text(components, kind), middle + QPointF(0, 225), PLATE, 1.1, 60)
    show.time.wait(1.1)
    show.glide(sprite, middle, show.at(place_of(Area.TREASURE, kind)), STEP, 0.2)
    show.time.wait(STEP - 0.1)
    show.vanish(sprite, 0.1)


def _dealing(components: Components, event: Event, show: Animation) -> None:
    time, house, exchange = (
        show.time,
        show.at(place_of(Area.HOUSE)),
        show.at(place_of(Area.EXCHANGE)),
    )
    match event:
        case happened.Sold(seat, kind, decks, money):
            for deck in decks:
                show.toss(
                    card_picture(components, deck, kind),
                    CARD_HEIGHT,
                    _hand(show, seat, kind),
                    house,
                    STEP,
                )
                time.wait(0.07)
            show.settle()
            time.wait(STEP - 0.1)
            time.sound(Sound.BANK)
            show.caption(f"+{dollars(money)}", house, GOOD_PLATE, 0.5)
            show.toss(MONEY, 56, house, _seat(show, seat), STEP)
        case (
            happened.Used(seat, kind) | happened.Played(seat, kind) | happened.Discarded(seat, kind)
        ):
            time.sound(Sound.LOAD)
            at = _hand(show, seat, kind) + ABOVE
            show.flash(home_picture(components, kind), 1.6 * CARD_HEIGHT, at, 0.6)
            gift = components.kinds[kind]
            if isinstance(event, happened.Used) and gift.money + gift.energy:
                gain = amounts(gift.money, gift.energy)
                show.caption(f"+{gain}", _seat(show, seat) + ABOVE, GOOD_PLATE, 0.6)
        case happened.Upgraded(seat, track):
            time.sound(Sound.SHOT if track == Track.CANNON else Sound.BUILD)
            row = (
                place_of(Area.TREASURE, Kind.CANNON)
                if track == Track.CANNON
                else place_of(Area.TRACK, track)
            )
            at = show.at(row) if row in show.after.spots else _seat(show, seat)
            show.flash(track_art(track), 130, at)
            show.sparks(at)
        case happened.ExchangeOpened(seat, with_energy):
            time.sound(Sound.PLACE)
            show.toss(ENERGY if with_energy else MONEY, 50, _seat(show, seat), exchange, 0.3)
        case happened.Traded(seat, bought):
            time.sound(Sound.LOAD)
            show.toss(MONEY if bought else ENERGY, 50, _seat(show, seat), exchange, STEP)
            show.toss(ENERGY if bought else MONEY, 50, exchange, _seat(show, seat), STEP)
        case happened.MoneyLost(seat, money):
            text = _("{money} lost").format(money=dollars(money))
            show.caption(text, _seat(show, seat) + ABOVE, BAD_PLATE)
        case happened.IronOffered(seat):
            statue = show.at(place_of(Area.TREASURE, Kind.STATUE))
            time.sound(Sound.BUILD)
            show.toss(kind_art(Kind.IRON), 90, _seat(show, seat), statue, STEP)
            time.wait(STEP)
            show.flash(kind_art(Kind.STATUE), 220, statue)
