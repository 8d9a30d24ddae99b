"""Playing training games, and turning them into positions with their winning chances."""

from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ai.games.belt_miner.learned.net import INPUTS
from ai.games.belt_miner.learned.self_play import SelfPlay
from ai.games.belt_miner.skill import pupil
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.seats import MAX_SEATS
from tools.training.game_setups import TABLES, table

KEPT = 48  # positions from a game, so that long games do not drown out the others
WANDERING = 0.2  # the share of turns that the script plays, so that the net knows where it leads,
WHIM = 4  # with one move in so many left to chance,
WHIM_IN_SET_UP = 2  # and far more placements, since the script has one favourite
NO_SIDE = -1


class Positions(NamedTuple):
    """`sides` goes by position and then by seat, the chances by position and then by side."""

    signals: NDArray[Any]  # a row for each entry of `sides` that is a side
    sides: NDArray[Any]  # NO_SIDE where there is no seat, or its whole side is out
    targets: NDArray[Any]


def joined(parts: list[Positions]) -> Positions:
    return Positions(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


@dataclass(frozen=True)
class Players:
    """Who plays: the script, or the net, looking to the end of the turn.

    A position's target is a mean of the net's later opinions and the result, in which each round
    further on counts `memory` times as much. That is TD(lambda); at 1 only the result counts.
    """

    net: bytes
    by_script: bool
    memory: float


def play_games(players: Players, seeds: range) -> Positions:
    strategy = pupil(players.net)
    player = SelfPlay(strategy, table(0)[0])
    games = []
    for seed in seeds:
        choices = np.random.default_rng(seed)
        start, sides = table(seed % TABLES)
        state = cast(BeltMinerState, start.imagined(0, seed))
        for _ in range(state.seats):
            player.wander(state, seed, WHIM_IN_SET_UP)
        turns: list[tuple[bytes, bytes, bytes | None]] = []
        while state.to_move() is not None:
            signals, chances = strategy.appraisal(state)
            if players.memory < 1 and choices.random() < WANDERING:
                player.wander(state, seed, WHIM)
                turns.append((signals, chances, None))
            else:
                turns.append((signals, chances, player.play_turn(state, seed, players.by_script)))
        result = np.zeros(MAX_SEATS)
        result[:sides] = state.shares()[:sides]
        if turns and result.any():
            memory = players.memory ** (1 / state.seats)
            games.append(_sample(turns, result, sides, memory, choices))
    return joined(games)


def _sample(
    turns: list[tuple[bytes, bytes, bytes | None]],
    result: NDArray[Any],
    sides: int,
    memory: float,
    choices: np.random.Generator,
) -> Positions:
    signals = np.frombuffer(b"".join(turn[0] for turn in turns), np.int16)
    chances = np.frombuffer(b"".join(turn[1] for turn in turns)).reshape(-1, MAX_SEATS)
    seat = np.arange(MAX_SEATS)
    playing = (chances > 0) & (seat < sides)
    wandered = np.array([turn[2] is None for turn in turns])
    luck = np.frombuffer(b"".join(turn[2] or bytes(8 * MAX_SEATS) for turn in turns))
    luck = luck.reshape(-1, MAX_SEATS) * playing
    luck -= playing * luck.sum(1, keepdims=True) / playing.sum(1, keepdims=True)
    targets = later_opinions(chances * playing, luck, wandered, result, memory)
    kept = choices.permutation(np.flatnonzero(~wandered))[:KEPT]
    return Positions(
        signals.reshape(-1, MAX_SEATS, INPUTS)[kept][chances[kept] > 0],
        np.where(chances[kept] > 0, seat % sides, NO_SIDE).astype(np.int8),
        targets[kept].astype(np.float32),
    )


def later_opinions(
    chances: NDArray[Any],
    luck: NDArray[Any],
    wandered: NDArray[Any],
    result: NDArray[Any],
    memory: float,
) -> NDArray[Any]:
    """For each turn, the fading mean of the chances after it and of the result, less the luck.

    What follows a turn that wandered says nothing about the turns before it.
    """
    targets = np.empty_like(chances)
    later = result
    for turn in reversed(range(len(chances))):
        targets[turn] = chances[turn] if wandered[turn] else later - luck[turn]
        later = memory * targets[turn] + (1 - memory) * chances[turn]
    return targets
