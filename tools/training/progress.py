"""How the policy fares against opponents that do not change."""

from collections.abc import Mapping

from msgspec.structs import replace

from ai.matches.statistics import wilson_interval
from ai.net.game_features import GameFeatures
from ai.net.net import Net
from ai.net.net_evaluator import NetEvaluator
from ai.self_play.policy_match import PolicyMatch
from engine.files.record import Record
from engine.game import Game


class Progress:
    """Policies alone, on the same deals each time, with the pupil in every seat in turn."""

    def __init__(self, game: GameFeatures, table: Record, deals: int) -> None:
        self._game = game
        self._starts = [Game(replace(table, seed=deal)).referee.state() for deal in range(deals)]

    def line(self, pupil: Net, opponents: Mapping[str, Net | None]) -> str:
        """An opponent without a net plays at random."""
        scores = []
        for name, opponent in opponents.items():
            shares = self.shares(pupil, opponent)
            low, high = wilson_interval(score := sum(shares) / len(shares), len(shares))
            scores.append(f"{score:.1%} ({low:.0%} to {high:.0%}) v {name}")
        return ", ".join(scores)

    def shares(self, pupil: Net, opponent: Net | None) -> list[float]:
        match = PolicyMatch(self._evaluator(pupil), self._evaluator(opponent) if opponent else None)
        return [
            match.finish(start.copy(), seat, deal).shares()[seat]
            for deal, start in enumerate(self._starts)
            for seat in range(start.seats)
        ]

    def _evaluator(self, net: Net) -> NetEvaluator:
        return NetEvaluator(self._game.features(), net, [])
