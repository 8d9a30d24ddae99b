"""Belt Miner's own marks on the board: lit hexes, risks, targets and where tokens may drift."""

from collections.abc import Iterable
from fractions import Fraction

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from app.games.belt_miner.art import DriftMark, Threat, art, hull
from app.games.belt_miner.geometry import centre, outline
from app.games.belt_miner.move_draft import MoveDraft
from app.play.words import percent
from app.table.geometry import bearing
from app.table.layout import Layout
from app.table.marks import Marks
from app.table.scene import stroke
from app.table.sprites import Look
from app.toolkit.pictures import Picture, Tag
from app.toolkit.theme import scaled, theme, tint
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.view import BeltView

RISK = "#ffc24d"
ODDS = "#f4f6fc"


def mark_offers(marks: Marks, layout: Layout, draft: MoveDraft) -> None:
    colours, selection, spots = theme(), draft.selection, draft.spots()
    if draft.view.stage == Stage.DEFEND:
        sign(marks, art("crosshair"), 104, draft.view.attacked)
    useful = {cell for cell, choices in spots.items() if choices[0].mines}
    _light(marks, spots.keys() - useful, colours.accent)
    _light(marks, useful, colours.good, 0.42)
    for piece in draft.ready_ships():
        chosen = piece == selection.ship
        _ring(
            marks,
            layout.looks[piece],
            colours.text if chosen else colours.accent,
            6 if chosen else 4,
        )
    if selection.repairing:
        marks.frame(layout, spots, colours.good, 8)
    occupied = draft.occupied()
    for cell, choices in spots.items():
        _mark_spot(marks, draft, choices[0], crowded=cell in occupied)
    for cell, attacks in draft.targets().items():
        if selection.target in {None, cell}:
            _light(marks, [cell], colours.danger, 0.4)
            marks.frame(layout, [cell], colours.danger)
            _chance(marks, attacks[0].odds[0].chance, ODDS, cell, 38)
        if selection.target == cell:
            marks.frame(layout, [attacks[0].cell], colours.text)
    for cell, loss in sorted(draft.ships_at_risk().values()):
        if cell not in spots:
            _chance(marks, loss, RISK, cell, 27)


def mark_route(marks: Marks, choice: BeltChoice, colour: int) -> None:
    """With a ghost of the ship, in this seat colour, where it would end."""
    if len(choice.route) > 1:
        marks.trail([centre(cell) for cell in choice.route], theme().text)
        ghost = marks.ground.sprite(hull(choice.piece.kind, colour), 76, centre(choice.cell))
        ghost.setRotation(bearing(centre(choice.route[-2]), centre(choice.cell)))
        ghost.setOpacity(0.55)
    if choice.target:
        marks.trail([centre(choice.cell), centre(choice.target)], theme().danger)


def mark_landings(marks: Marks, view: BeltView, cell: int) -> None:
    """Where each colour of the drift die would send the tokens of this hex."""
    for token in view.tokens:
        for colour, landing in enumerate(token.landings if token.cell == cell else ()):
            _light(marks, [landing], theme().faint)
            aside = QPointF(20 * (colour - 1) * (token.landings.count(landing) > 1), 0)
            mark = marks.air.sprite(DriftMark(colour), 36, centre(landing) + aside)
            mark.setRotation(60 * token.headings[colour])


def sign(
    marks: Marks, picture: Picture, height: float, cell: int, x: float = 0, y: float = 0
) -> None:
    marks.air.sprite(picture, height, centre(cell) + QPointF(x, y))


def _mark_spot(marks: Marks, draft: MoveDraft, choice: BeltChoice, *, crowded: bool) -> None:
    if choice.tokens_beside:
        sign(marks, art("warning"), 30 + 5 * choice.tokens_beside, choice.cell)
    danger = draft.danger_of(choice)
    if danger and danger.loss:
        _chance(marks, danger.loss, RISK, choice.cell, 25 if crowded else 6)
    if danger and danger.raiders:
        sign(marks, Threat(), 29, choice.cell, y=-27)


def _chance(marks: Marks, chance: Fraction, plate: str, cell: int, y: float) -> None:
    """The tag follows the text size for as long as it fits its hex."""
    sign(marks, Tag(percent(chance), plate), max(33, min(40, scaled(33))), cell, y=y)


def _light(marks: Marks, cells: Iterable[int], colour: str, strength: float = 0.17) -> None:
    if not (path := outline(cells, 4)).isEmpty():
        marks.ground.path(path, stroke(tint(colour, 0.75), 2.5), tint(colour, strength))


def _ring(marks: Marks, look: Look, colour: str, width: float) -> None:
    ring, radius = QPainterPath(), 0.5 * look.parts[0].height
    ring.addEllipse(look.at, radius, radius)
    marks.ground.path(ring, stroke(colour, width), tint(colour, 0.16))
