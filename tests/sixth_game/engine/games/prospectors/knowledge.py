# kernel
"""What a seat knows."""

from engine.games.prospectors.deck import draw_card
from engine.games.prospectors.model import NO_CARD, Position
from engine.kernel.bits import among
from engine.kernel.luck import reseed
from engine.kernel.native import Word, mix


def seed_luck(position: Position, seed: Word) -> None:
    reseed(position.dice, seed, 0)
    reseed(position.cards, seed, 1)


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    seed_luck(position, seed)
    for claim in position.claims[: position.components.claim_count]:
        if claim.card != NO_CARD and not among(claim.seen_by, seat):
            position.deck[claim.card] += 1
    for claim in position.claims[: position.components.claim_count]:
        if claim.card != NO_CARD and not among(claim.seen_by, seat):
            claim.card = draw_card(position)


def hash_view(position: Position, seat: int) -> Word:
    word: Word = mix(mix(mix(0, position.round), position.turn), position.out)
    for miner in position.miners[: position.rules.players]:
        word = mix(mix(word, miner.gold), miner.rested)
    for claim in position.claims[: position.components.claim_count]:
        word = mix(mix(mix(word, claim.shafts), claim.seen_by), claim.card == NO_CARD)
        if among(claim.seen_by, seat):
            word = mix(word, claim.card)
    return word
