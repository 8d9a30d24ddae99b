"""A run's results as figures with their words, ready to be charted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ai.lab.estimates import Estimate, Tally
from ai.lab.measures import (
    BIN_WIDTHS,
    MANY_CHANGES,
    QUARTERS,
    count_key,
    leader_key,
    length_key,
)
from ai.lab.plan import Plan
from ai.lab.results import Results
from ai.rivals.kinds import BALANCED, RIVALS, STYLES
from engine.core.metrics import Metric
from engine.i18n import N_, _
from engine.registry import GAME_TYPES

MOST_BINS = 12
_PLACES = (N_("First"), N_("Second"), N_("Third"), N_("Fourth"), N_("Fifth"), N_("Sixth"))
_QUARTER_NAMES = (N_("A quarter through"), N_("Half-way"), N_("Three quarters through"))


class Form(Enum):
    BARS = auto()
    COLUMNS = auto()
    MAP = auto()


@dataclass(frozen=True)
class Row:
    key: str  # of the measure that leads to the games behind it
    label: str
    estimates: tuple[Estimate | None, ...]  # by set


@dataclass(frozen=True)
class Finding:
    title: str
    about: str
    rows: tuple[Row, ...]
    is_share: bool = True  # or else a mean for a game
    form: Form = Form.BARS
    axis: str = ""  # what the columns' labels count
    par: float | None = None  # what every row would come to in a fair game
    hexes: Sequence[tuple[int, int]] = field(default=())  # of a map, by row


def findings(results: Results) -> dict[str, list[Finding]]:
    """By the heading of their section."""
    plan = results.plan
    fairness = [by_turn_order(results), *([_seats(results)] if results.order_varies else [])]
    fairness += [_rivals(results)] if len(set(plan.rivals)) > 1 else []
    fairness += [_skill(results)] if plan.skill_games else []
    own = _("Figures of {game}").format(game=_(GAME_TYPES[plan.game].title))
    return {
        _("Who wins"): fairness,
        _("How games go"): [make(results) for make in (_length, _endings, _changes, _leaders)],
        own: [_counted(results, figure) for figure in results.measures.metrics.figures],
    }


def _side_name(plan: Plan, side: int) -> str:
    if plan.team_size == 1:
        return _("Seat {seat}").format(seat=side + 1)
    seats = range(side + 1, len(plan.rivals) + 1, plan.sides)
    return _("Seats {seats}").format(seats="+".join(map(str, seats)))


def rival_title(name: str) -> str:
    if name not in RIVALS:
        return name
    kind = RIVALS[name]
    return _(kind.title) + ("" if kind.style == BALANCED else f" ({_(STYLES[kind.style])})")


def _rows(
    results: Results,
    labels: Mapping[str, str],
    estimate: Callable[[Tally, str], Estimate | None] = Tally.share,
) -> tuple[Row, ...]:
    return tuple(
        Row(key, label, tuple(estimate(tally, key) for tally in results.tallies))
        for key, label in labels.items()
    )


def by_turn_order(results: Results) -> Finding:
    """Which is by seat, unless the game draws its first player."""
    if not results.order_varies:
        return _seats(results)
    sides = results.plan.sides
    labels = {f"order.{place + 1}": _(name) for place, name in enumerate(_PLACES[:sides])}
    about = _("The first player is drawn by lot, so this shows any bias, and gives the seat gap.")
    return Finding(_("Wins by turn order"), about, _rows(results, labels), par=1 / sides)


def _seats(results: Results) -> Finding:
    plan = results.plan
    labels = {f"seat.{side + 1}": _side_name(plan, side) for side in range(plan.sides)}
    about = _("In a fair game every bar would end at the dashed line. Shared wins are split.")
    return Finding(_("Wins by seat"), about, _rows(results, labels), par=1 / plan.sides)


def _rivals(results: Results) -> Finding:
    labels = {f"rival.{name}": rival_title(name) for name in results.plan.rivals}
    about = _("The rivals play each deal from every seat. Equal rivals are pooled.")
    return Finding(_("Wins by rival"), about, _rows(results, labels))


def _skill(results: Results) -> Finding:
    skill = tuple(results.skill(index) for index in range(len(results.plan.sets)))
    rows = (
        Row("skill", _("Skill decides"), skill),
        Row("luck", _("Luck decides"), tuple(each and _rest(each) for each in skill)),
    )
    about = _(
        "From extra games, played last, of one “{stronger}” against “{weaker}”: 0% if the "
        "stronger wins only an equal share, and 100% if it always wins. A wider gap in skill "
        "would decide more."
    )
    stronger, weaker = map(rival_title, results.plan.skill_rivals)
    return Finding(
        _("How much skill decides"), about.format(stronger=stronger, weaker=weaker), rows
    )


def _rest(share: Estimate) -> Estimate:
    interval = share.interval and (1 - share.interval[1], 1 - share.interval[0])
    return replace(share, value=1 - share.value, interval=interval)


def _length(results: Results) -> Finding:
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
    return Finding(_("Game length"), about, rows, form=Form.COLUMNS, axis=_("Rounds"))


def _endings(results: Results) -> Finding:
    known = results.measures.metrics.endings
    others = sorted({reason for counts in results.endings for reason in counts} - {*known})
    labels = {f"ending.{reason}": _(label) for reason, label in known.items()}
    labels |= {f"ending.{reason}": reason for reason in others}
    return Finding(
        _("Endings"), _("The share of games that ended in each way."), _rows(results, labels)
    )


def _changes(results: Results) -> Finding:
    labels = {f"changes.{count}": str(count) for count in range(MANY_CHANGES + 1)}
    labels[f"changes.{MANY_CHANGES}"] += "+"
    about = _("How often another side went ahead, judged between rounds and at the end.")
    rows = _rows(results, labels)
    return Finding(_("Lead changes"), about, rows, form=Form.COLUMNS, axis=_("Changes"))


def _leaders(results: Results) -> Finding:
    labels = {
        leader_key(each): _(name) for each, name in zip(QUARTERS, _QUARTER_NAMES, strict=True)
    }
    about = _("How often the side that led at that point won. The dashed line is an equal share.")
    rows = _rows(results, labels)
    return Finding(_("Does the leader win?"), about, rows, par=1 / results.plan.sides)


def _counted(results: Results, figure: Metric) -> Finding:
    is_share = figure.shares or bool(figure.tries)
    parts = {part: _(label) for part, label in figure.parts.items()} or {"": _("In all")}
    labels = {count_key(figure, part): label for part, label in parts.items()}
    kind = "" if figure.tries else _("Shares of the whole.") if is_share else _("Means for a game.")
    return Finding(
        _(figure.label),
        " ".join(filter(None, (kind, figure.about and _(figure.about)))),
        _rows(results, labels, Tally.share if is_share else Tally.mean),
        is_share,
        Form.MAP if figure.hexes else Form.BARS,
        hexes=[figure.hexes[part] for part in figure.parts] if figure.hexes else (),
    )
