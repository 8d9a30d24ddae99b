"""A plot in words, for whoever cannot see its chart or wants its figures."""

from dataclasses import dataclass

from ai.lab.estimates import Estimate
from ai.lab.plot import Form, Plot, Row
from ai.lab.targets import Verdict
from app.lab import words
from app.lab.findings import target_text
from engine.i18n import N_, _

# Translators: in place of a figure in a chart, where there is room for about 30 letters.
NO_GAMES = N_("Too few games")
# Translators: in these four, "it" is one figure of a chart.
_VERDICTS = {Verdict.MISSED: N_("It is off target."), Verdict.MET: N_("It is on target.")}
_TRENDS = {
    1: N_("It is clearly higher than in set A."),
    -1: N_("It is clearly lower than in set A."),
}


@dataclass(frozen=True)
class Reading:
    """One figure of one set."""

    set_index: int
    key: str
    label: str
    figure: str
    remarks: str  # all that a chart tells of it by shading and marks
    text: str  # the whole, in one line


def readings_of(plot: Plot) -> list[Reading]:
    """Of a map, only the hexes where anything happened, from the highest figure down."""
    found = [(row, index) for row in plot.rows for index in range(len(row.estimates))]
    if plot.form is Form.MAP:
        values = ((index, -it.value, row) for row, index in found if (it := row.estimates[index]))
        found = [
            (row, index) for index, value, row in sorted(values, key=lambda it: it[:2]) if value
        ]
    return [reading_of(plot, row, index) for row, index in found]


def reading_of(plot: Plot, row: Row, index: int) -> Reading:
    label, estimate = _label(plot, row, index), row.estimates[index]
    figure = figure_text(estimate, is_share=plot.is_share)
    remarks = [] if plot.sweep else [trend_text(row, index)]
    if row.target and estimate:
        verdict = _(_VERDICTS.get(row.target.judge(estimate), ""))
        remarks += [verdict, target_text(row.target, is_share=plot.is_share)]
    remark = " ".join(filter(None, remarks))
    whose = words.set_title(index) if row.estimates[1:] else ""
    text = " · ".join(filter(None, (whose, words.labelled(label, figure), remark)))
    return Reading(index, row.key, label, figure, remark, text)


def figure_text(estimate: Estimate | None, *, is_share: bool) -> str:
    return words.figure(estimate, is_share=is_share) if estimate else _(NO_GAMES)


def about_text(plot: Plot) -> str:
    if plot.par is None:
        return plot.about
    # Translators: {share} is a percentage.
    par = _("An equal share is {share}, which a dashed line marks in the chart.")
    return f"{plot.about} {par.format(share=words.number(plot.par, is_share=True))}"


def trend(row: Row, index: int) -> int:
    """1 if a set's figure is clearly above the first set's, -1 if below, and otherwise 0."""
    first, this = row.estimates[0], row.estimates[index]
    if not (first and this and this.differs_from(first)):
        return 0
    return 1 if this.value > first.value else -1


def trend_text(row: Row, index: int) -> str:
    return _(_TRENDS.get(trend(row, index), ""))


def _label(plot: Plot, row: Row, index: int) -> str:
    if plot.sweep:
        value = plot.sweep.values[index % len(plot.sweep.values)]
        # Translators: a figure's name and a value of the swept number, such as "Rounds, at 3".
        return _("{label}, at {value}").format(label=row.label, value=value)
    return f"{plot.axis} ({row.label})" if plot.axis else row.label
