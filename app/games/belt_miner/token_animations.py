"""Animations of what the belt does: tokens turning up, drifting, colliding and exploding."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QPointF

from app.games.belt_miner.animated_pieces import AnimatedPieces
from app.games.belt_miner.art import DRIFT_COLOURS, Headings, Pulse, art
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.layout import ore_key, planets_in, token_key, token_look
from app.games.belt_miner.words import DRIFT_FACES
from app.table.animation import Animation
from app.table.effects import PLATE
from app.table.sprites import SpriteGroup
from app.toolkit.pictures import EXPLOSION, blend
from app.toolkit.sound import Sound
from engine.core.events import Event
from engine.games.belt_miner import events as happened
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.model import Cause
from engine.games.belt_miner.view import TokenView
from engine.i18n import _

DRIFT_SYMBOLS = "●▲■"
DRIFTING = 0.6
HEADLINE = QPointF(0, -690)


class TokenAnimations:
    def __init__(self, show: Animation, pieces: AnimatedPieces, events: Sequence[Event]) -> None:
        self._time = show.time
        self._fx = show
        self._pieces = pieces
        self._drifts = [event for event in events if isinstance(event, happened.Drifted)]

    def play(self, event: Event) -> None:
        time, fx, pieces = self._time, self._fx, self._pieces
        match event:
            case happened.TokensTurnedUp():
                self._turn_up()
            case happened.DriftRolled(colour):
                self._drift(colour)
            case happened.Shattered(terrain, cell, value):
                fx.vanish(pieces.release(token_key(cell, terrain)), 0.15)
                fx.explode(centre(cell), 120)
                fx.appear(self._pieces.dropped_ore(value, cell))
                time.wait(0.6)
            case happened.Clumped(cell):
                self._clump(cell)
            case happened.TokenLost(terrain, cell, cause):
                sprite = pieces.release(token_key(cell, terrain))
                fx.vanish(sprite, 0.35)
                if sprite and cause == Cause.BLACK_HOLE:
                    time.sound(Sound.SWALLOW)
                    fx.glide(sprite, centre(cell), centre(cell), 0.35, 0.1)
                    time.wait(0.35)
            case happened.DwarfExploded(cell):
                time.sound(Sound.BLAST)
                fx.flash(art("white-dwarf"), 420, centre(cell), 0.9)
                time.wait(0.18)
                fx.flash(Pulse("#bfe0ff"), 330, centre(cell), 0.8)
                fx.flash(EXPLOSION, 320, centre(cell), 0.9)
                time.wait(0.3)
            case happened.OreLost(cell, value):
                fx.vanish(pieces.release(ore_key(cell, value)))

    def _turn_up(self) -> None:
        """In the view after the move the tokens have drifted, so the events say where they lay."""
        pieces = self._pieces
        planets = planets_in(pieces.after)
        tokens = [TokenView(drift.origin, Terrain(drift.terrain)) for drift in self._drifts]
        tokens += [token for token in pieces.after.tokens if not (self._drifts and token.headings)]
        self._time.sound(Sound.SCAN)
        fixed = pieces.after.components.fixed  # these lie face up already
        for token in sorted(
            (each for each in tokens if each.cell not in fixed), key=attrgetter("cell")
        ):
            planet = planets.index(token.cell) if token.cell in planets else 0
            sprite = pieces.sprites.conjure(token_look(token, planet))
            pieces.keep(token_key(token.cell, token.terrain), sprite)
            self._fx.vanish(pieces.release(token_key(token.cell, None)), 0.2)
            self._fx.appear(sprite, 0.3)
            self._time.wait(0.02)
        self._time.wait(0.7)

    def _clump(self, cell: int) -> None:
        pieces = self._pieces
        look = token_look(TokenView(cell, Terrain.SMALL_ASTEROID))
        self._time.sound(Sound.BUMP)
        self._fx.vanish(pieces.release(token_key(cell, Terrain.DEBRIS)), 0.4)
        self._fx.flash(Pulse("#ffd98a"), 170, centre(cell), 0.6)
        self._fx.appear(pieces.sprites.conjure(look), 0.4)
        self._time.wait(0.6)

    def _drift(self, colour: int | None) -> None:
        time, fx, pieces = self._time, self._fx, self._pieces
        if colour is None:
            way, plate = _("A roll for each token"), PLATE
        else:
            way = f"{DRIFT_SYMBOLS[colour]} {_(DRIFT_FACES[colour])}"
            plate = blend(DRIFT_COLOURS[colour], "white", 0.25)
        time.sound(Sound.DICE)
        text = _("Drift of round {round}").format(round=pieces.after.round) + " · " + way
        fx.caption(text, HEADLINE, plate, 0.9 + DRIFTING, 62)
        time.wait(0.55)
        time.sound(Sound.DRIFT)
        sprites = [pieces.release(token_key(drift.origin, drift.terrain)) for drift in self._drifts]
        for drift, sprite in zip(self._drifts, sprites, strict=True):
            if sprite:
                pieces.keep(token_key(drift.cell, drift.terrain), sprite)
                time.call(partial(sprite.hide_parts, Headings))
                self._fly(sprite, drift)
        time.wait(DRIFTING + 0.1)

    def _fly(self, sprite: SpriteGroup, drift: happened.Drifted) -> None:
        start = centre(drift.origin)
        if drift.farthest == drift.cell:
            self._fx.glide(sprite, start, centre(drift.cell), DRIFTING)
            return
        meeting = start + (centre(drift.farthest) - start) * 0.7
        self._fx.glide(sprite, start, meeting, DRIFTING / 2)
        self._time.wait(DRIFTING / 2)
        self._time.sound(Sound.BUMP)
        self._fx.sparks(centre(drift.farthest))
        self._fx.glide(sprite, meeting, start, DRIFTING / 2)
        self._time.wait(-DRIFTING / 2)
