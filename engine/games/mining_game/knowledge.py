# kernel
"""What a seat knows, which is everything but the luck to come."""

from engine.games.mining_game.model import Position, turns_played
from engine.kernel.luck import reseed
from engine.kernel.native import Word, mix

DICE, DRAWS = range(2)
"""The names of the streams of luck."""

LUCK_PER_TURN = 64


def seed_luck(position: Position, seed: Word) -> None:
    reseed(position.dice, seed, DICE)
    reseed(position.draws, seed, DRAWS)


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    seed_luck(position, seed)
    position.imagined = True


def align_luck(position: Position) -> None:
    """In an imagined game each turn has luck of its own, however much was used before.

    Two moves that are tried with one seed then meet the same rolls, and are compared fairly.
    """
    if position.imagined:
        position.dice.index = (turns_played(position) + 1) * LUCK_PER_TURN
        position.draws.index = position.dice.index


def hash_view(position: Position, seat: int) -> Word:
    """A hash of all that can change in play."""
    word = mix(position.round, position.announced | position.out << 8 | position.first << 12)
    flags = position.by_contractor | position.extra_turn << 1
    word = mix(word, position.turn | position.stage << 3 | position.die << 6 | flags << 9)
    for player in position.players[: position.rules.players]:
        papers = player.halved | player.contractor << 1 | player.permit << 2
        # The rivals' seeds come from this hash, so the bits of the printed game stay in place.
        tries = (player.tries & 3) << 1 | (player.tries >> 2) << 7
        waits = player.misses_turn | tries | player.rerolls << 3
        waits |= player.contracts << 9
        word = mix(word, player.space | player.product << 8 | papers << 13 | waits << 16)
        word = mix(mix(mix(word, player.cards), player.memberships), player.money)
    return word
