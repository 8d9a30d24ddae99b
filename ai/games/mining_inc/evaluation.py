# kernel
"""Each player's winning chance, from an estimate of the turns that they still need."""

from dataclasses import dataclass
from enum import IntEnum

from ai.games.mining_inc.fitted import DELAYS
from ai.games.mining_inc.plan import Bill, add_completion, add_dig, aim_of, wealth
from ai.search.seat_values import SeatValues, to_chances
from engine.games.mining_inc.kinds import MAIN_TRACK_COUNT, Kind, Track
from engine.games.mining_inc.memory import top_places
from engine.games.mining_inc.model import (
    NO_KIND,
    Player,
    Position,
    ability,
    card_at,
    hand_size,
    held,
    income,
    kind_of,
)
from engine.kernel.bits import among
from engine.kernel.native import array, sqrt

DOLLAR = 0.7  # in energy, as are the next two
IRON = 3.0
USUAL_TREASURE = 9.0
NEVER = 99.0
NEAR = 0.5  # keeps a lead from counting without limit in the last turn


class Feature(IntEnum):
    """The first of each group. Amounts of energy and money count in turns of the player's pace."""

    AIM = 0  # each of these four groups has one for each aim
    ENERGY_OWED = 5
    MONEY_OWED = 10
    MONEY_SPARE = 15
    IRON_OWED = 20
    WAIT = 21
    ENERGY_IN_HAND = 22
    CARDS = 23
    DEAR_ENERGY = 24
    CHEAP_ENERGY = 25
    INCOME = 26
    SLOWNESS = 27  # from here on, only without a treasure
    MEAN_TREASURE = 28
    BEST_TREASURE = 29
    SEEN_TREASURE = 30
    LEVEL = 31  # the upgrades on each main track


FEATURES = Feature.LEVEL + MAIN_TRACK_COUNT


@dataclass
class FeatureValues:
    rough_turns: float = 0.0
    of: list[float] = array(float, FEATURES)


def judge(position: Position, chances: SeatValues, turns: SeatValues) -> None:
    """`turns` gets each seat's rough turns to go. The nearer the end, the more a lead counts."""
    nearest = NEVER
    for seat in range(position.rules.players):
        feature_values = FeatureValues()
        describe(position, seat, feature_values)
        turns.of[seat] = feature_values.rough_turns
        chances.of[seat] = -NEVER
        if not among(position.out, seat):
            nearest = min(nearest, feature_values.rough_turns)
            chances.of[seat] = 0.0
            for feature in range(FEATURES):
                chances.of[seat] -= DELAYS[feature] * feature_values.of[feature]
    to_chances(chances, position.rules.players, 1 / sqrt(NEAR + nearest))


def describe(position: Position, seat: int, feature_values: FeatureValues) -> None:
    player = position.players[seat]
    players = position.rules.players
    pace = ability(position, player, Track.ENERGY) + DOLLAR * income(position, player)
    aim = aim_of(player)
    bill = Bill()
    work = 0.0
    if player.treasure == NO_KIND:
        add_dig(position, player, bill)
        _describe_prospects(position, player, pace, feature_values)
        work = USUAL_TREASURE
    else:
        add_completion(position, player, player.treasure, bill)
    owed = bill.money - wealth(position, player)
    spare_energy = (
        player.energy
        + held(position, player, Kind.FUEL) * position.components.kinds[Kind.FUEL].energy
    )
    work += bill.energy + IRON * bill.iron + DOLLAR * max(0, owed) - spare_energy
    feature_values.rough_turns = max(0.0, work) / pace
    feature_values.of[Feature.AIM + aim] = 1.0
    feature_values.of[Feature.ENERGY_OWED + aim] = bill.energy / pace
    feature_values.of[Feature.MONEY_OWED + aim] = max(0, owed) / pace
    feature_values.of[Feature.MONEY_SPARE + aim] = min(15, max(0, -owed)) / pace
    feature_values.of[Feature.IRON_OWED] = bill.iron / pace
    feature_values.of[Feature.WAIT] = ((seat - position.turn + players - 1) % players + 1) / players
    feature_values.of[Feature.ENERGY_IN_HAND] = spare_energy / pace
    feature_values.of[Feature.CARDS] = hand_size(player) / pace
    feature_values.of[Feature.INCOME] = income(position, player)
    if seat == position.turn:
        rate = position.market / position.components.rate_steps - position.components.starting_rate
        feature_values.of[Feature.DEAR_ENERGY] = max(0.0, rate)
        feature_values.of[Feature.CHEAP_ENERGY] = max(0.0, -rate)


def _describe_prospects(
    position: Position, player: Player, pace: float, feature_values: FeatureValues
) -> None:
    count = position.sizes[position.components.treasure_deck]
    total = 0.0
    best = NEVER
    for depth in range(count):
        total += _work(position, player, depth)
        best = min(best, _work(position, player, depth))
    feature_values.of[Feature.SLOWNESS] = 1 / pace
    if count == 0:
        return
    feature_values.of[Feature.MEAN_TREASURE] = total / count / pace
    feature_values.of[Feature.BEST_TREASURE] = best / pace
    if player.seen[position.components.treasure_deck] & top_places(
        position, position.components.treasure_deck, 1
    ):
        feature_values.of[Feature.SEEN_TREASURE] = (
            _work(position, player, 0) - total / count
        ) / pace
    for track in range(MAIN_TRACK_COUNT):
        feature_values.of[Feature.LEVEL + track] = player.levels[track] - 1


def _work(position: Position, player: Player, depth: int) -> float:
    bill = Bill()
    add_completion(
        position,
        player,
        kind_of(position, card_at(position, position.components.treasure_deck, depth)),
        bill,
    )
    return bill.energy + IRON * bill.iron + DOLLAR * bill.money
