"""A run at one moment, as the report, the window and the command all present it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from msgspec import structs

from ai.lab.checks import Check, checks
from ai.lab.measures import GAMES, SEAT_GAP
from ai.lab.plan import SET_NAMES, Plan
from ai.lab.plot import Plot, Row
from ai.lab.plots import plots
from ai.lab.results import Results
from ai.lab.win_plots import SEAT_GAP_ABOUT
from app.lab import words
from app.lab.comparisons import against_first, along_sweep
from app.lab.findings import KINDS, Finding, on_targets
from app.lab.readings import trend, trend_text
from app.lab.set_words import Namer, key_name, no_names, rules_text
from engine.i18n import _


@dataclass(frozen=True)
class Headline:
    row: Row
    is_share: bool
    about: str

    def value(self, index: int) -> str:
        estimate = self.row.estimates[index]
        return words.number(estimate.value, is_share=self.is_share) if estimate else words.NO_FIGURE

    def interval(self, index: int) -> str:
        estimate = self.row.estimates[index]
        return words.bounds(estimate, is_share=self.is_share) if estimate else ""

    def mark(self, index: int) -> str:
        return {1: "▲", -1: "▼", 0: ""}[trend(self.row, index)]

    def remark(self, index: int) -> str:
        """What the mark means."""
        return trend_text(self.row, index)


@dataclass(frozen=True)
class Brief:
    """The findings on one set, or on the sets of one curve, most important first."""

    letters: str  # such as B, or A-E
    colour: int
    rules: str
    games: int  # of each set
    findings: tuple[Finding, ...]

    @property
    def groups(self) -> dict[str, list[str]]:
        """The sentences, by their kind."""
        groups: dict[str, list[str]] = {}
        for finding in self.findings:
            groups.setdefault(finding.kind, []).append(finding.text)
        return groups


@dataclass(frozen=True)
class Summary:
    plan: Plan
    played: int
    sets: tuple[Brief, ...]
    curves: tuple[Brief, ...]  # of a sweep
    checks: tuple[list[Check], ...]  # by set
    headlines: tuple[Headline, ...]
    sections: dict[str, list[Plot]]

    @property
    def opening(self) -> tuple[Brief, ...]:
        """A sweep has too many sets to open with each."""
        return self.curves or self.sets

    @property
    def plots(self) -> list[Plot]:
        return [plot for section in self.sections.values() for plot in section]

    @property
    def note(self) -> str:
        """On the headlines."""
        notes = [words.labelled(each.row.label, each.about) for each in self.headlines]
        notes.append(_("Under each figure is its 95% interval."))
        if self.sets[1:]:
            notes.append(_("A triangle marks a clear difference from set A."))
        return " ".join(notes)


def summarise(results: Results, namer: Namer = no_names) -> Summary:
    plan, indices = results.plan, range(len(results.plan.sets))
    checked = tuple(checks(results, index) for index in indices)
    sets = tuple(_of_set(results, index, checked[index], namer) for index in indices)
    curves, sections = [], plots(results)
    if plan.sweep:
        curves = [_of_curve(results, it, sets, checked, namer) for it in indices[:: plan.points]]
        axis = key_name(plan.game, plan.sweep.key, namer)
        sections = {key: [replace(it, axis=axis) for it in each] for key, each in sections.items()}
    headlines = _headlines(results)
    return Summary(plan, results.played, sets, tuple(curves), checked, headlines, sections)


def _headlines(results: Results) -> tuple[Headline, ...]:
    indices = range(len(results.plan.sets))

    def headline(key: str, label: str, about: str) -> Headline:
        row = Row(key, label, tuple(results.figure(index, key) for index in indices))
        return Headline(row, key not in results.measures.means, about)

    headlines = [
        headline(SEAT_GAP, _("Seat gap"), _(SEAT_GAP_ABOUT)),
        headline("rounds", _("Rounds"), _("The average length of a game.")),
        headline("decisions", _("Decisions"), _("How many moves all seats make in a game.")),
        headline("lead_changes", _("Lead changes"), _("How often a game gets a new leader.")),
    ]
    if results.plan.skill_games:
        skill = Row("skill", _("Skill decides"), tuple(map(results.skill, indices)))
        about = _("The share of games that the stronger rival's edge decides.")
        headlines.append(Headline(skill, True, about))
    return tuple(headlines)


def _of_set(results: Results, index: int, checked: list[Check], namer: Namer) -> Brief:
    plan, games = results.plan, round(results.tallies[index].total(GAMES))
    found = [
        *on_targets(results, index, checked),
        *(against_first(results, index, namer) if index else ()),
    ]
    rules = rules_text(plan.game, plan.sets[index], namer)
    return Brief(SET_NAMES[index], index // plan.points, rules, games, _ranked(found))


def _of_curve(
    results: Results,
    first: int,
    sets: tuple[Brief, ...],
    checked: tuple[list[Check], ...],
    namer: Namer,
) -> Brief:
    plan, last = results.plan, sets[first + results.plan.points - 1]
    assert plan.sweep
    changes = {key: it for key, it in plan.sets[first].changes.items() if key != plan.sweep.key}
    # Translators: a heading, such as: Tuned, with “Ships, Hauler, Range” at 1, 2, 3
    rules = _("{rules}, with “{number}” at {values}").format(
        rules=rules_text(plan.game, structs.replace(plan.sets[first], changes=changes), namer),
        number=key_name(plan.game, plan.sweep.key, namer),
        values=", ".join(map(str, plan.sweep.values)),
    )
    letters = f"{SET_NAMES[first]}\N{EN DASH}{last.letters}"
    findings = _ranked(along_sweep(results, first, checked, namer))
    return Brief(letters, last.colour, rules, last.games, findings)


def _ranked(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: list(KINDS).index(finding.kind)))
