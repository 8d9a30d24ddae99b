# kernel
"""What a seat knows, and imagining the rest. Only goal cards are ever hidden."""

from dataclasses import dataclass

from engine.games.time_miners.components import MAX_GOALS, Components
from engine.games.time_miners.model import ABSENT, Card, Player, Position, Side
from engine.kernel.bits import among
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import Word, array, assign, mix

_IMAGINING = 3  # the name of its stream of luck, after those of the set-up


@dataclass
class Pool:
    counts: list[int] = array(int, MAX_GOALS)


def is_hidden(card: Card, seat: int) -> bool:
    return card.goal != ABSENT and not among(card.seen_by, seat)


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    """Deal anew the cards that the seat has not seen. Those that it has stay where they are."""
    components = position.components
    unseen = Pool()
    pool = Pool()
    stream = Stream()
    reseed(stream, seed, _IMAGINING)
    for player in position.players[: position.rules.players]:
        for card in player.hand[: position.rules.hand_size]:
            if is_hidden(card, seat):
                unseen.counts[card.goal] += 1
    for card in position.deck[: position.deck_count]:
        if is_hidden(card, seat):
            unseen.counts[card.goal] += 1
    # A deal can run into a dead end, but the true hands prove that some deal does not.
    dealt = False
    while not dealt:
        assign(pool, unseen)
        dealt = True
        for player in position.players[: position.rules.players]:
            dealt = dealt and _deal_hand(
                components, player, position.rules.hand_size, seat, pool, stream
            )
    for card in position.deck[: position.deck_count]:
        if is_hidden(card, seat):
            card.goal = _take(components, pool, 0, stream)


def _deal_hand(
    components: Components, player: Player, size: int, seat: int, pool: Pool, stream: Stream
) -> bool:
    """A hand holds no goal twice, and none that its owner has scored."""
    barred: int = player.scored
    for card in player.hand[:size]:
        if card.goal != ABSENT and among(card.seen_by, seat):
            barred |= 1 << card.goal
    for card in player.hand[:size]:
        if is_hidden(card, seat):
            goal = _take(components, pool, barred, stream)
            if goal == ABSENT:
                return False
            card.goal = goal
            barred |= 1 << goal
    return True


def _take(components: Components, pool: Pool, barred: int, stream: Stream) -> int:
    cards = 0
    for goal in range(components.goal_count):
        if not among(barred, goal):
            cards += pool.counts[goal]
    index = draw(stream, cards)
    for goal in range(components.goal_count):
        if not among(barred, goal):
            index -= pool.counts[goal]
            if index < 0:
                pool.counts[goal] -= 1
                return goal
    return ABSENT


def hash_view(position: Position, seat: int) -> Word:
    """A hash of all that the seat knows of the position and that can change in play."""
    components = position.components
    word = mix(position.round, position.turn | position.stage << 3 | position.out << 6)
    word = mix(mix(mix(word, position.shifted), position.mined), position.destroyed)
    word = _hash_side(_hash_side(word, position.battle.attacker), position.battle.defender)
    for point in position.planetoids[: components.planetoid_count]:
        word = mix(word, point)
    for player in position.players[: position.rules.players]:
        word = mix(mix(word, player.time), player.scored)
        for held in player.stock[: components.element_count]:
            word = mix(word, held)
        for ship in player.ships[: components.berth_count]:
            word = mix(word, ship.status | ship.immune << 3 | ship.point << 4)
        for card in player.hand[: position.rules.hand_size]:
            word = _hash_card(word, card, seat)
    for card in position.deck[: position.deck_count]:
        word = _hash_card(word, card, seat)
    return word


def _hash_side(word: Word, side: Side) -> Word:
    return mix(mix(mix(word, side.seat), side.ships), side.losses)


def _hash_card(word: Word, card: Card, seat: int) -> Word:
    known: int = card.goal + 1 if among(card.seen_by, seat) else 0
    return mix(word, card.seen_by | known << 8)
