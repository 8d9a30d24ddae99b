# kernel
"""Scanning a deck's top cards, and putting them back in any order."""

from dataclasses import dataclass

from engine.core.events import note
from engine.games.mining_inc.components import SCAN_LIMIT
from engine.games.mining_inc.events import Ordered, Scanned
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.memory import look, lose_track, tidy, top_places
from engine.games.mining_inc.model import (
    NO_DECK,
    Player,
    Position,
    ability,
    card_at,
    first_card,
    in_turn,
    kind_of,
)
from engine.games.mining_inc.moves import former_depth
from engine.kernel.native import array


@dataclass
class Lifted:
    faces: list[int] = array(int, SCAN_LIMIT)


def scan_depth(position: Position, deck: int) -> int:
    """For the player in turn."""
    return min(ability(position, in_turn(position), Track.SCANNER), position.sizes[deck])


def scan_energy(position: Position, player: Player, scans_made: int) -> int:
    return (
        0
        if scans_made < ability(position, player, Track.BLUEPRINT)
        else position.components.scan_energy
    )


def scan(position: Position, deck: int) -> None:
    count = scan_depth(position, deck)
    position.now.scans += 1
    look(position, position.turn, deck, top_places(position, deck, count))
    note(position, Scanned(position.turn, deck, count, _top_kinds(position, deck, count)))
    if count > 1:
        position.ordering = deck


def put_back(position: Position, order: int) -> None:
    """The others lose track of the cards even if the order stays, since they cannot tell."""
    deck = position.ordering
    count = scan_depth(position, deck)
    for seat in range(position.rules.players):
        if seat != position.turn:
            lose_track(position, seat, deck, top_places(position, deck, count))
    tidy(position, deck)
    lifted = Lifted()
    for depth in range(count):
        lifted.faces[depth] = card_at(position, deck, former_depth(order, depth))
    for depth in range(count):
        position.piles[first_card(position, deck) + position.sizes[deck] - 1 - depth] = (
            lifted.faces[depth]
        )
    position.ordering = NO_DECK
    note(position, Ordered(position.turn, deck, count, _top_kinds(position, deck, count)))


def _top_kinds(position: Position, deck: int, count: int) -> tuple[int, ...]:
    return tuple(kind_of(position, card_at(position, deck, depth)) for depth in range(count))
