"""Why a move is illegal, in words. The rule files alone decide whether it is."""

from engine.games.time_miners.board import POINTS
from engine.games.time_miners.building import can_pay, free_berth, kind_built
from engine.games.time_miners.cards import BERTHS, KIND_OF, MOVEMENT, SOLAR
from engine.games.time_miners.combat import defenders_at, leader_at, suffering_side
from engine.games.time_miners.goals import fulfilled
from engine.games.time_miners.model import (
    ABSENT,
    Position,
    Stage,
    Status,
    occupied,
    planetoid_at,
    ships_at,
)
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.shifting import may_shift
from engine.i18n import _
from engine.kernel.bits import among
from engine.kernel.moves import first_of, second_of, verb_of


def refusal(position: Position, move: int) -> str:
    verb = verb_of(move)
    if position.stage != Stage.ORDERS:
        if verb != Verb.DESTROY:
            return _("the battle's victims must be picked first")
        return _victim(position, first_of(move))
    if verb in {Verb.DESTROY, Verb.CEASE}:
        return _("there is no battle")
    if verb == Verb.ATTACK:
        return _attack(position, first_of(move), second_of(move))
    if verb in {Verb.BUILD, Verb.BUILD_SOLAR}:
        return _build(position, move)
    if verb == Verb.SWAP:
        if fulfilled(position):
            return _("a goal can be swapped only in a turn that scores nothing")
        return _("the hand has no such goal")
    return _order(position, move)


def _order(position: Position, move: int) -> str:
    player, berth = position.players[position.turn], first_of(move)
    ship = player.ships[berth]
    if ship.status == Status.UNBUILT:
        return _("the player has no {ship}").format(ship=BERTHS[berth])
    if ship.status == Status.DONE:
        return _("the ship has already acted this turn, or has just been built")
    if ship.status == Status.WAITING:
        return _("the ship's turn ended when another order followed its move")
    if verb_of(move) == Verb.MOVE:
        if ship.status == Status.ACTIVE:
            return _("the ship has already moved this turn")
        if ship.point == second_of(move):
            return _("the ship is already there")
        message = _("{point} is beyond the ship's Movement of {movement}")
        return message.format(point=POINTS[second_of(move)], movement=MOVEMENT[KIND_OF[berth]])
    planetoid = planetoid_at(position, ship.point)
    if planetoid == ABSENT:
        return _("the ship is not on a planetoid")
    if not may_shift(position, planetoid):
        return _("the planetoid has already moved this turn")
    if player.time == 0:
        return _("it costs 1 Time; rewind a planetoid to earn some")
    return _("this ship cannot mine")


def _attack(position: Position, point: int, seat: int) -> str:
    if seat == position.turn or seat >= position.rules.players:
        return _("that seat is not a rival")
    if not ships_at(position.players[seat], point):
        return _("that player has no ship at {point}").format(point=POINTS[point])
    if not defenders_at(position.players[seat], point):
        return _("that ship is immune until it leaves the Star")
    if not leader_at(position.players[position.turn], point):
        return _("no ship at {point} can still act").format(point=POINTS[point])
    return _("an attack needs an armed ship that has not acted")


def _victim(position: Position, berth: int) -> str:
    enemy = suffering_side(position)
    if not among(enemy.ships & ~enemy.losses, berth):
        return _("the enemy has no such ship left in the battle")
    return _("too little Strength is left, and each unarmed victim takes up a whole armed ship")


def _build(position: Position, move: int) -> str:
    player = position.players[position.turn]
    if verb_of(move) == Verb.BUILD and kind_built(move) == SOLAR:
        return _('name the two resources, as in "build-solar A0 iron carbon"')
    if free_berth(player, kind_built(move)) == ABSENT:
        return _("the supply has no more of them")
    if not can_pay(player, move):
        return _("the stock does not cover its cost")
    if occupied(position, player):
        return _("ships are built on a planetoid where the player has one")
    return _("a player with no ship on a planetoid builds on the Star")
