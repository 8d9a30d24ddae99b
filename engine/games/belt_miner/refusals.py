"""An Obstacle in words."""

from engine.games.belt_miner.building import (
    cost_of,
    obstacle_to_building,
    obstacle_to_repairing_refinery,
    obstacle_to_repairing_ship,
)
from engine.games.belt_miner.hexes import NOWHERE, hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.legality import obstacle_to, steps_for
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.moves import Verb, cell_of, encode, kind_of, number_of, target_of
from engine.games.belt_miner.notation import piece_id
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.pieces import is_damaged
from engine.games.belt_miner.placement import next_to_place
from engine.i18n import N_, _, ngettext
from engine.kernel.moves import verb_of

_MUST_PLACE = {
    Kind.DRILLER: N_("in the set-up, seat {seat} must now place a driller"),
    Kind.HAULER: N_("in the set-up, seat {seat} must now place a hauler"),
    Kind.SCOUT: N_("in the set-up, seat {seat} must now place a scout"),
    Kind.REFINERY: N_("in the set-up, seat {seat} must now place a refinery"),
}
_WORDS = {
    # Translators: each of these is why a move cannot be made, and follows "Not possible: ".
    # {attacked}, {target} and {hex} are hexes, such as K5.
    Obstacle.MUST_DEFEND: N_("the defender must choose one of their working ships on {attacked}"),
    Obstacle.SET_UP_IS_OVER: N_("the set-up is over"),
    Obstacle.NO_ATTACK: N_("nobody is being attacked"),
    Obstacle.TOO_LATE_TO_MOVE: N_("ships move before building and repairing"),
    Obstacle.TOO_LATE_TO_BUILD: N_("building comes before the repair"),
    Obstacle.ALREADY_REPAIRED: N_("a turn allows only one repair"),
    # Translators: {piece} is as a game file spells it, such as scout1.
    Obstacle.NO_SUCH_SHIP: N_("seat {seat} has no ship {piece}"),
    Obstacle.NO_SUCH_REFINERY: N_("the player has no such refinery"),
    Obstacle.DISABLED: N_("the ship is disabled"),
    Obstacle.ALREADY_MOVED: N_("the ship has already moved this turn"),
    Obstacle.NOT_A_SCOUT: N_("only a scout attacks"),
    Obstacle.NOT_DISABLED: N_("the ship is not disabled"),
    Obstacle.NOT_DAMAGED: N_("the refinery is not damaged"),
    Obstacle.OUTSIDE_QUADRANT: N_("the hex is outside the player's quadrant, number {quadrant}"),
    Obstacle.NO_ROOM_FOR_REFINERY: N_("a refinery needs an empty hex with a free neighbour"),
    Obstacle.NO_ROOM_FOR_SHIP: N_(
        "a ship starts beside its refinery, in a hex without a token, refinery or rival"
    ),
    Obstacle.SITE_NOT_CLEAR: N_(
        "a refinery needs a hex with no ship, refinery or ore, and no token on or beside it"
    ),
    Obstacle.NOT_BESIDE_REFINERY: N_("a ship is built beside one of its owner's refineries"),
    Obstacle.MAY_NOT_STAND: N_("the ship may not stand in {hex}"),
    Obstacle.MAY_NOT_ENTER: N_("the ship may not enter {hex}"),
    Obstacle.NO_WORK_IN_PLACE: N_(
        "a ship may stand still only to scan, load or bank something new"
    ),
    Obstacle.NO_TARGET: N_("{target} holds no rival's working ship or refinery"),
    Obstacle.SHELTERED: N_("the pieces in {target} are safe until their owner's first turn"),
    Obstacle.NO_REFINERY: N_("ships are built at a refinery"),
    Obstacle.NONE_IN_SUPPLY: N_("the supply has no more pieces of this kind"),
}


def refusal(position: Position, move: int) -> str:
    return _in_words(position, move, obstacle_to(position, move))


def why_not_build(position: Position, kind: int) -> str:
    """Why the seat in turn can build none of this kind anywhere; empty if that is up to the hex."""
    move = encode(Verb.BUILD, kind, 0, NOWHERE)
    return _in_words(position, move, obstacle_to_building(position, kind))


def why_not_repair(position: Position) -> str:
    """Why the seat in turn can repair nothing; empty if it can."""
    reasons = [
        _in_words(
            position,
            encode(Verb.REPAIR, ship.kind, ship.number, NOWHERE),
            obstacle_to_repairing_ship(position, ship),
        )
        for ship in position.ships[: position.ship_count]
        if ship.owner == position.turn and ship.disabled
    ] + [
        _in_words(
            position,
            encode(Verb.REPAIR, Kind.REFINERY, refinery.number, NOWHERE),
            obstacle_to_repairing_refinery(position, refinery),
        )
        for refinery in position.refineries
        if refinery.owner == position.turn and is_damaged(position, refinery)
    ]
    if not reasons:
        return _("nothing is damaged or disabled")
    return reasons[0] if all(reasons) else ""


def _in_words(position: Position, move: int, obstacle: int) -> str:
    if obstacle == Obstacle.NONE:
        return ""
    repairing = verb_of(move) == Verb.REPAIR
    cost = position.components.repair_price if repairing else cost_of(position, kind_of(move))
    return _message(position, move, Obstacle(obstacle), cost).format(
        seat=position.turn + 1,
        quadrant=position.rules.quadrants[position.turn],
        attacked=hex_name(position.target),
        moves=position.moves_made,
        piece=piece_id(kind_of(move), number_of(move)),
        hex=hex_name(cell_of(move)),
        target=hex_name(target_of(move)),
        steps=steps_for(position, move),
        cost=cost,
    )


def _message(position: Position, move: int, obstacle: Obstacle, cost: int) -> str:
    match obstacle:
        case Obstacle.MUST_PLACE:
            return _(_MUST_PLACE[Kind(next_to_place(position))])
        case Obstacle.NO_MOVES_LEFT:
            return ngettext(
                "{moves} ship has already moved this turn",
                "{moves} ships have already moved this turn",
                position.moves_made,
            )
        case Obstacle.NO_ROUTE:
            return ngettext(
                "no open route of {steps} hex leads to {hex}",
                "no open route of {steps} hexes leads to {hex}",
                steps_for(position, move),
            )
        case Obstacle.PILE_TOO_SMALL:
            # Translators: "it" is building or repairing a refinery, which health cannot pay for.
            return ngettext(
                "it costs {cost} ore from the pile", "it costs {cost} ore from the pile", cost
            )
        case Obstacle.BUDGET_TOO_SMALL:
            return ngettext(
                "it costs {cost} ore, more than the pile and the refinery's spare health",
                "it costs {cost} ore, more than the pile and the refinery's spare health",
                cost,
            )
    return _(_WORDS[obstacle])
