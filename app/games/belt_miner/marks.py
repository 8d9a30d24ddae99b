"""Belt Miner's own marks on the board: lit hexes, rings, risks, targets and routes."""

from collections.abc import Collection, Container, Iterable, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from app.games.belt_miner.art import DriftMark, Threat, Waypoint, art, hull
from app.games.belt_miner.badges import Room
from app.games.belt_miner.geometry import centre, outline
from app.games.belt_miner.grid import names_of
from app.games.belt_miner.layout import BeltLayout
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.new_asteroids import NEW, new_asteroids, new_tag
from app.games.belt_miner.signs import Aim, Risk, in_a_hex
from app.play.words import percent
from app.table.geometry import bearing, towards
from app.table.marks import Marks
from app.table.scene import polyline, stroke
from app.toolkit.pictures import EXPLOSION, Picture
from app.toolkit.theme import INK, SEAT_COLOURS, scaled, theme, tint
from engine.core.events import Event
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Destroyed
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.route_planning import Route
from engine.games.belt_miner.view import BeltView

WORK_RIM = 11  # how far inside a hex with work its second rim lies


class Badges:
    """Signs and figures, each in the clearest part of its hex."""

    def __init__(self, marks: Marks, layout: BeltLayout, crowded: Container[int] = ()) -> None:
        self._marks = marks
        self._crowded = crowded
        self.room = Room(layout.room)

    def add(self, picture: Picture, height: float, cell: int, x: float = 0, y: float = 0) -> None:
        height = in_a_hex(picture, height)
        self._marks.air.sprite(picture, height, self.room.find(cell, picture, height, x, y))

    def figure(self, picture: Picture, cell: int, y: float) -> None:
        """It follows the text size where its hex has the room."""
        is_crowded = cell in self._crowded
        self.add(picture, 28 if is_crowded else max(33, min(38, scaled(33))), cell, y=y)

    def dangers(self, cell: int, loss: Fraction, threat: Threat | None) -> None:
        low = 35 if cell in self._crowded else 20
        if loss:
            self.figure(Risk(percent(loss)), cell, low)
        if threat and threat.chance:
            self.figure(threat, cell, -35 if loss else low)
        elif threat:
            self.add(threat, 27, cell, y=-32 if loss else low)


def mark_offers(marks: Marks, layout: BeltLayout, draft: MoveDraft, colour: int) -> Badges:
    """`colour` is that of the seat in turn."""
    colours, selection, spots = theme(), draft.selection, draft.spots()
    badges = Badges(marks, layout, draft.occupied())
    if draft.view.stage == Stage.DEFEND:
        marks.air.sprite(art("crosshair"), 104, centre(draft.view.attacked))
    useful = {cell for cell, choices in spots.items() if choices[0].mines}
    _light(marks, spots.keys() - useful, colours.accent)
    _light(marks, useful, colours.good, 0.42)
    if useful:
        marks.ground.path(outline(useful, WORK_RIM), stroke(colours.good, 3.5))
    _name_again(marks, spots.keys() - draft.occupied())
    _ring_ships(marks, layout, draft, SEAT_COLOURS[colour])
    if selection.repairing:
        marks.frame(layout, spots, colours.good, 8)
    for cell, attacks in draft.targets().items():
        if selection.target in {None, cell}:
            _light(marks, [cell], colours.danger, 0.4)
            marks.frame(layout, [cell], colours.danger)
            badges.figure(Aim(percent(attacks[0].odds[0].chance)), cell, 35)
        if selection.target == cell:
            marks.frame(layout, [attacks[0].cell], colours.text)
    dangers = draft.dangers_at_rest()
    held = set(dangers)
    for cell, (choice, *_others) in spots.items():
        if choice.tokens_beside:
            badges.add(art("warning"), 30 + 5 * choice.tokens_beside, cell, y=20)
        if danger := draft.danger_of(choice):
            dangers[cell] = danger.loss, danger.raid.chance
    for cell, (loss, raid) in dangers.items():
        # A figure on every lit hex in a scout's reach would drown the board.
        threat = Threat(percent(raid) if cell in held else "")
        badges.dangers(cell, loss, threat if raid else None)
    for refinery, peril in draft.refinery_dangers.items():
        if peril.drift and not draft.refinery_loss(refinery):
            badges.add(art("warning"), 34, refinery.cell, 30, -22)
    for piece, destination in draft.shown_destinations().items():
        mark_route(marks, badges, draft.route(piece, destination), destination, colour)
    return badges


