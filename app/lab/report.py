"""report.html: one page that needs nothing outside itself."""

from collections.abc import Mapping
from dataclasses import dataclass

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import resources
from ai.lab.plan import SET_NAMES
from ai.lab.plot import Plot
from ai.lab.samples import SampleGames
from app import __version__
from app.lab import words
from app.lab.canvas import DARK, LIGHT
from app.lab.charts import draw
from app.lab.command_line import command
from app.lab.findings import KINDS
from app.lab.readings import Reading, about_text, readings_of
from app.lab.summary import Summary
from engine.i18n import _, decimal, ngettext, pgettext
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
    about: str
    svg: str
    rows: list[tuple[Reading, str]]  # each figure, with the names of its games


def figures_of(summary: Summary) -> set[tuple[int, str]]:
    """Those whose games the page names, by set and key."""
    keys = [row.key for plot in summary.plots for row in plot.rows]
    return {(index, key) for index in range(len(summary.sets)) for key in keys}


def page(summary: Summary, sources: Sources, language: str) -> str:
    """`language` is the tag of the one in use, such as "de" or "en-GB"."""
    return TEMPLATES.get_template("report.html.jinja").render(
        language=language,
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
        light=LIGHT,
        dark=DARK,
    )


def _texts() -> dict[str, str]:
    """They stand here because the messages are not gathered from templates."""
    repeat = _("Belt Miner {version} made this report. This command plays the run again:")
    # Translators: keep run.json and DIR as they are.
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
        "name": pgettext("column of a table", "Figure"),
        "set": pgettext("noun: a set of rules", "Set"),
        "value": pgettext("column of a table", "Value"),
        "games": pgettext("games that were played", "Games"),
        "method": _("How to read this"),
        # Translators: keep games.csv and DIR as they are.
        "extract": _(
            "Each figure names the games that add most to it, and games.csv has a row for every "
            "game. With the run's folder as DIR, this writes one of them as a file that Belt Miner "
            "opens:"
        ),
        "again": again.format(version=__version__),
        "repeat": repeat.format(version=__version__),
    }


def _introduction(summary: Summary) -> str:
    table, total = words.table_text(summary.plan), summary.plan.total
    return f"{table} · {words.stopped(summary.played, total)}" if summary.played < total else table


def _card(plot: Plot, sources: Sources) -> Card:
    chart = draw(plot, CHART_WIDTH, LIGHT)
    for hit in chart.hits:
        chart.tooltip(hit.box, f"{hit.text}\n{_named(sources[hit.set_index, hit.key])}")
    rows = [(each, _named(sources[each.set_index, each.key])) for each in readings_of(plot)]
    return Card(plot, about_text(plot), chart.svg(), rows)


def _named(behind: SampleGames) -> str:
    names = ", ".join(sample.name for sample in behind.samples)
    if more := behind.games - len(behind.samples):
        # Translators: {names} are games, such as "A-1, A-7".
        text = ngettext("{names} and {count} more game", "{names} and {count} more games", more)
        return text.format(names=names, count=decimal(more))
    return names or _("No game")
