# kernel
"""What a seat knows, and imagining the rest."""

from dataclasses import dataclass

from engine.games.belt_miner.components import MAX_CARD_VALUE, MAX_REFINERY_SUPPLY
from engine.games.belt_miner.mining import draw_card
from engine.games.belt_miner.model import NO_CARD, Position, Stage, Token
from engine.games.belt_miner.placement import shuffle_tokens
from engine.games.belt_miner.tokens import layout_of
from engine.kernel.bits import among
from engine.kernel.luck import Stream, reseed
from engine.kernel.native import Word, array, mix

DICE, DRIFT, CARDS, DEAL, RENEWAL = range(5)
"""The names of the streams of luck."""

FIGHT, PILES, REFINERIES, FLEETS, LOOSE, SCANS = range(1000, 7000, 1000)
"""The names of the parts of a view."""


@dataclass
class Cards:
    counts: list[int] = array(int, MAX_CARD_VALUE + 1)  # by value
    number: int = 0  # of them all,
    ore: int = 0  # and their worth


def known_card(token: Token, seat: int) -> int:
    return token.card if among(token.seen_by, seat) else NO_CARD


def count_unseen(position: Position, seat: int, unseen: Cards) -> None:
    """The cards that the seat has not seen: in the deck, under asteroids or lost face down."""
    for value in range(position.components.top_card + 1):
        unseen.counts[value] = position.deck[value]
    for token in position.tokens[: position.token_count]:
        if token.card != NO_CARD and not among(token.seen_by, seat):
            unseen.counts[token.card] += 1
    for card in position.lost[: position.lost_count]:
        if not among(card.seen_by, seat):
            unseen.counts[card.value] += 1
    unseen.number = 0
    unseen.ore = 0
    for value in range(1, position.components.top_card + 1):
        unseen.number += unseen.counts[value]
        unseen.ore += unseen.counts[value] * value


def mean_unseen(position: Position, seat: int) -> float:
    """What the seat can expect of an asteroid that it has not scanned."""
    unseen = Cards()
    count_unseen(position, seat, unseen)
    return unseen.ore / unseen.number if unseen.number else 0.0


def seed_luck(position: Position, seed: Word) -> None:
    reseed(position.dice, seed, DICE)
    reseed(position.drift, seed, DRIFT)
    reseed(position.cards, seed, CARDS)
    reseed(position.renewal, seed, RENEWAL)


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    """Shuffle the cards that the seat has not seen back into the deck, and draw them again."""
    unseen = Cards()
    deal = Stream()
    seed_luck(position, seed)
    if position.stage == Stage.SETUP:
        reseed(deal, seed, DEAL)
        shuffle_tokens(position, deal)
    count_unseen(position, seat, unseen)
    for value in range(position.components.top_card + 1):
        position.deck[value] = unseen.counts[value]
    for token in position.tokens[: position.token_count]:
        if token.card != NO_CARD and not among(token.seen_by, seat):
            token.card = draw_card(position)
    for card in position.lost[: position.lost_count]:
        if not among(card.seen_by, seat):
            card.value = draw_card(position)


def hash_view(position: Position, seat: int) -> Word:
    """A hash of all that the seat knows of the position and that can change in play.

    Each part is stirred by itself, under a name of its own, so that none waits for the last.
    """
    word = mix(position.round, position.last_banked)
    word = mix(word, position.turn | position.stage << 3 | position.moves_made << 6)
    word ^= mix(FIGHT, position.target | position.attacker << 10)
    for index in range(position.rules.players):
        word ^= mix(PILES + index, position.ore[index])
    for index in range(position.rules.players * MAX_REFINERY_SUPPLY):
        refinery = position.refineries[index]
        word ^= mix(REFINERIES + index, refinery.cell | refinery.health << 10)
    for ship in position.ships[: position.ship_count]:
        name = ship.owner | ship.kind << 3 | ship.number << 5
        condition = ship.cargo | ship.disabled << 3 | ship.moved << 4
        word ^= mix(FLEETS, name | condition << 9 | ship.cell << 14)
    for index in range(position.loose_count):
        word ^= mix(LOOSE + index, position.loose[index].cell | position.loose[index].value << 10)
    if position.stage != Stage.SETUP:
        word ^= layout_of(position)
        for token in position.tokens[: position.token_count]:
            if token.seen_by:
                word ^= mix(SCANS, known_card(token, seat) | token.seen_by << 3 | token.cell << 9)
    return word
