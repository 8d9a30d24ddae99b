"""How a run's sets differ, in sentences: each from the first, and along a sweep."""

from collections.abc import Iterator, Sequence

from ai.lab.checks import Check
from ai.lab.measures import GAMES, LEAST_USED
from ai.lab.results import Results
from ai.lab.targets import Verdict
from app.lab import words
from app.lab.findings import DIFFERENCE, TREND, Finding, on_targets
from app.lab.set_words import Namer, key_name, rule_differences
from app.lab.wordings import wording_of
from app.play.words import listed
from engine.i18n import _, ngettext

FEWEST_GAMES = 20  # for a difference to be told; with fewer, its interval is too rough


def against_first(results: Results, index: int, namer: Namer) -> Iterator[Finding]:
    yield Finding(DIFFERENCE, "rules", rule_differences(results.plan, index, namer))
    # Translators: {label} names a figure, such as "Rounds". The others are numbers or percentages.
    rises = _("“{label}” rises from {before} to {after}.")
    falls = _("“{label}” falls from {before} to {after}.")
    changes = list(_changes(results, 0, index))
    for key, is_rise, fields in changes:
        yield Finding(DIFFERENCE, key, (rises if is_rise else falls).format(**fields))
    if not changes:
        same = _("No main figure of this set is shown to differ.")
        yield Finding(DIFFERENCE, "", _too_few(results, 0, index) or same)


def along_sweep(
    results: Results, first: int, checks: Sequence[list[Check]], namer: Namer
) -> Iterator[Finding]:
    """Of the curve that begins with this set. `checks` go by set."""
    plan = results.plan
    assert plan.sweep
    points = sorted((value, index) for index, value in enumerate(plan.sweep.values, first))
    (low, start), (high, end) = points[0], points[-1]
    ends = {"number": key_name(plan.game, plan.sweep.key, namer), "low": low, "high": high}
    # Translators: in a sweep. {number} names what is swept, such as "Ships, Hauler, Range".
    rises = _("“{label}” rises from {before} to {after} as “{number}” goes from {low} to {high}.")
    falls = _("“{label}” falls from {before} to {after} as “{number}” goes from {low} to {high}.")
    changes = list(_changes(results, start, end))
    for key, is_rise, fields in changes:
        yield Finding(TREND, key, (rises if is_rise else falls).format(**fields, **ends))
    if not changes:
        message = _("No main figure is shown to change as “{number}” goes from {low} to {high}.")
        yield Finding(TREND, "", _too_few(results, start, end) or message.format(**ends))
    for key in results.measures.targets:
        judged = [(value, at, it) for value, at in points for it in checks[at] if it.key == key]
        if judged:
            yield _on_target(results, judged)


def _on_target(results: Results, judged: Sequence[tuple[int, int, Check]]) -> Finding:
    """Of each value with its set and its check. The worst verdict among them is the finding's."""
    sentences = {  # for some values, and for all
        Verdict.MISSED: (
            # Translators: {values} are values of the swept number, such as "1, 2 and 3".
            _("“{label}” is off target at {values}."),
            _("“{label}” is off target at every value."),
        ),
        Verdict.UNCERTAIN: (
            _("“{label}” is uncertain at {values}."),
            _("“{label}” is uncertain at every value."),
        ),
        Verdict.MET: (
            _("“{label}” is on target at {values}."),
            _("“{label}” is on target at every value."),
        ),
    }
    value, index, worst = min(judged, key=lambda each: list(Verdict).index(each[2].verdict))
    label = _(wording_of(results.plan.game, worst.key).label)
    text = " ".join(
        (everywhere if len(values) == len(judged) else somewhere).format(
            label=label, values=listed(values)
        )
        for verdict, (somewhere, everywhere) in sentences.items()
        if (values := [str(at) for at, _index, check in judged if check.verdict is verdict])
    )
    if worst.verdict is Verdict.MISSED:
        example = next(on_targets(results, index, [worst])).text
        # Translators: a whole sentence follows, on the games with that value of the swept number.
        text += " " + _("At {value}: {finding}").format(value=value, finding=example)
    return Finding(worst.verdict, worst.key, text)


def _too_few(results: Results, *sets: int) -> str:
    """Otherwise a plain difference in the charts would seem to be denied."""
    if all(results.tallies[index].total(GAMES) >= FEWEST_GAMES for index in sets):
        return ""
    return ngettext(
        "There are too few games to compare the figures. That takes {count} game for each set.",
        "There are too few games to compare the figures. That takes {count} games for each set.",
        FEWEST_GAMES,
    ).format(count=FEWEST_GAMES)


def _changes(results: Results, one: int, other: int) -> Iterator[tuple[str, bool, dict[str, str]]]:
    """The main figures that clearly differ, each with whether it rises, and a sentence's fields."""
    if _too_few(results, one, other):  # a figure may rest on many deeds of a few games
        return
    game, measures = results.plan.game, results.measures
    keys = [key for key in (*measures.targets, "rounds") if key != LEAST_USED]
    labels = {key: _(wording_of(game, key).label) for key in keys}
    for key, label in (labels | {"lead_changes": _("Lead changes")}).items():
        before, after = results.figure(one, key), results.figure(other, key)
        if not (before and after) or min(before.size, after.size) < FEWEST_GAMES:
            continue
        if after.differs_from(before):
            is_share = key not in measures.means
            fields = {
                "label": label,
                "before": words.number(before.value, is_share=is_share),
                "after": words.number(after.value, is_share=is_share),
            }
            yield key, after.value > before.value, fields
