"""The sights and sounds of each event."""

from PySide6.QtCore import QPointF

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import ShipPart, ship_place
from app.games.asteroid_mining.fleet_cards import PURSE_AT
from app.games.asteroid_mining.geometry import CENTRE, chart_of, marker_offset, tile_offset
from app.games.asteroid_mining.move_words import PASS
from app.games.asteroid_mining.narration import PHASES
from app.games.asteroid_mining.words import dollars
from app.table.animation import Animation
from app.table.effects import BAD_PLATE, GOOD_PLATE, PLATE
from app.table.sprites import Depth
from app.toolkit.sound import Sound
from engine.core.events import Event
from engine.games.asteroid_mining import events as happened
from engine.games.asteroid_mining.model import Fate
from engine.games.asteroid_mining.names import fuel
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, pgettext

ABOVE = QPointF(0, -44)
SHOWN_TILE = 84


def stage_event(event: Event, show: Animation, after: AsteroidMiningView) -> None:
    time, chart = show.time, chart_of(after.components)
    match event:
        case happened.Probed(_seat, place):
            time.sound(Sound.SCAN)
            show.toss(art.PROBE, 50, CENTRE, chart.centres[place], 0.25)
            time.wait(0.2)
        case happened.PhaseBegan(stage):
            show.caption(_(PHASES[stage]), CENTRE, seconds=1.0, height=70)
            time.wait(0.5)
        case happened.Hired(_seat, ship):
            time.sound(Sound.BUILD)
            show.sparks(_token(show, ship))
            time.wait(show.settle(("token", ship)) + 0.3)
        case happened.Redealt():
            time.sound(Sound.DRIFT)
        case happened.Passed():
            show.caption(_(PASS), PURSE_AT + QPointF(-20, 70), seconds=0.5)
            time.wait(0.3)
        case happened.Fuelled(_seat, ship):
            time.sound(Sound.PLACE)
            show.toss(art.FUEL, 38, PURSE_AT, _token(show, ship), 0.25)
            time.wait(0.1)
        case happened.Flew(_seat, ship, route):
            seconds = 0.2 + 0.13 * len(route)
            time.sound(Sound.FLY)
            token = ship_place(ship, ShipPart.TOKEN)
            start, berth = show.before.spots[token].at, show.after.spots.get(token)
            points = chart.flight(route, start, berth.at if berth else chart.centres[route[-1]])
            show.travel(("token", ship), points[1:], seconds)
            time.wait(seconds)
        case happened.Dug():
            _dig(event, show, after)
        case happened.Converted(_seat, ship):
            time.sound(Sound.REPAIR)
            show.flash(art.ore_art(Ore.ENERGITE), 70, _token(show, ship))
            text = f"+{fuel(after.components.energite_fuel)}"
            show.caption(text, _token(show, ship) + ABOVE, art.FUEL_PLATE, 0.7, 36)
            time.wait(0.3)
        case happened.Sold(_seat, _ship, ore, price):
            time.sound(Sound.BANK)
            show.toss(art.ore_art(ore), 46, CENTRE - ABOVE * 1.5, CENTRE, 0.25)
            show.caption(f"+{dollars(price)}", CENTRE + ABOVE * 1.5, GOOD_PLATE, 0.28, 42)
            time.wait(0.24)
        case happened.ShipLost(_seat, ship, place):
            show.explode(chart.centres[place])
            show.caption(
                pgettext("over a ship that is lost", "Out of fuel"),
                chart.centres[place] + ABOVE * 2,
                BAD_PLATE,
                1.1,
            )
            show.settle(("token", ship))
            time.wait(0.8)


def _token(show: Animation, ship: int) -> QPointF:
    return show.at(ship_place(ship, ShipPart.TOKEN))


def _dig(event: happened.Dug, show: Animation, after: AsteroidMiningView) -> None:
    """The top tile rises and is shown, and then goes where its fate sends it."""
    time, place, asteroid = show.time, event.asteroid, after.asteroids[event.asteroid]
    chart = chart_of(after.components)
    start, raised = chart.near(place, tile_offset(0)), chart.centres[place] + QPointF(0, -14)
    count = len(asteroid.tiles)
    if event.fate == Fate.MARKER:
        offset = marker_offset(asteroid.markers.index(event.face), len(asteroid.markers))
        end = chart.near(place, offset)
        text, plate, sound = pgettext("over a tile that is dug", "Marker"), PLATE, Sound.PLACE
        if event.fee:
            text = pgettext("over a tile that is dug", "Marker: +{money}")
            text = text.format(money=dollars(event.fee))
    elif event.fate == Fate.LOADED:
        end = show.before.spots[ship_place(event.ship, ShipPart.TOKEN)].at
        text, plate, sound = f"+{dollars(after.prices[event.face])}", GOOD_PLATE, Sound.LOAD
    else:
        end = chart.near(place, tile_offset(count - 1))
        # Translators: the ship cannot carry this ore.
        text = pgettext("over a tile that is dug", "Cannot carry")
        plate, sound = BAD_PLATE, Sound.BUMP
    picture = art.tile(after.components, event.back, event.face, event.fate == Fate.LOADED)
    sprite = show.sprite(picture, SHOWN_TILE, start, Depth.CAPTIONS)
    time.sound(Sound.DRILL)
    show.shake(show.thing(("rock", place)), 0.25)
    show.vanish(show.thing(("tile", place, count + (event.fate != Fate.UNDER))), 0.05)
    show.hold(sprite, 0.62)
    show.glide(sprite, start, raised, 0.15)
    time.wait(0.15)
    show.caption(text, raised + ABOVE * 1.5, plate, 0.5, 34)
    time.wait(0.25)
    time.sound(sound)
    show.glide(sprite, raised, end, 0.2, 0.4)
