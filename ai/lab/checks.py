"""A set's figures, held against the targets."""

from dataclasses import dataclass

from ai.lab.estimates import Estimate
from ai.lab.measures import BRISK, LEAST_USED, OWN_GOAL, SKILL_DUEL, count_key
from ai.lab.results import Results
from ai.lab.targets import Target, Verdict


@dataclass(frozen=True)
class Check:
    key: str
    target: Target
    estimate: Estimate | None
    verdict: Verdict
    label: str = ""  # of a part
    parts: tuple["Check", ...] = ()  # of the target for choices: one for each thing to choose


def checks(results: Results, index: int) -> list[Check]:
    """Most important first. A target that the run does not measure is left out."""
    found = []
    for key, target in results.measures.targets.items():
        estimate = results.figure(index, key)
        if key == LEAST_USED:
            found += _choices(results, index, target)
        elif estimate or _awaited(results, key):
            found.append(Check(key, target, estimate, target.judge(estimate)))
    return found


def _awaited(results: Results, key: str) -> bool:
    """Whether a figure that is missing would come with more games."""
    if key == SKILL_DUEL:
        return results.plan.skill_games > 0
    return key not in {OWN_GOAL, BRISK} and not key.startswith("count.")


def _choices(results: Results, index: int, target: Target) -> list[Check]:
    parts = [
        Check(count_key(kind, part), target, used, target.judge(used), label)
        for kind in results.measures.choices
        for part, label in results.measures.labels_of(kind).items()
        if (used := results.figure(index, count_key(kind, part)))
    ]
    if not parts:
        return []
    parts.sort(key=lambda part: part.estimate.value if part.estimate else 0)
    worst = min((part.verdict for part in parts), key=list(Verdict).index)
    return [Check(LEAST_USED, target, parts[0].estimate, worst, parts=tuple(parts))]
