# kernel
"""Mining a deck's top card."""

from engine.games.mining_inc.cards import CARD_ENERGY, CARD_HULL, CARD_MONEY, FACE_KIND, FIRST_CARD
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
    in_turn,
    note,
)
from engine.games.mining_inc.treasures import claim


def mine(position: Position, deck: int) -> None:
    player = in_turn(position)
    face = card_at(position, deck, 0)
    kind = FACE_KIND[face]
    watch_mining(position, deck)
    position.sizes[deck] -= 1
    position.piles[FIRST_CARD[deck] + position.sizes[deck]] = 0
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


def withstands(player: Player, hazard: int) -> bool:
    return ability(player, Track.HULL) >= CARD_HULL[hazard]


def _meet_hazard(position: Position, kind: int) -> None:
    player = in_turn(position)
    money = CARD_MONEY[kind] if withstands(player, kind) else 0
    energy = CARD_ENERGY[kind] if withstands(player, kind) else 0
    note(position, HazardMet(position.turn, kind, money, energy))
    charge(player, energy)
    earn(position, money)
