# kernel
"""What a player must still pay to get a treasure, or to complete one."""

from dataclasses import dataclass

from engine.games.mining_inc.cards import (
    CARD_MONEY,
    DECK_ENERGY,
    HOME_FACE,
    MOTHERLOAD_GOAL,
    STATUE_IRON,
    TOP_LEVEL,
    UPGRADE_ENERGY,
    level_value,
)
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.kinds import GOODS, MAIN_TRACKS, TREASURE_DECK, Kind, Track
from engine.games.mining_inc.model import NO_KIND, Player, Position, ability, held
from engine.games.mining_inc.treasures import goal_of, motherload_grant, progress
from engine.games.mining_inc.upgrades import list_price, steps_left


@dataclass
class Bill:
    money: int = 0
    energy: int = 0
    iron: int = 0


def aim_of(player: Player) -> int:
    """0 without a treasure, and then 1 to 4."""
    return 0 if player.treasure == NO_KIND else 1 + player.treasure - Kind.MACHINE


def steps_to_dig(player: Player) -> int:
    return steps_left(player, Track.DRILL) + steps_left(player, Track.HULL)


def wealth(player: Player) -> int:
    """The player's money, and what their hand would fetch."""
    money = player.money
    for kind in range(GOODS):
        if kind != Kind.IRON or player.treasure != Kind.STATUE:
            money += sale_value(player, kind, held(player, kind))
    for kind in range(Kind.CIVILISATION, Kind.MACHINE):
        money += player.hand[HOME_FACE[kind]] * CARD_MONEY[kind]
    return money


def add_dig(position: Position, player: Player, bill: Bill) -> None:
    discount = ability(player, Track.COMPANY)
    _add_track(position, player, Track.DRILL, discount, bill)
    _add_track(position, player, Track.HULL, discount, bill)
    bill.energy += DECK_ENERGY[TREASURE_DECK]


def add_completion(position: Position, player: Player, treasure: int, bill: Bill) -> None:
    """For a treasure that is held, or else from the moment that it is dug up."""
    if treasure == Kind.MOTHERLOAD:
        grant = 0 if player.treasure == treasure else motherload_grant(position)
        bill.money += MOTHERLOAD_GOAL - grant
    elif treasure == Kind.CANNON:
        shots = goal_of(treasure) - progress(player, treasure)
        bill.energy += shots * UPGRADE_ENERGY[Track.CANNON]
    elif treasure == Kind.STATUE:
        iron = held(player, Kind.IRON) if player.treasure == treasure else 0
        bill.iron += max(0, STATUE_IRON - iron)
    else:
        _add_machine(position, player, bill)


def _add_machine(position: Position, player: Player, bill: Bill) -> None:
    """The company comes first, for its discount on the rest."""
    top = TOP_LEVEL[Track.COMPANY]
    for level in range(player.levels[Track.COMPANY], top):
        bill.money += max(
            0, list_price(position, Track.COMPANY) - level_value(Track.COMPANY, level)
        )
        bill.energy += UPGRADE_ENERGY[Track.COMPANY]
    for track in range(Track.DRILL, MAIN_TRACKS):
        if track != Track.DRILL and track != Track.HULL:
            _add_track(position, player, track, level_value(Track.COMPANY, top), bill)


def _add_track(position: Position, player: Player, track: int, discount: int, bill: Bill) -> None:
    bill.money += steps_left(player, track) * max(0, list_price(position, track) - discount)
    bill.energy += steps_left(player, track) * UPGRADE_ENERGY[track]
