"""Why a move is illegal, in words. The rule files alone decide whether it is."""

from engine.core.notation import word
from engine.games.belt_miner.area import Area, has
from engine.games.belt_miner.board import QUADRANT, hex_name
from engine.games.belt_miner.building import add_repairs, can_afford, cost_of, is_in_supply
from engine.games.belt_miner.combat import ATTACK_RANGE
from engine.games.belt_miner.model import ABSENT, MOVES_PER_TURN, Kind, Position, Ship, Stage
from engine.games.belt_miner.movement import RANGE, find_barred, find_closed, find_reach
from engine.games.belt_miner.moves import Verb, cell_of, kind_of, number_of, target_of
from engine.games.belt_miner.notation import piece_id
from engine.games.belt_miner.pieces import count_refineries, is_docked, refinery_of, ship_index
from engine.games.belt_miner.placement import next_to_place
from engine.i18n import _
from engine.kernel.move_list import MoveList
from engine.kernel.moves import verb_of


def refusal(position: Position, move: int) -> str:
    verb = verb_of(move)
    if position.stage == Stage.SETUP:
        return _placement(position, move)
    if position.stage == Stage.DEFEND:
        message = _("the defender must choose one of their working ships in {hex}")
        return message.format(hex=hex_name(position.target))
    if verb == Verb.PLACE:
        return _("the set-up is over")
    if verb == Verb.DEFEND:
        return _("nobody is being attacked")
    if verb == Verb.BUILD:
        return why_not_build(position, kind_of(move)) or _site(position, move)
    if verb == Verb.REPAIR:
        return _repair(position, kind_of(move), number_of(move))
    index = ship_index(position, position.turn, kind_of(move), number_of(move))
    if index == ABSENT:
        return _no_ship(position, kind_of(move), number_of(move))
    ship = position.ships[index]
    return _grounded(position, ship) or _journey(position, ship, move)


def _grounded(position: Position, ship: Ship) -> str:
    """Why a ship of the seat in turn cannot move at all; empty if it can."""
    if ship.disabled:
        return _("the ship is disabled")
    if ship.moved:
        return _("the ship has already moved this turn")
    if position.stage != Stage.MOVE:
        return _("ships move before building and repairing")
    if position.moves_made == MOVES_PER_TURN:
        return _("three ships have already moved this turn")
    return ""


def why_not_build(position: Position, kind: int) -> str:
    """Why the seat in turn can build none of this kind anywhere; empty if that is up to the hex."""
    seat = position.turn
    if position.stage == Stage.REPAIRED:
        return _("building comes before the repair")
    if kind != Kind.REFINERY and count_refineries(position, seat) == 0:
        return _("ships are built at a refinery")
    if not is_in_supply(position, seat, kind):
        return _("the supply has no more of them")
    if can_afford(position, seat, kind):
        return ""
    if kind == Kind.REFINERY:
        return _("it costs {cost} ore from the pile").format(cost=cost_of(position, kind))
    message = _("it costs {cost} ore, more than the pile and the refinery's spare health")
    return message.format(cost=cost_of(position, kind))


def why_not_repair(position: Position) -> str:
    """Why the seat in turn can repair nothing; empty if it can."""
    seat = position.turn
    needy = [ship for ship in position.ships[: position.ship_count] if ship.disabled]
    pieces = [(ship.kind, ship.number) for ship in needy if ship.owner == seat]
    pieces += [
        (Kind.REFINERY, refinery.number)
        for refinery in position.refineries
        if refinery.owner == seat and 0 < refinery.health < position.rules.refinery_health
    ]
    if not pieces:
        return _("nothing needs repair")
    legal = MoveList()
    add_repairs(position, legal)
    return "" if legal.count and position.stage != Stage.REPAIRED else _repair(position, *pieces[0])


def _no_ship(position: Position, kind: int, number: int) -> str:
    message = _("seat {seat} has no ship {ship}")
    return message.format(seat=position.turn + 1, ship=piece_id(kind, number))


def _placement(position: Position, move: int) -> str:
    kind = Kind(next_to_place(position))
    if verb_of(move) != Verb.PLACE or kind_of(move) != kind:
        message = _("in the set-up, seat {seat} must now place a {kind}")
        return message.format(seat=position.turn + 1, kind=word(kind))
    if kind != Kind.REFINERY:
        return _("a ship starts beside its refinery, in a hex without a token, refinery or rival")
    return _quadrant(position, move) or _("a refinery needs an empty hex with a free neighbour")


def _quadrant(position: Position, move: int) -> str:
    quadrant = position.rules.quadrants[position.turn]
    if QUADRANT[cell_of(move)] == quadrant:
        return ""
    return _("the hex is outside the player's quadrant, {quadrant}").format(quadrant=quadrant)


def _site(position: Position, move: int) -> str:
    if kind_of(move) == Kind.REFINERY:
        return _quadrant(position, move) or _(
            "a refinery needs a hex with no ship, refinery or ore, and no token on or beside it"
        )
    if not is_docked(position, position.turn, cell_of(move)):
        return _("a ship is built beside one of its owner's refineries")
    return _("the ship may not stand in {hex}").format(hex=hex_name(cell_of(move)))


def _repair(position: Position, kind: int, number: int) -> str:
    if position.stage == Stage.REPAIRED:
        return _("a turn allows only one repair")
    if kind == Kind.REFINERY:
        health = refinery_of(position, position.turn, number).health
        if health == 0:
            return _("the player has no such refinery")
        if health == position.rules.refinery_health:
            return _("the refinery is not damaged")
        return _("repairing a refinery costs 1 ore from the pile")
    index = ship_index(position, position.turn, kind, number)
    if index == ABSENT:
        return _no_ship(position, kind, number)
    if not position.ships[index].disabled:
        return _("the ship is not disabled")
    return _("a repair costs 1 ore, and neither the pile nor a refinery has any to spare")


def _journey(position: Position, ship: Ship, move: int) -> str:
    attacking = verb_of(move) == Verb.ATTACK
    if attacking and ship.kind != Kind.SCOUT:
        return _("only a scout attacks")
    cell = cell_of(move)
    steps = ATTACK_RANGE if attacking else RANGE[ship.kind]
    closed, barred, reach = Area(), Area(), Area()
    find_closed(position, ship.owner, closed)
    find_barred(position, closed, ship.kind, barred)
    find_reach(position, closed, ship, steps, reach)
    if has(reach, cell) and attacking:
        return _("{hex} holds no rival's working ship or refinery").format(
            hex=hex_name(target_of(move))
        )
    if has(reach, cell):
        return _("a ship may stand still only to scan, load or bank something new")
    if has(closed if ship.kind == Kind.DRILLER else barred, cell):
        return _("the ship may not enter {hex}").format(hex=hex_name(cell))
    return _("no open route of {steps} hexes leads to {hex}").format(
        steps=steps, hex=hex_name(cell)
    )
