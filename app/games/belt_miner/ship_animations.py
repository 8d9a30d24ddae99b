"""Animations of what ships and refineries do and suffer."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF

from app.games.belt_miner.animated_pieces import AnimatedPieces
from app.games.belt_miner.art import Gem, Pulse, Station, Tray, art, hull
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.layout import ore_key
from app.games.belt_miner.signs import eye_of
from app.games.belt_miner.words import die_total, ore
from app.table.animation import Animation
from app.table.effects import BAD_PLATE, GOOD_PLATE, PLATE, TUMBLE, inside
from app.table.geometry import bearing
from app.table.sprites import Depth
from app.table.timeline import eased
from app.toolkit.pictures import EXPLOSION, SPARK, blend
from app.toolkit.sound import Sound
from app.toolkit.theme import SEAT_COLOURS
from engine.core.events import Event
from engine.games.belt_miner import events as happened
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.model import Cause
from engine.i18n import pgettext

SECONDS_PER_HEX = 0.12
TURNING = 0.12
ABOVE = QPointF(0, -72)


class ShipAnimations:
    def __init__(self, show: Animation, pieces: AnimatedPieces) -> None:
        self._time = show.time
        self._fx = show
        self._pieces = pieces

    def play(self, event: Event) -> None:
        time, fx, pieces = self._time, self._fx, self._pieces
        match event:
            case happened.Placed(piece) | happened.Built(piece):
                is_built = isinstance(event, happened.Built)
                time.sound(Sound.BUILD if is_built else Sound.PLACE)
                if sprite := pieces.newcomer(piece):
                    fx.appear(sprite)
                    if is_built:
                        fx.sparks(sprite.at)
                time.wait(0.4 if is_built else 0.22)
            case happened.Moved(piece, route) if len(route) > 1:
                self._fly(piece, route)
            case happened.Advanced(piece, cell):
                self._fly(piece, (pieces.cells.get(piece, cell), cell))
            case happened.Scanned():
                self._scan(event)
            case happened.Drilled():
                self._drill(event)
            case happened.Loaded(piece, cell, value):
                time.sound(Sound.LOAD)
                if gem := pieces.release(ore_key(cell, value)):
                    fx.glide(gem, gem.at, pieces.where(piece, cell), 0.3, 0.7)
                    pieces.keep(("cargo", piece), gem)
                time.wait(0.35)
            case happened.Banked():
                self._bank(event)
            case happened.Fought():
                self._fight(event)
            case happened.Disabled(piece, cell):
                time.sound(Sound.HIT)
                fx.sparks(centre(cell))
                fx.shake(pieces.piece(piece))
                if sprite := pieces.piece(piece):
                    time.call(lambda: sprite.redraw(hull(piece.kind, 0, disabled=True)))
                time.wait(0.45)
            case happened.Dropped(piece, cell, value):
                self._unload(piece)
                fx.appear(self._pieces.dropped_ore(value, cell))
            case happened.Salvaged(_piece, cell, value):
                self._gain(value, centre(cell))
            case happened.Destroyed():
                self._destroy(event)
            case happened.Damaged():
                self._damage(event)
            case happened.Repaired(_piece, cell):
                time.sound(Sound.REPAIR)
                fx.flash(art("wrench"), 70, centre(cell))
                fx.sparks(centre(cell))
                time.wait(0.5)
            case happened.HazardRolled():
                self._hazard(event)

    def _fly(self, piece: Piece, route: Sequence[int]) -> None:
        sprite, pieces = self._pieces.piece(piece), self._pieces
        if sprite is None:
            return
        end, scale = pieces.landing(piece, route[-1])
        points = [pieces.where(piece, route[0]), *map(centre, route[1:-1]), end]
        pieces.cells[piece], pieces.spots[piece] = route[-1], end
        angles = [pieces.headings.get(piece, 0)]
        for here, there in pairwise(route):
            angles.append(_nearest_turn(angles[-1], bearing(centre(here), centre(there))))
        pieces.headings[piece] = angles[-1] % 360
        legs = len(points) - 1

        def update(progress: float) -> None:
            flown = eased(progress) * legs
            leg = min(legs - 1, int(flown))
            part = flown - leg
            at = points[leg] + (points[leg + 1] - points[leg]) * part
            sprite.place(at, 1 + (scale - 1) * progress)
            before = angles[leg] if leg else angles[1]
            sprite.body.setRotation(before + (angles[leg + 1] - before) * min(1, 2.5 * part))

        self._turn(piece, angles[0], angles[1])
        self._time.sound(Sound.FLY)
        self._time.move(SECONDS_PER_HEX * (legs + 1), update)
        self._time.wait(SECONDS_PER_HEX * (legs + 1) + 0.04)

    def _turn(self, piece: Piece, start: float, end: float) -> None:
        if sprite := self._pieces.piece(piece):
            body = sprite.body
            self._time.move(TURNING, lambda done: body.setRotation(start + (end - start) * done))
            self._time.wait(TURNING)

    def _scan(self, event: happened.Scanned) -> None:
        fx, at = self._fx, centre(event.cell)
        colour = self._colour(event.piece)
        self._time.sound(Sound.SCAN)
        scout = self._pieces.where(event.piece, event.cell)
        fx.flash(Pulse(colour), 290, scout, 0.5)
        self._time.wait(0.2)
        owner = self._pieces.players[event.piece.owner]
        found = eye_of(owner.seat, owner.colour) if event.value is None else Gem(event.value)
        fx.appear(fx.sprite(found, 46, at), 0.3)
        self._time.wait(0.35)

    def _drill(self, event: happened.Drilled) -> None:
        fx, at = self._fx, centre(event.cell)
        asteroid = self._pieces.asteroid(event.cell)
        self._time.sound(Sound.DRILL)
        fx.shake(asteroid)
        fx.shake(self._pieces.piece(event.piece))
        fx.sparks(at)
        self._time.wait(0.3)
        fx.vanish(asteroid, 0.15)
        fx.flash(art("debris"), 170, at)
        fx.appear(fx.sprite(Gem(event.value), 64, at), 0.3)
        self._time.wait(0.55)

    def _unload(self, piece: Piece) -> None:
        self._fx.vanish(self._pieces.release(("cargo", piece)), 0)
        if hauler := self._pieces.piece(piece):
            self._time.call(lambda: hauler.hide_parts(Gem))

    def _bank(self, event: happened.Banked) -> None:
        fx, start = self._fx, self._pieces.where(event.piece, event.cell)
        home = centre(self._pieces.dock(event.piece.owner, event.cell))
        self._unload(event.piece)
        gem = fx.sprite(Gem(event.value), 48, start)
        fx.hold(gem, 0.45)
        fx.glide(gem, start, home, 0.3)
        self._time.wait(0.28)
        self._gain(event.value, home)

    def _gain(self, value: int, at: QPointF) -> None:
        self._time.sound(Sound.BANK)
        self._fx.sparks(at, 80)
        self._fx.caption(f"+{ore(value)}", at + ABOVE, GOOD_PLATE, 0.7, 54)
        self._time.wait(0.6)

    def _fight(self, fight: happened.Fought) -> None:
        fx, time, pieces = self._fx, self._time, self._pieces
        target = pieces.where(fight.defender, fight.cell)
        start = pieces.where(fight.attacker, fight.cell)
        heading = pieces.headings.get(fight.attacker, 0)
        pieces.headings[fight.attacker] = bearing(start, target)
        self._turn(fight.attacker, heading, _nearest_turn(heading, bearing(start, target)))
        top = min(start.y(), target.y())
        bounds = fx.sprites.bounds
        tray = inside(
            bounds,
            QPointF(
                (start.x() + target.x()) / 2, top - 170 if top > bounds.top() + 286 else top + 240
            ),
            150,
            130,
        )
        time.sound(Sound.DICE)
        sides = (
            (fight.attacker, fight.attack_die, fight.edge, -62),
            (fight.defender, fight.defence_die, -fight.edge, 62),
        )
        fx.hold(fx.sprite(Tray(), 190, tray + QPointF(0, 28), Depth.EFFECTS), 1.75)
        for piece, die, _bonus, x in sides:
            fx.roll(die, blend(self._colour(piece), "white", 0.35), tray + QPointF(x, 0), 1.75)
        time.wait(TUMBLE)
        for piece, die, bonus, x in sides:
            total = die_total(die, bonus)
            wins = fight.won == (piece == fight.attacker)
            fx.caption(total, tray + QPointF(x, 76), GOOD_PLATE if wins else PLATE, 1.35, 52)
        time.wait(0.55)
        time.sound(Sound.SHOT)
        bolt = fx.sprite(SPARK, 60, start)
        fx.hold(bolt, 0.26)
        fx.glide(bolt, start, target, 0.2)
        time.wait(0.2)
        if not fight.won:
            time.sound(Sound.SHIELD)
            fx.flash(Pulse(self._colour(fight.defender)), 130, target)
            time.wait(0.5)

    def _destroy(self, event: happened.Destroyed) -> None:
        sprite, at = self._pieces.piece(event.piece), self._pieces.where(event.piece, event.cell)
        if event.cause == Cause.BLACK_HOLE and sprite:
            self._time.sound(Sound.SWALLOW)
            self._fx.glide(sprite, at, centre(self._pieces.black_hole(event.cell)), 0.7, 0.05)
            self._time.move(0.7, lambda done: sprite.body.setRotation(720 * done * done))
            self._fx.vanish(sprite, 0.9)
        else:
            self._fx.explode(at)
            self._fx.vanish(sprite, 0.15)
        self._time.wait(0.15 if event.cause == Cause.WHITE_DWARF else 0.75)

    def _damage(self, event: happened.Damaged) -> None:
        fx, at, sprite = self._fx, centre(event.cell), self._pieces.piece(event.piece)
        if event.cause != Cause.EMERGENCY_ORE:
            self._time.sound(Sound.HIT)
            fx.flash(EXPLOSION, 50 + 30 * event.points, at)
            fx.shake(sprite)
            fx.caption(f"\N{MINUS SIGN}{event.points}", at + ABOVE, BAD_PLATE, 0.8, 54)
        if sprite:
            owner = self._pieces.players[event.piece.owner]
            station = Station(
                owner.seat, owner.colour, event.health, self._pieces.after.full_health
            )
            self._time.call(lambda: sprite.redraw(station))
        self._time.wait(0.15 if event.cause == Cause.EMERGENCY_ORE else 0.6)

    def _hazard(self, event: happened.HazardRolled) -> None:
        at = inside(self._fx.sprites.bounds, centre(event.cell) + QPointF(0, -100), 120, 110)
        self._time.sound(Sound.DICE)
        self._fx.roll(event.die, blend(self._colour(event.piece), "white", 0.35), at, 1.2)
        self._time.wait(TUMBLE)
        if event.struck:
            text, plate = pgettext("after a roll beside a hazard", "Disaster!"), BAD_PLATE
        else:
            text, plate = pgettext("after a roll beside a hazard", "Safe"), GOOD_PLATE
        self._fx.caption(text, at + ABOVE, plate, 0.8)
        self._time.wait(0.8)

    def _colour(self, piece: Piece) -> str:
        return SEAT_COLOURS[self._pieces.players[piece.owner].colour]


def _nearest_turn(start: float, angle: float) -> float:
    """The same direction as `angle`, within half a turn of `start`."""
    return start + (angle - start + 180) % 360 - 180
