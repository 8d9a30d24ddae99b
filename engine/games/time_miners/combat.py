# kernel
"""Battles. Each side picks its victims, the attacker first, and then all of them go at once."""

from engine.core.events import note
from engine.games.time_miners.components import Components, type_of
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
    planetoid_at,
    remove_ship,
    ships_at,
)
from engine.kernel.bits import among, members, size_of


def strength_of(components: Components, berths: int) -> int:
    total = 0
    for berth in range(components.berth_count):
        if among(berths, berth):
            total += type_of(components, berth).strength
    return total


def defenders_at(components: Components, player: Player, point: int) -> int:
    berths = ships_at(components, player, point)
    for berth in range(components.berth_count):
        if player.ships[berth].immune:
            berths &= ~(1 << berth)
    return berths


def attackers_at(components: Components, player: Player, point: int) -> int:
    """All the ships there that have neither acted nor just been built."""
    berths = defenders_at(components, player, point)
    for berth in range(components.berth_count):
        if player.ships[berth].status == Status.DONE:
            berths &= ~(1 << berth)
    return berths


def can_destroy(components: Components, ships: int, victims: int) -> bool:
    return strength_left(components, ships, victims) >= 0


def strength_left(components: Components, ships: int, victims: int) -> int:
    """Negative if the victims are too many.

    Each unarmed victim takes up an armed ship, the weakest; the rest must match the others.
    """
    unarmed = 0
    for berth in range(components.berth_count):
        if among(victims, berth) and type_of(components, berth).strength == 0:
            unarmed += 1
    damage = 0
    for berth in components.weakest_first[: components.berth_count]:
        if among(ships, berth) and type_of(components, berth).strength > 0:
            if unarmed:
                unarmed -= 1
            else:
                damage += type_of(components, berth).strength
    return damage - strength_of(components, victims) - unarmed


def targets(components: Components, ships: int, enemy: Side) -> int:
    """The enemy's ships of which any one can be added to its losses."""
    berths = 0
    for berth in range(components.berth_count):
        if among(enemy.ships & ~enemy.losses, berth) and can_destroy(
            components, ships, enemy.losses | 1 << berth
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
    return targets(position.components, firing_side(position).ships, suffering_side(position))


def leader_at(components: Components, player: Player, point: int) -> int:
    """A set of the first ship there that can still begin an attack, or an empty one."""
    for berth in range(components.berth_count):
        if may_act(player.ships[berth]) and player.ships[berth].point == point:
            return 1 << berth
    return 0


def muster(position: Position, point: int, seat: int, battle: Battle) -> None:
    """Fill an empty Battle with the sides of an attack on a seat."""
    components = position.components
    battle.point = point
    battle.attacker.seat = position.turn
    battle.attacker.ships = attackers_at(components, position.players[position.turn], point)
    battle.defender.seat = seat
    battle.defender.ships = defenders_at(components, position.players[seat], point)


def attack(position: Position, point: int, seat: int) -> None:
    components = position.components
    battle = position.battle
    muster(position, point, seat, battle)
    note(position, _attacked(position))
    player = position.players[position.turn]
    end_activation(components, player)
    for berth in range(components.berth_count):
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
    for berth in range(position.components.berth_count):
        if among(side.losses, berth):
            remove_ship(position.players[side.seat].ships[berth])


def _attacked(position: Position) -> Attacked:
    components = position.components
    battle = position.battle
    attacker, defender = battle.attacker, battle.defender
    strengths = strength_of(components, attacker.ships), strength_of(components, defender.ships)
    planetoid = planetoid_at(position, battle.point)
    return Attacked(battle.point, attacker.seat, defender.seat, *strengths, planetoid)


def _ended(battle: Battle) -> BattleEnded:
    sides = battle.defender, battle.attacker
    losses = (Piece(side.seat, berth) for side in sides for berth in members(side.losses))
    return BattleEnded(battle.point, tuple(losses))
