"""Playing a batch of steps, and working out what each teaches."""

from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.net.game_features import GameFeatures
from ai.net.net import Net
from ai.net.net_evaluator import NetEvaluator
from ai.net.styles import Style
from ai.self_play.layout import COLUMNS, OUTLOOK, Column
from ai.self_play.rollout import Rollout
from engine.kernel.seats import MAX_SEATS
from engine.kernel.state import State
from tools.training.bags import Bags
from tools.training.recipe import Recipe
from tools.training.tables import Tables

Numbers: TypeAlias = NDArray[Any]

DOUBT = 0.1  # added to the deviation of a result, by which its advantage is divided


@dataclass(frozen=True)
class Experience:
    """The first three go by the policy's descriptions, and the next three by the value's."""

    choices: Numbers
    chances: Numbers
    advantages: Numbers
    sides: Numbers
    outlooks: Numbers  # as the net in play gave them
    targets: Numbers
    policy: Bags
    value: Bags
    games: int


@dataclass(frozen=True)
class _Play:
    states: tuple[State, State, State]
    styles: list[int]


class SelfPlay:
    """Games that go on from one batch to the next."""

    def __init__(self, game: GameFeatures, tables: Tables, recipe: Recipe, seed: int) -> None:
        self._game = game
        self._tables = tables
        self._recipe = recipe
        self._luck = Random(seed)
        self._plays = [self._new_play() for _ in range(recipe.games_at_once)]

    def batch(self, net: Net, effort: float) -> Experience:
        evaluator = NetEvaluator(self._game.features(), net, [])
        rollout = Rollout(evaluator, self._luck.getrandbits(63), self._recipe.prize, effort)
        rows, policy, value, games = [], [], [], 0
        for index, play in enumerate(self._plays):
            left = self._recipe.steps
            while left:
                rows.append(rollout.play(play.states, play.styles, left))
                policy.append(rollout.policy.take())
                value.append(rollout.value.take())
                left -= len(rows[-1]) // (8 * COLUMNS)
                if play.states[0].to_move() is None:
                    self._plays[index] = play = self._new_play()
                    games += 1
        steps = np.frombuffer(b"".join(rows)).reshape(len(self._plays), -1, COLUMNS)
        return _experience(steps, Bags.joined(policy), Bags.joined(value), games, self._recipe)

    def _new_play(self) -> _Play:
        state = self._tables.deal()
        styles = [self._style() for _ in range(state.seats)]
        return _Play((state, state.copy(), state.copy()), styles)

    def _style(self) -> int:
        if self._game.has_styles and self._luck.random() < self._recipe.styled_seats:
            return self._luck.choice((Style.MINER, Style.RAIDER))
        return Style.BALANCED


def _experience(
    steps: Numbers, policy: Bags, value: Bags, games: int, recipe: Recipe
) -> Experience:
    flat = steps.reshape(-1, COLUMNS)
    seats = flat[:, Column.SEAT].astype(int)
    own = np.arange(len(flat)), seats
    before = flat[:, Column.BEFORE : Column.AFTER]
    deviation = np.sqrt(before[own] * (1 - before[own]))
    chances, earnings = np.hsplit(gains(steps, recipe.advantage_lambda).reshape(-1, OUTLOOK), 2)
    advantages = (chances + recipe.greed * earnings)[own]
    advantages += _centred(style_returns(steps, recipe.style_discount).ravel(), flat)
    advantages /= deviation + DOUBT
    chose = flat[:, Column.CHOICE] >= 0
    advantages = advantages[chose] - advantages[chose].mean()
    return Experience(
        flat[chose, Column.CHOICE].astype(np.int32),
        flat[chose, Column.CHANCE].astype(np.float32),
        (advantages / (advantages.std() or 1)).astype(np.float32),
        flat[:, Column.SIDES].astype(np.int32),
        before,
        (before + gains(steps, recipe.value_lambda).reshape(-1, OUTLOOK)).astype(np.float32),
        policy,
        value,
        games,
    )


def gains(steps: Numbers, trace: float) -> Numbers:
    """By game and step: the λ-returns, less the outlook. A move made at random ends a trace."""
    found = steps[..., Column.AFTER :] - steps[..., Column.BEFORE : Column.AFTER]
    later = np.zeros_like(found[:, 0])
    for step in reversed(range(steps.shape[1])):
        ended, strayed = (steps[:, step, [column]] for column in (Column.ENDED, Column.STRAYED))
        found[:, step] = later = (1 - strayed) * (found[:, step] + trace * (1 - ended) * later)
    return found


def style_returns(steps: Numbers, discount: float) -> Numbers:
    """By game and step: the style's rewards that the decider gets from there on."""
    found = np.zeros(steps.shape[:2])
    later = np.zeros((len(steps), MAX_SEATS))
    for step in reversed(range(steps.shape[1])):
        own = np.arange(len(steps)), steps[:, step, Column.SEAT].astype(int)
        later *= 1 - steps[:, step, [Column.ENDED]]
        found[:, step] = later[own] = steps[:, step, Column.REWARD] + discount * later[own]
    return found


def _centred(returns: Numbers, steps: Numbers) -> Numbers:
    for style in Style:
        if (styled := steps[:, Column.STYLE] == style).any():
            returns[styled] -= returns[styled].mean()
    return returns
