"""What a click on a hex means, given what is selected."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.selections import Selected
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.combat import obstacle_to_target
from engine.games.belt_miner.components import attack_range
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.moves import Verb, encode
from engine.games.belt_miner.notation import spell_move
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.public_board import public_board
from engine.i18n import _, ngettext


@dataclass(frozen=True)
class Attempt:
    """A move that is not on offer. The referee will say why."""

    move: str


@dataclass(frozen=True)
class Course:
    """A ship is given a destination, or with None it loses the one that it has."""

    ship: Piece
    destination: int | None


Meaning = BeltChoice | Selected | Attempt | Course


def meanings(
    draft: MoveDraft, cell: int, nearest: Piece | None, *, every: bool
) -> Sequence[Meaning]:
    """One meaning is acted on at once; several make a menu.

    `nearest` is the ship of the stack that was pointed at. With `every`, rarer meanings count too.
    """
    selection = draft.selection
    moves = draft.spots().get(cell, [])
    if draft.view.stage == Stage.SETUP:
        return moves or [_attempt(Verb.PLACE, draft.choices[0].piece, cell)]
    if draft.view.stage == Stage.DEFEND:
        return moves
    attacks = draft.targets().get(cell)
    if attacks and moves and selection.target is None:  # a rival has come to share the scout's hex
        return [*moves, replace(selection, target=cell)]
    if attacks and not moves:
        if len(attacks) == 1 or selection.target == cell:
            return attacks[:1]
        return [replace(selection, target=cell)]
    ships = [Selected(piece) for piece in draft.ready_ships_at(cell) if piece != selection.ship]
    repairs = [choice for choice in draft.of(Verb.REPAIR) if choice.cell == cell]
    if every:
        others = [repair for repair in repairs if repair not in moves]
        return [*moves, *ships, *others, *_courses(draft, cell)]
    if moves and not draft.click_selects(cell):
        stays = moves[0].verb == Verb.MOVE and len(moves[0].route) == 1
        asks = stays or (moves[0].scans and ships)  # a scan by mistake could not be undone
        return [*moves, *ships, *([Selected()] if stays else [])] if asks else moves
    if ships:
        return [Selected(nearest)] if nearest and Selected(nearest) in ships else _next(draft, cell)
    if repairs and not (selection.ship and course_to(draft, cell)):
        return [Selected(repairing=True)]
    return _along_a_route(draft, cell) or _otherwise(draft, cell)


def course_to(draft: MoveDraft, cell: int) -> Course | None:
    """For a hex that the selected ship cannot get to in this move, but can in several."""
    piece = draft.selection.ship
    if not piece or draft.selection.target is not None or draft.offers_at(cell):
        return None
    home = next(ship.cell for ship in draft.view.ships if ship.piece == piece)
    is_near = distance(home, cell) <= draft.view.components.ranges[piece.kind]
    if (is_near and not draft.planner(piece).may_enter(cell)) or not draft.route(piece, cell):
        return None
    return Course(piece, cell)


def _courses(draft: MoveDraft, cell: int) -> list[Course]:
    """A route can be cancelled at either of its ends."""
    here = {ship.piece for ship in draft.view.ships if ship.cell == cell}
    known = draft.destinations if draft.shows_routes else {}
    courses = [Course(ship, None) for ship, end in known.items() if end == cell or ship in here]
    new = course_to(draft, cell)
    return [new, *courses] if new and known.get(new.ship) != cell else courses


def _along_a_route(draft: MoveDraft, cell: int) -> Sequence[Meaning]:
    """The destination of the selected ship, or any route's next stop, takes the next step."""
    selected = draft.selection.ship
    if selected and draft.destinations.get(selected) == cell and (on := draft.next_step(selected)):
        return [on]
    if draft.selection == Selected() and draft.shows_routes:
        steps = map(draft.next_step, draft.destinations)
        return [step for step in steps if step and step.cell == cell]
    course = None if why_no_attack(draft, cell) else course_to(draft, cell)
    return [course] if course else []


def _next(draft: MoveDraft, cell: int) -> list[Selected]:
    """Clicking a stack again goes round its ships."""
    stack, selected = draft.ready_ships_at(cell), draft.selection.ship
    index = stack.index(selected) + 1 if selected in stack else 0
    return [Selected(stack[index % len(stack)])]


def _otherwise(draft: MoveDraft, cell: int) -> Sequence[Meaning]:
    selection, view = draft.selection, draft.view
    own = [ship.piece for ship in view.ships if (ship.piece.owner, ship.cell) == (view.turn, cell)]
    if selection.target is not None:
        return [Selected(selection.ship)]
    if selection.ship in own or selection.repairing:
        return [Selected()]
    if selection.ship:
        return [] if why_no_attack(draft, cell) else [_attempt(Verb.MOVE, selection.ship, cell)]
    if selection.building is not None:
        return [_attempt(Verb.BUILD, Piece(view.turn, selection.building, 0), cell)]
    return [_attempt(Verb.MOVE, piece, cell) for piece in own[:1]]


def why_no_attack(draft: MoveDraft, cell: int) -> str:
    """For a rival's piece that is not a target of the selected scout. Otherwise empty."""
    view, scout = draft.view, draft.selection.ship
    if not scout or scout.kind != Kind.SCOUT or cell in draft.targets():
        return ""
    obstacle = obstacle_to_target(public_board(view), cell)
    if obstacle == Obstacle.NO_TARGET:
        return ""
    if obstacle == Obstacle.SHELTERED:
        return _("Nobody can be attacked before their first turn.")
    steps = attack_range(view.components)
    return ngettext(
        "Out of reach: to attack, a scout must get beside its target within {count} hex.",
        "Out of reach: to attack, a scout must get beside its target within {count} hexes.",
        steps,
    ).format(count=steps)


def _attempt(verb: Verb, piece: Piece, cell: int) -> Attempt:
    return Attempt(spell_move(encode(verb, piece.kind, piece.number, cell)))
