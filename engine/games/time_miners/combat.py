# kernel
"""Battles. Each side picks its victims, the attacker first, and then all of them go at once."""

from engine.games.time_miners.cards import BERTH_COUNT, KIND_OF, STRENGTH, WEAKEST_FIRST
from engine.games.time_miners.events import Attacked, BattleEnded, Piece, Targeted
from engine.games.time_miners.model import (
    Battle,
    Player,
    Position,
    Side,
    Stage,
    Status,
    capped,
    end_activation,
    may_act,
    note,
    planetoid_at,
    remove_ship,
    ships_at,
)
from engine.games.time_miners.moves import CEASE_FIRE, Verb
from engine.kernel.bits import among, members, size_of
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import pack


def strength_of(berths: int) -> int:
    total = 0
    for berth in range(BERTH_COUNT):
        if among(berths, berth):
            total += STRENGTH[KIND_OF[berth]]
    return total


def defenders_at(player: Player, point: int) -> int:
    berths = ships_at(player, point)
    for berth in range(BERTH_COUNT):
        if player.ships[berth].immune:
            berths &= ~(1 << berth)
    return berths


def attackers_at(player: Player, point: int) -> int:
    """All the ships there that have neither acted nor just been built."""
    berths = defenders_at(player, point)
    for berth in range(BERTH_COUNT):
        if player.ships[berth].status == Status.DONE:
            berths &= ~(1 << berth)
    return berths


def can_destroy(ships: int, victims: int) -> bool:
    return strength_left(ships, victims) >= 0


def strength_left(ships: int, victims: int) -> int:
    """Negative if the victims are too many.

    Each unarmed victim takes up an armed ship, the weakest; the rest must match the others.
    """
    unarmed = 0
    for berth in range(BERTH_COUNT):
        if among(victims, berth) and STRENGTH[KIND_OF[berth]] == 0:
            unarmed += 1
    damage = 0
    for berth in WEAKEST_FIRST[:BERTH_COUNT]:
        if among(ships, berth) and STRENGTH[KIND_OF[berth]] > 0:
            if unarmed:
                unarmed -= 1
            else:
                damage += STRENGTH[KIND_OF[berth]]
    return damage - strength_of(victims) - unarmed


def targets(ships: int, enemy: Side) -> int:
    """The enemy's ships of which any one can be added to its losses."""
    berths = 0
    for berth in range(BERTH_COUNT):
        if among(enemy.ships & ~enemy.losses, berth) and can_destroy(
            ships, enemy.losses | 1 << berth
        ):
            berths |= 1 << berth
    return berths


def firing_side(position: Position) -> Side:
    if position.stage == Stage.ATTACKER_PICKS:
        return position.battle.attacker
    return position.battle.defender


def suffering_side(position: Position) -> Side:
    if position.stage == Stage.ATTACKER_PICKS:
        return position.battle.defender
    return position.battle.attacker


def open_targets(position: Position) -> int:
    return targets(firing_side(position).ships, suffering_side(position))


def leader_at(player: Player, point: int) -> int:
    """A set of the first ship there that can still begin an attack, or an empty one."""
    for berth in range(BERTH_COUNT):
        if may_act(player.ships[berth]) and player.ships[berth].point == point:
            return 1 << berth
    return 0


def add_attacks(position: Position, berth: int, legal: MoveList) -> None:
    """An attack is by all the ships at a point, so only the first of them lists it."""
    player = position.players[position.turn]
    point = player.ships[berth].point
    if not among(leader_at(player, point), berth) or strength_of(attackers_at(player, point)) == 0:
        return
    for seat in range(position.rules.players):
        if seat != position.turn and defenders_at(position.players[seat], point):
            add_move(legal, pack(Verb.ATTACK, point, seat, 0))


def add_picks(position: Position, legal: MoveList) -> None:
    berths = open_targets(position)
    for berth in range(BERTH_COUNT):
        if among(berths, berth):
            add_move(legal, pack(Verb.DESTROY, berth, 0, 0))
    add_move(legal, CEASE_FIRE)


def muster(position: Position, point: int, seat: int, battle: Battle) -> None:
    """Fill an empty Battle with the sides of an attack on a seat."""
    battle.point = point
    battle.attacker.seat = position.turn
    battle.attacker.ships = attackers_at(position.players[position.turn], point)
    battle.defender.seat = seat
    battle.defender.ships = defenders_at(position.players[seat], point)


def attack(position: Position, point: int, seat: int) -> None:
    battle = position.battle
    muster(position, point, seat, battle)
    note(position, _attacked(position))
    player = position.players[position.turn]
    end_activation(player)
    for berth in range(BERTH_COUNT):
        if among(battle.attacker.ships, berth):
            player.ships[berth].status = Status.DONE
    position.stage = Stage.ATTACKER_PICKS
    if open_targets(position) == 0:
        cease_fire(position)


def pick(position: Position, berth: int) -> None:
    enemy = suffering_side(position)
    enemy.losses |= 1 << berth
    note(
        position,
        Targeted(firing_side(position).seat, Piece(enemy.seat, berth), position.battle.point),
    )
    if open_targets(position) == 0:
        cease_fire(position)


def cease_fire(position: Position) -> None:
    if position.stage == Stage.ATTACKER_PICKS:
        position.stage = Stage.DEFENDER_PICKS
        if open_targets(position):
            return
    note(position, _ended(position.battle))
    position.destroyed = capped(position.destroyed + size_of(position.battle.defender.losses))
    _remove_losses(position, position.battle.attacker)
    _remove_losses(position, position.battle.defender)
    position.battle = Battle()
    position.stage = Stage.ORDERS


def _remove_losses(position: Position, side: Side) -> None:
    for berth in range(BERTH_COUNT):
        if among(side.losses, berth):
            remove_ship(position.players[side.seat].ships[berth])


def _attacked(position: Position) -> Attacked:
    battle = position.battle
    attacker, defender = battle.attacker, battle.defender
    strengths = strength_of(attacker.ships), strength_of(defender.ships)
    planetoid = planetoid_at(position, battle.point)
    return Attacked(battle.point, attacker.seat, defender.seat, *strengths, planetoid)


def _ended(battle: Battle) -> BattleEnded:
    sides = battle.defender, battle.attacker
    losses = (Piece(side.seat, berth) for side in sides for berth in members(side.losses))
    return BattleEnded(battle.point, tuple(losses))
