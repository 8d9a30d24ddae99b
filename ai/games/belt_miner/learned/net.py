# kernel
"""A small net that scores each seat. A softmax over the sides makes that a chance.

The first layer reads a seat's features. The second reads the seat's first layer, and the mean of
its rivals'. Both work in whole numbers, which is quick and the same on every platform.
"""

from dataclasses import dataclass

from ai.games.belt_miner.evaluation import share_out
from ai.games.belt_miner.learned.features import FEATURES, FeatureValues
from ai.search.seat_values import SeatValues
from engine.games.belt_miner.model import Position, side_of, team_of
from engine.kernel.bits import among
from engine.kernel.native import Short, array, nested
from engine.kernel.seats import MAX_SEATS

WIDE = 72
NARROW = 32
BLOCK = 4  # units that are worked out together
INPUTS = 2 * WIDE  # of either layer; there may be fewer features

SIGNAL_ONE = 512  # what stands for 1 in a layer's inputs,
WEIGHT_BITS = 10
WEIGHT_ONE = 1 << WEIGHT_BITS  # and in its weights
LARGEST_SIGNAL = 8
LARGEST_WEIGHT = 3  # with both limits, no sum overflows 32 bits


@dataclass
class Vector:
    of: list[Short] = array(int, INPUTS)


@dataclass
class Signals:
    """A layer's inputs."""

    seats: list[Vector] = array(Vector, MAX_SEATS)


@dataclass
class Block:
    units: list[Vector] = array(Vector, BLOCK)
    biases: list[Short] = array(int, BLOCK)


@dataclass
class Net:
    """A linear model, `direct`, plus two layers of rectified units, which `last` sums up."""

    direct: Vector = nested(Vector)
    last: Vector = nested(Vector)
    first: list[Block] = array(Block, WIDE // BLOCK)
    second: list[Block] = array(Block, NARROW // BLOCK)


def encode_features(position: Position, feature_values: FeatureValues, inputs: Signals) -> None:
    for seat in range(position.rules.players):
        row = feature_values.rows[seat]
        vector = inputs.seats[seat]
        for feature in range(FEATURES):
            signal: int = int(row.of[feature] * SIGNAL_ONE)
            vector.of[feature] = min(signal, LARGEST_SIGNAL * SIGNAL_ONE)


def judge(net: Net, position: Position, inputs: Signals, chances: SeatValues) -> None:
    hidden = Signals()
    narrow = Vector()
    scores = SeatValues()
    seats = 0  # those whose side is still in
    for seat in range(position.rules.players):
        if team_of(position, seat) & ~position.out:
            seats |= 1 << seat
            for block in range(WIDE // BLOCK):
                _fire(net.first[block], inputs.seats[seat], hidden.seats[seat], BLOCK * block)
    for seat in range(position.rules.players):
        if among(seats, seat):
            _add_rivals(hidden, seat, seats & ~team_of(position, seat))
            for block in range(NARROW // BLOCK):
                _fire(net.second[block], hidden.seats[seat], narrow, BLOCK * block)
            score: float = _dot(net.direct, inputs.seats[seat])
            score += _dot(net.last, narrow)
            scores.of[side_of(position, seat)] += score / (SIGNAL_ONE * WEIGHT_ONE)
    share_out(position, scores, chances)


def _dot(weights: Vector, signals: Vector) -> int:
    total = 0
    for index in range(INPUTS):
        total += weights.of[index] * signals.of[index]
    return total


def _fire(block: Block, inputs: Vector, outputs: Vector, first: int) -> None:
    """Four sums in one loop share the loading of the inputs, which halves the time."""
    one = 0
    two = 0
    three = 0
    four = 0
    for index in range(INPUTS):
        one += block.units[0].of[index] * inputs.of[index]
        two += block.units[1].of[index] * inputs.of[index]
        three += block.units[2].of[index] * inputs.of[index]
        four += block.units[3].of[index] * inputs.of[index]
    outputs.of[first] = _rectified(one, block.biases[0])
    outputs.of[first + 1] = _rectified(two, block.biases[1])
    outputs.of[first + 2] = _rectified(three, block.biases[2])
    outputs.of[first + 3] = _rectified(four, block.biases[3])


def _rectified(total: int, bias: int) -> int:
    return min(max(0, total + bias * SIGNAL_ONE) >> WEIGHT_BITS, LARGEST_SIGNAL * SIGNAL_ONE)


def _add_rivals(hidden: Signals, seat: int, rivals: int) -> None:
    """Fill the second half of a seat's vector with the mean of the rivals' first halves."""
    own = hidden.seats[seat]
    count = 0
    for rival in range(MAX_SEATS):
        if among(rivals, rival):
            count += 1
            for unit in range(WIDE):
                own.of[WIDE + unit] += hidden.seats[rival].of[unit]
    if count > 1:
        share = (1 << 16) // count
        for unit in range(WIDE):
            own.of[WIDE + unit] = own.of[WIDE + unit] * share >> 16
