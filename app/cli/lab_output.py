"""A run's results, as `beltminer lab` prints them."""

from dataclasses import asdict
from statistics import median
from typing import Any

from msgspec import to_builtins

from ai.lab.checks import Check
from ai.lab.estimates import Estimate
from ai.lab.plan import SET_NAMES
from ai.lab.results import Results
from app.lab import words
from app.lab.findings import KINDS
from app.lab.summary import Brief, Summary
from engine.i18n import _


def fields_of(results: Results, summary: Summary) -> dict[str, Any]:
    sweep = summary.plan.sweep
    briefs = [(None, each) for each in summary.curves] + [(it.letters, it) for it in summary.sets]
    return {
        "games": min(each.games for each in summary.sets),
        "sweep": to_builtins(sweep),
        "findings": [
            {"set": name, **asdict(it)} for name, brief in briefs for it in brief.findings
        ],
        "sets": [_set_fields(results, summary, index) for index in range(len(summary.sets))],
    }


def lines_of(summary: Summary) -> list[str]:
    lines = [line for brief in summary.opening for line in [*_findings(brief), ""]]
    rows = [(row, True) for row in summary.plots[0].rows]
    rows += [(each.row, each.is_share) for each in summary.headlines]
    width = max(len(row.label) for row, _is_share in rows)
    for index, each in enumerate(summary.sets):
        lines += [f"{words.set_title(index)} ({words.games(each.games)}): {each.rules}"]
        lines += [
            f"  {row.label:{width}}  {words.figure(row.estimates[index], is_share=is_share)}"
            for row, is_share in rows
        ]
    return [*lines, "In brackets are 95% intervals."]


def _findings(brief: Brief) -> list[str]:
    lines = [f"Findings on {brief.letters}: {brief.rules}"]
    for kind, sentences in brief.groups.items():
        lines += [f"  {_(KINDS[kind])}", *(f"  - {sentence}" for sentence in sentences)]
    return lines


def _set_fields(results: Results, summary: Summary, index: int) -> dict[str, Any]:
    plan, tally = results.plan, results.tallies[index]
    scores = {name: found for name in plan.rivals if (found := tally.share(f"rival.{name}"))}
    rows = [headline.row for headline in summary.headlines]
    rows += [row for plot in summary.plots for row in plot.rows]
    rules, checks = plan.sets[index], summary.checks[index]
    return {
        "name": SET_NAMES[index],
        "edition": rules.edition,
        "variant": rules.name or None,
        "changes": rules.changes,
        "options": rules.options,
        "components": rules.components,
        "score": {name: found.value for name, found in scores.items()},
        "interval": {name: found.interval for name, found in scores.items()},
        "endings": dict(results.endings[index].most_common()),
        "rounds": median(results.lengths[index].elements()),
        "figures": {row.key: _spelled(row.estimates[index]) for row in rows},
        "targets": {it.key: _judged(it) for check in checks for it in (check, *check.parts)},
    }


def _spelled(estimate: Estimate | None) -> dict[str, Any] | None:
    return asdict(estimate) if estimate else None


def _judged(check: Check) -> dict[str, Any]:
    bounds = {"least": check.target.least, "most": check.target.most}
    return {"verdict": check.verdict, **bounds, "figure": _spelled(check.estimate)}
