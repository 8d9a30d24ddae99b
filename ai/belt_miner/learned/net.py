# kernel
"""A small net that scores each seat's features. A softmax over the sides makes that a chance.

Every sum is taken in one fixed order, so that all platforms get the same bits.
"""

from dataclasses import dataclass

from ai.belt_miner.evaluation import share_out
from ai.belt_miner.learned.features import FEATURES, Row, Sheet
from ai.results import Results
from engine.belt_miner.model import Position, side_of, team_of
from engine.native import array

WIDE = 48
NARROW = 16


@dataclass
class Net:
    """A linear model, `direct`, plus two layers of rectified units. Matrices go input by input."""

    direct: list[float] = array(float, FEATURES)
    first: list[float] = array(float, FEATURES * WIDE)
    first_bias: list[float] = array(float, WIDE)
    second: list[float] = array(float, WIDE * NARROW)
    second_bias: list[float] = array(float, NARROW)
    last: list[float] = array(float, NARROW)


@dataclass
class Units:
    wide: list[float] = array(float, WIDE)
    narrow: list[float] = array(float, NARROW)


def judge(net: Net, position: Position, sheet: Sheet, chances: Results) -> None:
    scores = Results()
    for seat in range(position.rules.players):
        if team_of(position, seat) & ~position.out:
            scores.of[side_of(position, seat)] += score(net, sheet.rows[seat])
    share_out(position, scores, chances)


def score(net: Net, row: Row) -> float:
    units = Units()
    total = 0.0
    for feature in range(FEATURES):
        amount = row.of[feature]
        if amount != 0:
            total += amount * net.direct[feature]
            for unit in range(WIDE):
                units.wide[unit] += amount * net.first[feature * WIDE + unit]
    for source in range(WIDE):
        amount = units.wide[source] + net.first_bias[source]
        if amount > 0:
            for unit in range(NARROW):
                units.narrow[unit] += amount * net.second[source * NARROW + unit]
    for unit in range(NARROW):
        total += max(0.0, units.narrow[unit] + net.second_bias[unit]) * net.last[unit]
    return total
