"""The sights and sounds of each event."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.time_miners.art import GOLD, TIME_PLATE, art, chip, globe
from app.games.time_miners.click_targets import Area, place, ship_place
from app.games.time_miners.geometry import MIDDLE, PLANETOID, arc, centre, course, scale_of
from app.games.time_miners.goal_words import goal_name
from app.games.time_miners.player_column import shown_seat
from app.games.time_miners.words import counted_element, counted_time
from app.play.seating import Player
from app.table.animation import Animation
from app.table.effects import BAD_PLATE, GOOD_PLATE
from app.toolkit.pictures import SPARK
from app.toolkit.sound import Sound
from engine.core.events import Event
from engine.games.time_miners import events as happened
from engine.games.time_miners.view import TimeView
from engine.i18n import _

ABOVE = QPointF(0, -84)
SHIFT_SECONDS = 0.5


class Scenes:
    def __init__(self, show: Animation, before: TimeView, players: Sequence[Player]) -> None:
        self._show, self._time = show, show.time
        self._players = players
        self._components = before.components
        self._shown_seat = shown_seat(before)

    def stage(self, event: Event) -> None:
        components = self._components
        show = self._show
        match event:
            case happened.Moved():
                self._fly(event)
            case happened.Shifted():
                self._shift(event)
            case happened.Built(piece, point, paid):
                self._build(piece, point, paid)
            case happened.Replaced(piece):
                self._time.sound(Sound.PLACE)
                show.flash(art("shield"), 150, show.at(ship_place(piece)))
            case happened.Attacked(point, attack=attack, defence=defence):
                self._time.sound(Sound.SHOT)
                show.flash(art("attack"), 130, centre(components, point), 0.6)
                text = _("Strength {attack} against {defence}.").format(
                    attack=attack, defence=defence
                )
                show.caption(text, centre(components, point) + ABOVE, BAD_PLATE, 0.8, 40)
                self._time.wait(0.6)
            case happened.Targeted(_seat, victim):
                self._time.sound(Sound.SHOT)
                show.flash(art("attack"), 110, show.at(ship_place(victim, Area.FIGHTER)), 0.5)
                self._time.wait(0.45)
            case happened.BattleEnded(point, losses):
                self._end_battle(point, losses)
            case happened.Scored():
                self._score(event)
            case happened.Swapped(seat, index, price=price):
                if price and seat == self._shown_seat:
                    show.toss(art("time"), 46, show.at(place(Area.TIME)), show.at(place(Area.DECK)))
                self._pass_card(seat, index, drawn=False)
            case happened.Drew(seat, index):
                self._pass_card(seat, index, drawn=True)

    def _clear_dials(self) -> None:
        dials = [
            place(area, n)
            for area in (Area.REWIND, Area.MINE)
            for n in range(self._components.planetoid_count)
        ]
        if gone := [
            key
            for key in dials
            if self._show.before.looks.get(key) not in (None, self._show.after.looks.get(key))
        ]:
            self._show.settle(*gone)

    def _fly(self, moved: happened.Moved) -> None:
        components = self._components
        seconds = 0.2 + 0.08 * len(moved.route)
        self._clear_dials()
        self._time.sound(Sound.FLY)
        self._show.travel(
            moved.piece, course(components, moved.route, moved.assists)[3:-3], seconds
        )
        leg = seconds / (len(moved.route) - 1)
        for point in moved.route[1:]:
            if point in moved.assists:
                self._show.flash(art("shield"), 170, centre(components, point), 0.5)
                if point == moved.assists[0]:
                    self._show.caption(
                        _("Gravity assist"), centre(components, point) + ABOVE, GOOD_PLATE, 0.6, 34
                    )
            self._time.wait(leg)

    def _shift(self, shifted: happened.Shifted) -> None:
        components = self._components
        show, start, end = (
            self._show,
            centre(components, shifted.start),
            centre(components, shifted.end),
        )
        way = arc(components, shifted.start, shifted.end, forward=shifted.forward)
        element = components.planetoids[shifted.planetoid].element
        self._clear_dials()
        self._time.sound(
            Sound.DRILL if shifted.mined else Sound.DRIFT if shifted.forward else Sound.SCAN
        )
        echo = show.sprite(
            globe(components, shifted.planetoid), 2 * PLANETOID * scale_of(components), start
        )
        self._time.fade(SHIFT_SECONDS, lambda done: echo.set_opacity(0.4 * (1 - done)))
        show.travel(("planetoid", shifted.planetoid), way, SHIFT_SECONDS)
        for piece in shifted.riders:
            first, last = show.before.looks[piece].at - start, show.after.looks[piece].at - end
            offsets = (first + (last - first) * (n / (len(way) - 1)) for n in range(len(way)))
            show.travel(
                piece, [at + by for at, by in zip(way, offsets, strict=True)], SHIFT_SECONDS
            )
        if shifted.mined:
            show.sparks(start)
            text = "+" + counted_element(components, element, 1)
            plate = chip(components, element).colour
        else:
            text, plate = (
                ("\N{MINUS SIGN}" if shifted.forward else "+") + counted_time(1),
                TIME_PLATE,
            )
        show.caption(text, end + ABOVE, plate, 0.75, 38)
        if shifted.piece.owner == self._shown_seat:
            pile = show.at(place(Area.TIME))
            show.toss(art("time"), 46, *((pile, start) if shifted.forward else (start, pile)))
            if shifted.mined:
                show.toss(
                    chip(components, element), 46, start, show.at(place(Area.STOCK, element)), 0.55
                )
        self._time.wait(SHIFT_SECONDS)

    def _build(self, piece: happened.Piece, point: int, paid: Sequence[int]) -> None:
        components = self._components
        show = self._show
        if piece.owner == self._shown_seat:
            for element in paid:
                show.toss(
                    chip(components, element),
                    42,
                    show.at(place(Area.STOCK, element)),
                    centre(components, point),
                    0.4,
                )
                self._time.wait(0.06)
            self._time.wait(0.25)
        self._time.sound(Sound.BUILD)
        show.flash(SPARK, 150, show.at(ship_place(piece)))
        show.sparks(show.at(ship_place(piece)))

    def _end_battle(self, point: int, losses: Sequence[happened.Piece]) -> None:
        show = self._show
        if not losses:
            self._time.sound(Sound.SHIELD)
            show.flash(art("shield"), 170, centre(self._components, point))
        for piece in losses:
            show.explode(show.at(ship_place(piece)), 130)
            show.settle(piece)
        self._time.wait(0.4)

    def _score(self, scored: happened.Scored) -> None:
        show, name = self._show, self._players[scored.seat].name
        self._time.sound(Sound.BANK)
        if scored.seat == self._shown_seat:
            show.sparks(show.at(place(Area.GOAL, scored.place)), 120)
        show.flash(art("point"), 260, MIDDLE + ABOVE, 1.1)
        # Translators: {goal} is the name of a goal card.
        text = _("{name} scores {goal}").format(
            name=name[:20], goal=goal_name(self._components, scored.goal)
        )
        show.caption(text, MIDDLE - ABOVE, GOLD, 1.1, 56)
        self._time.wait(1.1)

    def _pass_card(self, seat: int, index: int, *, drawn: bool) -> None:
        if seat == self._shown_seat:
            ends = self._show.at(place(Area.GOAL, index)), self._show.at(place(Area.DECK))
            self._time.sound(Sound.PLACE)
            self._show.toss(art("card"), 84, *(ends[::-1] if drawn else ends), 0.3)
            self._time.wait(0.3)
