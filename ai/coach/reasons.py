"""Why one move beats another: the things that differ most between their futures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from statistics import fmean
from typing import TypeAlias

from ai.coach.chances import ChanceEstimator, standard_error
from ai.coach.tally import WON, place_of
from ai.rivals.decision import afforded
from engine.core.seat_sets import bits_of
from engine.i18n import N_
from engine.kernel.state import State

WORLDS = 128
SURE = 3.0  # standard errors; it is high because so many things are compared
LEAST_SHARE = 0.05  # the least difference that is worth telling, in a share of the futures
LEAST_AMOUNT = 0.2  # and in an amount
NEARLY = 0.8  # a nearer horizon is told if it shows this much of the greatest difference
MINOR = 0.35  # a second reason must matter this much, beside the first
GRAVE = -3


class Horizon(IntEnum):
    """How far a future is followed. From ROUND on, each is so many rounds."""

    MOVE = -1
    TURN = 0
    ROUND = 1
    TWO_ROUNDS = 2
    FOUR_ROUNDS = 4


class Change(Enum):
    """Of a gauge of the seat, or of any of its rivals."""

    RISE = auto()
    FALL = auto()
    RIVAL_RISE = auto()
    RIVAL_FALL = auto()


@dataclass(frozen=True)
class Stake:
    """Something that may happen in a future. Both texts are marked for translation.

    The sentence has the fields {when}, {ours} and {theirs}. Those are the shares of two moves'
    futures in which it happens at all, or if it is `counted`, the mean amounts.
    """

    gauge: int
    change: Change
    weight: int  # how much a player cares: from 1 to 5, and below zero for harm
    name: str  # such as "Losing a hauler", or "Ore gained"
    sentence: str
    counted: bool = False
    in_dollars: bool = False

    @property
    def of_rivals(self) -> bool:
        return self.change in {Change.RIVAL_RISE, Change.RIVAL_FALL}

    @property
    def place(self) -> int:
        falls = self.change in {Change.FALL, Change.RIVAL_FALL}
        return place_of(self.gauge, self.of_rivals, falls)


RESULTS = (
    Stake(
        WON,
        Change.RISE,
        5,
        # Translators: a noun, among the things that a move may lead to.
        N_("Winning"),
        # Translators: the coach compares two moves by playing out many futures of each. {when} is
        # such as "this turn" or "within two rounds", and {ours} and {theirs} are percentages.
        N_("You win {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        WON,
        Change.RIVAL_RISE,
        -5,
        N_("A rival's win"),
        # Translators: {when} is such as "this turn". {ours} and {theirs} are percentages.
        N_("A rival wins {when} in {ours} of futures, against {theirs}."),
    ),
)
"""What is at stake in every game."""

Changes: TypeAlias = list[list[list[int]]]
"""By world and then by Horizon, a `Tally.changes`."""


@dataclass(frozen=True)
class Reason:
    stake: Stake
    horizon: Horizon
    ours: float
    theirs: float
    importance: float

    @property
    def betrays_move(self) -> bool:
        """Whether it tells what the better move does, and not just what harm it avoids."""
        return self.horizon <= Horizon.ROUND and self.stake.weight > GRAVE

    def reversed(self) -> "Reason":
        """As it is told of the other move."""
        return Reason(self.stake, self.horizon, self.theirs, self.ours, self.importance)


def changes_after(
    estimator: ChanceEstimator, knowledge: State, move: int, origin: State | None = None
) -> Changes:
    """They are counted from `origin`, which may lie one move before `knowledge`."""
    origin, sides = origin or knowledge, estimator.sides
    turn, _view = origin.decision()
    ends = {Horizon.MOVE: -1, Horizon.TURN: turn + 1}
    horizons = [ends.get(each, turn + each * len(sides)) for each in Horizon]
    rivals = bits_of(seat for seat, side in enumerate(sides) if side != sides[estimator.seat])
    futures, batches = estimator.futures(knowledge), estimator.batches(range(afforded(WORLDS)))
    return [it for each in batches for it in futures.changes(move, *each, origin, rivals, horizons)]


def reasons_for(
    ours: Changes, theirs: Changes, stakes: Iterable[Stake], nearest: Horizon = Horizon.TURN
) -> list[Reason]:
    """What speaks for our futures against theirs, the weightiest first. There may be nothing."""
    found = (_reason(stake, ours, theirs, nearest) for stake in (*RESULTS, *stakes))
    reasons = sorted(filter(None, found), key=lambda reason: -reason.importance)
    return [each for each in reasons if each.importance >= MINOR * reasons[0].importance]


def risks_of(ours: Changes, theirs: Changes, stakes: Iterable[Stake]) -> list[Reason]:
    """The grave harms that our futures suffer more often within a round."""
    harms = (each for each in stakes if each.weight <= GRAVE and not each.of_rivals)
    found = (_reason(each, theirs, ours, Horizon.TURN) for each in harms)
    soon = (reason.reversed() for reason in found if reason and reason.horizon <= Horizon.ROUND)
    return sorted(soon, key=lambda reason: -reason.importance)


def _reason(stake: Stake, ours: Changes, theirs: Changes, nearest: Horizon) -> Reason | None:
    compared = (
        _compared(stake, horizon, _amounts(stake, ours, index), _amounts(stake, theirs, index))
        for index, horizon in enumerate(Horizon)
        if horizon >= nearest
    )
    found = [reason for reason in compared if reason]
    most = max((reason.importance for reason in found), default=0)
    return next((reason for reason in found if reason.importance >= NEARLY * most), None)


def _amounts(stake: Stake, changes: Changes, horizon: int) -> list[int]:
    place = stake.place
    amounts = [world[horizon][place] for world in changes]
    return amounts if stake.counted else [min(1, amount) for amount in amounts]


def _compared(
    stake: Stake, horizon: Horizon, ours: Sequence[int], theirs: Sequence[int]
) -> Reason | None:
    """Its importance goes by how often ours is the better of the two, which needs no unit."""
    sign = 1 if stake.weight > 0 else -1
    gains = [sign * (our - their) for our, their in zip(ours, theirs, strict=False)]
    least = LEAST_AMOUNT if stake.counted else LEAST_SHARE
    if fmean(gains) < least or fmean(gains) < SURE * standard_error(gains):
        return None
    importance = abs(stake.weight) * fmean((gain > 0) - (gain < 0) for gain in gains)
    if importance <= 0:
        return None
    return Reason(stake, horizon, fmean(ours), fmean(theirs), importance)
