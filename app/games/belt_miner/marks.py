"""What is drawn on the board to help a player: lit hexes, risks, routes and trails."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from app.games.belt_miner.art import DriftMark, Threat, art, hull
from app.games.belt_miner.geometry import centre, outline
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.pieces import Pieces
from app.play.seating import Player
from app.play.words import percent
from app.table.geometry import bearing
from app.table.scene import Layer, Stage, polyline, stroke
from app.table.sprites import Depth
from app.toolkit.pictures import EXPLOSION, Picture, Tag
from app.toolkit.theme import SEAT_COLOURS, scaled, theme, tint
from engine.core.events import Event
from engine.games.belt_miner.board import distance
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Destroyed, Moved, Piece
from engine.games.belt_miner.model import Stage as TurnStage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView

RISK = "#ffc24d"
ODDS = "#f4f6fc"


def _tag_height() -> int:
    """It follows the text size for as long as the tag fits its hex."""
    return max(33, min(40, scaled(33)))


class Marks:
    """One set of marks, some beneath the pieces and some above."""

    def __init__(self, stage: Stage, pieces: Pieces, players: Sequence[Player]) -> None:
        self._ground = Layer(stage, Depth.GROUND_MARKS)
        self._frames = Layer(stage, Depth.FRAMES)
        self._air = Layer(stage, Depth.MARKS)
        self._pieces = pieces
        self._players = players

    def clear(self) -> None:
        self._ground.clear()
        self._frames.clear()
        self._air.clear()

    def light(self, cells: Iterable[int], colour: str, strength: float = 0.17) -> None:
        if not (path := outline(cells, 4)).isEmpty():
            self._ground.path(path, stroke(tint(colour, 0.75), 2.5), tint(colour, strength))

    def frame(self, cells: Iterable[int], colour: str, width: float = 6) -> None:
        for cell in cells:
            self._frames.path(outline([cell], 1), stroke(colour, width))

    def trail(self, cells: Sequence[int], colour: str, *, above: bool = True) -> None:
        if len(cells) > 1:
            layer = self._frames if above else self._ground
            pen = stroke(tint(colour, 1 if above else 0.75), 8 if above else 7, dotted=True)
            layer.path(polyline([centre(cell) for cell in cells]), pen)

    def _sign(self, picture: Picture, height: float, cell: int, x: float = 0, y: float = 0) -> None:
        self._air.sprite(picture, height, centre(cell) + QPointF(x, y))

    def _risk(self, cell: int, loss: Fraction, y: float) -> None:
        self._sign(Tag(percent(loss), RISK), _tag_height(), cell, y=y)

    def _ring(self, piece: Piece, colour: str, width: float) -> None:
        if look := self._pieces.look_of(piece):
            ring, radius = QPainterPath(), 0.5 * look.parts[0].height
            ring.addEllipse(look.at, radius, radius)
            self._ground.path(ring, stroke(colour, width), tint(colour, 0.16))

    def show_draft(self, draft: MoveDraft) -> None:
        self.clear()
        colours, selection, spots = theme(), draft.selection, draft.spots()
        if draft.view.stage == TurnStage.DEFEND:
            self._sign(art("crosshair"), 104, draft.view.attacked)
        useful = {cell for cell, choices in spots.items() if choices[0].mines}
        self.light(spots.keys() - useful, colours.accent)
        self.light(useful, colours.good, 0.42)
        for piece in draft.ready_ships():
            chosen = piece == selection.ship
            self._ring(piece, colours.text if chosen else colours.accent, 6 if chosen else 4)
        if selection.repairing:
            self.frame(spots, colours.good, 8)
        occupied = draft.occupied()
        for cell, choices in spots.items():
            self._mark_spot(draft, choices[0], crowded=cell in occupied)
        for cell, attacks in draft.targets().items():
            if selection.target in {None, cell}:
                self.light([cell], colours.danger, 0.4)
                self.frame([cell], colours.danger)
                self._sign(Tag(percent(attacks[0].odds[0].chance), ODDS), _tag_height(), cell, y=38)
            if selection.target == cell:
                self.frame([attacks[0].cell], colours.text)
        for cell, loss in sorted(draft.ships_at_risk().values()):
            if cell not in spots:
                self._risk(cell, loss, 27)
        if draft.hinted and draft.hinted.cell in spots:
            self.trail(draft.hinted.route, colours.good)
            self.frame([draft.hinted.cell], colours.good, 9)
        self._show_tags(draft)

    def _show_tags(self, draft: MoveDraft) -> None:
        choices = {choice.move: choice for choice in draft.choices if choice.verb != Verb.END}
        tagged = {choices[move].cell: move for move in reversed([*draft.tags]) if move in choices}
        for cell, move in tagged.items():
            tag = draft.tags[move]
            self.trail(choices[move].route, tag.plate, above=False)
            self.frame([cell], tag.plate, 4)
            self._sign(tag, 1.2 * _tag_height(), cell, y=-42)

    def _mark_spot(self, draft: MoveDraft, choice: BeltChoice, *, crowded: bool) -> None:
        if choice.tokens_beside:
            self._sign(art("warning"), 30 + 5 * choice.tokens_beside, choice.cell)
        danger = draft.danger_of(choice)
        if danger and danger.loss:
            self._risk(choice.cell, danger.loss, 25 if crowded else 6)
        if danger and danger.raiders:
            self._sign(Threat(), 29, choice.cell, y=-27)

    def show_pointer(self, draft: MoveDraft, cell: int) -> None:
        """The hex under the pointer, with the route there or where its tokens may drift."""
        self.frame([cell], theme().text, 3.5)
        choice = next(iter(draft.offers_at(cell)), None)
        if choice is None:
            self._show_landings(draft.view, cell)
        elif len(choice.route) > 1:
            self.trail(choice.route, theme().text)
            body = hull(choice.piece.kind, self._players[choice.piece.owner].colour)
            ghost = self._ground.sprite(body, 76, centre(choice.cell))
            ghost.setRotation(bearing(centre(choice.route[-2]), centre(choice.cell)))
            ghost.setOpacity(0.55)
        if choice and choice.target:
            self.trail([choice.cell, choice.target], theme().danger)

    def _show_landings(self, view: BeltView, cell: int) -> None:
        for token in view.tokens:
            for colour, landing in enumerate(token.landings if token.cell == cell else ()):
                self.light([landing], theme().faint)
                sharing = token.landings.count(landing) > 1
                mark = self._air.sprite(
                    DriftMark(colour), 36, centre(landing) + QPointF(20 * (colour - 1) * sharing, 0)
                )
                mark.setRotation(60 * token.headings[colour])

    def show_places(self, cells: Sequence[int], colour: str) -> None:
        """Neighbours that follow each other are joined up as a route."""
        self.light(cells[:-1], colour)
        self.frame(cells[-1:], colour, 8)
        for pair in pairwise(cells):
            if distance(*pair) == 1:
                self.trail(pair, colour)

    def show_history(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Moved):
                colour = SEAT_COLOURS[self._players[event.piece.owner].colour]
                self.trail(event.route, colour, above=False)
            elif isinstance(event, Destroyed):
                self._sign(EXPLOSION, 46, event.cell, 24, -22)
