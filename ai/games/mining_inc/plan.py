# kernel
"""What a player must still pay to get a treasure, or to complete one."""

from dataclasses import dataclass

from engine.games.mining_inc.components import level_value
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.kinds import (
    EFFECT_COUNT,
    EFFECTS,
    MAIN_TRACK_COUNT,
    MAIN_TRACKS,
    TREASURES,
    Kind,
    Track,
)
from engine.games.mining_inc.model import NO_KIND, Player, Position, ability, held
from engine.games.mining_inc.treasures import goal_of, motherload_grant, progress
from engine.games.mining_inc.upgrades import list_price, steps_left


@dataclass
class Bill:
    money: int = 0
    energy: int = 0
    iron: int = 0


def treasure_number(treasure: int) -> int:
    number = 0
    while TREASURES[number] != treasure:
        number += 1
    return number


def aim_of(player: Player) -> int:
    """0 without a treasure, and then 1 to 4."""
    return 0 if player.treasure == NO_KIND else 1 + treasure_number(player.treasure)


def steps_to_dig(position: Position, player: Player) -> int:
    return steps_left(position, player, Track.DRILL) + steps_left(position, player, Track.HULL)


def wealth(position: Position, player: Player) -> int:
    """The player's money, and what their hand would fetch."""
    money = player.money
    for kind in position.components.goods[: position.components.goods_count]:
        if kind != Kind.IRON or player.treasure != Kind.STATUE:
            money += sale_value(position, player, kind, held(position, player, kind))
    for kind in EFFECTS[:EFFECT_COUNT]:
        money += held(position, player, kind) * position.components.kinds[kind].money
    return money


def add_dig(position: Position, player: Player, bill: Bill) -> None:
    discount = ability(position, player, Track.COMPANY)
    _add_track(position, player, Track.DRILL, discount, bill)
    _add_track(position, player, Track.HULL, discount, bill)
    bill.energy += position.components.decks[position.components.treasure_deck].energy


def add_completion(position: Position, player: Player, treasure: int, bill: Bill) -> None:
    """For a treasure that is held, or else from the moment that it is dug up."""
    if treasure == Kind.MOTHERLOAD:
        grant = 0 if player.treasure == treasure else motherload_grant(position)
        bill.money += position.components.motherload_goal - grant
    elif treasure == Kind.CANNON:
        shots = goal_of(position.components, treasure) - progress(position, player, treasure)
        bill.energy += shots * position.components.tracks[Track.CANNON].energy
    elif treasure == Kind.STATUE:
        iron = held(position, player, Kind.IRON) if player.treasure == treasure else 0
        bill.iron += max(0, position.components.statue_iron - iron)
    else:
        _add_machine(position, player, bill)


def _add_machine(position: Position, player: Player, bill: Bill) -> None:
    """The company comes first, for its discount on the rest."""
    top = position.components.tracks[Track.COMPANY].top_level
    for level in range(player.levels[Track.COMPANY], top):
        bill.money += max(
            0,
            list_price(position, Track.COMPANY)
            - level_value(position.components, Track.COMPANY, level),
        )
        bill.energy += position.components.tracks[Track.COMPANY].energy
    for track in MAIN_TRACKS[:MAIN_TRACK_COUNT]:
        if track != Track.COMPANY and track != Track.DRILL and track != Track.HULL:
            _add_track(
                position, player, track, level_value(position.components, Track.COMPANY, top), bill
            )


def _add_track(position: Position, player: Player, track: int, discount: int, bill: Bill) -> None:
    bill.money += steps_left(position, player, track) * max(
        0, list_price(position, track) - discount
    )
    bill.energy += steps_left(position, player, track) * position.components.tracks[track].energy
