# mypy: disable-error-code="import-not-found, import-untyped"
"""A position for OpenSpiel. It is kept as bytes, which OpenSpiel can clone and serialise."""

import json
from collections.abc import Callable
from typing import Any, Self, cast

import pyspiel

from ai.openspiel.actions import ACTIONS, MOVES
from ai.openspiel.byte_positions import Stepper
from engine.core.standard_position import position_in
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.notation import spell_move
from engine.games.belt_miner.position_writer import position_json
from engine.games.belt_miner.rule_functions import RULE_FUNCTIONS
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.bits import among

CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
ROLL = 0  # the one action of a chance node, whose outcome is sampled as it is applied
DEAL = -1  # in the place of a move
SEED_BITS = 53  # all that a sampler's float holds


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A move that needs luck waits at a chance node, and happens when that is applied."""

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.memory = b""  # empty before the deal
        self.waiting: int | None = DEAL
        self.history_hash = 0  # a hash of all that everyone has seen
        self._player = CHANCE

    def position(self) -> Position:
        return position_in(BeltMinerState(self.memory, PRINTED), RULE_FUNCTIONS)

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(ROLL, 1.0)]

    def returns(self) -> list[float]:
        return self.roll_out(0) if self.is_terminal() else [0.0] * int(self.num_players())

    def roll_out(self, seed: int) -> list[float]:
        """The returns after random play to the end, which leaves this state as it is."""
        winners = cast(int, Stepper(PRINTED).winners(self.memory, seed))
        seats, sides = range(self.num_players()), self.get_game().sides
        winning_sides = sum(among(winners, side) for side in range(sides))
        if not winning_sides:
            return [0.0 for _seat in seats]
        return [(among(winners, seat) * sides / winning_sides - 1) / (sides - 1) for seat in seats]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Self:
        other: Self = self.clone()
        if self.memory:
            world = BeltMinerState(self.memory, PRINTED).imagined(
                player, int(sampler() * 2**SEED_BITS)
            )
            other.memory = cast(BeltMinerState, world).memory()
        return other

    def arrive(self, memory: bytes, move: int = DEAL) -> None:
        """Take on the position that a move has led to."""
        self.memory, self.waiting = memory, None
        self.history_hash = cast(
            int, Stepper(PRINTED).history_hash(memory, self.history_hash, move)
        )
        seat = BeltMinerState(memory, PRINTED).to_move()
        self._player = TERMINAL if seat is None else seat

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(
            [ACTIONS[move] for move in BeltMinerState(self.memory, PRINTED).legal_moves()]
        )

    def _apply_action(self, action: int) -> None:
        if self.waiting == DEAL:
            self.arrive(self.get_game().deal())
        elif self.waiting is not None:
            seed = self.get_game().random.getrandbits(SEED_BITS)
            self.arrive(Stepper(PRINTED).play(self.memory, self.waiting, seed)[0], self.waiting)
        elif not 0 <= action < len(MOVES):
            raise ValueError("illegal move")
        else:
            memory, needs_luck = Stepper(PRINTED).play(self.memory, MOVES[action], 0)
            if needs_luck:
                self.waiting, self._player = MOVES[action], CHANCE
            else:
                self.arrive(memory, MOVES[action])

    def _action_to_string(self, player: int, action: int) -> str:
        return "roll" if player == CHANCE else spell_move(MOVES[action])

    def pending(self) -> str:
        """What waits for luck, as the end of a description."""
        if self.waiting is None:
            return ""
        return "\nto roll: " + ("the deal" if self.waiting == DEAL else spell_move(self.waiting))

    def __str__(self) -> str:
        position = position_json(self.position()) if self.memory else {}
        return json.dumps(position) + self.pending()
