# kernel
"""What a seat knows, and imagining the rest."""

from engine.games.mining_inc.components import PILE_LIMIT
from engine.games.mining_inc.hidden_cards import Deal, deal_out, gather
from engine.games.mining_inc.kinds import TRACKS
from engine.games.mining_inc.memory import IN_DECK
from engine.games.mining_inc.model import (
    SEAT_LIMIT,
    Player,
    Position,
    end_face,
    first_card,
    first_face,
)
from engine.kernel.luck import Stream, reseed
from engine.kernel.native import Word, mix

SHUFFLES, STARTER, IMAGINING = range(3)
"""The names of the streams of luck."""

HANDS_BIT = 16


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    """Deal the hidden cards again, each with its own back and where the seat's clues allow.

    The others still know the places that they have seen, but their clues were secret and go.
    """
    stream = Stream()
    reseed(stream, seed, IMAGINING)
    reseed(position.shuffles, seed, SHUFFLES)
    for deck in range(position.components.deck_count):
        _redeal(position, seat, deck, stream)
    for other in range(position.rules.players):
        if other != seat:
            for card in range(position.components.card_count):
                position.players[other].clues[card] = 0


def _redeal(position: Position, seat: int, deck: int, stream: Stream) -> None:
    deal = Deal()
    gather(position, seat, deck, deal)
    deal_out(deal, stream)
    slot = position.sizes[deck]
    for index in range(slot):
        if deal.taken >> index & 1:
            position.piles[first_card(position, deck) + index] = deal.faces[deal.holders[index]]
    for owner in range(position.rules.players):
        player = position.players[owner]
        if owner != seat:
            for face in range(first_face(position, deck), end_face(position, deck)):
                player.hand[face] = 0
            for _ in range(player.backs[deck]):
                player.hand[deal.faces[deal.holders[slot]]] += 1
                slot += 1


def hash_view(position: Position, seat: int) -> Word:
    """A hash of all that the seat knows of the position and that can change in play."""
    now = position.now
    word = mix(position.round, position.turn | position.out << 2 | position.ordering + 1 << 6)
    word = mix(word, position.market | position.ending << 8 | now.exchange << 11 | now.fuel << 13)
    rebate: Word = now.rebate  # the largest would not fit an int, once it is shifted
    word = mix(word, now.actions | now.scans << 7 | now.free_sales << 14 | rebate << 21)
    for player in position.players[: position.rules.players]:
        word = _hash_public(position, word, player)
    own = position.players[seat]
    for face in range(position.components.face_count):
        word = mix(word, position.discards[face] | own.hand[face] << 8)
    for deck in range(position.components.deck_count):
        word = mix(word, position.sizes[deck])
        for index in range(position.sizes[deck]):
            if own.seen[deck] >> index & 1:
                word = mix(word, position.piles[first_card(position, deck) + index])
    clues = 0  # a sum, since the order of one face's clues means nothing
    for card in range(position.components.card_count):
        if own.clues[card]:
            clues += mix(position.components.card_faces[card], _clue_key(own.clues[card])) >> 40
    return mix(word, clues)


def _clue_key(places: int) -> int:
    """The hash seeds the rivals, so the hands go in at a bit that PILE_LIMIT does not move."""
    low = places & (1 << HANDS_BIT) - 1
    high = (places & IN_DECK) >> HANDS_BIT
    return (high << SEAT_LIMIT | places >> PILE_LIMIT) << HANDS_BIT | low


def _hash_public(position: Position, word: Word, player: Player) -> Word:
    levels: Word = 0
    for level in player.levels[:TRACKS]:
        levels = levels << 3 | level
    word = mix(mix(word, levels), player.money | player.energy << 11 | player.treasure + 1 << 24)
    for deck in range(position.components.deck_count):
        seen: Word = player.seen[deck]
        word = mix(word, player.backs[deck] | seen << 8)
    return word
