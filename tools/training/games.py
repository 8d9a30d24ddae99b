"""Playing training games, and turning them into positions with their winning chances."""

from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ai.belt_miner.learned.features import FEATURES
from ai.belt_miner.skill import pupil
from ai.self_play import SelfPlay
from engine.belt_miner.state import BeltMinerState
from engine.seats import MAX_SEATS
from tools.training.tables import TABLES, table

KEPT = 24  # positions from a game; more would only repeat its result
WANDER = 60  # one move in so many is any candidate,
WANDER_IN_SET_UP = 3  # and far more placements, since the script has one favourite
NO_SIDE = -1


class Positions(NamedTuple):
    """Each array goes by position and then by seat or side, padded to the largest table."""

    features: NDArray[Any]
    sides: NDArray[Any]  # NO_SIDE where there is no seat, or its whole side is out
    targets: NDArray[Any]  # by side
    results: NDArray[Any]  # by side: how the game did end


def joined(parts: list[Positions]) -> Positions:
    return Positions(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


@dataclass(frozen=True)
class Players:
    """Who plays: the script if there are no `worlds`, or else the net, looking a turn ahead.

    A position's target is a mean of the net's later opinions and the result, in which each round
    further on counts `memory` times as much. That is TD(lambda); at 1 only the result counts.
    """

    net: bytes
    breadth: int
    worlds: int
    memory: float


def play_games(players: Players, seeds: range) -> Positions:
    strategy = pupil(players.net)
    placer = SelfPlay(strategy, table(0)[0], 0, 0, WANDER_IN_SET_UP)
    player = SelfPlay(strategy, table(0)[0], players.breadth, players.worlds, WANDER)
    games = []
    for seed in seeds:
        start, sides = table(seed % TABLES)
        state = cast(BeltMinerState, start.imagined(0, seed))
        for _ in range(state.seats):
            placer.play_turn(state, seed)
        appraisals = []
        while state.to_move() is not None:
            appraisals.append(strategy.appraisal(state))
            player.play_turn(state, seed)
        result = np.zeros(MAX_SEATS)
        result[:sides] = state.shares()[:sides]
        if appraisals and result.any():
            memory = players.memory ** (1 / state.seats)
            games.append(_sample(b"".join(appraisals), result, sides, memory, seed))
    return joined(games)


def _sample(
    appraisals: bytes, result: NDArray[Any], sides: int, memory: float, seed: int
) -> Positions:
    turns = np.frombuffer(appraisals).reshape(-1, MAX_SEATS * (FEATURES + 1))
    features = turns[:, :-MAX_SEATS].reshape(-1, MAX_SEATS, FEATURES)
    chances = turns[:, -MAX_SEATS:]
    kept = np.random.default_rng(seed).permutation(len(turns))[:KEPT]
    seat = np.arange(MAX_SEATS)
    targets = later_opinions(chances * (seat < sides), result, kept, memory)
    return Positions(
        features[kept].astype(np.float16),
        np.where(chances[kept] > 0, seat % sides, NO_SIDE).astype(np.int8),
        targets.astype(np.float32),
        np.tile(result.astype(np.float32), (len(kept), 1)),
    )


def later_opinions(
    chances: NDArray[Any], result: NDArray[Any], kept: NDArray[Any], memory: float
) -> NDArray[Any]:
    """For each kept turn, the fading mean of the chances after it, and of the result."""
    later = np.arange(len(chances)) - kept[:, None] - 1
    weights = np.where(later >= 0, (1 - memory) * memory ** np.maximum(later, 0), 0.0)
    means: NDArray[Any] = weights @ chances + (1 - weights.sum(1, keepdims=True)) * result
    return means