def mark_history(marks: Marks, layout: BeltLayout, events: Sequence[Event], view: BeltView) -> None:
    """Where these events destroyed a piece or formed an asteroid."""
    badges = Badges(marks, layout)
    for event in events:
        if isinstance(event, Destroyed):
            badges.add(EXPLOSION, 46, event.cell, 21, 0)
    formed = new_asteroids(events, view)
    for token in view.tokens:
        if token.cell in formed and token.terrain == Terrain.SMALL_ASTEROID:
            marks.frame(layout, [token.cell], NEW, 3)
            # Away from its drift marks, or the tag would give way to them and hide the asteroid.
            faces_down = towards(60 * (token.facing or 0), 1).y() > 0
            badges.add(new_tag(), 30, token.cell, y=-35 if faces_down else 35)


def mark_route(
    marks: Marks, badges: Badges, route: Route | None, destination: int, colour: int
) -> None:
    """A solid line, unlike a trail, with the number of the move at each stop."""
    seat = SEAT_COLOURS[colour]
    marks.ground.path(outline([destination], 5), stroke(INK, 10))
    marks.ground.path(outline([destination], 5), stroke(seat, 6))
    if route:
        line = polyline([centre(cell) for leg in route.legs for cell in leg])
        marks.ground.path(line, stroke(INK, 10))
        marks.ground.path(line, stroke(seat, 5))
        for number, stop in enumerate(route.stops, 1):
            badges.add(Waypoint(number, colour), 50 if number == 1 else 44, stop, y=-5)


def mark_move(marks: Marks, choice: BeltChoice, colour: int) -> None:
    """With a ghost of the ship, in this seat colour, where it would end."""
    if len(choice.route) > 1:
        marks.trail([centre(cell) for cell in choice.route], theme().text)
        ghost = marks.ground.sprite(hull(choice.piece.kind, colour), 76, centre(choice.cell))
        ghost.setRotation(bearing(centre(choice.route[-2]), centre(choice.cell)))
        ghost.setOpacity(0.55)
    if choice.target:
        marks.trail([centre(choice.cell), centre(choice.target)], theme().danger)


def mark_landings(marks: Marks, draft: MoveDraft, cell: int) -> None:
    """Where each colour of the drift die would send the tokens of this hex."""
    for token in draft.view.tokens:
        for colour, landing in enumerate(token.landings if token.cell == cell else ()):
            _light(marks, [landing], theme().faint)
            _name_again(marks, {landing} - draft.occupied())
            aside = QPointF(20 * (colour - 1) * (token.landings.count(landing) > 1), 0)
            mark = marks.air.sprite(DriftMark(colour), 36, centre(landing) + aside)
            mark.setRotation(60 * token.headings[colour])


def _light(marks: Marks, cells: Iterable[int], colour: str, strength: float = 0.17) -> None:
    if not (path := outline(cells, 4)).isEmpty():
        marks.ground.path(path, stroke(tint(colour, 0.75), 2.5), tint(colour, strength))


def _name_again(marks: Marks, cells: Collection[int]) -> None:
    """Beneath a light, a hex's own name would be too faint."""
    if cells:
        marks.ground.path(names_of(cells), None, QColor(theme().text))


def _ring_ships(marks: Marks, layout: BeltLayout, draft: MoveDraft, colour: str) -> None:
    """A stack gets one ring, since a ring for each of its ships would blur them."""
    cells = {ship.piece: ship.cell for ship in draft.view.ships}
    for cell in {cells[piece] for piece in draft.ready_ships()}:
        _ring(marks, centre(cell), 45, colour, tint(colour, 0.14))
    if selected := draft.selection.ship:
        look = layout.looks[selected]
        _ring(marks, look.at, 0.54 * look.parts[0].height, colour, tint(theme().text, 0.85))


def _ring(marks: Marks, at: QPointF, radius: float, colour: str, fill: QColor) -> None:
    """Its dark edge lets a pale colour show in the light theme."""
    ring = QPainterPath()
    ring.addEllipse(at, radius, radius)
    marks.ground.path(ring, stroke(INK, 7), fill)
    marks.ground.path(ring, stroke(colour, 4))
