# kernel
"""The search's evaluator for a game that has facts and a net."""

from ai.net.description import Description, begin, finish, note_row
from ai.net.features import Features
from ai.net.net import LOGIT_ONE, Logits, Net
from ai.net.styles import HOSTILITY_REWARD
from ai.search.evaluator import Evaluator
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, offer
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.state import State


class NetEvaluator(Evaluator):
    features: Features
    net: Net
    description: Description  # the latest, of a decision or of a position
    logits: Logits
    earnings: SeatValues  # of the latest position; only training reads them
    _legal: MoveList

    def __init__(self, features: Features, net: Net, styles: list[int]) -> None:
        """`styles` go by seat, and the seats after the last are balanced."""
        self.features = features
        self.net = net
        self.description = Description()
        self.logits = Logits()
        self.earnings = SeatValues()
        self._legal = MoveList()
        for seat in range(len(styles)):
            self.description.styles[seat] = styles[seat]

    def run_policy(self, state: State) -> None:
        """Fill in `description` and `logits`."""
        state.generate(self._legal)
        begin(self.description)
        note_row(self.description, self.description.styles[state.decider()])
        self.features.describe_decision(state, self._legal, self.description)
        finish(self.description)
        self.net.policy(self.description, self.logits)

    def prior(self, state: State, shortlist: Shortlist) -> None:
        self.run_policy(state)
        told = self.description
        for group in range(told.groups):
            for bag in range(told.heads[group] + 1, told.heads[group + 1]):
                offer(shortlist, told.moves[bag], self.logits.of[bag] * (1.0 / LOGIT_ONE))

    def estimate(self, state: State, values: SeatValues) -> None:
        begin(self.description)
        self.features.describe_position(state, self.description)
        finish(self.description)
        self.net.value(self.description, self.features.sides(state), values, self.earnings)
        if self.features.seats_out(state) != 0:
            self._leave_out(state, values)

    def _leave_out(self, state: State, values: SeatValues) -> None:
        """A side that is out has no chance. Nobody resigns in training, so a net cannot know."""
        sides = self.features.sides(state)
        playing = 0
        for seat in range(state.seats):
            if not among(self.features.seats_out(state), seat):
                playing |= 1 << seat % sides
        total = 0.0
        for side in range(sides):
            total += values.of[side] if among(playing, side) else 0.0
        for seat in range(state.seats):
            values.of[seat] = values.of[seat] / total if among(playing, seat % sides) else 0.0

    def reward(self, state: State, move: int) -> float:
        reward: float = HOSTILITY_REWARD[self.description.styles[state.decider()]]
        return reward if reward != 0 and self.features.is_hostile(state, move) else 0.0
