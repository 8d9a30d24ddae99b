"""report.html: one page that needs nothing outside itself."""

from collections.abc import Mapping
from dataclasses import dataclass

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import resources
from ai.lab.plan import SET_NAMES
from ai.lab.plot import Form, Plot
from ai.lab.samples import SampleGames
from app import __version__
from app.lab import words
from app.lab.canvas import DARK, LIGHT, Hit
from app.lab.charts import draw
from app.lab.findings import KINDS
from app.lab.set_words import command
from app.lab.summary import TRENDS, Summary, trend
from engine.i18n import _
from engine.registry import GAME_TYPES

CHART_WIDTH = 480
NAMED_GAMES = 6  # for each figure
TEMPLATES = Environment(
    loader=FileSystemLoader(resources.ROOT),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)

Sources = Mapping[tuple[int, str], SampleGames]


@dataclass(frozen=True)
class Card:
    plot: Plot
    svg: str
    rows: list[tuple[Hit, str]]  # each figure, with the names of its games


def figures_of(summary: Summary) -> set[tuple[int, str]]:
    """Those whose games the page names, by set and key."""
    keys = [row.key for plot in summary.plots for row in plot.rows]
    return {(index, key) for index in range(len(summary.sets)) for key in keys}


def page(summary: Summary, sources: Sources) -> str:
    return TEMPLATES.get_template("report.html.jinja").render(
        summary=summary,
        game=_(GAME_TYPES[summary.plan.game].title),
        introduction=_introduction(summary),
        sections={
            heading: [_card(plot, sources) for plot in plots]
            for heading, plots in summary.sections.items()
        },
        method=map(_, words.METHOD),
        texts=_texts(),
        kinds={kind: _(heading) for kind, heading in KINDS.items()},
        command=command(summary.plan),
        words=words,
        set_names=SET_NAMES,
        trend=trend,
        trends=TRENDS,
        light=LIGHT,
        dark=DARK,
    )


def _texts() -> dict[str, str]:
    """They stand here because `dev.py messages` reads no templates."""
    repeat = _("Belt Miner {version} made this report. This command plays the run again:")
    again = _(
        "Belt Miner {version} made this report. The run's rules are written out in its run.json. "
        "With a copy of that in a new folder DIR, this command plays the run again:"
    )
    return {
        "title": _("Balance report"),
        "glance": _("At a glance"),
        "findings": _("Findings"),
        "each": _("Findings for each value"),
        "rules": _("Rules"),
        "details": _("The figures, and the games behind them"),
        "set": _("Set"),
        "figure": _("Figure"),
        "games": _("Games"),
        "method": _("How to read this"),
        "extract": _(
            "Each figure names the games that add most to it, and games.csv has a row for every "
            "game. With the run's folder as DIR, this writes one of them as a file that Belt Miner "
            "opens:"
        ),
        "again": again.format(version=__version__),
        "repeat": repeat.format(version=__version__),
    }


def _introduction(summary: Summary) -> str:
    plan = summary.plan
    parts = [words.table_text(plan), _("seed {seed}").format(seed=plan.seed)]
    if summary.played < plan.total:
        unfinished = _("unfinished: {played:,} of {games} played")
        parts.append(unfinished.format(played=summary.played, games=words.games(plan.total)))
    return " · ".join(parts)


def _card(plot: Plot, sources: Sources) -> Card:
    chart = draw(plot, CHART_WIDTH, LIGHT)
    rows = [(hit, _named(sources[hit.set_index, hit.key])) for hit in chart.hits]
    for hit, games in rows:
        figure = f"{words.set_title(hit.set_index)} · {hit.label}: {hit.figure}"
        chart.tooltip(hit.box, f"{figure}\n{games}")
    if plot.form is Form.MAP:
        rows.sort(key=lambda row: -sources[row[0].set_index, row[0].key].games)
    return Card(plot, chart.svg(), rows)


def _named(behind: SampleGames) -> str:
    names = ", ".join(sample.name for sample in behind.samples)
    if more := behind.games - len(behind.samples):
        return _("{names} and {count:,} more").format(names=names, count=more)
    return names or _("No game")
