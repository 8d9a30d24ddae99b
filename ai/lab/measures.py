"""The numbers that one game adds to the figures, by key.

A game is behind a figure if its number for that key is not zero.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from ai.lab.game_figures import labels_of, parts_of, with_parts
from ai.lab.plan import Plan
from ai.lab.series import Series, Trial
from ai.lab.targets import targets
from engine.core.metrics import GAME_METRICS, Metric
from engine.kernel.seats import NOBODY

GAMES = "games"
SKILL_GAMES = "skill_games"
OTHER_STARTS = "other_starts"  # games that seat 1 did not begin
SEAT_GAP = "seat_gap"
OWN_GOAL = "own_goal"  # games that ended by what they are played for
STALEMATE = "stalemate"
SKILL_DUEL = "skill_duel"  # the stronger rival's wins against those of one weaker side
BRISK = "brisk"  # games in which nobody sat through too many idle turns in a row
IDLE = "idle_turns"
LEAST_USED = "least_used"
BIN_WIDTHS = (1, 2, 5, 10, 20, 50, 200, 1000)  # the one that suits a run shows only at its end
MANY_CHANGES = 6  # of the lead; more share this bin
QUARTERS = (1, 2, 3)


class Measures:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.metrics = GAME_METRICS[plan.game]
        self.gaps = {f"gap.{a + 1}.{b + 1}": (a, b) for a, b in combinations(range(plan.sides), 2)}
        self.targets = targets().at(plan.game, plan.sides)
        if plan.skill_rivals != targets().skill_rivals:
            self.targets.pop(SKILL_DUEL, None)
        self._views = views = [plan.deal(index, 0).view(None) for index in range(len(plan.sets))]
        kinds = self.metrics.agency.kinds if self.metrics.agency else ()
        self.figures = [with_parts(figure, views) for figure in self.metrics.figures]
        self.choices = [replace(with_parts(kind, views), of_games=True, since=2) for kind in kinds]
        self.means = {"rounds", "decisions", "lead_changes", IDLE}  # all other keys are shares
        self._offered = [
            {f"offered.{count_key(it, part)}": 1 for it in kinds for part in parts_of(it, view)}
            for view in views
        ]
        self._bases = {"skill": SKILL_GAMES, "luck": SKILL_GAMES}
        self._bases |= {OWN_GOAL: "with_goal", BRISK: "with_turns", IDLE: "with_turns"}
        self._bases |= {leader_key(quarter): f"led.{quarter}" for quarter in QUARTERS}
        for figure in self.figures:
            keys = {count_key(figure, part): _base(figure, part) for part in figure.parts or [""]}
            self._bases |= keys
            if not is_share(figure):
                self.means |= keys.keys()
        for offered in self._offered:
            self._bases |= {base.removeprefix("offered."): base for base in offered}

    def labels_of(self, figure: Metric) -> dict[str, str]:
        """By part, and translated."""
        return labels_of(figure, self._views)

    def base_of(self, key: str) -> str:
        """The key that this one is a mean or a share of."""
        return self._bases.get(key, GAMES)

    def of_wins(self, sides: Sequence[float], first: int = 0) -> dict[str, float]:
        """From each side's share of a game. Gaps go by turn order: a lot would hide any bias."""
        order = [sides[(first + place) % len(sides)] for place in range(len(sides))]
        return {
            GAMES: 1,
            OTHER_STARTS: first > 0,
            **{f"seat.{side + 1}": share for side, share in enumerate(sides)},
            **{f"order.{place + 1}": share for place, share in enumerate(order)},
            **{key: order[one] - order[other] for key, (one, other) in self.gaps.items()},
        }

    def of(self, series: Series, trial: Trial) -> dict[str, float]:
        sides = [0.0] * self.plan.sides
        rivals: dict[str, float] = defaultdict(float)
        for seat, share in trial.shares.items():
            sides[seat % self.plan.sides] += float(share)
            rivals[trial.rivals[seat]] += float(share)
        if series.is_for_skill:
            stronger, weaker = self.plan.skill_rivals
            won = rivals[stronger]
            return {SKILL_GAMES: 1, "skill": won, SKILL_DUEL: won, "luck": rivals[weaker]}
        changes = lead_changes(trial, self.plan.sides)
        values: dict[str, float] = {
            **self.of_wins(sides, trial.first),
            **self._of_targets(series, trial),
            "rounds": trial.rounds,
            "decisions": len(trial.moves),
            "lead_changes": changes,
            f"changes.{min(changes, MANY_CHANGES)}": 1,
            f"ending.{trial.result.reason}": 1,
        }
        values |= {f"rival.{name}": share for name, share in rivals.items()}
        values |= {length_key(width, trial.rounds // width * width): 1 for width in BIN_WIDTHS}
        for quarter in QUARTERS:
            if (leader := _leader_at(trial, quarter)) != NOBODY:
                values |= {f"led.{quarter}": 1, leader_key(quarter): sides[leader]}
        values |= {f"count.{key}": count for key, count in trial.counts.items()}
        values |= {f"games.{since}": 1 for since in range(2, trial.format + 1)}
        for figure in self.figures:
            if figure.shares:
                counts = (values.get(count_key(figure, part), 0) for part in figure.parts)
                values[f"sum.{figure.key}"] = sum(counts)
        return values

    def _of_targets(self, series: Series, trial: Trial) -> dict[str, float]:
        metrics, reason = self.metrics, trial.result.reason
        values: dict[str, float] = {SEAT_GAP: 1, STALEMATE: reason == metrics.stalemate}
        if metrics.goals:
            reached = reason in metrics.goals and metrics.forced_by not in trial.counts
            values |= {"with_goal": 1, OWN_GOAL: reached}
        if trial.idle is not None:
            values |= {"with_turns": 1, IDLE: trial.idle, BRISK: trial.idle <= targets().idle_turns}
            values |= self._offered[series.set_of(trial.number)]
        return values


def is_share(figure: Metric) -> bool:
    return figure.shares or figure.of_games or bool(figure.tries)


def _base(figure: Metric, part: str) -> str:
    if figure.shares:
        return f"sum.{figure.key}"
    if figure.tries:
        return f"count.{figure.tries}.{part}"
    if figure.per:
        return f"count.{figure.per}"
    return GAMES if figure.since == 1 else f"games.{figure.since}"


def count_key(figure: Metric, part: str) -> str:
    return f"count.{figure.key}.{part}" if part else f"count.{figure.key}"


def length_key(width: int, start: int) -> str:
    return f"length.{start}-{start + width - 1}"


def leader_key(quarter: int) -> str:
    return f"leader.{25 * quarter}"


def lead_changes(trial: Trial, sides: int) -> int:
    """How often another side went ahead. A tie changes nothing, and the winner leads at the end."""
    winners = {seat % sides for seat in trial.result.winners}
    leaders = [side for side in trial.leaders if side != NOBODY]
    leaders += winners if len(winners) == 1 else ()
    return sum(before != after for before, after in pairwise(leaders))


def _leader_at(trial: Trial, quarter: int) -> int:
    """After the last round that had ended by then."""
    rounds = (len(trial.leaders) + 1) * quarter // 4
    return trial.leaders[rounds - 1] if rounds else NOBODY
