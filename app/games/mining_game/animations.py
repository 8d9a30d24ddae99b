"""The sights and sounds of each event."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.mining_game.art import GOLD, art, colour_of, event_card
from app.games.mining_game.board_layout import DIE_SIZE
from app.games.mining_game.click_targets import SCORE_ROWS, SITE_CARDS, Thing
from app.games.mining_game.event_words import BAD_EFFECTS
from app.games.mining_game.geometry import (
    DECK_AT,
    DIE_AT,
    MAP,
    centres_of,
    points_of,
)
from app.games.mining_game.layout import host_of
from app.play.seating import Player
from app.table.animation import Animation
from app.table.effects import BAD_PLATE, GOOD_PLATE, TUMBLE
from app.table.sprites import Depth
from app.toolkit.pictures import Picture, seat_tag
from app.toolkit.sound import Sound
from engine.core.events import Event
from engine.games.mining_game import events as happened
from engine.games.mining_game.components import MUSEUM, Components, Effect
from engine.games.mining_game.labels import EFFECT_LABELS
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, decimal, pgettext

STEP_SECONDS = 0.08
SUMMONS_SECONDS = 0.7
READING_SECONDS = 2.2  # for one's own Event card; a rival's is shown for a glance
GLANCE_SECONDS = 1.2
OVERHEAD = QPointF(0, -78)


def stage_event(
    event: Event, show: Animation, after: MiningGameView, players: Sequence[Player]
) -> None:
    components = after.components
    centres = centres_of(components)

    def award(seat: int, place: int, picture: Picture, thing: Thing, sound: Sound) -> None:
        """A card flies from the place to the hand on show, or else to its player's score."""
        home = thing if seat == host_of(after) else SCORE_ROWS + seat
        show.time.sound(sound)
        show.sparks(centres[place])
        show.toss(picture, 80, centres[place], show.at(home), 0.5)
        show.time.wait(0.4)

    match event:
        case happened.RolledOff():
            _roll_off(event, show, players)
        case happened.Compensated(seat, money):
            show.caption(f"+{decimal(money)}", show.at(SCORE_ROWS + seat), GOOD_PLATE)
            show.time.wait(0.3)
        case happened.Summoned(seat):
            show.travel(("pawn", seat), (), SUMMONS_SECONDS)
            show.time.wait(SUMMONS_SECONDS)
            show.time.sound(Sound.PLACE)
        case happened.Rolled(seat, die):
            _roll(show, die, colour_of(players[seat]))
        case happened.Moved(seat, route) if len(route) > 1:
            seconds = 0.15 + STEP_SECONDS * (len(route) - 1)
            halts = after.players[seat].space != route[-1]  # a summons follows
            via = points_of(components, route[1:] if halts else route[1:-1])
            show.travel(("pawn", seat), via, seconds, halts=halts)
            show.time.wait(seconds)
            show.time.sound(Sound.PLACE)
        case happened.Tried():
            _try(event, show, centres[event.place], colour_of(players[event.seat]))
        case happened.Graduated(seat, place):
            award(seat, place, art("degree"), Thing.DEGREES, Sound.SCAN)
        case happened.Renewed(seat):
            award(seat, components.office, art("permit"), Thing.PERMIT, Sound.REPAIR)
        case happened.Bought(seat, place):
            award(seat, place, art("equipment"), Thing.EQUIPMENT, Sound.BUILD)
        case happened.Claimed(seat, site):
            show.sparks(show.at(SITE_CARDS + site))
            award(seat, site, art("product"), Thing.PRODUCT, Sound.DRILL)
        case happened.Sold(seat, site, income):
            above = centres[components.buyer[site]] + OVERHEAD
            show.caption(f"+{decimal(income)}", above, GOOD_PLATE)
            award(seat, components.buyer[site], art("money"), Thing.SCORES, Sound.BANK)
        case happened.CardDrawn(seat, card):
            seconds = READING_SECONDS if players[seat].rival is None else GLANCE_SECONDS
            _draw(show, components, card, seconds)
        case happened.TurnMissed(seat):
            text = _(EFFECT_LABELS[Effect.MISSED_TURN])
            show.caption(text, centres[after.players[seat].space] + OVERHEAD, BAD_PLATE)
            show.time.wait(0.6)
        case happened.EndAnnounced():
            show.time.sound(Sound.DRIFT)
            show.flash(art("race"), 200, centres[MUSEUM], 1.0)
            show.caption(_("Race to the Museum!"), MAP.center(), GOLD, 1.5, 76)
            show.time.wait(1.3)
        case happened.MuseumReached(seat):
            award(seat, MUSEUM, art("museum"), Thing.SCORES, Sound.BANK)


def _roll(show: Animation, die: int, colour: str) -> None:
    """The die in the tray takes over from the one that tumbles."""
    show.time.sound(Sound.DICE)
    show.vanish(show.thing("die"), 0.08)
    show.roll(die, colour, DIE_AT, TUMBLE + 0.15)
    show.time.wait(TUMBLE)


def _roll_off(event: happened.RolledOff, show: Animation, players: Sequence[Player]) -> None:
    if event.first is None:  # ties are told in the log
        return
    show.time.sound(Sound.DICE)
    rolling = [(players[seat], die) for seat, die in enumerate(event.dice) if die]
    for index, (player, die) in enumerate(rolling):
        aside = QPointF(DIE_SIZE * (index - (len(rolling) - 1) / 2), 0)
        show.roll(die, colour_of(player), MAP.center() + aside, 1.6)
        above = MAP.center() + aside + QPointF(0, -68)
        show.hold(show.sprite(seat_tag(player.seat, player.colour), 36, above), 1.6)
    show.time.wait(TUMBLE + 0.1)
    starter = players[event.first]
    text = _("{name} goes first.").format(name=starter.name)
    show.caption(text, MAP.center() + QPointF(0, 90), colour_of(starter), 1.1, 56)
    show.time.wait(1.0)


def _try(event: happened.Tried, show: Animation, at: QPointF, colour: str) -> None:
    show.time.sound(Sound.DICE)
    show.roll(event.die, colour, at + OVERHEAD, TUMBLE + 0.5)
    show.time.wait(TUMBLE + 0.1)
    if not event.passed:
        show.time.sound(Sound.BUMP)
        text = pgettext("Mining Game try with the die", "Failed")
        show.caption(text, at + QPointF(0, 48), BAD_PLATE, 0.55, 38)
        show.time.wait(0.4)


def _draw(show: Animation, components: Components, card: int, seconds: float) -> None:
    """The card leaves the deck, and is held up to be read."""
    picture = event_card(components, card)
    sprite = show.sprite(picture, picture.tall, DECK_AT, Depth.CAPTIONS)
    way = MAP.center() - DECK_AT
    show.time.sound(Sound.HIT if components.effect[card] in BAD_EFFECTS else Sound.LOAD)
    show.time.call(lambda: sprite.place(MAP.center()))
    show.time.move(0.25, lambda done: sprite.place(DECK_AT + way * done, 0.3 + 0.7 * done))
    show.hold(sprite, seconds)
    show.time.wait(seconds - 0.1)
