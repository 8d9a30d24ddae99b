"""A run's results as figures with their words, ready to be charted."""

from collections.abc import Mapping
from dataclasses import replace

from ai.lab.estimates import Estimate
from ai.lab.measures import (
    BIN_WIDTHS,
    BRISK,
    IDLE,
    LEAST_USED,
    MANY_CHANGES,
    OWN_GOAL,
    QUARTERS,
    SEAT_GAP,
    SKILL_DUEL,
    STALEMATE,
    count_key,
    is_share,
    leader_key,
    length_key,
)
from ai.lab.plan import Plan
from ai.lab.plot import Form, Plot, Row
from ai.lab.results import Results
from ai.lab.targets import targets
from ai.rivals.kinds import BALANCED, RIVALS, STYLES
from engine.core.metrics import Metric
from engine.i18n import N_, NC_, _, ngettext, pgettext
from engine.registry import GAME_TYPES

MOST_BINS = 12
SEAT_GAP_ABOUT = N_(
    "The share of the wins of the best place in the turn order, less the worst one's."
)
_QUARTER_NAMES = (
    NC_("point in a game", "A quarter through"),
    NC_("point in a game", "Half-way"),
    NC_("point in a game", "Three quarters through"),
)


def plots(results: Results) -> dict[str, list[Plot]]:
    """By the heading of their section."""
    plan, measures = results.plan, results.measures
    fairness = [by_turn_order(results), *([_seats(results)] if results.order_varies else [])]
    fairness += [_gap(results)]
    fairness += [_rivals(results)] if len(set(plan.rivals)) > 1 else []
    fairness += [_skill(results), _duel(results)] if plan.skill_games else []
    course = [make(results) for make in (_length, _means, _endings, _goals, _changes, _leaders)]
    # Translators: a heading over what is counted only in this game.
    own = _("Figures of {game}").format(game=_(GAME_TYPES[plan.game].title))
    sections = {
        _("Who wins"): fairness,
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


def _side_name(plan: Plan, side: int) -> str:
    if plan.team_size == 1:
        return _("Seat {number}").format(number=side + 1)
    # Translators: a team. {seats} is such as 1+3.
    return _("Seats {seats}").format(seats=seats_of(plan, side))


def seats_of(plan: Plan, side: int) -> str:
    return "+".join(map(str, range(side + 1, len(plan.rivals) + 1, plan.sides)))


def rival_title(name: str) -> str:
    if name not in RIVALS:
        return name
    kind = RIVALS[name]
    return _(kind.title) + ("" if kind.style == BALANCED else f" ({_(STYLES[kind.style])})")


def _rows(results: Results, labels: Mapping[str, str]) -> tuple[Row, ...]:
    sets, bounds = range(len(results.plan.sets)), results.measures.targets
    return tuple(
        Row(key, label, tuple(results.figure(index, key) for index in sets), bounds.get(key))
        for key, label in labels.items()
    )


def by_turn_order(results: Results) -> Plot:
    """Which is by seat, unless the game draws its first player."""
    if not results.order_varies:
        return _seats(results)
    sides = results.plan.sides
    # Translators: a place in the turn order.
    name = pgettext("turn order", "Place {number}")
    labels = {f"order.{place}": name.format(number=place) for place in range(1, sides + 1)}
    about = _("The first player is drawn by lot, so it is the turn order that gives the seat gap.")
    return Plot(_("Wins by turn order"), about, _rows(results, labels), par=1 / sides)


def _seats(results: Results) -> Plot:
    plan = results.plan
    labels = {f"seat.{side + 1}": _side_name(plan, side) for side in range(plan.sides)}
    about = _("The share of the games that each seat won. Shared wins are split.")
    return Plot(_("Wins by seat"), about, _rows(results, labels), par=1 / plan.sides)


def _gap(results: Results) -> Plot:
    about = _(SEAT_GAP_ABOUT)
    return Plot(_("Seat gap"), about, _rows(results, {SEAT_GAP: _("Seat gap")}))


def _rivals(results: Results) -> Plot:
    labels = {f"rival.{name}": rival_title(name) for name in results.plan.rivals}
    about = _("The rivals play each deal from every seat. Equal rivals are pooled.")
    return Plot(_("Wins by rival"), about, _rows(results, labels))


def _skill(results: Results) -> Plot:
    skill = tuple(results.skill(index) for index in range(len(results.plan.sets)))
    rows = (
        Row("skill", _("Skill decides"), skill),
        Row("luck", _("Luck decides"), tuple(each and _rest(each) for each in skill)),
    )
    # Translators: both fields are rivals, such as "Level 4: Navigator".
    about = _(
        "From extra games, played last, of one “{stronger}” against “{weaker}”: 0% if the "
        "stronger wins only an equal share, and 100% if it always wins. A wider gap in skill "
        "would decide more."
    )
    stronger, weaker = map(rival_title, results.plan.skill_rivals)
    return Plot(_("How much skill decides"), about.format(stronger=stronger, weaker=weaker), rows)


def _duel(results: Results) -> Plot:
    # Translators: "it" is the stronger rival.
    about = _("Its share of those games for skill that either it or one given weaker side won.")
    rows = _rows(results, {SKILL_DUEL: rival_title(results.plan.skill_rivals[0])})
    return Plot(_("The stronger rival, head to head"), about, rows, par=0.5)


def _rest(share: Estimate) -> Estimate:
    interval = share.interval and (1 - share.interval[1], 1 - share.interval[0])
    return replace(share, value=1 - share.value, interval=interval)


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
    rows = _rows(results, labels)
    return Plot(_("Game length"), about, rows, form=Form.COLUMNS, axis=_("Rounds"))


def _means(results: Results) -> Plot:
    labels = {"rounds": _("Rounds"), "lead_changes": _("Lead changes")}
    return Plot(_("The average game"), _("Averages for one game."), _rows(results, labels), False)


def _goals(results: Results) -> Plot:
    has_goals = bool(results.measures.metrics.goals)
    labels = {OWN_GOAL: _("Games that reach their goal")} if has_goals else {}
    about = _("A game reaches its goal if it ends by what it is played for, and not by a limit.")
    rows = _rows(results, labels | {STALEMATE: _("Games that stall")})
    return Plot(_("Goal or stalemate"), about, rows)


def _endings(results: Results) -> Plot:
    known = results.measures.metrics.endings
    others = sorted({reason for counts in results.endings for reason in counts} - {*known})
    labels = {f"ending.{reason}": _(label) for reason, label in known.items()}
    labels |= {f"ending.{reason}": reason for reason in others}
    return Plot(
        pgettext("how games ended", "Endings"),
        _("The share of games that ended in each way."),
        _rows(results, labels),
    )


def _changes(results: Results) -> Plot:
    labels = {f"changes.{count}": str(count) for count in range(MANY_CHANGES + 1)}
    labels[f"changes.{MANY_CHANGES}"] += "+"
    about = _("How often another side went ahead, judged between rounds and at the end.")
    rows = _rows(results, labels)
    return Plot(_("Lead changes"), about, rows, form=Form.COLUMNS, axis=_("Lead changes"))


def _leaders(results: Results) -> Plot:
    labels = {
        leader_key(each): _(name) for each, name in zip(QUARTERS, _QUARTER_NAMES, strict=True)
    }
    about = _("How often the side that led at that point won.")
    rows = _rows(results, labels)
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
        Plot(_("Turns without a real choice"), _(agency.idle), _rows(results, {BRISK: brisk})),
        Plot(_("The longest wait"), longest, _rows(results, {IDLE: _("Idle turns")}), False),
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
        _rows(results, {count_key(figure, part): label for part, label in parts.items()}),
        is_share(figure),
        Form.MAP if figure.hexes else Form.BARS,
        hexes=[figure.hexes[part] for part in figure.parts] if figure.hexes else (),
    )
