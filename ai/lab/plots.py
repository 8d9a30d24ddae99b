"""A run's results as figures with their words, ready to be charted."""

from dataclasses import replace

from ai.lab.measures import (
    BIN_WIDTHS,
    BRISK,
    IDLE,
    LEAST_USED,
    MANY_CHANGES,
    OWN_GOAL,
    QUARTERS,
    STALEMATE,
    count_key,
    is_share,
    leader_key,
    length_key,
)
from ai.lab.plot import Form, Plot, rows_of
from ai.lab.results import Results
from ai.lab.targets import targets
from ai.lab.win_plots import win_plots
from engine.core.metrics import Metric
from engine.i18n import NC_, _, ngettext, pgettext
from engine.registry import GAME_TYPES

MOST_BINS = 12
_QUARTER_NAMES = (
    NC_("point in a game", "A quarter through"),
    NC_("point in a game", "Half-way"),
    NC_("point in a game", "Three quarters through"),
)


def plots(results: Results) -> dict[str, list[Plot]]:
    """By the heading of their section."""
    plan, measures = results.plan, results.measures
    course = [make(results) for make in (_length, _means, _endings, _goals, _changes, _leaders)]
    # Translators: a heading over what is counted only in this game.
    own = _("Figures of {game}").format(game=_(GAME_TYPES[plan.game].title))
    sections = {
        _("Who wins"): win_plots(results),
        _("How games go"): course,
        _("What players choose"): _choices(results),
        own: [_counted(results, it) for it in measures.figures if results.has_counted(it)],
    }
    if plan.sweep:  # a histogram or a map makes no curve
        sections = {
            heading: [replace(it, sweep=plan.sweep) for it in section if it.form is Form.BARS]
            for heading, section in sections.items()
        }
    return {heading: section for heading, section in sections.items() if section}


def _length(results: Results) -> Plot:
    lengths = {rounds for counts in results.lengths for rounds in counts} or {0}
    least, most = min(lengths), max(lengths)
    width = next(each for each in BIN_WIDTHS if most // each - least // each < MOST_BINS)
    labels = {
        length_key(width, start): f"{start}\N{EN DASH}{start + width - 1}"
        if width > 1
        else f"{start}"
        for start in range(least // width * width, most + 1, width)
    }
    about = _("The share of games of each length.")
    rows = rows_of(results, labels)
    return Plot(_("Game length"), about, rows, form=Form.COLUMNS, axis=_("Rounds"))


def _means(results: Results) -> Plot:
    labels = {"rounds": _("Rounds"), "lead_changes": _("Lead changes")}
    return Plot(_("The average game"), _("Averages for one game."), rows_of(results, labels), False)


def _goals(results: Results) -> Plot:
    has_goals = bool(results.measures.metrics.goals)
    labels = {OWN_GOAL: _("Games that reach their goal")} if has_goals else {}
    about = _("A game reaches its goal if it ends by what it is played for, and not by a limit.")
    rows = rows_of(results, labels | {STALEMATE: _("Games that stall")})
    return Plot(_("Goal or stalemate"), about, rows)


def _endings(results: Results) -> Plot:
    known = results.measures.metrics.endings
    others = sorted({reason for counts in results.endings for reason in counts} - {*known})
    labels = {f"ending.{reason}": _(label) for reason, label in known.items()}
    labels |= {f"ending.{reason}": reason for reason in others}
    return Plot(
        pgettext("how games ended", "Endings"),
        _("The share of games that ended in each way."),
        rows_of(results, labels),
    )


def _changes(results: Results) -> Plot:
    labels = {f"changes.{count}": str(count) for count in range(MANY_CHANGES + 1)}
    labels[f"changes.{MANY_CHANGES}"] += "+"
    about = _("How often another side went ahead, judged between rounds and at the end.")
    rows = rows_of(results, labels)
    return Plot(_("Lead changes"), about, rows, form=Form.COLUMNS, axis=_("Lead changes"))


def _leaders(results: Results) -> Plot:
    labels = {
        leader_key(each): _(name) for each, name in zip(QUARTERS, _QUARTER_NAMES, strict=True)
    }
    about = _("How often the side that led at that point won.")
    rows = rows_of(results, labels)
    return Plot(_("Does the leader win?"), about, rows, par=1 / results.plan.sides)


def _choices(results: Results) -> list[Plot]:
    agency, kinds = results.measures.metrics.agency, results.measures.choices
    if not (agency and all(map(results.has_counted, kinds))):
        return []
    most = targets().idle_turns
    brisk = ngettext(
        "Games with at most {count} idle turn in a row",
        "Games with at most {count} idle turns in a row",
        most,
    ).format(count=most)
    longest = _("The most idle turns that any one player has in a row, as an average for one game.")
    target = results.measures.targets.get(LEAST_USED)
    used = [_counted(results, kind) for kind in kinds if kind.parts]
    return [
        Plot(_("Turns without a real choice"), _(agency.idle), rows_of(results, {BRISK: brisk})),
        Plot(_("The longest wait"), longest, rows_of(results, {IDLE: _("Idle turns")}), False),
        *(replace(it, rows=tuple(replace(row, target=target) for row in it.rows)) for it in used),
    ]


def _counted(results: Results, figure: Metric) -> Plot:
    parts = results.measures.labels_of(figure) or {"": pgettext("total", "In all")}
    kind = _("Shares of the whole.") if figure.shares else _("Averages for one game.")
    kind = _("Shares of the games.") if figure.of_games else kind
    said = ("" if figure.tries or figure.per else kind, figure.about and _(figure.about))
    return Plot(
        _(figure.label),
        " ".join(filter(None, said)),
        rows_of(results, {count_key(figure, part): label for part, label in parts.items()}),
        is_share(figure),
        Form.MAP if figure.hexes else Form.BARS,
        hexes=[figure.hexes[part] for part in figure.parts] if figure.hexes else (),
    )
