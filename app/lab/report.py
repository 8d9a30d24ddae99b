"""report.html: one page that needs nothing outside itself."""

from collections.abc import Iterator, Mapping
from html import escape

import resources
from ai.lab.findings import Finding, Form
from ai.lab.plan import SET_NAMES
from ai.lab.run import Behind
from app import __version__
from app.lab import words
from app.lab.canvas import DARK, LIGHT, Hit
from app.lab.charts import draw
from app.lab.summary import TRENDS, Headline, Summary, trend
from engine.i18n import _
from engine.registry import GAME_TYPES

CHART_WIDTH = 480
NAMED_GAMES = 6  # for each figure
POLICY = "default-src 'none'; style-src 'unsafe-inline'"

Sources = Mapping[tuple[int, str], Behind]


def figures_of(summary: Summary) -> set[tuple[int, str]]:
    """Those whose games the page names, by set and key."""
    keys = [row.key for finding in summary.findings for row in finding.rows]
    return {(index, key) for index in range(len(summary.sets)) for key in keys}


def page(summary: Summary, sources: Sources) -> str:
    plan = summary.plan
    game = escape(_(GAME_TYPES[plan.game].title))
    lines = [
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f"<title>{game} · {escape(_('Balance report'))}</title>",
        f"<style>\n{_style()}</style></head><body>",
        f'<p class="kicker">{escape(_("Balance report"))}</p><h1>{game}</h1>',
        f'<p class="muted">{escape(_introduction(summary))}</p>',
        *_glance(summary),
        *_key(summary),
    ]
    for heading, findings in summary.sections.items():
        lines.append(f'<h2>{escape(heading)}</h2><div class="cards">')
        lines += [*(_card(finding, sources) for finding in findings), "</div>"]
    return "\n".join([*lines, *_method(summary), "</body></html>\n"])


def _style() -> str:
    """The charts are drawn in the light inks, which a dark screen replaces one by one."""
    swaps = [
        f'[{paint}="{light}"] {{ {paint}: {dark}; }}'
        for light, dark in zip(LIGHT.all, DARK.all, strict=True)
        for paint in ("fill", "stroke")
    ]
    sheet = (resources.ROOT / "report.css").read_text("utf-8").partition("\n")[2]
    return f"{sheet}@media screen and (prefers-color-scheme: dark) {{ {' '.join(swaps)} }}\n"


def _introduction(summary: Summary) -> str:
    plan = summary.plan
    parts = [words.table_text(plan), _("seed {seed}").format(seed=plan.seed)]
    if summary.played < plan.total:
        unfinished = _("unfinished: {played:,} of {games} played")
        parts.append(unfinished.format(played=summary.played, games=words.games(plan.total)))
    return " · ".join(parts)


def _badge(index: int) -> str:
    return f'<span class="badge" style="background:{LIGHT.sets[index]}">{SET_NAMES[index]}</span>'


def _glance(summary: Summary) -> Iterator[str]:
    yield f'<h2>{escape(_("At a glance"))}</h2><div class="card wide"><table class="glance">'
    yield _heads(_("Options"), *(headline.row.label for headline in summary.headlines))
    for index, each in enumerate(summary.sets):
        verdict = escape(f"{words.games(each.games)}. {each.verdict}")
        yield f"<tr><th>{_badge(index)}{escape(each.options)}<small>{verdict}</small></th>"
        yield "".join(_headline(headline, index) for headline in summary.headlines) + "</tr>"
    yield f'</tbody></table><p class="muted">{escape(summary.note)}</p></div>'


def _headline(headline: Headline, index: int) -> str:
    value = f"<b>{escape(headline.value(index))}</b>{TRENDS[trend(headline.row, index)]}"
    interval = f"<small>{escape(headline.interval(index))}</small>"
    return f'<td title="{escape(headline.about)}">{value}{interval}</td>'


def _key(summary: Summary) -> Iterator[str]:
    if len(summary.sets) > 1:
        sets = enumerate(summary.sets)
        entries = (f"<span>{_badge(index)}{escape(each.options)}</span>" for index, each in sets)
        yield f'<p class="key">{"".join(entries)}</p>'


def _heads(*names: str) -> str:
    return f"<thead><tr>{''.join(f'<th>{escape(name)}</th>' for name in names)}</tr></thead><tbody>"


def _card(finding: Finding, sources: Sources) -> str:
    chart = draw(finding, CHART_WIDTH, LIGHT)
    tips = (_tip(hit, sources) for hit in chart.hits)
    hits = chart.hits
    if finding.form is Form.MAP:
        hits = sorted(hits, key=lambda hit: -sources[hit.set_index, hit.key].games)
    rows = ((hit.label, SET_NAMES[hit.set_index], hit.figure, _named(hit, sources)) for hit in hits)
    return "\n".join(
        [
            f'<section class="card"><h3>{escape(finding.title)}</h3>',
            f'<p class="muted">{escape(finding.about)}</p>',
            chart.svg(tips),
            f"<details><summary>{escape(_('The figures, and the games behind them'))}</summary>",
            "<table>" + _heads("", _("Set"), _("Figure"), _("Games")),
            *(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows),
            "</tbody></table></details></section>",
        ]
    )


def _tip(hit: Hit, sources: Sources) -> str:
    text = f"{words.set_title(hit.set_index)} · {hit.label}: {hit.figure}\n{_named(hit, sources)}"
    return f'<rect class="hit" {hit.box.attributes}><title>{escape(text)}</title></rect>'


def _named(hit: Hit, sources: Sources) -> str:
    behind = sources[hit.set_index, hit.key]
    names = ", ".join(sample.name for sample in behind.samples)
    if more := behind.games - len(behind.samples):
        return _("{names} and {count:,} more").format(names=names, count=more)
    return names or _("No game")


def _method(summary: Summary) -> Iterator[str]:
    yield f'<h2>{escape(_("How to read this"))}</h2><div class="card">'
    yield from (f"<p>{escape(_(paragraph))}</p>" for paragraph in words.METHOD)
    games = _(
        "Each figure names the games that add most to it, and games.csv has a row for every game. "
        "With the run's folder as DIR, this writes one of them as a file that Belt Miner opens:"
    )
    yield f"<p>{escape(games)}</p><pre>beltminer lab --out DIR --extract A-1</pre>"
    repeat = _("Belt Miner {version} made this report. This command plays the run again:")
    yield f"<p>{escape(repeat.format(version=__version__))}</p>"
    yield f"<pre>{escape(words.command(summary.plan))}</pre></div>"
