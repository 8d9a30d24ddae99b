# kernel
"""Mining a deck's top card."""

from engine.core.events import note
from engine.games.mining_inc.events import HazardMet, Mined
from engine.games.mining_inc.kinds import Track, is_hazard, is_treasure
from engine.games.mining_inc.memory import tidy, watch_mining
from engine.games.mining_inc.model import (
    Player,
    Position,
    ability,
    card_at,
    charge,
    earn,
    first_card,
    in_turn,
    kind_of,
)
from engine.games.mining_inc.treasures import claim


def mine(position: Position, deck: int) -> None:
    player = in_turn(position)
    face = card_at(position, deck, 0)
    kind = kind_of(position, face)
    watch_mining(position, deck)
    position.sizes[deck] -= 1
    position.piles[first_card(position, deck) + position.sizes[deck]] = 0
    note(position, Mined(position.turn, deck, kind))
    if is_treasure(kind):
        claim(position, kind)
    elif is_hazard(kind):
        position.discards[face] += 1
        _meet_hazard(position, kind)
    else:
        player.hand[face] += 1
        player.backs[deck] += 1
    tidy(position, deck)


def withstands(position: Position, player: Player, hazard: int) -> bool:
    return ability(position, player, Track.HULL) >= position.components.kinds[hazard].hull


def _meet_hazard(position: Position, kind: int) -> None:
    player = in_turn(position)
    hazard = position.components.kinds[kind]
    money = hazard.money if withstands(position, player, kind) else 0
    energy = hazard.energy if withstands(position, player, kind) else 0
    note(position, HazardMet(position.turn, kind, money, energy))
    charge(player, energy)
    earn(position, money)
